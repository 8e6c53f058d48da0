//! Working out the help for a question.

use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::input::commands::{NOTE, command_words};
use crate::engine::game::state::{GameState, STORE_PROMPT, TURN_PROMPT};
use crate::engine::language::tr;
use crate::engine::scenario::format::entry_for_prompt;
use crate::engine::script::GameResult;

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
        let told = prompt.options().iter().filter(|option| !option.forecast.help.is_empty());
        let of_choices: Vec<String> =
            told.map(|option| format!("{}: {}", option.label, option.forecast.help)).collect();
        if !of_choices.is_empty() {
            paragraphs.push(of_choices.join("\n"));
        }
        paragraphs.extend(self.glossary_help());
        let commands = self.language().or(&command_words(self.language()));
        paragraphs.push(tr!(self.language(), "help-commands", wanted = prompt.wanted(), commands = commands));
        if self.run_state().snapshot.is_some() {
            paragraphs.push(tr!(self.language(), "note-help", command = self.language().typed().word_for(NOTE)));
        }
        Ok(clean(&paragraphs.join("\n\n")).into())
    }
}
