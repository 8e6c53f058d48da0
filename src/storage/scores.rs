//! `scores.jsonl`: the hall of fame.

use std::io;
use std::path::Path;

use super::ledger;
use crate::engine::scenario::format::Outcome;
pub use crate::records::score::{Score, best};

const FILE: &str = "scores.jsonl";

/// Adds a score and reads it back. Returns its place on its board, counted from 1, if it is a win among
/// the best. A loss leads an empty board too, and that is no honour.
pub fn record(home: &Path, score: &Score) -> io::Result<Option<usize>> {
    ledger::append_json(&home.join(FILE), score)?;
    let (all, _) = all(home);
    if !all.contains(score) {
        return Err(io::Error::other(format!("{FILE} does not give back what was added to it")));
    }
    let best = best(all.iter().filter(|other| other.shares_a_board_with(score)));
    Ok(best.iter().position(|other| *other == score && score.outcome == Outcome::Won).map(|index| index + 1))
}

/// Every score, oldest first, and a warning if some could not be read.
pub fn all(home: &Path) -> (Vec<Score>, Option<String>) {
    ledger::read_json(&home.join(FILE), Score::is_of_a_known_format)
}
