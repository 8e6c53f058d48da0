//! Writing YAML that was read, so that it means the same again. Whether a value has quotes decides its kind
//! under `rules`, `data` and `vars`, so `1,600` must stay bare, and cannot stand between brackets.

use super::write::{is_bare_text, quoted, read_back, scalar};
use crate::engine::scenario::literal::Literal;
use crate::engine::scenario::yaml::{Node, NodeKind};
use crate::engine::world::value::Value;

/// Gives the comment for the end of a value's line, with its `#`, or nothing.
pub type Comment<'a> = &'a dyn Fn(&Node) -> String;

impl Node {
    /// On one line, with quotes where it had them, for a person to read.
    pub fn as_written(&self) -> String {
        match &self.kind {
            NodeKind::Scalar { text, quoted: false } if !text.contains('\n') => text.clone(),
            _ => in_brackets(self),
        }
    }

    /// As the value of a setting, which reads back as this node.
    pub fn as_setting(&self) -> String {
        if self.text().is_some() || fits_in_brackets(self) {
            return self.as_written();
        }
        let mut text = String::from("\n");
        block(self, 0, &|_| String::new(), &mut text);
        text
    }
}

/// Writes a map or a list with a line or more for each entry.
pub fn block(node: &Node, depth: usize, comment: Comment, text: &mut String) {
    let indent = "  ".repeat(depth);
    if let Some(map) = node.map() {
        for (key, value) in map {
            *text += &format!("{indent}{}:", scalar(key));
            after_key(value, depth + 1, comment, text);
        }
        return;
    }
    for entry in node.as_list() {
        *text += &format!("{indent}-");
        after_key(entry, depth + 1, &|_| String::new(), text);
    }
}

fn after_key(node: &Node, depth: usize, comment: Comment, text: &mut String) {
    let end = comment(node) + "\n";
    match &node.kind {
        NodeKind::Scalar { text: words, quoted: is_quoted } => match as_lines(words) {
            Some(header) => {
                *text += &format!(" {header}{end}");
                *text += &indented(words, depth);
            }
            None if !is_quoted && is_bare(words) => *text += &format!(" {words}{end}"),
            None => *text += &format!(" {}{end}", quoted(words)),
        },
        _ if node.map().is_some_and(|map| !map.is_empty()) || !fits_in_brackets(node) => {
            *text += &end;
            block(node, depth, comment, text);
        }
        _ => *text += &format!(" {}{end}", in_brackets(node)),
    }
}

fn indented(words: &str, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    words.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("{indent}{line}\n") }).collect()
}

/// The header under which a text of several lines can be written line for line.
fn as_lines(words: &str) -> Option<&'static str> {
    if !words.trim_end().contains('\n') {
        return None;
    }
    let header = if words.ends_with('\n') { "|2" } else { "|2-" };
    let read = read_back(&format!("{header}\n{}", indented(words, 1)))?;
    if read.text() == Some(words) { Some(header) } else { None }
}

/// Whether this can follow a key without quotes.
fn is_bare(words: &str) -> bool {
    read_back(words).is_some_and(|node| matches!(&node.kind, NodeKind::Scalar { text, quoted: false } if text == words))
}

fn is_bare_in_brackets(words: &str) -> bool {
    is_bare_text(words)
        || (!words.contains([',', '[', ']', '{', '}', '?', ':']) && !words.ends_with('-') && is_bare(words))
}

fn fits_in_brackets(node: &Node) -> bool {
    match &node.kind {
        NodeKind::List(list) => list.iter().all(fits_in_brackets),
        NodeKind::Map(map) => map.values().all(fits_in_brackets),
        NodeKind::Scalar { text, quoted: false } => {
            matches!(Literal::read(node), Ok(Literal::Plain(Value::Text(read))) if read == text.trim_end())
                || is_bare_in_brackets(text)
        }
        _ => true,
    }
}

fn in_brackets(node: &Node) -> String {
    match &node.kind {
        NodeKind::Broken | NodeKind::Null => "null".to_owned(),
        NodeKind::Scalar { text, quoted: false } if is_bare_in_brackets(text) => text.clone(),
        NodeKind::Scalar { text, .. } => quoted(text),
        NodeKind::List(list) => format!("[{}]", list.iter().map(in_brackets).collect::<Vec<_>>().join(", ")),
        NodeKind::Map(map) => {
            let pairs: Vec<String> =
                map.iter().map(|(key, value)| format!("{}: {}", scalar(key), in_brackets(value))).collect();
            format!("{{{}}}", pairs.join(", "))
        }
    }
}
