//! Scores, graves and encounters, which the page stores as lines of JSON.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::update::{Meetings, PageEnding, ScoreRow};
use crate::engine::game::{Finish, Grave, Scenario};
use crate::engine::language::Language;
use crate::playthrough::Playthrough;
use crate::records::encounter::{Encounter, afterword, newly_met};
use crate::records::grave::{StoredGrave, newest_on_each_leg};
use crate::records::score::{Board, Score, best};

pub fn graves(stored: &[String], scenario: &str) -> Vec<Grave> {
    newest_on_each_leg(known_records(stored, StoredGrave::is_of_a_known_format), scenario)
}

pub fn rank(stored: &[String], language: &Language) -> Json {
    let scores = known_records(stored, Score::is_of_a_known_format);
    best(&scores).into_iter().map(|score| json!(ScoreRow::new(score, language))).collect()
}

/// Looks at the game as the last call left it.
pub fn meet(scenario: &Scenario, stored: &[String]) -> Meetings {
    let content = scenario.content();
    let mut met = known_records(stored, Encounter::is_of_a_known_format);
    let new = newly_met(content, &scenario.view().world(), &met);
    let encounters = new.iter().map(|encounter| json!(encounter).to_string()).collect();
    met.extend(new);
    Meetings { encounters, afterword: afterword(content, &met) }
}

pub fn ending(playthrough: &Playthrough, finish: &Finish) -> PageEnding {
    let (scenario, journey) = (playthrough.scenario(), &playthrough.journey.id);
    let content = scenario.content();
    let score =
        Score::new(journey, content, Board::default(), playthrough.snapshot.seed, &scenario.view().world(), finish);
    let grave = finish.grave.as_ref().map(|grave| StoredGrave::new(journey, content.name(), grave));
    PageEnding {
        id: finish.ending.clone(),
        outcome: finish.outcome,
        score: json!(score).to_string(),
        grave: grave.map(|grave| json!(grave).to_string()),
    }
}

/// Those that are damaged, or of a later format, stay in the browser's storage unread.
fn known_records<T: DeserializeOwned>(lines: &[String], is_known_format: fn(&T) -> bool) -> Vec<T> {
    lines.iter().filter_map(|line| serde_json::from_str(line).ok()).filter(is_known_format).collect()
}
