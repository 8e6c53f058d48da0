//! What the page is told after each line. `web/src/protocol.ts` has the same types.

use serde::Serialize;
use serde_json::Value as Json;

use super::glance::Glance;
use super::question::PageQuestion;
use crate::engine::game::screens::Panel;
use crate::engine::language::Language;
use crate::engine::scenario::format::Outcome;
use crate::records::score::Score;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageUpdate {
    pub messages: Vec<Json>,
    pub question: Option<PageQuestion>,
    pub ending: Option<PageEnding>,
    pub glance: Glance,
    /// What to tell a player who takes the journey up again.
    pub notices: Vec<String>,
    pub is_revised: bool,
}

impl PageUpdate {
    /// The first message whose `field` has this value.
    pub fn message(&self, field: &str, value: &str) -> Option<&Json> {
        self.messages.iter().find(|message| message[field] == value)
    }
}

/// The score and the grave are JSON text, as the command stores them.
#[derive(Clone, Serialize)]
pub struct PageEnding {
    pub id: String,
    pub outcome: Outcome,
    pub score: String,
    pub grave: Option<String>,
}

/// The encounters that a journey was the first to meet, and a sentence on how many have been met in all.
#[derive(Serialize)]
pub struct Meetings {
    pub encounters: Vec<String>,
    pub afterword: Option<String>,
}

/// What an amount would come to.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// None for a line that is no number.
    pub number: Option<i64>,
    pub text: String,
    pub is_refused: bool,
    pub panel: Option<Panel>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub journey: String,
    /// Without its rules, which are those of `versions`.
    pub save: String,
    pub versions: Vec<String>,
    /// The player's, or else the one that they gave the leader.
    pub name: Option<String>,
    pub attempt: Option<u32>,
    pub summary: String,
    /// Whether it has no name, answer or note.
    pub is_empty: bool,
}

#[derive(Serialize)]
pub struct ScoreRow<'a> {
    journey: &'a str,
    leader: &'a str,
    outcome: Outcome,
    score: Option<String>,
    survivors: usize,
    days: i64,
}

impl<'a> ScoreRow<'a> {
    pub fn new(score: &'a Score, language: &Language) -> Self {
        Self {
            journey: &score.journey,
            leader: &score.leader,
            outcome: score.outcome,
            score: score.score.map(|points| language.number(points)),
            survivors: score.survivors,
            days: score.days,
        }
    }
}
