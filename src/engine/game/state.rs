//! One compiled scenario, and the run that is under way in it.

use std::cell::{OnceCell, Ref, RefCell, RefMut};
use std::collections::VecDeque;

use indexmap::IndexMap;

use super::finish::{Grave, PuzzleResult};
use super::snapshot::{Reply, Snapshot, Step};
use super::story::forecast::trial::Trial;
use crate::engine::base::text::no_such;
use crate::engine::language::Language;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{ScenarioSpec, Table, ids};
use crate::engine::script::{GameResult, Halt, ScriptRunner, StepState};
use crate::engine::world::World;

pub const TURN_PROMPT: &str = "turn";
pub const STORE_PROMPT: &str = "store";
pub const SELL_PROMPT: &str = "store.sell";
/// The options of a store that are not items.
pub const LEAVE: &str = "leave";
pub const SELL: &str = "sell";

/// All that can be looked at without a player.
pub struct GameState {
    pub runner: ScriptRunner,
    pub fingerprint: OnceCell<u64>,
    run_state: RefCell<RunState>,
}

#[derive(Default)]
pub struct RunState {
    /// A save's answers that are still to be given again.
    pub replay: VecDeque<Reply>,
    /// Until a resumed journey asks its first question: what was said while replaying.
    pub recap: Option<Vec<String>>,
    pub snapshot: Option<Snapshot>,
    pub graves: Vec<Grave>,
    pub is_for_a_person: bool,
    /// The rest of a line that answered two questions.
    pub typed_ahead: Option<String>,
    /// A stop that has been reached but not yet announced.
    pub arrival: Option<usize>,
    /// The bill so far, while a store is open.
    pub bill: Option<i64>,
    /// What an ending has said so far.
    pub story: Option<Vec<String>>,
    pub puzzles_begun: u64,
    /// Only if the run keeps its snapshot.
    pub puzzle_results: Vec<PuzzleResult>,
    /// The `once` events that have led by `goto` to the one under way, each with whether a choice was taken since.
    pub visit: IndexMap<String, bool>,
    /// While an option is being tried on a copy of the world. Nothing is then told or asked.
    pub trial: Option<Trial>,
    /// A fault in something that a player's view worked out.
    pub view_fault: Option<Halt>,
}

impl GameState {
    pub fn new(runner: ScriptRunner) -> Self {
        Self { runner, fingerprint: OnceCell::new(), run_state: RefCell::default() }
    }

    pub fn content(&self) -> &ScenarioContent {
        &self.runner.host.content
    }

    pub fn spec(&self) -> &ScenarioSpec {
        &self.content().spec
    }

    pub fn language(&self) -> &Language {
        self.content().language()
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.runner.host.world()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.runner.host.world_mut()
    }

    pub fn run_state(&self) -> RefMut<'_, RunState> {
        self.run_state.borrow_mut()
    }

    /// Whether an action has been picked that has neither rolled dice nor changed anything.
    pub fn can_go_back(&self) -> bool {
        let state = self.run_state();
        let Some(snapshot) = &state.snapshot else { return false };
        if snapshot.step != Step::Turn || snapshot.replies.len() == snapshot.step_start || self.step_state().has_rolled
        {
            return false;
        }
        // The action's own stream has been opened. Any other would mean an event or a puzzle.
        let mut world = self.world().clone();
        let runs = |world: &World| world.streams.values().fold(0, |sum: u64, runs| sum.wrapping_add(*runs));
        let is_in_the_action = runs(&world).wrapping_sub(runs(&snapshot.world)) == 1;
        world.streams.clone_from(&snapshot.world.streams);
        is_in_the_action && world == snapshot.world
    }

    /// See [`Snapshot::legacy_replies`].
    pub fn awaits_a_legacy_answer(&self) -> bool {
        self.run_state().snapshot.as_ref().is_some_and(|snapshot| snapshot.replies.len() < snapshot.legacy_replies)
    }

    pub fn follows_a_legacy_answer(&self) -> bool {
        self.run_state().snapshot.as_ref().is_some_and(|snapshot| snapshot.replies.len() <= snapshot.legacy_replies)
    }

    pub fn step_state(&self) -> RefMut<'_, StepState> {
        self.runner.host.step_state.borrow_mut()
    }
}

/// An entry with its index, by an id that a script worked out.
pub fn look_up<'a, T>(table: &'a Table<T>, what: &str, id: &str) -> GameResult<(usize, &'a T)> {
    let (index, _, entry) = table.get_full(id).ok_or_else(|| no_such(what, id, ids(table)))?;
    Ok((index, entry))
}
