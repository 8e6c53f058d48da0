//! Writing YAML that reads back as the same text.

use serde_json::Value;

use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::{Source, Span};
use crate::engine::scenario::literal::Literal;
use crate::engine::scenario::yaml::{Node, NodeKind, parse};
use crate::engine::world::value;

/// A whole file, or a part of one to be indented.
pub fn document(value: &Value) -> String {
    let mut text = String::new();
    block(value, 0, &mut text);
    text
}

/// Maps and lists stay on one line while that is short.
fn block(value: &Value, depth: usize, text: &mut String) {
    const MAX_WIDTH: usize = 72;
    let indent = "  ".repeat(depth);
    match value {
        Value::Object(map) => {
            for (key, value) in map {
                let line = inline(value);
                if line.len() <= MAX_WIDTH || !(value.is_object() || value.is_array()) {
                    *text += &format!("{indent}{}: {line}\n", scalar(key));
                } else {
                    *text += &format!("{indent}{}:\n", scalar(key));
                    block(value, depth + 1, text);
                }
            }
        }
        Value::Array(list) => {
            for entry in list {
                let line = inline(entry);
                let is_pair = entry.as_object().is_some_and(|map| map.len() == 1);
                *text += &format!("{indent}- {}\n", if is_pair { &line[2..line.len() - 2] } else { &line });
            }
        }
        single => *text += &format!("{indent}{}\n", inline(single)),
    }
}

/// A value on one line.
pub fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(list) => format!("[{}]", list.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(map) if !map.is_empty() => {
            let pairs: Vec<String> =
                map.iter().map(|(key, value)| format!("{}: {}", scalar(key), inline(value))).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        // Written out, as the reader takes no exponents.
        Value::Number(number) if number.is_f64() => match number.as_f64().unwrap_or(0.0) {
            decimal if decimal.fract() == 0.0 => format!("{decimal:.1}"),
            decimal => decimal.to_string(),
        },
        other => other.to_string(),
    }
}

/// Text, in quotes unless it is sure to stay text without them, inside `{ }` too.
pub fn scalar(text: &str) -> String {
    if is_bare_text(text) { text.to_owned() } else { quoted(text) }
}

/// JSON's quoting is YAML's too.
pub(super) fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// Whether this is the same text without quotes, to an editor as well as to the reader.
pub(super) fn is_bare_text(text: &str) -> bool {
    let is_special = |c: char| ",[]{}%$?<".contains(c) || (c.is_whitespace() && c != ' ');
    if text.contains(is_special) || text.ends_with('-') {
        return false;
    }
    let bare = Node::new(NodeKind::Scalar { text: text.to_owned(), quoted: false }, Span::default());
    matches!(Literal::read(&bare), Ok(Literal::Plain(value::Value::Text(_))))
        && serde_yaml::to_string(text).is_ok_and(|yaml| yaml.trim_end_matches('\n') == text)
}

/// What the reader makes of this after a key. None if it finds an error.
pub fn read_back(written: &str) -> Option<Node> {
    let mut report = Report::default();
    let mut map = parse(&Source::new("", &format!("key: {written}")), &mut report).ok()?;
    if report.has_errors() { None } else { map.take("key") }
}
