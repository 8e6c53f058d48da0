//! An entry in the hall of fame, and the order of entries.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::game::Finish;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::Outcome;
use crate::engine::world::World;

/// Format 2 adds [`Board::rules`]. An entry without them is still written in format 1.
const FORMAT: u64 = 2;
pub const PLACES: usize = 10;

/// Tells apart the boards of one scenario. The default is that of a built-in trail as it is shipped, or of a page.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// What sets these games apart. It is the board's key.
    pub variant: Option<String>,
    /// A hash that stays the same through an edit of comments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    format: u64,
    pub journey: String,
    pub scenario: String,
    #[serde(flatten)]
    pub board: Board,
    pub leader: String,
    pub outcome: Outcome,
    pub ending: String,
    pub score: Option<i64>,
    pub survivors: usize,
    pub days: i64,
    pub seed: u64,
}

impl Score {
    pub fn new(
        journey: &str,
        content: &ScenarioContent,
        board: Board,
        seed: u64,
        world: &World,
        finish: &Finish,
    ) -> Self {
        Self {
            format: if board.rules.is_some() { FORMAT } else { 1 },
            journey: journey.to_owned(),
            scenario: content.name().to_owned(),
            board,
            leader: world.party.0.first().map(|leader| leader.name.clone()).unwrap_or_default(),
            outcome: finish.outcome,
            ending: finish.ending.clone(),
            score: finish.score,
            survivors: world.party.living().count(),
            days: world.days_out(),
            seed,
        }
    }

    /// A win is better for being quick; any other journey, for having lasted.
    fn merit(&self) -> impl Ord {
        let days = if self.outcome == Outcome::Won { self.days.saturating_neg() } else { self.days };
        (self.score, Reverse(self.outcome as u8), self.survivors, days)
    }

    pub fn shares_a_board_with(&self, other: &Self) -> bool {
        self.scenario == other.scenario && self.board.variant == other.board.variant
    }

    pub fn is_of_a_known_format(&self) -> bool {
        (1..=FORMAT).contains(&self.format)
    }
}

/// The best ten, by insertion sort. Of two that tie, the earlier stays ahead.
pub fn best<'a>(scores: impl IntoIterator<Item = &'a Score>) -> Vec<&'a Score> {
    let mut ranked: Vec<&Score> = Vec::new();
    for score in scores {
        let mut place = ranked.len();
        ranked.push(score);
        while place > 0 && ranked[place].merit() > ranked[place - 1].merit() {
            ranked.swap(place, place - 1);
            place -= 1;
        }
        ranked.truncate(PLACES);
    }
    ranked
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(seed: u64, score: Option<i64>, outcome: Outcome, survivors: usize, days: i64) -> Score {
        let [journey, scenario, leader, ending] = Default::default();
        Score {
            format: FORMAT,
            journey,
            scenario,
            board: Board::default(),
            leader,
            outcome,
            ending,
            score,
            survivors,
            days,
            seed,
        }
    }

    #[test]
    fn ranks_by_score_then_outcome_survivors_and_days() {
        use Outcome::{Lost, Quit, Won};
        let in_order = [
            (Some(9), Won, 1, 300),
            (Some(2), Won, 5, 1),
            (None, Won, 5, 250),
            (None, Won, 4, 200),
            (None, Won, 4, 201),
            (None, Lost, 5, 90),
            (None, Lost, 5, 9),
            (None, Quit, 5, 99),
        ];
        let scores = in_order
            .into_iter()
            .zip(0..)
            .map(|((points, outcome, alive, days), seed)| score(seed, points, outcome, alive, days));
        let reversed: Vec<Score> = scores.collect::<Vec<_>>().into_iter().rev().collect();
        assert_eq!(best(&reversed).iter().map(|score| score.seed).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn ties_keep_their_order_and_ten_are_kept() {
        let scores: Vec<Score> = (0..25).map(|seed| score(seed, None, Outcome::Lost, 1, 1)).collect();
        assert_eq!(best(&scores).iter().map(|score| score.seed).collect::<Vec<_>>(), Vec::from_iter(0..10));
    }
}
