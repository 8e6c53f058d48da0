//! One run of a game, from its options to its conclusion.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::message::Message;
use super::options::{Conclusion, RunOptions};
use super::play::Game;
use super::player::Player;
use super::state::{GameState, RunState};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::language::tr;
use crate::engine::script::{GameResult, Halt, ScriptRunner, StepState};

impl Game {
    pub fn new(runner: ScriptRunner) -> Rc<Self> {
        Rc::new_cyclic(|game: &Weak<Self>| {
            runner.host.hooks.get_or_init(|| game.clone());
            Self { state: GameState::new(runner), player: RefCell::default() }
        })
    }

    pub fn run<P: Player>(&self, start: RunOptions, player: P) -> (Result<Conclusion, Diagnostic>, P) {
        self.player.replace(Some(Box::new(player)));
        let fallback = start.may_start_over.then(|| start.clone());
        let mut result = self.attempt(start);
        if let (Err(Halt::Diverged), Some(mut start)) = (&result, fallback) {
            start.snapshot.restart_step();
            *self.state.run_state() = RunState::default();
            let notice = tr!(self.state.language(), "turn-starts-over");
            result = self.tell(Message::Aside(&notice)).and_then(|()| self.attempt(start));
        }
        let result = match result {
            Ok(conclusion) => Ok(conclusion),
            Err(Halt::Fault(diagnostic)) => {
                Err(self.state.runner.blame(*diagnostic).placed(&self.state.content().merged.span))
            }
            Err(Halt::Diverged) => Ok(Conclusion::Diverged),
            Err(_) => Ok(Conclusion::Stopped),
        };
        let player: Box<dyn Any> = self.player.take().expect("the player stays for the whole run");
        (result, *player.downcast().expect("it is the player that was put in"))
    }

    fn attempt(&self, start: RunOptions) -> GameResult<Conclusion> {
        let stops_before_next_turn = start.stops_before_next_turn;
        let RunOptions { mut snapshot, target, forced, graves, is_resumed, keeps_snapshot, is_for_a_person, .. } =
            start;
        let replay = snapshot.rewind_step().into();
        let kept = keeps_snapshot.then(|| snapshot.clone());
        *self.state.world_mut() = snapshot.world;
        *self.state.step_state() = StepState { seed: snapshot.seed, forced, ..StepState::default() };
        let recap = is_resumed.then(Vec::new);
        *self.state.run_state() =
            RunState { replay, recap, snapshot: kept, graves, is_for_a_person, ..RunState::default() };
        self.state.runner.host.guard.start_game();
        let result = match target {
            Some(part) => self.run_target(&part).map(Conclusion::Done),
            None => self.journey(snapshot.step, stops_before_next_turn),
        };
        match result {
            Err(Halt::Ending(index)) => self.finish(index).map(|finish| Conclusion::Ended(Box::new(finish))),
            other => other,
        }
    }
}
