//! Finding the glossary's words in a text, for the terminal and the page to mark.

use std::ops::Range;

use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::glossary::word_ranges;

const MAX_WORDS_IN_A_TERM: usize = 6;

/// A word or phrase of the glossary, where it stands in a text.
#[derive(Debug)]
pub struct FoundTerm {
    /// In bytes.
    pub range: Range<usize>,
    /// As the glossary has it.
    pub word: String,
    pub meaning: String,
}

impl ScenarioContent {
    /// In order, and never overlapping. The longest phrase wins.
    pub fn terms_in(&self, text: &str) -> Vec<FoundTerm> {
        let mut found: Vec<FoundTerm> = Vec::new();
        let index = self.glossary_index();
        let words = if self.spec.glossary.is_empty() { Vec::new() } else { word_ranges(text) };
        for (position, first) in words.iter().enumerate() {
            if found.last().is_some_and(|term| term.range.end > first.start) {
                continue;
            }
            let phrases = words[position..].iter().take(MAX_WORDS_IN_A_TERM).map(|last| first.start..last.end);
            let mut unbroken = phrases.rev().filter(|range| !text[range.clone()].contains([',', ';', ':', '!', '?']));
            found.extend(unbroken.find_map(|range| {
                let (word, meaning) = self.glossary_entry(index.find(&text[range.clone()])?)?;
                // A full stop is part of `St. Louis`, but ends `lie. By`.
                (word.contains('.') || !text[range.clone()].contains('.')).then_some(FoundTerm { range, word, meaning })
            }));
        }
        found
    }
}
