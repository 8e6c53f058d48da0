//! What a journey leaves behind.

use crate::engine::scenario::format::Outcome;
use crate::engine::world::date::Date;
use crate::engine::world::dice::Draw;

/// How a journey ended.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The ending's id.
    pub ending: String,
    /// Won, lost or quit.
    pub outcome: Outcome,
    /// The points, if the ending gives any.
    pub score: Option<i64>,
    /// What the ending said.
    pub(crate) story: Vec<String>,
    /// Labels and values.
    pub(crate) results: Vec<(String, String)>,
    pub(crate) grave: Option<Grave>,
}

/// Graves come from other games, so they are only ever said.
#[derive(Debug, Clone, PartialEq)]
pub struct Grave {
    pub name: String,
    pub epitaph: String,
    pub date: Date,
    /// It lies `along` the way from the stop `from` to the stop `to`; at `from` itself if `to` is None.
    pub from: String,
    pub to: Option<String>,
    pub along: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleResult {
    pub puzzle: String,
    /// Which of its questions it asked, if it has several.
    pub draw: Option<Draw>,
    /// How many answers the journey had before it.
    pub first_answer: usize,
    /// None while it waits for an answer.
    pub is_solved: Option<bool>,
}
