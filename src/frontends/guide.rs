//! What the line editor offers while an answer is typed: completions, and a hint of what is allowed.

use std::borrow::Cow;

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::{Context, Helper};

use super::draw::DIM;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::game::{BACK, View, command_in, command_words};
use crate::engine::language::tr;

const MAX_HINTED_LABEL_CHARS: usize = 24;

pub struct Guide {
    prompt: Prompt,
    /// Empty where no game is running.
    commands: Vec<String>,
    can_go_back: bool,
}

impl Guide {
    pub fn new(prompt: &Prompt, view: Option<View>) -> Self {
        let mut guide = Self { prompt: prompt.clone(), commands: Vec::new(), can_go_back: false };
        if let Some(view) = view {
            guide.commands = command_words(prompt.language()).map(String::from).to_vec();
            guide.can_go_back = view.can_go_back();
        }
        guide
    }

    fn answers(&self) -> Vec<String> {
        match &self.prompt.kind {
            PromptKind::Choice(_) if !self.prompt.goes_by_ids() => Vec::new(),
            PromptKind::Choice(options) => options.iter().map(|option| option.id.clone()).collect(),
            PromptKind::Number { min, max, is_month: true, .. } => {
                (*min..=*max).map(|month| self.prompt.language().months()[month as usize - 1].to_owned()).collect()
            }
            PromptKind::Number { .. } => Vec::new(),
            PromptKind::Text { suggestion } => suggestion.iter().cloned().collect(),
        }
    }

    /// Commands are offered only where no answer fits, so that `h` and Tab is never a puzzle.
    fn completions(&self, typed: &str) -> Vec<String> {
        let typed = typed.trim_start().to_lowercase();
        let slash = if typed.starts_with('/') { "/" } else { "" };
        let labels = self.prompt.options().iter().map(|option| option.label.clone()).collect();
        let commands = self.commands.iter().map(|command| format!("{slash}{command}")).collect();
        for mut words in [self.answers(), labels, commands] {
            words.retain(|word| word.to_lowercase().starts_with(&typed));
            if !words.is_empty() {
                return words;
            }
        }
        Vec::new()
    }

    /// The start of the label of the option that a line would take.
    fn label_for(&self, line: &str) -> Option<String> {
        let label = self.prompt.option_meant_by(line)?.label.trim_start();
        let mut start: String = label.chars().take(MAX_HINTED_LABEL_CHARS).collect();
        if start.len() < label.len() {
            start.push('…');
        }
        Some(start)
    }

    fn advice_for_an_empty_line(&self) -> String {
        let language = self.prompt.language();
        let mut parts = vec![match (&self.prompt.kind, self.label_for("")) {
            (_, Some(label)) => tr!(language, "hint-default", label = label),
            (PromptKind::Choice(_), _) if self.prompt.is_lettered() => tr!(language, "hint-lettered"),
            (PromptKind::Choice(_), _) => tr!(language, "hint-choice"),
            (PromptKind::Number { min, max, .. }, _) => tr!(language, "hint-number", min = min, max = max),
            (PromptKind::Text { .. }, _) if self.prompt.asks_for_a_name() => tr!(language, "hint-name"),
            (PromptKind::Text { .. }, _) if self.prompt.is_paragraph => tr!(language, "hint-paragraph"),
            (PromptKind::Text { .. }, _) => tr!(language, "hint-text"),
        }];
        // Elsewhere the word would be taken for an answer.
        if self.can_go_back && !matches!(self.prompt.kind, PromptKind::Text { .. }) {
            parts.push(language.typed().word_for(BACK).to_owned());
        }
        let answers = parts.join(", ");
        match self.commands.first() {
            Some(help) => tr!(language, "hint-or-help", answers = answers, help = help),
            None => answers,
        }
    }
}

impl Completer for Guide {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.completions(&line[..cursor])))
    }
}

/// Words after the cursor that are only advice: the right arrow does not type them.
pub struct Advice(String);

impl Hint for Advice {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Guide {
    type Hint = Advice;

    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<Advice> {
        if line.is_empty() {
            return Some(Advice(format!("({})", self.advice_for_an_empty_line())));
        }
        if command_in(line, &self.prompt).is_some() {
            return None;
        }
        Some(Advice(format!("  ({})", self.label_for(line)?)))
    }
}

impl Highlighter for Guide {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        format!("{DIM}{hint}{DIM:#}").into()
    }
}

impl rustyline::validate::Validator for Guide {}

impl Helper for Guide {}
