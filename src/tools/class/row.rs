//! One file's row in the report.

use std::sync::Arc;

use serde::Serialize;

use super::journey::Figures;
use super::versions::{Origin, Version};
use crate::diary::Diary;
use crate::engine::base::text::{listing, one_line};
use crate::tools::messages::Messages;

const MAX_NAMED: usize = 3;

/// Why a diary is not verified.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// It is no diary, or is damaged.
    Unreadable,
    AnotherTrail,
    /// Its answers cannot be shown to lead to what the pupil saw, so it has no mark.
    NoReplay,
    /// It has a mark, by rules that the teacher is not known to have handed out.
    UnknownRules,
    /// It has a mark, but its words are not as the game wrote them.
    Edited,
}

#[derive(Debug, Default, Serialize)]
pub struct PupilRow {
    pub file: String,
    pub verified: bool,
    pub problem: Option<Problem>,
    /// The problem, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The name that was given to the page.
    pub player: Option<String>,
    pub leader: Option<String>,
    pub attempt: Option<u32>,
    /// The most doubtful of the rules that it was played by.
    pub rules: Option<Origin>,
    /// Those that are not today's. The report says how each differs.
    #[serde(serialize_with = "as_ids")]
    pub versions: Vec<Arc<Version>>,
    /// Present if the answers lead to what the pupil saw.
    #[serde(flatten)]
    pub figures: Option<Figures>,
    pub notes: Vec<String>,
    /// What a teacher may want to ask about.
    pub remarks: Vec<String>,
    /// As the replay has it.
    #[serde(skip)]
    pub diary: Option<Diary>,
    /// The journey's id and its answers, by which two downloads of one journey are known.
    #[serde(skip)]
    pub(super) journey: (String, Vec<(String, String)>),
}

fn as_ids<S: serde::Serializer>(versions: &[Arc<Version>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(versions.iter().map(|version| &version.version))
}

impl PupilRow {
    /// For a file that could not be read.
    pub fn unreadable(file: &str, why: &str) -> Self {
        let mut row = Self { file: one_line(file), ..Self::default() };
        row.refuse(Problem::Unreadable, why);
        row
    }

    pub(super) fn refuse(&mut self, problem: Problem, why: &str) {
        (self.verified, self.problem, self.reason) = (false, Some(problem), Some(one_line(why)));
    }

    /// What a list of pupils calls it. Leaders often share the name that was suggested.
    pub fn name(&self) -> String {
        match self.player.as_ref().or(self.leader.as_ref()) {
            Some(name) => format!("{name} ({})", self.file),
            None => self.file.clone(),
        }
    }
}

/// `a, b, c and 4 more`.
pub fn a_few<T: ToString>(things: &[T], messages: &Messages) -> String {
    let mut shown: Vec<String> = things.iter().take(MAX_NAMED).map(T::to_string).collect();
    if things.len() > MAX_NAMED {
        shown.push(messages.text("more", &[("count", (things.len() - MAX_NAMED).to_string())]));
    }
    listing(&shown, &messages.text("and", &[]))
}
