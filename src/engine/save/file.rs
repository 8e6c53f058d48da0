//! A save as text: one JSON object, and after it a line for each later point that has been added.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::journey::Journey;
use super::losses::Losses;
use super::point::{Extent, SavedPoint};
use crate::engine::game::Snapshot;
use crate::engine::language::tr;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::World;

const FORMAT: u64 = 3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SaveFile {
    format: u64,
    #[serde(flatten)]
    pub journey: Journey,
    /// One line for a list of saves.
    pub summary: String,
    seed: u64,
    /// False for a journey that was once saved in format 1.
    #[serde(default)]
    has_every_answer: bool,
    /// How many of the answers were given before format 3.
    #[serde(default)]
    legacy_answers: usize,
    #[serde(flatten)]
    point: SavedPoint,
    /// Whether the text ended in a part of a line, which was passed over.
    #[serde(skip)]
    pub was_cut_short: bool,
}

#[derive(Serialize, Deserialize)]
struct Addition {
    /// What the point leaves out, since the save has it already.
    after: Extent,
    summary: String,
    point: SavedPoint,
}

/// It displays as the rest of a sentence that starts with the save.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    Damaged { line: usize, column: usize, cause: String },
    Newer(u64),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { cause, .. } => write!(f, "is damaged: {cause}"),
            Self::Newer(format) => write!(
                f,
                "has format {format}, and this release of trail reads formats 1 to {FORMAT}; it needs a newer version"
            ),
        }
    }
}

impl Unreadable {
    fn at_line(line: usize, cause: &str) -> Self {
        Self::Damaged { line, column: 1, cause: cause.to_owned() }
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        let cause = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Self::Damaged { line: error.line(), column: error.column(), cause }
    }
}

impl SaveFile {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        match first_value::<Version>(text)?.0.format {
            0 => return Err(Unreadable::at_line(1, "there is no format 0")),
            1..=FORMAT => {}
            newer => return Err(Unreadable::Newer(newer)),
        }
        let (mut save, length) = first_value::<Self>(text)?;
        let first_line = text[..length].lines().count();
        let mut lines = text[length..].lines().zip(first_line..).filter(|(line, _)| !line.trim().is_empty()).peekable();
        while let Some((line, number)) = lines.next() {
            match serde_json::from_str::<Addition>(line) {
                Ok(Addition { after, summary, point }) => {
                    if !save.point.advance_to(point, after) {
                        return Err(Unreadable::at_line(number, "a line before this one is missing"));
                    }
                    save.summary = summary;
                }
                // The game stopped while it wrote this line, and so never went on to the question that it holds.
                Err(error) if lines.peek().is_none() && !error.is_data() => save.was_cut_short = true,
                Err(_) => return Err(Unreadable::at_line(number, "this line cannot be read")),
            }
        }
        if save.format < 3 {
            save.legacy_answers = save.point.answer_count();
        }
        Ok(save)
    }

    /// Fits the save to the scenario as it is now. `has_changed` says whether any file has, by an edit or an upgrade.
    pub fn snapshot(
        &self,
        content: &ScenarioContent,
        has_changed: bool,
        losses: &mut Losses,
    ) -> Result<Snapshot, String> {
        let snapshot = self.point.restore(self.seed, content, has_changed, losses)?;
        let has_every_reply = self.has_every_answer || self.point.is_setting_out();
        Ok(Snapshot { has_every_reply, legacy_replies: self.legacy_answers, ..snapshot })
    }
}

/// The JSON value that the text starts with, and its length.
fn first_value<'a, T: Deserialize<'a>>(text: &'a str) -> Result<(T, usize), Unreadable> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().ok_or_else(|| Unreadable::at_line(1, "it is empty"))??;
    Ok((value, values.byte_offset()))
}

/// A point in a journey, ready to be saved.
pub struct SavePoint<'a> {
    pub journey: &'a Journey,
    pub snapshot: &'a Snapshot,
    pub content: &'a ScenarioContent,
    /// The world that the summary tells of. That of the snapshot will do, though it is as the step began.
    pub world: &'a World,
}

impl SavePoint<'_> {
    /// The whole save.
    pub fn to_text(&self) -> String {
        json_line(&SaveFile {
            format: FORMAT,
            journey: self.journey.clone(),
            summary: self.summary(),
            seed: self.snapshot.seed,
            has_every_answer: self.snapshot.has_every_reply,
            legacy_answers: self.snapshot.legacy_replies,
            point: SavedPoint::new(self.snapshot, Extent::default(), self.content),
            was_cut_short: false,
        })
    }

    pub fn extent(&self) -> Extent {
        Extent::of(self.snapshot)
    }

    /// A line to append to the save of the question before, which had this extent. Its size does not grow with the
    /// journey.
    pub fn addition_to(&self, earlier: Extent) -> String {
        let after = earlier.shared_with(self.extent());
        json_line(&Addition {
            after,
            summary: self.summary(),
            point: SavedPoint::new(self.snapshot, after, self.content),
        })
    }

    fn summary(&self) -> String {
        let Self { content, world, .. } = self;
        let language = content.language();
        let title = &content.spec.title;
        let distance = content.distance_text(world.place.travelled);
        let date = content.date_text(world.date);
        match world.party.0.first() {
            Some(leader) => {
                tr!(language, "saves-summary", title = title, leader = leader.name, distance = distance, date = date)
            }
            None => tr!(language, "saves-summary-with-no-leader", title = title, distance = distance, date = date),
        }
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map of a save has text for keys") + "\n"
}
