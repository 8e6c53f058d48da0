//! What may be typed at the cursor.

use serde::Serialize;

use super::keys::Keys;
use super::schema::{FUNCTIONS, Schema};
use super::{Cursor, ids};
use crate::engine::scenario::is_yaml;
use crate::tools::yaml_writer::scalar;

/// Stands where the cursor is, to find out whether a key could.
const PROBE: &str = "\u{1}";

#[derive(Debug, Serialize)]
pub struct Completions {
    /// Where the word that they replace starts.
    pub from: usize,
    pub options: Vec<Completion>,
}

#[derive(Debug, Serialize)]
pub struct Completion {
    pub label: String,
    /// What is written.
    apply: String,
    kind: &'static str,
    help: String,
    /// Such as `Event-says`, by which the help may be translated.
    topic: Option<String>,
}

impl Completion {
    fn new(kind: &'static str, label: &str, apply: String, help: String) -> Self {
        Self { label: label.to_owned(), apply, kind, help, topic: None }
    }
}

pub fn is_in_id(c: char) -> bool {
    c.is_alphanumeric() || "-_./".contains(c)
}

pub fn is_in_rhai_name(c: char) -> bool {
    c.is_alphanumeric() || "_:".contains(c)
}

pub fn at(cursor: &Cursor) -> Completions {
    let keys = Keys::of(if is_yaml(cursor.file) { cursor.text } else { "" });
    if cursor.is_in_rhai() {
        return in_rhai(cursor, &keys);
    }
    let word = cursor.word(is_in_id);
    let from = cursor.units_before(word.start);
    let probed = format!("{}{PROBE}: ", &cursor.text[..word.start]);
    let probed = Keys::of(&probed);
    let line = cursor.text[..word.start].rsplit('\n').next().unwrap_or_default();
    let last = probed.all.len().checked_sub(1).filter(|_| is_yaml(cursor.file) && !is_comment(line));
    let Some(mut path) = last.map(|last| probed.path(last)) else { return Completions { from, options: Vec::new() } };
    let mut options = Vec::new();
    if path.pop_if(|name| *name == PROBE).is_some() {
        let colon = if cursor.text[word.end..].starts_with(':') { "" } else { ": " };
        options = key_options(cursor, &keys, &path, colon, word.start);
    } else if !line.trim_end().ends_with(':') || !line.ends_with(' ') {
        let is_formula = Schema::at(cursor.file, &path).is_some_and(Schema::takes_rhai);
        return if is_formula { in_rhai(cursor, &keys) } else { Completions { from, options } };
    }
    let schema = Schema::at(cursor.file, &path);
    let ids = ids::for_value(cursor, &keys, &path);
    if options.is_empty() && ids.is_empty() && schema.is_some_and(Schema::takes_rhai) {
        return in_rhai(cursor, &keys);
    }
    options.extend(ids.into_iter().map(|(id, help)| Completion::new("id", &id, scalar(&id), help)));
    let words = schema.map(Schema::words).unwrap_or_default();
    options.extend(words.into_iter().map(|word| Completion::new("word", word, word.to_owned(), String::new())));
    Completions { from, options }
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.contains(" # ")
}

/// Those that the map does not have yet.
fn key_options(cursor: &Cursor, keys: &Keys, path: &[&str], colon: &str, start: usize) -> Vec<Completion> {
    let mut options = Vec::new();
    if let Some(schema) = Schema::at(cursor.file, path) {
        options.extend(schema.keys().into_iter().map(|(key, inner)| Completion {
            topic: Some(format!("{}-{key}", schema.type_name())),
            ..Completion::new("key", key, format!("{key}{colon}"), inner.description().unwrap_or_default())
        }));
    }
    let ids = ids::for_keys(cursor, keys, path).into_iter();
    options.extend(ids.map(|(id, help)| Completion::new("id", &id, scalar(&id) + colon, help)));
    if let Some(map) = keys.find(path) {
        let others = keys.children(map).map(|index| &keys.all[index]).filter(|key| key.range.start != start);
        options.retain(|option| others.clone().all(|key| key.name != option.label));
    }
    options
}

fn in_rhai(cursor: &Cursor, keys: &Keys) -> Completions {
    let start = cursor.word(is_in_rhai_name).start;
    let options = match cursor.text[..start].strip_suffix('.') {
        Some(before) => {
            let table = ["vars", "rules"].into_iter().find(|table| before.ends_with(table));
            let ids = table.into_iter().flat_map(|table| ids::declared(cursor, keys, table));
            ids.map(|(id, help)| Completion::new("id", &id, id.clone(), help)).collect()
        }
        None => {
            let functions = FUNCTIONS.iter().map(|function| {
                let apply = function.full_name() + if function.params.is_empty() { "()" } else { "(" };
                Completion::new("function", &function.signature(), apply, function.doc.trim().to_owned())
            });
            functions.collect()
        }
    };
    Completions { from: cursor.units_before(start), options }
}
