//! What scripts act on, and how a run is cut short.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::HashSet;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use rhai::{Dynamic, EvalAltResult, Position};

use super::cache::trace::{Traced, Tracer};
use super::data::Tables;
use super::errors::warnings::RunWarnings;
use super::sandbox::guard::Guard;
use crate::engine::base::costs::Expectation;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::{Answer, Prompt};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::Url;
use crate::engine::world::dice::{Draw, ForcedRolls, Stream};
use crate::engine::world::story::Cast;
use crate::engine::world::value::Value;
use crate::engine::world::{VarSlot, World};

/// Why the game is unwinding.
#[derive(Debug)]
pub enum Halt {
    /// The ending of this index has come.
    Ending(usize),
    /// The player has left.
    Stopped,
    /// The player has gone back to the menu.
    Back,
    /// The answers in a save no longer fit the questions.
    Diverged,
    Fault(Box<Diagnostic>),
}

impl From<Diagnostic> for Halt {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fault(Box::new(diagnostic))
    }
}

/// A fault with no place yet takes that of the call that caused it.
impl From<String> for Halt {
    fn from(message: String) -> Self {
        Diagnostic::unplaced(message).into()
    }
}

impl From<&str> for Halt {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl Halt {
    pub fn placed(self, span: &crate::engine::base::source::Span) -> Self {
        if let Self::Fault(diagnostic) = self { diagnostic.placed(span).into() } else { self }
    }
}

pub type GameResult<T = ()> = Result<T, Halt>;

#[derive(Debug, Clone, Copy)]
pub enum Tone {
    Plain,
    Warning,
    Heading,
}

/// What scripts ask of the turn loop, which sits above them.
pub trait GameHooks {
    fn say(&self, tone: Tone, text: &str) -> GameResult;
    fn show_art(&self, id: &str) -> GameResult;
    fn show_link(&self, title: &str, url: &Url) -> GameResult;
    fn show_status(&self) -> GameResult;
    fn ask(&self, prompt: Prompt) -> GameResult<Answer>;
    fn travel(&self, distance: i64) -> GameResult<i64>;
    fn choose_way(&self) -> GameResult<bool>;
    fn advance_date(&self, days: i64) -> GameResult;
    fn open_store(&self) -> GameResult;
    fn roll_table(&self, id: &str) -> GameResult<Vec<String>>;
    fn table_chance(&self, id: &str) -> GameResult<f64>;
    fn run_event(&self, id: &str) -> GameResult;
    fn bring_event_if_possible(&self, id: &str) -> GameResult<bool>;
    fn expect_option(&self, question: &str, option: &str) -> Expectation;
    fn join(&self, person: &str) -> GameResult<usize>;
    fn play_puzzle(&self, id: Option<&str>) -> GameResult<bool>;
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Acting,
    /// A formula is running: it may neither roll dice nor change anything.
    ReadOnly,
    /// A bot is running: it only looks, and only at what a player could know.
    Bot,
    /// A helper's top level is running, before any game.
    Helper,
}

#[derive(Default)]
pub struct RunningPuzzle {
    pub index: usize,
    /// The answers still to give. None until the script has told them.
    pub solution: Option<std::collections::VecDeque<String>>,
    pub help: Option<String>,
    /// Typed answers that are right, and so are no commands.
    pub accepted: Vec<String>,
    pub draw: Option<Draw>,
}

/// What lasts no longer than a step of the game, and so is never saved.
#[derive(Default)]
pub struct StepState {
    pub seed: u64,
    pub forced: ForcedRolls,
    pub stream: Option<Stream>,
    pub setting_out: bool,
    pub again: bool,
    pub puzzle: Option<RunningPuzzle>,
    /// The member who has each role in the event that is under way.
    pub cast: Cast,
    /// The index of the ending that is being told.
    pub ending: Option<usize>,
    /// Whether any dice have been rolled in this step.
    pub has_rolled: bool,
    /// A name and an epitaph.
    pub grave: Option<(String, String)>,
    /// Each meter that has changed, with the number that the player last knew.
    pub untold: Vec<(VarSlot, f64)>,
    /// The variables that have reached a bound whose event is still to come.
    pub at_bounds: Vec<VarSlot>,
    /// Not 0 while an option is being tried, which must not give away what the real dice hold.
    pub sample: u64,
}

pub struct ScriptHost {
    pub content: Arc<ScenarioContent>,
    pub guard: Guard,
    pub step_state: Traced<StepState>,
    pub hooks: OnceCell<Weak<dyn GameHooks>>,
    pub tables: Tables,
    pub(super) tracer: Rc<Tracer>,
    /// The source and position of each call that has been looked at for a warning.
    pub(super) warned_calls: RefCell<HashSet<(String, Position)>>,
    pub(super) warnings: RefCell<RunWarnings>,
    pub(super) mode: Cell<Mode>,
    world: Traced<World>,
    /// Only spares an allocation for each stream.
    stream_name: RefCell<String>,
    /// Kept here because Rhai may wrap or drop an error on its way out of a callback.
    halt: RefCell<Option<Halt>>,
}

impl ScriptHost {
    pub(super) fn new(content: Arc<ScenarioContent>) -> Self {
        let tracer = Rc::default();
        Self {
            tables: Tables::new(&content),
            world: Traced::new(content.fresh_world(), &tracer),
            content,
            guard: Guard::default(),
            step_state: Traced::new(StepState::default(), &tracer),
            tracer,
            warned_calls: RefCell::default(),
            warnings: RefCell::default(),
            hooks: OnceCell::new(),
            stream_name: RefCell::default(),
            mode: Cell::default(),
            halt: RefCell::default(),
        }
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    /// YAML and Rhai both change a variable through this, which holds it to its bounds and notes what follows.
    pub fn set_var(&self, slot: VarSlot, value: Value) {
        let var = self.content.var_at(slot);
        let value = var.bounded(value);
        let (now, has_an_event) = (value.as_number(), var.event_at(&value).is_some());
        let before = std::mem::replace(self.world_mut().var_mut(slot), value).as_number();
        let Some(before) = before.filter(|_| before != now) else { return };
        let mut state = self.step_state.borrow_mut();
        if var.name.is_some() && state.untold.iter().all(|(other, _)| *other != slot) {
            state.untold.push((slot, before));
        }
        if has_an_event && !state.at_bounds.contains(&slot) {
            state.at_bounds.push(slot);
        }
    }

    pub fn hooks(&self) -> GameResult<Rc<dyn GameHooks>> {
        self.tracer.touch();
        self.hooks.get().and_then(Weak::upgrade).ok_or_else(|| "no game is running yet".into())
    }

    pub(super) fn is_acting(&self) -> bool {
        self.mode.get() == Mode::Acting
    }

    pub(super) fn may_act(&self, what: &str) -> GameResult {
        match self.mode.get() {
            Mode::Acting => Ok(()),
            Mode::ReadOnly => {
                Err(format!("`{what}` cannot be used here: conditions, chances and text only look at the game").into())
            }
            Mode::Helper => {
                Err(format!("`{what}` cannot be used here: outside its functions, a helper has only constants").into())
            }
            Mode::Bot => Err(format!("`{what}` cannot be used here: a bot only looks, and gives its answer").into()),
        }
    }

    /// The dice for the next run of the stream `kind:id`.
    pub fn next_stream(&self, kind: &str, id: &str) -> Stream {
        let mut name = self.stream_name.borrow_mut();
        name.clear();
        name.extend([kind, ":", id]);
        let streams = &mut self.world_mut().streams;
        let index = streams.get_index_of(name.as_str()).unwrap_or_else(|| streams.insert_full(name.clone(), 0).0);
        let runs = streams[index];
        streams[index] = runs.wrapping_add(1);
        let state = self.step_state.borrow();
        Stream::new(state.seed, &name, runs ^ state.sample << 48)
    }

    /// Runs something whose scripts roll those dice.
    pub fn with_stream<T>(&self, kind: &str, id: &str, run: impl FnOnce() -> T) -> T {
        let stream = self.next_stream(kind, id);
        let outer = self.step_state.borrow_mut().stream.replace(stream);
        let result = run();
        self.step_state.borrow_mut().stream = outer;
        result
    }

    pub fn roll<T>(&self, roll: impl FnOnce(&mut Stream) -> T) -> GameResult<T> {
        let mut state = self.step_state.borrow_mut();
        state.has_rolled = true;
        state.stream.as_mut().map(roll).ok_or_else(|| "there are no dice here".into())
    }

    /// Asked before each step of a script, so the usual way through it is kept short. Any value stops the script.
    #[inline]
    pub(super) fn on_step(&self) -> Option<Dynamic> {
        if self.guard.is_due_a_check() { self.check_limits() } else { None }
    }

    #[cold]
    #[inline(never)]
    fn check_limits(&self) -> Option<Dynamic> {
        if let Err(limit) = self.guard.check() {
            drop(self.raise(limit.into()));
        }
        self.halt.borrow().as_ref()?;
        self.guard.check_at_the_next_step();
        Some(Dynamic::UNIT)
    }

    /// Turns a halt into the error that unwinds Rhai.
    pub(super) fn raise(&self, halt: Halt) -> Box<EvalAltResult> {
        self.tracer.touch();
        self.halt.borrow_mut().get_or_insert(halt);
        self.guard.check_at_the_next_step();
        EvalAltResult::ErrorTerminated(().into(), Position::NONE).into()
    }

    pub(super) fn take_halt(&self) -> Option<Halt> {
        self.halt.take()
    }
}
