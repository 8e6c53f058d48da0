//! A question in words: what it asks, and what will do as an answer.

use std::fmt;

use super::catalog::tr;
use super::speaking::Language;
use crate::engine::base::prompt::{Choice, Prompt, PromptKind};
use crate::engine::base::text::{excerpt, id_for};

impl PromptKind {
    pub(crate) fn yes_or_no(language: &Language) -> Self {
        let yes = Choice::new(1, "yes", Some(&tr!(language, "option-yes")));
        let no = Choice::new(2, "no", Some(&tr!(language, "option-no")));
        Self::Choice(vec![yes, no])
    }
}

impl Prompt {
    /// A question of yes or no that a front end puts before it passes on an answer to this one.
    pub(crate) fn confirmation(&self, question: &str) -> Self {
        let kind = PromptKind::yes_or_no(self.language());
        Self { language: self.language.clone(), is_for_a_person: self.is_for_a_person, ..Self::new("", question, kind) }
    }

    /// The open option that a line would take, if any.
    pub(crate) fn option_meant_by(&self, line: &str) -> Option<&Choice> {
        let id = self.read(line).ok()?.into_text();
        self.options().iter().find(|option| option.id == id)
    }

    /// An option's label, with what it costs, or the reason if it is locked.
    pub(crate) fn label_of(&self, option: &Choice, why_locked: Option<&str>) -> String {
        match why_locked {
            Some(why) => tr!(self.language(), "option-locked", label = option.label, why = why),
            None => option.note().map_or_else(|| option.label.clone(), |note| format!("{} ({note})", option.label)),
        }
    }

    /// The question with what it takes, where that is no list of options.
    pub(crate) fn full_text(&self) -> String {
        let language = self.language();
        let question = &self.text;
        match &self.kind {
            PromptKind::Number { min, max, suggestion: None, .. } => {
                tr!(language, "question-number", question = question, min = self.shown(*min), max = self.shown(*max))
            }
            PromptKind::Number { min, max, suggestion: Some(number), .. } => {
                tr!(
                    language,
                    "question-number-suggested",
                    question = question,
                    min = self.shown(*min),
                    max = self.shown(*max),
                    suggestion = self.shown(*number)
                )
            }
            PromptKind::Text { suggestion: Some(words) } => {
                tr!(language, "question-text-suggested", question = question, suggestion = words)
            }
            // A note runs over many lines, and its own question says how it ends.
            _ if self.is_paragraph && self.id != "note" => tr!(language, "question-paragraph", question = question),
            _ => question.clone(),
        }
    }

    /// A question whose answers all have four digits may ask for a year, which takes no separator.
    fn shown(&self, number: i64) -> String {
        match self.kind {
            PromptKind::Number { min: 1000.., max: ..=9999, .. } => number.to_string(),
            _ => self.language().number(number),
        }
    }

    /// One sentence on what will do as an answer.
    pub(crate) fn wanted(&self) -> String {
        let language = self.language();
        match &self.kind {
            PromptKind::Choice(options) => {
                tr!(language, "wanted-choice", options = self.listed(&Vec::from_iter(options)))
            }
            PromptKind::Number { min, max, is_month: true, .. } => {
                let name = |month: i64| &language.months()[(month - 1).clamp(0, 11) as usize];
                tr!(language, "wanted-month", first = name(*min), min = min, last = name(*max), max = max)
            }
            PromptKind::Number { min, max, .. } if min == max => {
                tr!(language, "wanted-one-number", number = self.shown(*min))
            }
            PromptKind::Number { min, max, .. } => {
                tr!(language, "wanted-number", min = self.shown(*min), max = self.shown(*max))
            }
            PromptKind::Text { .. } if self.is_paragraph => tr!(language, "wanted-paragraph", max = self.max_chars()),
            PromptKind::Text { .. } => tr!(language, "wanted-text", max = self.max_chars()),
        }
    }

    /// `1 (rest) or 2 (run)`.
    pub(super) fn listed(&self, options: &[&Choice]) -> String {
        let language = self.language();
        let by_id = self.goes_by_ids();
        let entry =
            |option: &&Choice| tr!(language, "wanted-option", key = self.key_of(option), name = name_of(option, by_id));
        language.or(&options.iter().map(entry).collect::<Vec<_>>())
    }

    /// What each open option is called in a refusal.
    pub(super) fn option_names(&self) -> Vec<String> {
        let by_id = self.goes_by_ids();
        self.options().iter().map(|option| name_of(option, by_id)).collect()
    }

    /// What the option of this id is called in a recap.
    pub(crate) fn option_name(&self, id: &str) -> Option<String> {
        Some(name_of(self.options().iter().find(|option| option.id == id)?, self.goes_by_ids()))
    }

    /// Ids are short, but a person knows them only if the labels show them. A base's ids are English.
    pub(crate) fn goes_by_ids(&self) -> bool {
        if !self.language().is_english() || self.is_lettered() {
            return false;
        }
        let options = self.options();
        let means_itself =
            |option: &Choice| matches!(self.options_meant_by(&option.id)[..], [meant] if meant.id == option.id);
        let are_shown = || options.iter().filter(|option| option.shows_its_id()).count() * 2 >= options.len();
        !self.is_for_a_person || (are_shown() && options.iter().all(means_itself))
    }
}

/// The question as plain text, and under it a line for each option, with its key and what it costs.
impl fmt::Display for Prompt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.full_text())?;
        for (option, why_locked) in self.shown_options() {
            write!(f, "\n  {}. {}", self.key_of(option), self.label_of(option, why_locked))?;
        }
        Ok(())
    }
}

impl Choice {
    pub(super) fn shows_its_id(&self) -> bool {
        format!("-{}-", id_for(&self.label)).contains(&format!("-{}-", id_for(&self.id)))
    }
}

/// A label's remark in brackets, such as a distance, is left out.
fn name_of(option: &Choice, by_id: bool) -> String {
    if by_id {
        return option.id.clone();
    }
    excerpt(option.label.split_once(" (").map_or(&option.label, |(name, _)| name))
}
