//! A question as a bot's script sees it.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::registry::Api;
use crate::engine::base::costs::Expectation;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::{no_such, parse_decimal};
use crate::engine::script::convert::{Str, copy_of};
use crate::engine::script::host::{GameResult, ScriptHost};

const MAX_HEARD_BYTES: usize = 8000;

/// The prompt, and what was said since the last answer.
#[derive(Clone)]
pub struct Question(pub Rc<(Prompt, String)>);

impl Question {
    /// The first number that a text holds, or 0.
    pub fn figure_in(text: &str) -> f64 {
        let mut numerals = text.split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ',' | '-'));
        numerals.find_map(|numeral| parse_decimal(numeral.trim_end_matches(['.', ',', '-']))).unwrap_or(0.0)
    }

    /// As much of what was said as a bot hears, which is within the limit on strings.
    pub fn end_of(heard: &str) -> &str {
        &heard[heard.ceil_char_boundary(heard.len().saturating_sub(MAX_HEARD_BYTES))..]
    }

    fn range(&self) -> (i64, i64) {
        if let PromptKind::Number { min, max, .. } = self.0.0.kind { (min, max) } else { (0, 0) }
    }
}

fn expectation(host: &ScriptHost, question: &Dynamic, option: &str) -> GameResult<Expectation> {
    let question = copy_of::<Question>(question).ok_or("`question` must be the question that the bot is asked")?;
    let prompt = &question.0.0;
    let options = prompt.options().iter().map(|option| option.id.as_str());
    if !options.clone().any(|id| id == option) {
        return Err(no_such("option", option, options).into());
    }
    Ok(host.hooks()?.expect_option(&prompt.id, option))
}

pub fn register(api: &mut Api) {
    api.module = "events";
    functions! { api, host;
        /// For a bot: the chance that an option brings a death or a lost journey, or 0.5 if it may and the odds are not known.
        looks risk(question: Dynamic, option: Str) -> f64 {
            expectation(host, &question, &option)?.risk
        }
        /// For a bot: a map of what an option is expected to change, by item, meter, `cash` and `days`. A loss is
        /// negative. Gains of goods and cash are not told. A meter of the members is added up, and the leader's part of
        /// that is also under `leader.ID`.
        looks costs(question: Dynamic, option: Str) -> Map {
            let changes = expectation(host, &question, &option)?.changes;
            changes.into_iter().map(|(id, change)| (id.into(), change.into())).collect()
        }
    }
    api.getter("id", |_, question: &Question| Ok(question.0.0.id.as_str().into()));
    api.getter("text", |_, question: &Question| Ok(question.0.0.text.as_str().into()));
    api.getter("min", |_, question: &Question| Ok(question.range().0.into()));
    api.getter("max", |_, question: &Question| Ok(question.range().1.into()));
    api.getter("kind", |_, question: &Question| {
        Ok(match question.0.0.kind {
            PromptKind::Choice(_) => "choice".into(),
            PromptKind::Number { .. } => "number".into(),
            PromptKind::Text { .. } => "text".into(),
        })
    });
    api.getter("suggestion", |_, question: &Question| {
        Ok(match &question.0.0.kind {
            PromptKind::Number { suggestion: Some(number), .. } => (*number).into(),
            PromptKind::Text { suggestion: Some(text) } => text.as_str().into(),
            _ => Dynamic::UNIT,
        })
    });
    api.getter("figure", |_, question: &Question| Ok(Question::figure_in(&question.0.0.text).into()));
    api.getter("in_puzzle", |host, _: &Question| Ok(host.step_state.borrow().puzzle.is_some().into()));
    api.getter("options", |_, question: &Question| {
        Ok(question.0.0.options().iter().map(|option| Dynamic::from(option.id.clone())).collect::<Array>().into())
    });
    api.getter("heard", |_, question: &Question| Ok(Question::end_of(&question.0.1).into()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figure_is_the_first_number_of_the_text() {
        let texts =
            ["Cross 3.5 feet in 2 days?", "It costs $1,200.", "At -30 °C, go?", "Is a 2-day wait too long?", "Go?"];
        assert_eq!(texts.map(Question::figure_in), [3.5, 1200.0, -30.0, 2.0, 0.0]);
    }
}
