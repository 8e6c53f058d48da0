//! What the key, id or function under the pointer means.

use std::ops::Range;

use serde::Serialize;

use super::completion::{is_in_id, is_in_rhai_name};
use super::keys::Keys;
use super::schema::{FUNCTIONS, Schema};
use super::{Cursor, ids};
use crate::engine::scenario::is_yaml;

#[derive(Debug, Serialize)]
pub struct Hover {
    from: usize,
    to: usize,
    pub title: String,
    pub help: String,
    /// Such as `Event-says`, by which the help may be translated.
    topic: Option<String>,
}

impl Hover {
    fn new(cursor: &Cursor, range: Range<usize>, help: String) -> Self {
        let (from, to) = (cursor.units_before(range.start), cursor.units_before(range.end));
        Self { from, to, title: cursor.text[range].to_owned(), help, topic: None }
    }
}

pub fn at(cursor: &Cursor) -> Option<Hover> {
    on_function(cursor).or_else(|| if is_yaml(cursor.file) { in_yaml(cursor) } else { None })
}

fn on_function(cursor: &Cursor) -> Option<Hover> {
    let word = cursor.word(is_in_rhai_name);
    let is_called = cursor.text[word.end..].starts_with('(');
    let function = FUNCTIONS.iter().find(|function| is_called && function.full_name() == cursor.text[word.clone()])?;
    Some(Hover { title: function.signature(), ..Hover::new(cursor, word, function.doc.trim().to_owned()) })
}

fn in_yaml(cursor: &Cursor) -> Option<Hover> {
    let keys = Keys::of(cursor.text);
    let index = keys.at(cursor.offset)?;
    let (key, path) = (&keys.all[index], keys.path(index));
    if cursor.offset > key.range.end {
        let word = cursor.word(is_in_id);
        let help = ids::for_value(cursor, &keys, &path).swap_remove(&cursor.text[word.clone()])?;
        return (!help.is_empty()).then(|| Hover::new(cursor, word, help));
    }
    let map = Schema::at(cursor.file, &path[..path.len() - 1])?;
    let help = map.keys().into_iter().find(|(name, _)| *name == key.name)?.1.description()?;
    Some(Hover {
        topic: Some(format!("{}-{}", map.type_name(), key.name)),
        ..Hover::new(cursor, key.range.clone(), help)
    })
}
