//! `graves.jsonl`: where earlier journeys ended.

use std::path::Path;

use super::ledger;
use crate::engine::game::Grave;
use crate::records::grave::{StoredGrave, newest_on_each_leg};

const FILE: &str = "graves.jsonl";

pub fn dig(home: &Path, journey: &str, scenario: &str, grave: &Grave) -> std::io::Result<()> {
    ledger::append_json(&home.join(FILE), &StoredGrave::new(journey, scenario, grave))
}

/// The graves that a journey will pass, and a warning if some could not be read.
pub fn along(home: &Path, scenario: &str) -> (Vec<Grave>, Option<String>) {
    let (stored, warning) = ledger::read_json(&home.join(FILE), StoredGrave::is_of_a_known_format);
    (newest_on_each_leg(stored, scenario), warning)
}
