//! Bringing a recorded test up to date. Only what a recording writes is changed: comments, ranges and other
//! expectations are the author's.

use serde_json::{Map, Value as Json, json};

use super::case::Verdict;
use super::format::{Test, range};
use super::record::{answers, expectations};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::parse_decimal;
use crate::engine::game::{Conclusion, View};
use crate::engine::scenario::yaml::{Node, NodeKind};
use crate::tools::yaml_writer::{self};

/// The keys that a recording has only if the game stopped in a certain way.
const CONCLUSION_KEYS: [&str; 3] = ["asks", "ending", "score"];

pub struct Blessing {
    /// What changed, for the author.
    pub note: String,
    pub drops_answers: bool,
}

/// Rewrites the `answers` and `expect` of one test among the lines of its file.
pub fn bless(
    lines: &mut Vec<String>,
    (name, test, written): (&str, &Test, &Node),
    verdict: &Verdict,
    view: View,
) -> Result<Blessing, Diagnostic> {
    let log = &verdict.log;
    let recorded = expectations(view, &verdict.result, log.waiting.as_ref().map(|prompt| prompt.id.as_str()));
    let mut fields = vec![("expect", merged_expectations(written.get("expect"), &recorded))];
    let expects_refusals = test.expect.as_ref().is_some_and(|expect| expect.rejected.is_some());
    let drops_answers = log.used < test.answers.len() || !(log.refusals.is_empty() || expects_refusals);
    let mut note = format!("blessed `{name}`");
    if drops_answers {
        fields.push(("answers", answers(&log.replies)));
        note += &format!("; only {} of its {} answers still fit", log.used - log.refusals.len(), test.answers.len());
    }
    let ending = if let Ok(Conclusion::Ended(finish)) = &verdict.result { &finish.ending } else { "none" };
    if let Some(old) =
        test.expect.as_ref().and_then(|expect| expect.ending.as_ref()).filter(|old| old.as_str() != ending)
    {
        note += &format!("; its ending was {}, and is now {ending}", old.value);
    }
    let mut edits = Vec::new();
    for (key, value) in fields {
        let span = written.map().and_then(|map| map.get_key_value(key)).map(|(key, _)| &key.span);
        let span = span.filter(|span| span.line_text().chars().take(span.column - 1).all(|c| c == ' '));
        let span = span.ok_or_else(|| {
            written.span.error(format!("to be blessed, this test needs `{key}:` at the start of a line"))
        })?;
        // A line for each entry, even if they would fit on one, so that comments keep their places.
        let entries: String = yaml_writer::document(&value).lines().map(|line| format!("\n  {line}")).collect();
        let text =
            if entries.is_empty() { yaml_writer::document(&json!({ key: value })) } else { format!("{key}:{entries}") };
        edits.push((span.line - 1, span.column - 1, text));
    }
    edits.sort();
    for (first, indent, text) in edits.into_iter().rev() {
        replace_block(lines, first, indent, &text);
    }
    Ok(Blessing { note, drops_answers })
}

fn merged_expectations(old: Option<&Node>, recorded: &Json) -> Json {
    let mut merged = Map::new();
    for (key, node) in old.and_then(Node::map).into_iter().flatten() {
        let value = match (recorded.get(key.as_str()), node.map()) {
            (Some(new), Some(by_id)) => by_id
                .iter()
                .map(|(id, node)| (id.value.clone(), updated(node, new.get(id.as_str()))))
                .collect::<Map<_, _>>()
                .into(),
            (None, _) if CONCLUSION_KEYS.contains(&key.as_str()) && node.text() != Some("none") && !is_range(node) => {
                continue;
            }
            (new, _) => updated(node, new),
        };
        merged.insert(key.value.clone(), value);
    }
    let was_waiting = old.is_some_and(|old| old.get("asks").is_some());
    for key in CONCLUSION_KEYS.into_iter().filter(|key| was_waiting || *key == "asks") {
        if let Some(value) = recorded.get(key) {
            merged.entry(key).or_insert_with(|| value.clone());
        }
    }
    merged.into()
}

fn updated(old: &Node, new: Option<&Json>) -> Json {
    new.filter(|_| !is_range(old)).cloned().unwrap_or_else(|| as_json(old))
}

fn is_range(node: &Node) -> bool {
    range(node, "", parse_decimal).is_ok_and(|(low, high)| low < high)
}

fn as_json(node: &Node) -> Json {
    match &node.kind {
        NodeKind::Scalar { text, quoted: false } => match serde_json::from_str(text) {
            Ok(plain @ (Json::Number(_) | Json::Bool(_))) if yaml_writer::inline(&plain) == *text => plain,
            _ => json!(text),
        },
        NodeKind::Scalar { text, .. } => json!(text),
        NodeKind::List(nodes) => nodes.iter().map(as_json).collect(),
        NodeKind::Map(map) => map.iter().map(|(key, node)| (key.value.clone(), as_json(node))).collect(),
        NodeKind::Null | NodeKind::Broken => Json::Null,
    }
}

/// Puts `text` in place of the key at line `first` and all that is under it. Each comment stays with the line that it
/// stood on or above, or near it if that line is gone.
fn replace_block(lines: &mut Vec<String>, first: usize, indent: usize, text: &str) {
    let belongs = |line: &String| {
        let depth = line.len() - line.trim_start().len();
        depth > indent || (depth == indent && line.trim_start().starts_with("- "))
    };
    let is_filler = |line: &String| split_comment(line).0.trim().is_empty();
    let block = lines[first + 1..].iter().take_while(|line| belongs(line) || is_filler(line));
    let length = block.enumerate().filter(|(_, line)| !is_filler(line)).last().map_or(0, |(index, _)| index + 1);

    let new: Vec<String> = text.lines().map(|line| " ".repeat(indent) + line).collect();
    let mut merged = Vec::new();
    let mut comments = Vec::new();
    let mut next = 0;
    for old in &lines[first..=first + length] {
        let (code, comment) = split_comment(old);
        let position = new[next..].iter().position(|line| key_of(line) == key_of(code));
        let Some(position) = position.filter(|_| !is_filler(old)) else {
            let margin = &old[..old.len() - old.trim_start().len()];
            comments.extend((!comment.is_empty()).then(|| format!("{margin}{}", comment.trim_start())));
            continue;
        };
        merged.extend_from_slice(&new[next..next + position]);
        merged.append(&mut comments);
        merged.push(format!("{}{comment}", new[next + position]));
        next += position + 1;
    }
    merged.append(&mut comments);
    merged.extend_from_slice(&new[next..]);
    lines.splice(first..=first + length, merged);
}

fn key_of(code: &str) -> &str {
    code.split(':').next().unwrap_or_default().trim()
}

/// A line's YAML, and its comment with the spaces before that.
fn split_comment(line: &str) -> (&str, &str) {
    let mut quote = None;
    let mut previous = ' ';
    let mut letters = line.char_indices();
    while let Some((index, letter)) = letters.next() {
        match (quote, letter) {
            (None, '#') if previous.is_whitespace() => return line.split_at(line[..index].trim_end().len()),
            (None, '"' | '\'') if line[..index].trim_end().ends_with([':', '-', '[', '{', ',']) => quote = Some(letter),
            (Some('"'), '\\') => _ = letters.next(),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        previous = letter;
    }
    (line, "")
}
