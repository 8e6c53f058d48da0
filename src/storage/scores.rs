//! `scores.jsonl`: the hall of fame.

use std::io;
use std::path::Path;

use super::ledger;
use crate::engine::save::{FileHashes, Journey};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::Outcome;
use crate::playthrough::released::board_version;
pub use crate::records::score::{Score, best};

const FILE: &str = "scores.jsonl";

/// What sets a scenario's games apart from those on the built-in trail, if anything does.
pub fn variant(content: &ScenarioContent) -> Option<String> {
    variant_with_files(content, &content.file_hashes())
}

/// A journey stays on the board that it set out for, whatever an upgrade has done to the shipped files since.
pub fn variant_of_journey(content: &ScenarioContent, journey: &Journey) -> Option<String> {
    if journey.was_edited {
        return Some("rules edited during the journey".into());
    }
    variant_with_files(content, &journey.files)
}

fn variant_with_files(content: &ScenarioContent, files: &FileHashes) -> Option<String> {
    let request = &content.request;
    if content.is_as_shipped() {
        return None;
    }
    let mods = content.layers.iter().filter(|layer| layer.is_named && !layer.is_entry);
    let mut parts: Vec<String> = mods.map(|layer| layer.name.clone()).collect();
    parts.extend(request.settings.iter().cloned());
    parts.push(format!("version {}", board_version(files, content)));
    Some(parts.join(", "))
}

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
