//! What an option costs and risks. It is found by playing the option on a copy of the world, once for each way in
//! which it can go, so that what is told follows from the very rules that are played.

mod costs;
mod odds;
mod run;
pub mod trial;

use run::Futures;

use crate::engine::base::costs::Expectation;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::game::play::Game;
use crate::engine::game::state::TURN_PROMPT;
use crate::engine::game::story::dilemma::Branch;
use crate::engine::game::story::scene::Goto;
use crate::engine::scenario::format::{Scene, path_of};
use crate::engine::script::GameResult;
use crate::engine::world::story::Cast;

impl Game {
    pub fn add_forecasts(&self, prompt: &mut Prompt) {
        let PromptKind::Choice(options) = &mut prompt.kind else { return };
        for option in options {
            if let Some((futures, needed)) = self.try_option(&prompt.id, &option.id) {
                option.forecast = self.state.describe(&futures, needed);
            }
        }
    }

    pub fn expectation(&self, question: &str, option: &str) -> Option<Expectation> {
        Some(self.state.expectation(&self.try_option(question, option)?.0))
    }

    /// How an option of the question that is being asked may go, and the scene whose fixed costs the party is known to
    /// have. None if it is a secret, or no part of a story.
    fn try_option(&self, question: &str, option: &str) -> Option<(Futures, Option<&Scene>)> {
        let spec = self.state.spec();
        if question == TURN_PROMPT {
            let id = spec.actions.get(option)?.event.as_ref()?;
            return self.try_scene(spec.event(id)?.1, true, &|| self.play_action_event(id));
        }
        let mut cast = self.state.step_state().cast.clone();
        if let Some(asker) = spec.scene(question) {
            let (id, scene) = asker.choices.get_key_value(option).filter(|_| !asker.secret)?;
            let cast = self.state.cast(&path_of(question, id), &scene.cast, cast)?;
            let play = || {
                let goto = self.play_branch(question, Branch { id, scene, cast: cast.clone() }, true)?;
                self.finish_event(question, goto, &cast)
            };
            return self.try_scene(scene, true, &play);
        }
        // The question is who takes a role.
        let (path, role) = question.rsplit_once('.')?;
        let scene = spec.scene(path).filter(|scene| scene.cast.contains_key(role))?;
        if path.rsplit_once('.').and_then(|(outer, _)| spec.scene(outer)).is_some_and(|asker| asker.secret) {
            return None;
        }
        cast.insert(role.to_owned(), self.state.world().party.0.iter().position(|member| member.id() == option)?);
        let play =
            || self.finish_event(self.outer_path(path), self.play_scene(path, scene, cast.clone(), true)?, &cast);
        self.try_scene(scene, false, &play)
    }

    /// Where the part that was tried goes nowhere, the scenes around it have their say, from `path` outwards.
    fn finish_event<'a>(&'a self, mut path: &str, mut goto: Goto<'a>, cast: &Cast) -> GameResult {
        while let (None, Some(scene)) = (&goto, self.state.spec().scene(path)) {
            goto = self.leave_scene(scene, cast.clone())?;
            path = self.outer_path(path);
        }
        self.follow_goto(goto)
    }

    /// Empty for an event.
    fn outer_path<'a>(&self, path: &'a str) -> &'a str {
        path.rsplit_once('.').filter(|_| self.state.spec().event(path).is_none()).map_or("", |(outer, _)| outer)
    }

    /// With `is_needed`, the option is open only to a party that has the scene's fixed costs.
    fn try_scene<'a>(
        &self,
        scene: &'a Scene,
        is_needed: bool,
        play: &dyn Fn() -> GameResult,
    ) -> Option<(Futures, Option<&'a Scene>)> {
        (!scene.secret).then(|| (self.futures(play), is_needed.then_some(scene)))
    }
}
