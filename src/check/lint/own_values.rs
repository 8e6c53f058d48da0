//! The values that a mod's author has set, to be named when an inherited script goes wrong with one.

use std::collections::HashMap;

use super::survey::is_inherited;
use crate::engine::base::source::Span;
use crate::engine::base::text::code_words;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::yaml::{Node, NodeKind};

/// The first place where the author gives each key a value, under `rules`, `data` or `vars`.
pub struct OwnValues<'a>(HashMap<&'a str, &'a Span>);

impl<'a> OwnValues<'a> {
    pub fn of(content: &'a ScenarioContent) -> Self {
        let spec = &content.spec;
        let mut own = Self(HashMap::new());
        let of_stops = spec.route.values().map(|stop| &stop.data);
        let ways = spec.route.values().filter_map(|stop| stop.next.as_deref()).flat_map(|next| next.values());
        let of_puzzles = spec.puzzles.values().map(|puzzle| &puzzle.data);
        for (key, node) in
            [&spec.rules].into_iter().chain(of_stops).chain(ways.map(|way| &way.0.data)).chain(of_puzzles).flatten()
        {
            own.note_node(content, key, node);
        }
        for (id, var) in spec.vars.iter().chain(&spec.party.vars) {
            own.note(content, id, &var.start.span);
        }
        own
    }

    fn note_node(&mut self, content: &ScenarioContent, key: &'a str, node: &'a Node) {
        let NodeKind::Map(map) = &node.kind else { return self.note(content, key, &node.span) };
        for (key, inner) in map.iter() {
            self.note_node(content, key, inner);
        }
    }

    fn note(&mut self, content: &ScenarioContent, key: &'a str, span: &'a Span) {
        if !is_inherited(content, span) {
            self.0.entry(key).or_insert(span);
        }
    }

    /// A sentence for each that a line of Rhai names, outside its quotes.
    pub fn named_in(&self, line: &str) -> Vec<String> {
        let code = line.split('"').step_by(2);
        let words: indexmap::IndexSet<&str> = code.flat_map(code_words).collect();
        words.iter().filter_map(|word| Some(format!("`{word}` is set at {}", self.0.get(word)?))).collect()
    }
}
