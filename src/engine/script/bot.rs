//! Asking a bot's script for an answer.

use std::rc::Rc;

use rhai::{Dynamic, Map};

use super::ScriptRunner;
use super::api::Question;
use super::convert::{FromScript, id_of};
use super::host::{GameResult, Mode};
use crate::engine::base::prompt::Prompt;
use crate::engine::scenario::code::Script;
use crate::engine::scenario::format::shorter_ids;

/// A bot's `this`: a map that lasts for one game.
pub struct BotMemory(Dynamic);

impl Default for BotMemory {
    fn default() -> Self {
        Self(Map::new().into())
    }
}

impl ScriptRunner {
    /// The bot's function for a question: that of `a.b` is `a_b`, or else `a`, or else `answer`.
    /// It comes with whether it takes the question as an argument. Of two forms, it is the one that does.
    pub fn bot_function(&self, script: Script, prompt_id: &str) -> Option<(String, bool)> {
        let ast = &self.compiled(script.0).ok()?.ast;
        shorter_ids(prompt_id).chain(["answer"]).find_map(|id| {
            let name = id.replace(['.', '-'], "_");
            let forms = ast.iter_functions().filter(|function| function.name == name && function.params.len() <= 1);
            let takes_question = forms.map(|function| function.params.len() == 1).max()?;
            Some((name, takes_question))
        })
    }

    /// The answers for chance to pick from: one, those of a list, or none if the function gives no value.
    pub fn ask_bot(
        &self,
        script: Script,
        function: &(String, bool),
        memory: &mut BotMemory,
        prompt: &Prompt,
        heard: &str,
    ) -> GameResult<Vec<String>> {
        let (compiled, (name, takes_question)) = (self.compiled(script.0)?, function);
        let question = || Dynamic::from(Question(Rc::new((prompt.clone(), heard.to_owned()))));
        let answer = self.guarded(compiled.origin, Mode::Bot, || match takes_question {
            true => compiled.call(&self.rhai, name, &mut [&mut memory.0, &mut question()]),
            false => compiled.call(&self.rhai, name, &mut [&mut memory.0]),
        })?;
        Ok(match (answer.as_bool(), i64::convert(&answer, &self.host)) {
            _ if answer.is_unit() => Vec::new(),
            _ if let Ok(list) = answer.as_array_ref() => list.iter().map(|entry| id_of(entry, &self.host)).collect(),
            (Ok(flag), _) => vec![if flag { "yes" } else { "no" }.to_owned()],
            (_, Some(number)) => vec![number.to_string()],
            _ => vec![id_of(&answer, &self.host)],
        })
    }
}
