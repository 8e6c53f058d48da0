//! The words by which headings and cells are known. They are in `words.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Role;
use crate::engine::base::text::{folded, is_digits};

/// No heading is longer, and a sentence could hold any word.
const MAX_WORDS: usize = 40;

pub static WORDS: LazyLock<HeadingWords> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("words.yaml")).expect("words.yaml fits its types"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeadingWords {
    pub route_headings: Headings,
    pub lesser_names: Phrases,
    pub miles: Phrases,
    pub kilometres: Phrases,
    pub feet: Phrases,
    pub metres: Phrases,
    pub other_depths: Phrases,
    pub totals: Phrases,
    pub subtotals: Phrases,
    pub titles: Phrases,
    pub footnotes: Phrases,
    pub quiz_headings: Headings,
    pub question_headings: Phrases,
    pub answer_by_number: Phrases,
    pub instructions: Phrases,
    pub unmarked_types: Phrases,
    pub typed_types: Phrases,
    pub refers_to_places: Phrases,
    pub refers_to_marks: Phrases,
    pub card_headings: Phrases,
    pub card_labels: Phrases,
    pub roughly: Phrases,
    pub spanish_months: [String; 12],
    pub aiken_answer: Phrases,
    pub joints: Phrases,
    pub true_and_false: Vec<[String; 2]>,
}

#[derive(Deserialize)]
pub struct Headings(Vec<HeadingRule>);

#[derive(Deserialize)]
struct HeadingRule {
    role: Role,
    phrases: Phrases,
}

impl Headings {
    pub fn role_of(&self, heading: &str) -> Option<Role> {
        self.ranked(heading).map(|(_, role)| role)
    }

    /// The role, after the place of the rule that gives it.
    pub fn ranked(&self, heading: &str) -> Option<(usize, Role)> {
        let words = words_of(heading);
        self.0.iter().enumerate().find(|(_, rule)| rule.phrases.fit(&words)).map(|(rank, rule)| (rank, rule.role))
    }
}

#[derive(Deserialize)]
#[serde(from = "String")]
pub struct Phrases(Vec<Vec<String>>);

impl From<String> for Phrases {
    fn from(list: String) -> Self {
        Self(list.split(',').map(|phrase| phrase.split_whitespace().map(folded).collect()).collect())
    }
}

impl Phrases {
    pub fn are_in(&self, text: &str) -> bool {
        self.fit(&words_of(text))
    }

    /// Whether the whole text is one of the phrases.
    pub fn has(&self, text: &str) -> bool {
        let words = words_of(text);
        self.0.iter().any(|phrase| *phrase == words[1..words.len() - 1])
    }

    fn fit(&self, words: &[String]) -> bool {
        let fits = |(wanted, word): (&String, &String)| wanted == word || (wanted == "_" && is_mark(word));
        self.0.iter().any(|phrase| words.windows(phrase.len()).any(|run| phrase.iter().zip(run).all(fits)))
    }
}

fn is_mark(word: &str) -> bool {
    is_digits(word) || matches!(word.as_bytes(), [b'a'..=b'h'])
}

/// `Option B` as `option` and `b`.
pub fn mark_in(heading: &str) -> Option<(String, String)> {
    let words = words_of(heading);
    let place = words.iter().position(|word| is_mark(word))?;
    Some((words[1..place].join(" "), words[place].clone()))
}

/// Between `^` and `$`. `Option1` and `OptionA` are two words each, and `#` is a word.
fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in text.chars().take(10 * MAX_WORDS) {
        if (previous.is_lowercase() && c.is_uppercase()) || previous.is_numeric() != c.is_numeric() || c == '#' {
            spaced.push(' ');
        }
        spaced.push(c);
        previous = c;
    }
    let spaced = folded(&spaced).replace('&', " and ");
    let words = spaced.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|word| !word.is_empty());
    ["^"].into_iter().chain(words.take(MAX_WORDS)).chain(["$"]).map(String::from).collect()
}
