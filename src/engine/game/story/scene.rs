//! Playing an event, with the choices and outcomes inside it.

use super::casting::candidates;
use super::dilemma::Branch;
use crate::engine::base::text::{no_such, one_line};
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::game::state::look_up;
use crate::engine::scenario::format::{FAILED, ROUNDING, SOLVED, Scene, ids, path_of};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::{GameHooks, GameResult, Halt, Tone};
use crate::engine::world::story::Cast;
use crate::engine::world::value::parse_flag;

/// The event that a scene goes on to, with the cast that it remembers.
pub type Goto<'a> = Option<(&'a Id, Cast)>;

impl Game {
    /// Makes an event happen, whatever its conditions.
    pub fn force_event(&self, id: &Id, event: &Scene) -> GameResult {
        let Some(cast) = self.state.cast(id, &event.cast, Cast::new()) else {
            return Err(id.span.error(format!("nobody in the party fits the `cast` of `{}`", id.value)).into());
        };
        self.play_chain(id, event, cast, false)
    }

    /// Makes an event happen if it can, and returns whether it did.
    pub fn bring_event(&self, id: &str, remembered: Cast) -> GameResult<bool> {
        let (id, event) = self.state.event_named(id)?;
        let Some(cast) = self.state.possible_event(id, event, &remembered)? else { return Ok(false) };
        self.play_chain(id, event, cast, false).map(|()| true)
    }

    /// Plays an event, and then whatever it goes on to. `is_chosen` is for an action's event.
    pub fn play_chain(&self, id: &Id, event: &Scene, cast: Cast, is_chosen: bool) -> GameResult {
        let outer = std::mem::take(&mut self.state.run_state().visit);
        let result = self.play_event(id, event, cast, is_chosen).and_then(|next| self.follow_goto(next));
        self.state.run_state().visit = outer;
        result
    }

    pub fn follow_goto<'a>(&'a self, mut next: Goto<'a>) -> GameResult {
        while let Some((id, remembered)) = next {
            let (id, event) = self.state.event_named(id)?;
            let has_chosen_since = self.state.run_state().visit.get(id.as_str()) == Some(&true);
            // Coming back by a choice carries on the same visit, which `once` does not cut short.
            let cast = match has_chosen_since && !self.state.follows_a_legacy_answer() {
                true => self.state.repeatable_event(id, event, &remembered)?,
                false => self.state.possible_event(id, event, &remembered)?,
            };
            let Some(cast) = cast else { break };
            next = self.play_event(id, event, cast, false)?;
        }
        Ok(())
    }

    fn play_event<'a>(&self, id: &Id, event: &'a Scene, cast: Cast, is_chosen: bool) -> GameResult<Goto<'a>> {
        if event.once {
            self.state.run_state().visit.insert(id.value.clone(), false);
        }
        let play = || {
            self.state.runner.host.guard.spend_run()?;
            self.tell(Message::Event(id))?;
            self.state.runner.host.with_stream("event", id, || self.play_scene(id, event, cast, is_chosen))
        };
        play().map_err(|halt| halt.placed(&id.span))
    }

    pub fn play_branch<'a>(&self, outer: &str, branch: Branch<'a>, is_chosen: bool) -> GameResult<Goto<'a>> {
        let path = path_of(outer, branch.id);
        self.state.world_mut().story.chosen.insert(path.clone());
        for has_chosen_since in self.state.run_state().visit.values_mut() {
            *has_chosen_since |= is_chosen;
        }
        self.tell(Message::Branch(&path))?;
        self.play_scene(&path, branch.scene, branch.cast, is_chosen).map_err(|halt| halt.placed(&branch.id.span))
    }

    pub fn play_scene<'a>(&self, path: &str, scene: &'a Scene, cast: Cast, is_chosen: bool) -> GameResult<Goto<'a>> {
        let cast = self.ask_for_roles(path, scene, cast)?;
        let branch = self.state.with_cast(&cast, || {
            self.apply_effects(scene, &cast, is_chosen)?;
            self.ask_to_write(path, scene)?;
            self.next_branch(path, scene, &cast)
        })?;
        if let Some(branch) = branch
            && let Some(goto) = self.play_branch(path, branch, !scene.choices.is_empty())?
        {
            return Ok(Some(goto));
        }
        self.leave_scene(scene, cast)
    }

    pub fn leave_scene<'a>(&self, scene: &'a Scene, cast: Cast) -> GameResult<Goto<'a>> {
        match &scene.ending {
            Some(ending) => Err(Halt::Ending(look_up(&self.state.spec().endings, "ending", ending)?.0)),
            None => Ok(scene.goto.as_ref().map(|id| (id, cast))),
        }
    }

    fn ask_for_roles(&self, path: &str, scene: &Scene, mut cast: Cast) -> GameResult<Cast> {
        for (id, role) in &scene.cast {
            let (Some(question), None) = (&role.ask, cast.get(id.as_str())) else { continue };
            let members = candidates(&self.state.world().party, &scene.cast, &cast, id);
            let picked = match members[..] {
                [_] => 0,
                _ => self.state.with_cast(&cast, || {
                    let shown: Vec<_> =
                        members.iter().map(|place| self.state.world().party.0[*place].clone()).collect();
                    self.pick_member(&path_of(path, id), self.state.runner.text(question)?, &shown)
                })?,
            };
            cast.insert(id.value.clone(), members[picked]);
        }
        Ok(cast)
    }

    fn next_branch<'a>(&self, path: &str, scene: &'a Scene, cast: &Cast) -> GameResult<Option<Branch<'a>>> {
        // The dead are asked nothing, unless it is the ending that asks.
        let asks = scene.puzzle.is_some() || !scene.choices.is_empty();
        if asks
            && !self.state.is_anyone_left()
            && self.state.step_state().ending.is_none()
            && !self.state.awaits_a_legacy_answer()
        {
            return Ok(None);
        }
        if let Some(puzzle) = &scene.puzzle {
            let planned = self.state.in_trial(|trial| trial.solves_puzzle());
            let id = if planned.map_or_else(|| self.puzzle(Some(puzzle)), Ok)? { SOLVED } else { FAILED };
            if let Some(outcome) = scene.outcomes.get_key_value(id) {
                return self.state.possible_outcome(path, outcome, cast);
            }
        } else if !scene.outcomes.is_empty() {
            return self.roll_outcome(path, scene, cast);
        }
        if scene.choices.is_empty() { Ok(None) } else { self.ask_choice(path, scene, cast) }
    }

    fn roll_outcome<'a>(&self, path: &str, scene: &'a Scene, cast: &Cast) -> GameResult<Option<Branch<'a>>> {
        let odds = self.state.odds(path, scene, cast)?;
        if self.state.in_trial(|trial| trial.is_passing_days) == Some(false) {
            return self.state.planned_outcome(scene, odds);
        }
        let mut left = self.state.runner.host.roll(|dice| dice.fraction())?;
        let forced = self.state.step_state().forced.take_named(path);
        match forced {
            Some(forced) if scene.outcomes.contains_key(forced.as_str()) => {
                let found = odds.into_iter().find(|(branch, _)| branch.id.value == forced);
                let left_out = || format!("the test forces `{path}` to `{forced}`, which cannot happen in this state");
                return Ok(Some(found.ok_or_else(left_out)?.0));
            }
            // An event's name, which may be its table's too, also forces it to come up.
            Some(forced) if parse_flag(&forced).is_none() && forced != path => {
                return Err(no_such(&format!("outcome of `{path}` named"), &forced, ids(&scene.outcomes)).into());
            }
            _ => {}
        }
        let mut chances: Vec<f64> = odds.iter().map(|(_, chance)| *chance).collect();
        // What is left over is the chance of no outcome.
        chances.push(1.0 - ROUNDING - chances.iter().sum::<f64>());
        let hit = odds.iter().position(|(_, chance)| {
            left -= chance;
            left < 0.0
        });
        let hit =
            self.state.step_state().forced.steer_pick(hit.unwrap_or(odds.len()), &chances, &|index| index.to_string());
        Ok(odds.into_iter().nth(hit).map(|(branch, _)| branch))
    }

    /// With every choice locked, the player is told why and the journey goes on.
    fn ask_choice<'a>(&self, path: &str, scene: &'a Scene, cast: &Cast) -> GameResult<Option<Branch<'a>>> {
        let (prompt, branches) = self.state.dilemma(path, scene, cast)?;
        if branches.is_empty() {
            for locked in &prompt.locked {
                self.speak(Tone::Plain, &one_line(&format!("{}: {}", locked.choice.label, locked.why)))?;
            }
            return Ok(None);
        }
        self.give_advice(&branches)?;
        let chosen = self.ask(prompt)?.into_text();
        Ok(branches.into_iter().find(|branch| branch.id.value == chosen))
    }
}
