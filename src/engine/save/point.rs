//! The part of a save that changes from one question to the next.

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::losses::Losses;
use super::world::{SavedWorld, parse_date};
use crate::engine::base::text::{clean, one_line};
use crate::engine::game::{Reply, Snapshot, Step};
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::diary::{Decision, Moment, Note};

/// How long the lists are that grow with a journey.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    answers: usize,
    journal: usize,
    decisions: usize,
    notes: usize,
}

impl Extent {
    pub fn of(snapshot: &Snapshot) -> Self {
        Self {
            answers: snapshot.replies.len(),
            journal: snapshot.world.journal.len(),
            decisions: snapshot.decisions.len(),
            notes: snapshot.notes.len(),
        }
    }

    /// What two points in a row share. The later has less of a list if answers were taken back.
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            answers: self.answers.min(other.answers),
            journal: self.journal.min(other.journal),
            decisions: self.decisions.min(other.decisions),
            notes: self.notes.min(other.notes),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedPoint {
    step: SavedStep,
    /// As it stood at the start of the step.
    world: SavedWorld,
    /// Each question's id and its answer. Format 1 has only those of the step.
    answers: Vec<(String, String)>,
    /// How many of the answers came before the step.
    #[serde(default)]
    step_start: usize,
    /// Each with its question, and the label of its answer.
    #[serde(default)]
    decisions: Vec<(SavedMoment, String, String)>,
    #[serde(default)]
    notes: Vec<SavedNote>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedStep {
    Setup,
    Turn,
    Again(String),
}

/// The date, and how many answers and entries of the journal came before.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedMoment(String, usize, usize);

impl SavedMoment {
    fn new(moment: Moment) -> Self {
        Self(moment.date.to_string(), moment.answers, moment.entries)
    }

    fn restore(&self) -> Result<Moment, String> {
        Ok(Moment { date: parse_date(&self.0)?, answers: self.1, entries: self.2 })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedNote(SavedMoment, String);

impl SavedNote {
    pub fn new(note: &Note) -> Self {
        Self(SavedMoment::new(note.moment), note.text.clone())
    }

    pub fn restore(&self) -> Result<Note, String> {
        Ok(Note { moment: self.0.restore()?, text: clean(&self.1).into_owned() })
    }
}

/// Unlike `skip`, this takes no time for what it leaves out.
fn from<T>(start: usize, list: &VectorSync<T>) -> impl Iterator<Item = &T> {
    (start..list.len()).map(|index| &list[index])
}

impl SavedPoint {
    /// Leaves out as much of each list as `known` has.
    pub fn new(snapshot: &Snapshot, known: Extent, content: &ScenarioContent) -> Self {
        let step = match &snapshot.step {
            Step::Setup => SavedStep::Setup,
            Step::Turn => SavedStep::Turn,
            Step::Again(action) => SavedStep::Again(action.clone()),
        };
        let answers = from(known.answers, &snapshot.replies).map(|reply| (reply.prompt.clone(), reply.answer.clone()));
        let decisions = from(known.decisions, &snapshot.decisions)
            .map(|decision| (SavedMoment::new(decision.moment), decision.question.clone(), decision.label.clone()));
        Self {
            step,
            world: SavedWorld::new(&snapshot.world, known.journal, content),
            answers: answers.collect(),
            step_start: snapshot.step_start,
            decisions: decisions.collect(),
            notes: from(known.notes, &snapshot.notes).map(SavedNote::new).collect(),
        }
    }

    /// Moves on to a point that was made with `known`. False if this one lacks what that left out.
    pub fn advance_to(&mut self, mut later: Self, known: Extent) -> bool {
        let fits = prepend(&mut self.answers, known.answers, &mut later.answers)
            && prepend(&mut self.world.journal, known.journal, &mut later.world.journal)
            && prepend(&mut self.decisions, known.decisions, &mut later.decisions)
            && prepend(&mut self.notes, known.notes, &mut later.notes);
        *self = later;
        fits
    }

    pub fn answer_count(&self) -> usize {
        self.answers.len()
    }

    pub fn is_setting_out(&self) -> bool {
        matches!(self.step, SavedStep::Setup)
    }

    /// Fits the point to the scenario as it is now.
    pub fn restore(
        &self,
        seed: u64,
        content: &ScenarioContent,
        has_changed: bool,
        losses: &mut Losses,
    ) -> Result<Snapshot, String> {
        let (step, world) = match &self.step {
            // Nothing has happened yet, so the scenario's present start is the right one.
            SavedStep::Setup => (Step::Setup, content.fresh_world()),
            SavedStep::Turn => (Step::Turn, self.world.restore(content, has_changed, losses)?),
            SavedStep::Again(action) => {
                (Step::Again(action.clone()), self.world.restore(content, has_changed, losses)?)
            }
        };
        if self.step_start > self.answers.len() {
            return Err("it is damaged: some of its answers are missing".into());
        }
        let mut snapshot = Snapshot::new(seed, step, world);
        snapshot.step_start = self.step_start;
        snapshot.replies = self.answers.iter().cloned().map(|(prompt, answer)| Reply { prompt, answer }).collect();
        snapshot.notes = self.notes.iter().map(SavedNote::restore).collect::<Result<_, _>>()?;
        for (moment, question, label) in &self.decisions {
            let decision = Decision { moment: moment.restore()?, question: one_line(question), label: one_line(label) };
            snapshot.decisions.push_back_mut(decision);
        }
        Ok(snapshot)
    }
}

/// Moves the first `count` of `earlier` to the start of `later`, if it has as many.
fn prepend<T>(earlier: &mut Vec<T>, count: usize, later: &mut Vec<T>) -> bool {
    let has_enough = count <= earlier.len();
    earlier.truncate(count);
    earlier.append(later);
    std::mem::swap(earlier, later);
    has_enough
}
