//! Working out the help for a question.

use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::input::commands::{NOTE, command_words};
use crate::engine::game::state::{GameState, STORE_PROMPT, TURN_PROMPT};
use crate::engine::game::story::casting::candidates;
use crate::engine::game::story::dilemma::Branch;
use crate::engine::language::tr;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{Scene, entry_for_prompt, path_of};
use crate::engine::script::GameResult;
use crate::engine::world::story::Cast;

impl GameState {
    pub fn help(&self, prompt: &Prompt) -> GameResult<String> {
        let spec = self.spec();
        let mut texts = Vec::from_iter(entry_for_prompt(&spec.help, &prompt.id));
        if prompt.id == TURN_PROMPT {
            texts.extend(
                prompt.options().iter().filter_map(|option| spec.actions.get(option.id.as_str())?.help.as_ref()),
            );
            texts.extend(spec.events.values().filter_map(|table| table.help.as_ref()));
        } else if prompt.id.split('.').next() == Some(STORE_PROMPT) {
            texts.extend(spec.items.values().filter(|item| item.price.is_some()).filter_map(|item| item.help.as_ref()));
        }
        let mut paragraphs =
            texts.into_iter().map(|text| self.runner.text(text)).collect::<GameResult<Vec<String>>>()?;
        if paragraphs.is_empty() {
            paragraphs.extend(self.step_state().puzzle.as_ref().and_then(|puzzle| puzzle.help.clone()));
        }
        let of_choices = self.dilemma_help(prompt)?;
        if !of_choices.is_empty() {
            paragraphs.push(of_choices.join("\n"));
        }
        let commands = self.language().or(&command_words(self.language()));
        paragraphs.push(tr!(self.language(), "help-commands", wanted = prompt.wanted(), commands = commands));
        if self.run_state().snapshot.is_some() {
            paragraphs.push(tr!(self.language(), "note-help", command = self.language().typed().word_for(NOTE)));
        }
        Ok(clean(&paragraphs.join("\n\n")).into())
    }

    /// A line for each option of a story's question that has costs or odds to tell of.
    fn dilemma_help(&self, prompt: &Prompt) -> GameResult<Vec<String>> {
        let cast = self.step_state().cast.clone();
        let mut lines = Vec::new();
        if let Some(scene) = self.spec().scene(&prompt.id).filter(|scene| !scene.choices.is_empty()) {
            for Branch { id, scene, cast } in self.dilemma(&prompt.id, scene, &cast)?.1 {
                let label = self.label_of(id, scene, &cast)?;
                lines.push((label, [self.costs_text(scene), self.odds_text(&path_of(&prompt.id, id), scene, &cast)?]));
            }
        } else if let Some((path, role)) = prompt.id.rsplit_once('.')
            && let Some(scene) = self.spec().scene(path).filter(|scene| scene.cast.contains_key(role))
        {
            let members = candidates(&self.world().party, &scene.cast, &cast, role);
            for member in members {
                let mut cast = cast.clone();
                cast.insert(role.to_owned(), member);
                let name = self.world().party.0[member].name.clone();
                lines.push((name, [None, self.odds_text(path, scene, &cast)?]));
            }
        }
        let line = |(label, parts): (String, [Option<String>; 2])| {
            let parts: Vec<String> = parts.into_iter().flatten().collect();
            if parts.is_empty() { None } else { Some(format!("{label}: {}", parts.join(" "))) }
        };
        Ok(lines.into_iter().filter_map(line).collect())
    }

    /// What a choice is sure to cost. What it gains is the story's to tell.
    fn costs_text(&self, scene: &Scene) -> Option<String> {
        let language = self.language();
        let mut costs = Vec::new();
        for (id, change) in &scene.items {
            if let Formula::Fixed(change @ ..0) = change.0 {
                costs.push(self.content().goods_text(id, change.saturating_neg()));
            }
        }
        if let Some(Formula::Fixed(change @ ..0)) = scene.cash.as_ref().map(|cash| cash.0) {
            costs.push(self.content().money_text(-change));
        }
        if let Some(Formula::Fixed(days @ 1..)) = scene.days.as_ref().map(|days| days.0) {
            costs.push(tr!(language, "days", days = days));
        }
        if costs.is_empty() { None } else { Some(tr!(language, "help-costs", costs = language.and(&costs))) }
    }

    fn odds_text(&self, path: &str, scene: &Scene, cast: &Cast) -> GameResult<Option<String>> {
        let language = self.language();
        if scene.puzzle.is_some() {
            return Ok(Some(tr!(language, "help-puzzle")));
        }
        let is_plain = |outcome: &Scene| {
            outcome.when.is_none()
                && outcome.cast.is_empty()
                && outcome.label.iter().all(|label| label.codes().count() == 0)
                && !matches!(outcome.chance.as_deref(), Some(Formula::Expression(_)))
        };
        if scene.cast.keys().any(|role| !cast.contains_key(role.as_str())) && !scene.outcomes.values().all(is_plain) {
            return Ok(Some(tr!(language, "help-odds-unknown")));
        }
        let mut parts = Vec::new();
        for (branch, chance) in self.odds(path, scene, cast)? {
            if chance > 0.0 && chance < 1.0 {
                parts.push(format!("{} {}", language.percent(chance), self.outcome_label(&branch)?));
            }
        }
        Ok(if parts.is_empty() { None } else { Some(tr!(language, "help-odds", odds = language.and(&parts))) })
    }

    fn outcome_label(&self, branch: &Branch) -> GameResult<String> {
        match branch.scene.label {
            Some(_) => self.label_of(branch.id, branch.scene, &branch.cast),
            None => Ok(branch.id.replace(['-', '_'], " ")),
        }
    }
}
