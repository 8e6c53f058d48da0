//! Where a run begins, and how it comes out.

use super::finish::{Finish, Grave};
use super::snapshot::{Snapshot, Step};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::no_such;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::ids;
use crate::engine::world::dice::ForcedRolls;

/// One part of a scenario, to be run with nothing before or after it.
#[derive(Debug, Clone)]
pub enum RunTarget {
    Action(String),
    Event(String),
    /// For trying an event in a state that is no real journey's, where an ending might hold already.
    EventWithoutEndings(String),
    /// Arriving at a stop.
    Stop(String),
    Table(String),
    Puzzle(String),
}

impl RunTarget {
    /// The event, puzzle, action or stop that an author wants to try.
    pub fn named(content: &ScenarioContent, id: &str) -> Result<Self, Error> {
        let spec = &content.spec;
        match id.to_owned() {
            id if spec.event(&id).is_some() => Ok(Self::EventWithoutEndings(id)),
            id if spec.puzzles.contains_key(id.as_str()) => Ok(Self::Puzzle(id)),
            id if spec.actions.contains_key(id.as_str()) => Ok(Self::Action(id)),
            id if spec.route.contains_key(id.as_str()) => Ok(Self::Stop(id)),
            id => {
                let known =
                    spec.event_ids().chain(ids(&spec.puzzles)).chain(ids(&spec.actions)).chain(ids(&spec.route));
                Err(Error::Usage(no_such("event, puzzle, action or stop", &id, known)))
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct RunOptions {
    pub snapshot: Snapshot,
    pub target: Option<RunTarget>,
    pub forced: ForcedRolls,
    pub graves: Vec<Grave>,
    /// Whether the player is reminded of the step so far.
    pub is_resumed: bool,
    /// Whether the step starts over if its answers no longer fit. Only an edit can excuse that.
    pub may_start_over: bool,
    /// Whether the point reached is kept, for saving and for `back`. It costs a copy of the world at each step.
    pub keeps_snapshot: bool,
    /// Whether lines are read as a person means them, with letters for a menu of numbers.
    pub is_for_a_person: bool,
    /// Whether the run is [`Conclusion::Done`] once the turn under way is over.
    pub stops_before_next_turn: bool,
}

impl RunOptions {
    pub fn new(content: &ScenarioContent, seed: u64) -> Self {
        Self::at(Snapshot::new(seed, Step::Setup, content.fresh_world()))
    }

    /// At the first turn, with a party of suggested names and no start script run.
    pub fn on_the_trail(content: &ScenarioContent, seed: u64) -> Self {
        let mut start = Self::at(Snapshot::new(seed, Step::Turn, content.fresh_world()));
        content.fill_party(&mut start.snapshot.world);
        start
    }

    pub fn at(snapshot: Snapshot) -> Self {
        Self {
            snapshot,
            target: None,
            forced: ForcedRolls::default(),
            graves: Vec::new(),
            is_resumed: false,
            may_start_over: false,
            keeps_snapshot: false,
            is_for_a_person: false,
            stops_before_next_turn: false,
        }
    }
}

#[derive(Debug, Clone)]
pub enum Conclusion {
    Ended(Box<Finish>),
    /// The player left.
    Stopped,
    /// The answers of a save do not fit the questions, and nothing has been asked.
    Diverged,
    /// What ran alone is over, and the journey is not. For a puzzle, whether it was solved.
    Done(Option<bool>),
}

impl Conclusion {
    pub fn into_finish(self) -> Option<Finish> {
        if let Self::Ended(finish) = self { Some(*finish) } else { None }
    }
}
