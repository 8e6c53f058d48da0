//! The one place where a typed line becomes an answer.

use super::catalog::tr;
use super::matching::matching;
use crate::engine::base::prompt::{
    Answer, Choice, LockedChoice, MAX_LINE_BYTES, MAX_PARAGRAPH_BYTES, Prompt, PromptKind,
};
use crate::engine::base::text::{closest, folded, is_unsafe, one_line};

impl Prompt {
    /// Reads a line, or says in one sentence what is wanted. Numbers are not yet held to their
    /// range, so that a store can first give its own reason for a refusal.
    pub(crate) fn read(&self, line: &str) -> Result<Answer, String> {
        let language = self.language();
        let too_long = || tr!(language, "refused-too-long", wanted = self.wanted());
        if line.len() > if self.is_paragraph { MAX_PARAGRAPH_BYTES } else { MAX_LINE_BYTES } {
            return Err(too_long());
        }
        // A word processor's line breaks and marks of direction come along when its text is pasted.
        let pasted = self.is_paragraph.then(|| one_line(&line.replace(char::is_whitespace, " ")));
        let line = pasted.as_deref().unwrap_or(line).trim();
        // For a program an id comes before every other reading, so that a saved answer reads back as itself.
        if let Some(exact) = self.options().iter().find(|option| option.id == line)
            && !self.is_for_a_person
        {
            return Ok(Answer::Text(exact.id.clone()));
        }
        if line.contains(|c| (is_unsafe(c) && c != '\t') || c == '\u{fffd}') {
            return Err(tr!(language, "refused-unprintable", wanted = self.wanted()));
        }
        if let Some(default) = &self.default
            && line.is_empty()
        {
            return Ok(Answer::Text(default.clone()));
        }
        match &self.kind {
            PromptKind::Choice(_) => self.read_choice(line),
            PromptKind::Number { suggestion: Some(number), .. } if line.is_empty() => Ok(Answer::Number(*number)),
            PromptKind::Number { .. } => self.read_number(line).map(Answer::Number).ok_or_else(|| self.wanted()),
            PromptKind::Text { suggestion } => match one_line(line) {
                words if words.is_empty() => suggestion.clone().map(Answer::Text).ok_or_else(|| self.wanted()),
                words if words.chars().count() > self.max_chars() => Err(too_long()),
                words => Ok(Answer::Text(words)),
            },
        }
    }

    fn read_choice(&self, line: &str) -> Result<Answer, String> {
        let language = self.language();
        if let Some(locked) = self.locked_by(line) {
            return Err(locked.why.clone());
        }
        let open: Vec<&Choice> = self.options().iter().collect();
        match matching(self, &open, line).as_slice() {
            [option] => Ok(Answer::Text(option.id.clone())),
            [] => {
                let names = self.option_names();
                Err(match closest(line, names.iter().map(String::as_str)) {
                    Some(near) => tr!(language, "refused-near-miss", option = near, wanted = self.wanted()),
                    None => self.wanted(),
                })
            }
            several => Err(tr!(language, "refused-ambiguous", options = self.listed(several))),
        }
    }

    /// The locked option that a line means, unless it could as well mean an open one.
    fn locked_by(&self, line: &str) -> Option<&LockedChoice> {
        if self.locked.is_empty() {
            return None;
        }
        let locked = |option: &&Choice| self.locked.iter().find(|locked| locked.choice.id == option.id);
        self.options_meant_by(line).iter().map(locked).collect::<Option<Vec<_>>>()?.into_iter().next()
    }

    /// Open and locked ones alike.
    pub(crate) fn options_meant_by(&self, line: &str) -> Vec<&Choice> {
        let all: Vec<&Choice> = self.shown_options().into_iter().map(|(option, _)| option).collect();
        matching(self, &all, line)
    }

    fn read_number(&self, line: &str) -> Option<i64> {
        let PromptKind::Number { min, max, is_month, .. } = self.kind else { return None };
        let language = self.language();
        match language.parse_whole(self.without_unit(line)) {
            None if is_month => language.month_number(line),
            None => spelled_out(line, min, max),
            number => number,
        }
    }

    /// `40 boxes` will do where the question itself speaks of boxes.
    fn without_unit<'a>(&self, line: &'a str) -> &'a str {
        let Some((number, unit)) = line.rsplit_once(' ') else { return line };
        let unit = folded(unit);
        let is_in_the_question = folded(&self.text).split(|c: char| !c.is_alphabetic()).any(|word| word == unit);
        if is_in_the_question { number } else { line }
    }

    pub(crate) fn check_range(&self, answer: &Answer) -> Result<(), String> {
        match self.kind {
            PromptKind::Number { min, max, .. } if !(min..=max).contains(&answer.number()) => Err(self.wanted()),
            _ => Ok(()),
        }
    }
}

/// `1 2 3` or `1-2-3` for 123. Only a code, whose every possible value has the same length, is read so.
fn spelled_out(line: &str, min: i64, max: i64) -> Option<i64> {
    let digits: Vec<&str> = line.split([' ', ',', '-']).filter(|part| !part.is_empty()).collect();
    let has_that_length = |number: i64| number.checked_ilog10().is_some_and(|log| log as usize + 1 == digits.len());
    if line.starts_with('-') || digits.len() < 2 || !has_that_length(min) || !has_that_length(max) {
        return None;
    }
    if digits.iter().all(|part| matches!(part.as_bytes(), [b'0'..=b'9'])) { digits.concat().parse().ok() } else { None }
}

#[cfg(test)]
mod tests;
