//! How far the solver has got, and the best that it has found so far.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::bot_file::bot_file;
use super::strategy::{FeatureSet, Strategy};

/// The recent games are those of this many rounds.
const RECENT_ROUNDS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Searching,
    Pruning,
    Testing,
}

pub struct Progress {
    pub stage: Stage,
    pub games: u64,
    /// The share of the work that is done, by the latest estimate of what is left. It never falls.
    pub done: f64,
    /// What `done` will be when this stage ends.
    goal: f64,
    /// The count of games at which this stage is likely to end.
    expected_end: u64,
    /// The wins and the games of each recent round.
    rounds: VecDeque<(u64, u64)>,
    strategy: Arc<Strategy>,
    features: Arc<FeatureSet>,
    skill: f64,
}

impl Progress {
    pub(super) fn new(features: Arc<FeatureSet>, skill: f64) -> Self {
        Self {
            stage: Stage::Searching,
            games: 0,
            done: 0.0,
            goal: 0.0,
            expected_end: u64::MAX,
            rounds: VecDeque::new(),
            strategy: Arc::default(),
            features,
            skill,
        }
    }

    /// The wins among the latest games that the strategy played on fresh seeds, and how many those games were.
    pub fn recent_wins(&self) -> (u64, u64) {
        self.rounds.iter().fold((0, 0), |sum, round| (sum.0 + round.0, sum.1 + round.1))
    }

    /// The best strategy so far, as a mod that adds the bot `solved`. A caller that cannot answer the callback with
    /// a break, such as a browser's Worker, keeps this and drops the solver.
    pub fn bot_file(&self) -> Option<String> {
        (!self.rounds.is_empty()).then(|| bot_file(&self.features, &self.strategy, self.skill))
    }

    pub(super) fn begin(&mut self, stage: Stage, goal: f64) {
        self.stage = stage;
        self.done = self.goal;
        self.goal = goal;
        self.expected_end = u64::MAX;
    }

    pub(super) fn expect_more(&mut self, games: u64) {
        self.expected_end = self.games.saturating_add(games);
    }

    /// `played` games have been added to `games`, and the stage may play `allowed` more.
    pub(super) fn advance(&mut self, played: u64, allowed: u64) {
        let left = self.expected_end.saturating_sub(self.games).max(played).min(allowed);
        let step = (self.goal - self.done) * played as f64 / (played + left).max(1) as f64;
        self.done = self.goal.min(self.done + step);
    }

    pub(super) fn note_round(&mut self, strategy: &Arc<Strategy>, wins: u64, games: u64) {
        self.strategy = strategy.clone();
        self.rounds.truncate(RECENT_ROUNDS - 1);
        self.rounds.push_front((wins, games));
    }
}
