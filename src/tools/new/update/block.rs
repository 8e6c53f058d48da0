//! Editing one map of a YAML file as text, so that all else stays as its author wrote it, comments included.

use indexmap::IndexMap;

use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::Source;
use crate::engine::scenario::yaml::{self, Node};
use crate::tools::yaml_writer::scalar;

/// A text, cut around the entries of a map that has a line or more for each.
pub struct Block {
    before: String,
    /// The lines of each, with the comments above it.
    pub entries: IndexMap<String, String>,
    after: String,
    indent: String,
    /// As it was read.
    pub node: Node,
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl Block {
    /// For a map that is yet to be written, at the end of a text that ends with its key.
    pub fn empty(before: String, depth: usize) -> Self {
        Self {
            before,
            entries: IndexMap::new(),
            after: String::new(),
            indent: " ".repeat(depth),
            node: Node::default(),
        }
    }

    /// None if the file has no map at this path.
    pub fn find(name: &str, text: &str, path: &[&str]) -> Result<Option<Self>, Diagnostic> {
        let source = Source::new(name, &format!("{}\n", text.strip_suffix('\n').unwrap_or(text)));
        let root = yaml::parse(&source, &mut Report::default())?;
        let Some(node) = path.iter().try_fold(&root, |node, key| node.get(key)) else { return Ok(None) };
        let Some(map) = node.map().filter(|map| !map.is_empty()) else { return Ok(None) };
        let lines: Vec<&str> = source.text.split_inclusive('\n').collect();
        let (top, is_comment) =
            (if path.is_empty() { 0 } else { node.span.line }, |line: &str| line.trim_start().starts_with('#'));
        let keys: Vec<usize> = map.keys().map(|key| key.span.line - 1).collect();
        let opens_brackets = |line: &&str| line.split('#').next().is_some_and(|code| code.contains('{'));
        let (first, last) = (keys[0], keys[keys.len() - 1]);
        if first < top
            || lines[top.saturating_sub(1)..first].iter().any(opens_brackets)
            || !keys.is_sorted_by(|a, b| a < b)
        {
            return Err(in_brackets(node));
        }
        let indent = depth(lines[first]);
        let is_inside =
            |line: &str| depth(line) > indent || (depth(line) == indent && line.trim_start().starts_with("- "));
        let below = (last + 1..lines.len()).filter(|at| !lines[*at].trim().is_empty());
        let below = below.take_while(|at| is_inside(lines[*at]) || is_comment(lines[*at]));
        let end = below.filter(|at| is_inside(lines[*at])).last().unwrap_or(last) + 1;
        let comments_above = |key: usize| {
            lines[top..key].iter().rev().take_while(|line| is_comment(line) && depth(line) == indent).count()
        };
        let starts: Vec<usize> = keys.iter().map(|key| key - comments_above(*key)).chain([end]).collect();
        let entries =
            map.keys().zip(starts.windows(2)).map(|(key, at)| (key.value.clone(), lines[at[0]..at[1]].concat()));
        let (before, after) = (lines[..starts[0]].concat(), lines[end..].concat());
        Ok(Some(Self { before, entries: entries.collect(), after, indent: " ".repeat(indent), node: node.clone() }))
    }

    pub fn text(&self) -> String {
        [&self.before].into_iter().chain(self.entries.values()).chain([&self.after]).map(String::as_str).collect()
    }

    /// Writes or removes an entry, and keeps its comments. `value` may have further lines, indented from the key's.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let old = self.entries.get(key).map_or("", String::as_str);
        let is_remark = |line: &&str| line.trim_start().starts_with('#') || line.trim().is_empty();
        let above: String = old.split_inclusive('\n').take_while(is_remark).collect();
        let own = old[above.len()..].trim_end();
        let is_outside_quotes = |at: &usize| yaml::parse(&Source::new("", &own[..*at]), &mut Report::default()).is_ok();
        let beside =
            own.match_indices(" #").map(|(at, _)| at).find(is_outside_quotes).filter(|at| !own[*at..].contains('\n'));
        let (beside, below) =
            (beside.map_or("", |at| &own[at..]), old.get(above.len() + own.len()..).filter(|gap| !gap.is_empty()));
        let line = value.map_or_else(String::new, |value| {
            let value = format!(" {value}").replace('\n', &format!("\n{}", self.indent)).replacen(" \n", "\n", 1);
            let key = if key == "$replace" { key.into() } else { scalar(key) };
            format!("{}{key}:{value}{beside}{}", self.indent, below.unwrap_or("\n"))
        });
        self.entries.insert(key.to_owned(), above + &line);
    }

    /// Writes or removes one key of an entry.
    pub fn set_field(&mut self, id: &str, key: &str, value: Option<&str>) -> Result<(), Diagnostic> {
        let text = self.entries.get(id).cloned().unwrap_or_else(|| format!("{}: {{}}", scalar(id)));
        if let Ok(Some(mut fields)) = Self::find(id, &text, &[id]) {
            fields.set(key, value);
            self.entries[id] = fields.text();
            return Ok(());
        }
        let entry = yaml::parse(&Source::new(id, &text), &mut Report::default())?;
        let old = entry.get(id).and_then(Node::map).into_iter().flatten();
        let mut fields: IndexMap<&str, Option<String>> =
            old.map(|(key, node)| (key.as_str(), Some(node.as_written()))).collect();
        fields.insert(key, value.map(String::from));
        let pairs: Vec<String> =
            fields.into_iter().filter_map(|(key, value)| Some(format!("{}: {}", scalar(key), value?))).collect();
        self.set(id, Some(&format!("{{ {} }}", pairs.join(", "))));
        Ok(())
    }

    /// Copies an entry to the end of the map, as a comment.
    pub fn keep_as_comment(&mut self, id: &str) {
        let commented = |line: &str| format!("{}# {}\n", self.indent, line.strip_prefix(&self.indent).unwrap_or(line));
        self.after.insert_str(0, &self.entries[id].trim_end().lines().map(commented).collect::<String>());
    }
}

fn in_brackets(node: &Node) -> Diagnostic {
    node.span
        .error("a sheet cannot be read into a map in `{ }`")
        .hint("take the brackets off, and give each entry a line")
}
