//! `encounters.jsonl`: each event with choices that the player has ever met.

use std::io;
use std::path::Path;

use super::ledger;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::World;
use crate::records::encounter::{Encounter, newly_met};

const FILE: &str = "encounters.jsonl";

/// A line that cannot be read costs only its encounter, which is noted again when it is next met.
pub fn all(home: &Path) -> Vec<Encounter> {
    ledger::read_json(&home.join(FILE), Encounter::is_of_a_known_format).0
}

/// Adds those that a journey has met for the first time.
pub fn record(home: &Path, content: &ScenarioContent, world: &World) -> io::Result<()> {
    let mut lines = String::new();
    for encounter in newly_met(content, world, &all(home)) {
        lines += &(serde_json::to_string(&encounter)? + "\n");
    }
    if lines.is_empty() {
        return Ok(());
    }
    ledger::append_once(&home.join(FILE), &lines)
}
