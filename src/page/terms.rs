//! The words of the glossary in a text, which the page lets a player tap.

use std::collections::HashSet;

use serde::Serialize;

use crate::engine::scenario::ScenarioContent;

/// Its place is counted in UTF-16, as JavaScript counts.
#[derive(Clone, Serialize)]
pub struct Term {
    start: usize,
    end: usize,
    meaning: String,
}

/// Only the first use of each word, since a paragraph full of marks is hard to read.
pub fn terms_in(text: &str, content: &ScenarioContent) -> Vec<Term> {
    let offset = |bytes: usize| text[..bytes].encode_utf16().count();
    let mut seen = HashSet::new();
    let found = content.terms_in(text).into_iter().filter(|term| seen.insert(term.word.clone()));
    found
        .map(|term| Term { start: offset(term.range.start), end: offset(term.range.end), meaning: term.meaning })
        .collect()
}
