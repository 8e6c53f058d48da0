//! What the solver is asked to do.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone)]
pub struct Options {
    pub aim: Aim,
    /// The most games to play, for all purposes. The default depends on how much work a game takes.
    pub games: Option<u64>,
    pub seed: u64,
    pub skill: f64,
    /// Each as `ID=ANSWER`.
    pub answers: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { aim: Aim::Win, games: None, seed: 1, skill: 0.7, answers: Vec::new() }
    }
}

/// What a strategy is to make as high as it can.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The share of games that are won.
    #[default]
    Win,
    /// The mean score. A game with no score counts as 0.
    Score,
}
