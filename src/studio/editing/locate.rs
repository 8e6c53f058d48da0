//! From words that a player has read, back to where they were written.

use super::Place;
use crate::engine::base::source::Span;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::yaml::{Node, NodeKind};

/// Fewer letters than this could be from anywhere, unless they are all that was said.
const MIN_LETTERS: usize = 6;

struct Search<'a> {
    said: String,
    event: Option<&'a str>,
    /// How many letters agree, and whether it is in the event that was under way.
    best: Option<((usize, bool), Place)>,
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What is written around each `${...}`.
fn fixed_parts(written: &str) -> impl Iterator<Item = String> {
    let parts = written.split("${").enumerate();
    parts.map(|(index, part)| letters(if index == 0 { part } else { part.rsplit('}').next().unwrap_or_default() }))
}

impl Search<'_> {
    fn consider(&mut self, written: &str, is_in_event: bool, span: impl FnOnce() -> Span) {
        let parts: Vec<String> = fixed_parts(written).collect();
        // What was clicked may be one paragraph of what is written, or have more after it.
        let found = |part: &String| if self.said.contains(part) { part.len() } else { 0 };
        let agreeing = match parts.iter().any(|part| part.contains(&self.said)) {
            true if self.said.len() >= MIN_LETTERS => self.said.len() - usize::from(!parts.contains(&self.said)),
            _ => parts.iter().map(found).sum(),
        };
        let score = (agreeing, is_in_event);
        if agreeing >= MIN_LETTERS.min(self.said.len()) && self.best.as_ref().is_none_or(|(best, _)| score > *best) {
            self.best = Some((score, Place::from(&span())));
        }
    }

    fn walk(&mut self, node: &Node, is_in_event: bool) {
        match &node.kind {
            NodeKind::Scalar { text, .. } => self.consider(text, is_in_event, || node.span.clone()),
            NodeKind::List(list) => list.iter().for_each(|entry| self.walk(entry, is_in_event)),
            NodeKind::Map(map) => {
                map.iter().for_each(|(key, value)| self.walk(value, is_in_event || self.event == Some(key)));
            }
            NodeKind::Broken | NodeKind::Null => {}
        }
    }
}

/// Words that the game makes up, such as what was gained, lead to their event.
pub fn source_of(content: &ScenarioContent, said: &str, event: Option<&str>) -> Option<Place> {
    let mut search = Search { said: letters(said), event, best: None };
    if search.said.is_empty() {
        return None;
    }
    search.walk(&content.merged, false);
    for source in content.scripts.values() {
        for (index, line) in source.text.lines().enumerate() {
            for quoted in ['"', '`'].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2)) {
                search.consider(quoted, false, || source.at(index + 1, 1));
            }
        }
    }
    let of_event = event.and_then(|id| content.spec.event(id)).map(|(id, _)| Place::from(&id.span));
    let is_weak = |((agreeing, _), _): &((usize, bool), Place)| agreeing * 3 < search.said.len();
    match search.best {
        Some(best) if !is_weak(&best) || of_event.is_none() => Some(best.1),
        _ => of_event,
    }
}
