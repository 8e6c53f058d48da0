//! A point in a journey.

use rpds::VectorSync;

use crate::engine::world::World;
use crate::engine::world::date::Date;
use crate::engine::world::diary::{Decision, Moment, Note, Recorded};

/// A stretch of the game that starts with no script running.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// The introduction, the names and the start script.
    Setup,
    /// The status, the menu, one action and its events.
    Turn,
    /// An action that asked to run again, and its events.
    Again(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply {
    pub prompt: String,
    pub answer: String,
}

/// A point in a journey, from which [`Scenario::answer`](crate::Scenario::answer) goes on. It is cheap to clone, and
/// one snapshot can be answered any number of times.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub(crate) seed: u64,
    /// A script's call stack cannot be kept, so this is the step under way and the world at its start.
    pub(crate) step: Step,
    pub(crate) world: World,
    /// The journey's answers, oldest first.
    pub(crate) replies: VectorSync<Reply>,
    /// How many of them came before this step.
    pub(crate) step_start: usize,
    /// False if the first answers are missing, as they are from a save of format 1.
    pub(crate) has_every_reply: bool,
    /// How many of them were given in release 0.1. They are replayed as it took them: a choice's costs did not lock
    /// it, the dead were asked, and no `goto` led back to a `once` event.
    pub(crate) legacy_replies: usize,
    /// For the diary, oldest first.
    pub(crate) decisions: VectorSync<Decision>,
    pub(crate) notes: VectorSync<Note>,
    /// The fingerprint of the scenario that handed it out.
    pub(crate) scenario: Option<u64>,
}

impl Snapshot {
    pub(crate) fn new(seed: u64, step: Step, world: World) -> Self {
        let has_every_reply = step == Step::Setup;
        Self {
            seed,
            step,
            world,
            replies: VectorSync::new_sync(),
            step_start: 0,
            has_every_reply,
            legacy_replies: 0,
            decisions: VectorSync::new_sync(),
            notes: VectorSync::new_sync(),
            scenario: None,
        }
    }

    /// The seed of the journey's dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// `now` is the world as it stands, within the step.
    pub(crate) fn moment(&self, now: &World) -> Moment {
        Moment { date: now.date, answers: self.replies.len(), entries: now.journal.len() }
    }

    /// The journal, with each decision and note at the place where it was made.
    pub(crate) fn timeline<'a>(&'a self, now: &'a World) -> Vec<(Date, Recorded<'a>)> {
        let notes = self.notes.iter().map(|note| (note.moment, Recorded::Note(note)));
        let decisions = self.decisions.iter().map(|decision| (decision.moment, Recorded::Decision(decision)));
        let journal = now.journal.iter().enumerate().map(|(index, entry)| {
            (Moment { date: entry.date, entries: index, answers: usize::MAX }, Recorded::Journal(&entry.text))
        });
        let mut entries: Vec<_> = notes.chain(decisions).chain(journal).collect();
        entries.sort_by_key(|(moment, _)| (moment.entries, moment.answers));
        // While a party gets ready, the day on which it sets out may not have been picked yet.
        let date_of = |moment: Moment| if moment.entries == 0 { now.departed } else { moment.date };
        entries.into_iter().map(|(moment, entry)| (date_of(moment), entry)).collect()
    }

    /// Drops the answers of the step under way for good, and returns how many there were.
    pub(crate) fn restart_step(&mut self) -> usize {
        self.legacy_replies = self.legacy_replies.min(self.step_start);
        self.rewind_step().len()
    }

    /// Removes the answers of the step under way, and returns them. The player's notes stay.
    pub(crate) fn rewind_step(&mut self) -> Vec<Reply> {
        let replies = (self.step_start..self.replies.len()).map(|index| self.replies[index].clone()).collect();
        while self.replies.len() > self.step_start {
            self.replies.drop_last_mut();
        }
        while self.decisions.last().is_some_and(|decision| decision.moment.answers >= self.step_start) {
            self.decisions.drop_last_mut();
        }
        replies
    }
}
