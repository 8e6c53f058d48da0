//! The turn loop.

use crate::engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
use crate::engine::game::message::Message;
use crate::engine::game::options::{Conclusion, RunTarget};
use crate::engine::game::play::Game;
use crate::engine::game::snapshot::Step;
use crate::engine::game::state::{TURN_PROMPT, look_up};
use crate::engine::language::tr;
use crate::engine::scenario::format::Action;
use crate::engine::script::{GameHooks, GameResult, Halt};
use crate::engine::world::story::Cast;

impl Game {
    /// Goes on until something halts it: an ending, the player, or a fault.
    pub fn journey(&self, mut step: Step, stops_before_next_turn: bool) -> GameResult<Conclusion> {
        loop {
            self.state.step_state().has_rolled = false;
            let played = match step {
                Step::Setup => self.play_setup().map(|()| Step::Turn),
                Step::Turn => self.pick_action().and_then(|id| self.take_turn(&id)),
                Step::Again(id) if self.is_on_offer(&id)? => self.take_turn(&id),
                Step::Again(_) => Ok(Step::Turn),
            };
            step = match played {
                Err(Halt::Back) => self.go_back().map(|()| Step::Turn),
                other => other,
            }?;
            let mut state = self.state.run_state();
            if !state.replay.is_empty() {
                return Err(Halt::Diverged);
            }
            if let Some(snapshot) = &mut state.snapshot {
                snapshot.step = step.clone();
                snapshot.world.clone_from(&self.state.world());
                snapshot.step_start = snapshot.replies.len();
            }
            if stops_before_next_turn && step == Step::Turn {
                return Ok(Conclusion::Done(None));
            }
        }
    }

    fn go_back(&self) -> GameResult {
        let mut state = self.state.run_state();
        let snapshot = state.snapshot.as_mut().ok_or("there is nothing to go back to")?;
        let undone = snapshot.restart_step();
        self.state.world_mut().clone_from(&snapshot.world);
        drop(state);
        self.tell(Message::WentBack(undone))
    }

    /// For a puzzle, gives whether it was solved.
    pub fn run_target(&self, part: &RunTarget) -> GameResult<Option<bool>> {
        match part {
            RunTarget::Action(id) if !self.is_on_offer(id)? => {
                return Err(format!("the action `{id}` is not on offer in this state").into());
            }
            RunTarget::Action(id) => {
                return self.act(id, look_up(&self.state.spec().actions, "action", id)?.1).map(|()| None);
            }
            RunTarget::Puzzle(id) => return self.puzzle(Some(id)).map(Some),
            RunTarget::Event(id) => self.run_event(id)?,
            RunTarget::EventWithoutEndings(id) => {
                return self.run_event(id).and_then(|()| self.process_arrivals()).map(|()| None);
            }
            RunTarget::Stop(id) => {
                let stop = look_up(&self.state.spec().route, "stop", id)?.0;
                if self.state.world().place.at() != Some(stop) {
                    self.state.world_mut().place = self.state.content().true_route.place_at(stop);
                }
                self.state.run_state().arrival = Some(stop);
            }
            RunTarget::Table(id) => {
                drop(self.roll(id, look_up(&self.state.spec().events, "table", id)?.1, &|| self.resolve_turn())?)
            }
        }
        self.resolve_turn().map(|()| None)
    }

    fn is_on_offer(&self, id: &str) -> GameResult<bool> {
        let Some(action) = self.state.spec().actions.get(id) else { return Ok(false) };
        Ok(self.is_shown(action)? && self.why_unavailable(action)?.is_none())
    }

    /// An action that is an event is hidden by what would keep that event from coming up, but for its `needs`.
    fn is_shown(&self, action: &Action) -> GameResult<bool> {
        if !self.state.runner.holds(&action.when)? {
            return Ok(false);
        }
        let Some(id) = &action.event else { return Ok(true) };
        let event = self.state.event_named(id)?.1;
        let is_spent = event.once && self.state.world().runs_of_event(id) > 0;
        Ok(!is_spent && self.state.visible_scene(id, event, Cast::new())?.is_some())
    }

    fn why_unavailable(&self, action: &Action) -> GameResult<Option<String>> {
        match (self.state.why_locked(action.needs.as_ref())?, &action.event) {
            (None, Some(id)) => self.state.why_closed(self.state.event_named(id)?.1),
            (why, _) => Ok(why),
        }
    }

    pub fn play_action_event(&self, id: &str) -> GameResult {
        let (id, event) = self.state.event_named(id)?;
        let cast = self.state.cast(id, &event.cast, Cast::new());
        cast.map_or(Ok(()), |cast| self.play_chain(id, event, cast, true))
    }

    fn pick_action(&self) -> GameResult<String> {
        // No ending is looked for on setting out or after a free action, but the dead are not shown a menu.
        if !self.state.is_anyone_left() {
            self.check_endings()?;
        }
        self.tell(Message::Status)?;
        let actions = &self.state.spec().actions;
        let mut options = Vec::with_capacity(actions.len());
        let mut locked = Vec::new();
        let mut default = None;
        let mut number = 0;
        for (id, action) in actions {
            let is_shown = self.is_shown(action)?;
            let is_listed = is_shown || self.state.runner.holds(&action.listed)?;
            number += usize::from(is_listed);
            if !is_shown && (!is_listed || action.listed.is_none()) {
                continue;
            }
            let label = action.label.as_ref().map(|label| self.state.runner.text(label)).transpose()?;
            let choice = Choice { confirm: action.confirm.clone(), ..Choice::new(number, id, label.as_deref()) };
            let why_not = match &action.why_not {
                _ if is_shown => self.why_unavailable(action)?,
                Some(why) => Some(self.state.runner.text(why)?),
                None => Some(tr!(self.state.language(), "needs-other")),
            };
            if let Some(why) = why_not {
                locked.push(LockedChoice { choice, why });
                continue;
            }
            options.push(choice);
            if action.default {
                default.get_or_insert_with(|| id.value.clone());
            }
        }
        if options.is_empty()
            && let Some(first) = actions.keys().next()
        {
            return Err(first.span.error("a dead end: no action is on offer, and no ending holds").into());
        }
        let text = self.question(TURN_PROMPT, tr!(self.state.language(), "ask-turn"))?;
        let prompt = Prompt { locked, default, ..Prompt::new(TURN_PROMPT, text, PromptKind::Choice(options)) };
        Ok(self.ask(prompt)?.into_text())
    }

    fn take_turn(&self, id: &str) -> GameResult<Step> {
        let action = look_up(&self.state.spec().actions, "action", id)?.1;
        self.act(id, action)?;
        for (table_id, table) in &self.state.spec().events {
            let follows =
                table.after.as_ref().map_or(!action.free, |after| after.iter().any(|other| other.as_str() == id));
            if follows {
                self.roll(table_id, table, &|| self.resolve_turn())?;
            }
        }
        Ok(if self.state.step_state().again { Step::Again(id.to_owned()) } else { Step::Turn })
    }

    fn act(&self, id: &str, action: &Action) -> GameResult {
        self.state.step_state().again = false;
        if let Some(event) = &action.event {
            self.play_action_event(event)?;
        } else if let Some(script) = &action.script {
            self.state.runner.host.with_stream("action", id, || self.state.runner.run(script.value))?;
        }
        // A free action, such as shopping with an empty larder, is no moment to end a journey.
        if !action.free || self.state.run_state().arrival.is_some() {
            self.resolve_turn()
        } else {
            self.process_arrivals()
        }
    }

    /// What follows anything that may have changed the journey.
    pub fn resolve_turn(&self) -> GameResult {
        self.process_arrivals()?;
        self.check_endings()
    }
}
