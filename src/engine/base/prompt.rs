//! Questions and their answers, as data.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::costs::Forecast;
use super::text::label_for;
use crate::engine::language::Language;

/// No question but one for a paragraph takes a longer line, in bytes.
pub const MAX_LINE_BYTES: usize = 1000;
pub const MAX_TEXT_CHARS: usize = 60;
pub const MAX_PARAGRAPH_CHARS: usize = 4000;
pub const MAX_PARAGRAPH_BYTES: usize = 4 * MAX_PARAGRAPH_CHARS;

/// A question for the player.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    /// Names the question in saves, tests, help and bots.
    pub id: String,
    /// The question as the player reads it.
    pub text: String,
    /// What will do as an answer.
    pub kind: PromptKind,
    /// Of a choice: the options that are shown, but cannot be taken.
    pub locked: Vec<LockedChoice>,
    /// Of a choice: the id of the option that an empty line stands for.
    pub default: Option<String>,
    /// Of a question for text: whether it wants a paragraph in the player's own words, and not just a few.
    pub is_paragraph: bool,
    /// None stands for English.
    pub(crate) language: Option<Arc<Language>>,
    /// False for a program, a test or a bot, which answer by id or by an option's own number.
    pub(crate) is_for_a_person: bool,
}

/// What a [`Prompt`] takes.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum PromptKind {
    /// One of the options.
    Choice(Vec<Choice>),
    /// A whole number from `min` to `max`.
    #[non_exhaustive]
    Number {
        /// The lowest allowed.
        min: i64,
        /// The highest allowed.
        max: i64,
        /// Whether a month's name stands for its number.
        is_month: bool,
        /// What an empty line stands for. Without one, an empty line is refused.
        suggestion: Option<i64>,
    },
    /// A few words.
    #[non_exhaustive]
    Text {
        /// What an empty line stands for. Without one, an empty line is refused.
        suggestion: Option<String>,
    },
}

/// One option of a choice.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What a person would type. Numbers skip the options that are not on offer.
    pub number: usize,
    /// Names the option in saves, tests and bots.
    pub id: String,
    /// The option as the player reads it.
    pub label: String,
    /// A question that a front end may put before it passes this answer on.
    pub confirm: Option<String>,
    /// What it costs and risks, if it is a choice in a story or an action that is an event.
    pub forecast: Forecast,
}

/// An option whose `needs` fail.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LockedChoice {
    /// The option as it would be.
    pub choice: Choice,
    /// Why it cannot be taken, as a sentence.
    pub why: String,
}

impl Choice {
    pub(crate) fn new(number: usize, id: &str, label: Option<&str>) -> Self {
        let label = label.map_or_else(|| label_for(id), str::to_owned);
        Self { number, id: id.to_owned(), label, confirm: None, forecast: Forecast::default() }
    }

    /// The costs and the risk, as they stand beside the label. What the label says itself is left out.
    pub fn note(&self) -> Option<String> {
        let words = |text: &str| {
            let words =
                text.split([' ', '(', ')']).map(|word| word.trim_end_matches([',', ';']).trim_end_matches(".00"));
            format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
        };
        let label = words(&self.label);
        let texts: Vec<&str> = self.forecast.texts().filter(|text| !label.contains(&words(text))).collect();
        (!texts.is_empty()).then(|| texts.join(", "))
    }

    /// 5 for a label such as `5`, `$5`, `5%` or `5 days`.
    pub(crate) fn leading_number(&self, language: &Language) -> Option<i64> {
        let word = self.label.split_whitespace().next()?;
        language.parse_whole(word.trim_matches(|c: char| !c.is_alphanumeric() && c != '-'))
    }
}

/// An accepted answer. It displays as a line that would give the same answer again.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// An option's id, or words.
    Text(String),
    Number(i64),
}

impl Answer {
    pub fn number(&self) -> i64 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    pub fn as_line(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Number(number) => number.to_string().into(),
        }
    }

    pub fn into_text(self) -> String {
        if let Self::Text(text) = self { text } else { self.to_string() }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_line())
    }
}

impl Prompt {
    pub(crate) fn new(id: &str, text: impl Into<String>, kind: PromptKind) -> Self {
        Self {
            id: id.to_owned(),
            text: text.into(),
            kind,
            locked: Vec::new(),
            default: None,
            is_paragraph: false,
            language: None,
            is_for_a_person: false,
        }
    }

    /// The options of a choice; none for other kinds.
    pub fn options(&self) -> &[Choice] {
        if let PromptKind::Choice(options) = &self.kind { options } else { &[] }
    }

    /// Of a question for text.
    pub(crate) fn max_chars(&self) -> usize {
        if self.is_paragraph { MAX_PARAGRAPH_CHARS } else { MAX_TEXT_CHARS }
    }

    pub(crate) fn asks_for_a_name(&self) -> bool {
        matches!(self.kind, PromptKind::Text { .. }) && !self.is_paragraph && self.id.rsplit('.').next() == Some("name")
    }

    /// The open and the locked options in the order of their numbers, each locked one with its reason.
    pub(crate) fn shown_options(&self) -> Vec<(&Choice, Option<&str>)> {
        let mut all: Vec<_> = self.options().iter().map(|option| (option, None)).collect();
        all.extend(self.locked.iter().map(|locked| (&locked.choice, Some(locked.why.as_str()))));
        all.sort_by_key(|(option, _)| option.number);
        all
    }

    /// The language that it is asked in.
    pub(crate) fn language(&self) -> &Language {
        self.language.as_deref().unwrap_or_else(|| Language::english())
    }

    /// What stands before an option in its menu.
    pub(crate) fn key_of(&self, option: &Choice) -> String {
        if self.is_lettered() { letters_for(option.number) } else { option.number.to_string() }
    }

    /// A person could take an option that reads as a number for the option of that number, so such a menu is lettered.
    pub(crate) fn is_lettered(&self) -> bool {
        if !self.is_for_a_person {
            return false;
        }
        let is_another_number = |option: &Choice| {
            let is_only_a_number =
                option.label.contains(|c: char| c.is_ascii_digit()) && !option.label.contains(char::is_alphabetic);
            is_only_a_number && option.leading_number(self.language()) != Some(option.number as i64)
        };
        self.all_options().any(is_another_number) || self.has_a_label_like_a_place()
    }

    /// Whether a label starts with the number of another option.
    pub(crate) fn has_a_label_like_a_place(&self) -> bool {
        self.all_options().any(|option| {
            let Some(number) = option.leading_number(self.language()) else { return false };
            number != option.number as i64 && self.all_options().any(|other| other.number as i64 == number)
        })
    }

    fn all_options(&self) -> impl Iterator<Item = &Choice> {
        self.options().iter().chain(self.locked.iter().map(|locked| &locked.choice))
    }
}

/// `a` for 1, and `aa` after `z`.
pub fn letters_for(number: usize) -> String {
    let Some(index) = number.checked_sub(1) else { return String::new() };
    let mut letters = letters_for(index / 26);
    letters.push(char::from(b'a' + (index % 26) as u8));
    letters
}
