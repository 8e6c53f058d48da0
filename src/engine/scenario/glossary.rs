//! Looking words up in the glossary. Case, accents and a plural's ending do not count.

use std::collections::HashMap;
use std::ops::Range;

use super::ScenarioContent;
use crate::engine::base::text::{folded, is_accent, one_line};

pub const MAX_TERMS: usize = 1000;

pub fn word_ranges(text: &str) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric() || is_accent(*c)) {
        match ranges.last_mut() {
            Some(word) if word.end == at => word.end += c.len_utf8(),
            _ => ranges.push(at..at + c.len_utf8()),
        }
    }
    ranges
}

fn key_of(phrase: &str) -> String {
    word_ranges(phrase).into_iter().map(|word| folded(&phrase[word])).collect::<Vec<_>>().join(" ")
}

/// What each form of `ox/oxen` is compared by.
pub fn keys_of(entry: &str) -> impl Iterator<Item = String> {
    entry.split('/').map(key_of)
}

/// The position of each entry, by each of its keys.
pub struct Index(HashMap<String, usize>);

impl Index {
    pub fn find(&self, phrase: &str) -> Option<usize> {
        let key = key_of(phrase);
        // A short word with an ending is too often another word, as `us` and `uses` are.
        let singulars =
            ["s", "es"].into_iter().filter_map(|ending| key.strip_suffix(ending)).filter(|stem| stem.len() > 2);
        [key.as_str()].into_iter().chain(singulars).find_map(|key| self.0.get(key).copied())
    }
}

impl ScenarioContent {
    pub fn glossary_index(&self) -> Index {
        let entries = self.spec.glossary.keys().enumerate();
        Index(entries.flat_map(|(position, entry)| keys_of(entry).map(move |key| (key, position))).collect())
    }

    pub fn glossary_entry(&self, position: usize) -> Option<(String, String)> {
        let (entry, meaning) = self.spec.glossary.get_index(position)?;
        Some((one_line(entry.split('/').next()?), one_line(meaning)))
    }

    /// Each word with its meaning.
    pub fn glossary(&self) -> impl Iterator<Item = (String, String)> {
        (0..).map_while(|position| self.glossary_entry(position))
    }

    /// The word as the glossary has it, and its meaning.
    pub fn look_up_word(&self, word: &str) -> Option<(String, String)> {
        self.glossary_entry(self.glossary_index().find(word)?)
    }
}
