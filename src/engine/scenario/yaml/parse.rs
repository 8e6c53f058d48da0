//! From text to nodes, within limits.

use std::collections::HashMap;
use std::sync::Arc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};

use super::{Entries, Id, MAP_SIZE, MAX_DEPTH, MAX_KEYS, Node, NodeKind, traps};
use crate::engine::base::diagnostic::{Diagnostic, Kind, Report};
use crate::engine::base::invisible;
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::{commas, excerpt, is_unsafe};

const MAX_VALUES: usize = 400_000;

/// Mistakes that leave the shape of the file clear go to `report`; any other ends the reading.
pub fn parse(source: &Arc<Source>, report: &mut Report) -> Result<Node, Diagnostic> {
    parse_after(0, source, report)
}

/// The same, for a file that shares the limit on values with others, which hold `nodes` so far.
pub fn parse_after(nodes: usize, source: &Arc<Source>, report: &mut Report) -> Result<Node, Diagnostic> {
    let parsed = report.of_kind(Kind::Yaml, |report| parse_document(nodes, source, report));
    parsed.map_err(|error| if error.kind == Kind::Limit { error } else { error.kind(Kind::Yaml) })
}

fn parse_document(nodes: usize, source: &Arc<Source>, report: &mut Report) -> Result<Node, Diagnostic> {
    traps::check_lines(source)?;
    let parser = Parser::new_from_str(&source.text);
    let mut reader = NodeParser { source, parser, report, anchors: HashMap::new(), nodes };
    let mut root: Option<Node> = None;
    loop {
        match reader.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, _) if is_empty(&event) => {}
            (_, span) if root.is_some() => {
                return Err(span.error("a second document starts here").hint("take out the `---` above this line"));
            }
            (event, span) => root = Some(reader.node(event, span, 0)?),
        }
    }
    root.ok_or_else(|| source.at(1, 1).error("this file is empty"))
}

struct NodeParser<'a> {
    source: &'a Arc<Source>,
    parser: Parser<'a, StrInput<'a>>,
    report: &'a mut Report,
    anchors: HashMap<usize, Node>,
    nodes: usize,
}

fn is_empty(event: &Event) -> bool {
    matches!(event, Event::Scalar(text, ScalarStyle::Plain, _, None) if text.is_empty())
}

impl<'a> NodeParser<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Diagnostic> {
        match self.parser.next_event() {
            Some(Ok((event, extent))) => {
                let on_one_line = extent.end.line() == extent.start.line();
                let length = if on_one_line { extent.end.col().saturating_sub(extent.start.col()) } else { 0 };
                Ok((event, Span { length, ..self.place(&extent.start) }))
            }
            Some(Err(error)) => Err(traps::explain(&self.place(error.marker()), error.info())),
            None => Ok((Event::StreamEnd, self.source.at(1, 1))),
        }
    }

    fn place(&self, marker: &Marker) -> Span {
        self.source.at(marker.line(), marker.col() + 1)
    }

    fn spend(&mut self, nodes: usize, span: &Span) -> Result<(), Diagnostic> {
        self.nodes += nodes;
        if self.nodes > MAX_VALUES {
            let error = span.over_limit("the YAML is", format!("{} values in all", commas(MAX_VALUES as i64)));
            return Err(error.hint(format!("a map counts as {MAP_SIZE}, and an alias counts at each use")));
        }
        Ok(())
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, Diagnostic> {
        if depth > MAX_DEPTH {
            return Err(too_deep(&span));
        }
        self.spend(1, &span)?;
        let (kind, anchor, tag) = match event {
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor).cloned();
                let node = node.ok_or_else(|| span.error("this alias is inside its own anchor"))?;
                self.spend(node.size(), &span)?;
                return if depth + height(&node) > MAX_DEPTH { Err(too_deep(&span)) } else { Ok(node) };
            }
            Event::Scalar(text, style, anchor, tag) => (self.scalar(text.into(), style, &span), anchor, tag),
            Event::SequenceStart(anchor, tag) => (self.list(depth)?, anchor, tag),
            Event::MappingStart(anchor, tag) => {
                self.spend(MAP_SIZE - 1, &span)?;
                (self.map(depth)?, anchor, tag)
            }
            _ => return Err(span.error("a value is missing here")),
        };
        if let Some(tag) = tag {
            let before = &self.source.text[..if self.report.is_full() { 0 } else { span.offset() }];
            let place = before.rfind('!').map_or(span.clone(), |offset| self.source.at_offset(offset));
            let message = format!("`!{}` is read as a YAML tag, and tags are not used here", excerpt(&tag.suffix));
            self.report.add(place.error(message).hint("put quotes around a value that starts with `!`"));
            return Ok(Node::new(NodeKind::Broken, place));
        }
        let node = Node::new(kind, span);
        if anchor != 0 {
            self.spend(node.size(), &node.span)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn scalar(&mut self, text: String, style: ScalarStyle, span: &Span) -> NodeKind {
        let quoted = style != ScalarStyle::Plain;
        if text.contains(|c| is_unsafe(c) && c != '\t') {
            self.report.add(span.error("this text holds a control character, which may not be sent to a terminal"));
            return NodeKind::Broken;
        }
        match text.as_str() {
            "null" | "Null" | "NULL" | "~" if !quoted => NodeKind::Null,
            _ => NodeKind::Scalar { text, quoted },
        }
    }

    fn list(&mut self, depth: usize) -> Result<NodeKind, Diagnostic> {
        let mut list = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => {
                    list.shrink_to_fit();
                    return Ok(NodeKind::List(list));
                }
                (event, span) if is_empty(&event) => self.report.add(span.error("this entry of the list is empty")),
                (event, span) => {
                    let node = self.node(event, span, depth + 1)?;
                    if let (Some(previous), Some(text)) = (list.last(), node.text())
                        && traps::is_thousands(previous, text, &node.span)
                    {
                        let error = node.span.error("this is ambiguous: inside [ ], the comma parts two numbers");
                        self.report.add(
                            error.hint("for two numbers put a space after the comma; for one, leave the comma out"),
                        );
                    }
                    list.push(node);
                }
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<NodeKind, Diagnostic> {
        let mut map = Entries::default();
        let mut cut_line = None;
        while let Some((mut key, is_quoted)) = self.key()? {
            if map.len() == MAX_KEYS {
                return Err(key.span.over_limit("this map is", format!("{} keys", commas(MAX_KEYS as i64))));
            }
            let (event, span) = self.next()?;
            let mut value = if !is_empty(&event) {
                self.node(event, span, depth + 1)?
            } else if map.last_mut().is_some_and(|(_, previous)| traps::rejoin_thousands(previous, &key)) {
                continue;
            } else if map.last().is_some_and(|(_, previous)| traps::is_cut_at_comma(previous, &key)) {
                if cut_line.replace(key.span.line) != Some(key.span.line) {
                    let error =
                        key.span.error(format!("inside {{ }} a comma ends a text, so `{}` is cut off", excerpt(&key)));
                    self.report
                        .add(error.hint("put quotes around text with a comma; if this is a key, give it a value"));
                }
                continue;
            } else {
                self.missing_value(&mut key)
            };
            if matches!(value.kind, NodeKind::Map(_) | NodeKind::List(_)) {
                value.span = key.span.clone();
            }
            self.report.extend(traps::invisible_in_key(&key));
            self.report.extend(traps::cut_text(&value));
            if *key == "<<" && !is_quoted {
                self.report.add(
                    key.span.error("YAML merge keys are not used here").hint("write the keys out, or use `extends`"),
                );
            } else if let Some((first, _)) = map.get_key_value(&key) {
                let hint = format!("the first is on line {}; keep one, or join the two", first.span.line);
                self.report.add(key.span.error(format!("`{}` is written twice", excerpt(&key))).hint(hint));
                self.report.suppress_unknown_ids(value.keys_below());
            } else {
                map.insert(key, value);
            }
        }
        map.shrink_to_fit();
        Ok(NodeKind::Map(Box::new(map)))
    }

    /// The next key of a map, and whether it is in quotes. None at the map's end.
    fn key(&mut self) -> Result<Option<(Id, bool)>, Diagnostic> {
        let (event, span) = self.next()?;
        let not_text = || span.error("a key must be plain text");
        match event {
            Event::MappingEnd => Ok(None),
            Event::Scalar(text, style, _, None) if !text.contains(|c| is_unsafe(c) || c == '\n') => {
                self.spend(1, &span)?;
                Ok(Some((Id { value: text.into_owned(), span }, style != ScalarStyle::Plain)))
            }
            Event::Scalar(text, ..) if invisible::first_in(text.chars()).is_some() => Err(not_text()),
            _ => Err(not_text().hint("put quotes around a value that starts with { or [")),
        }
    }

    /// Reports a key with no value, and returns what is to stand for one, so that the rest can be checked.
    fn missing_value(&mut self, key: &mut Id) -> Node {
        if let Some((name, value)) = traps::split_joined(key) {
            self.report.add(traps::lacks_a_space(&key.span, name, value));
            let value = Node::new(NodeKind::Scalar { text: value.to_owned(), quoted: false }, key.span.clone());
            key.value = name.to_owned();
            return value;
        }
        let hint = if traps::has_an_equal_below(&key.span) {
            "if the lines below belong to it, indent them further; or give it a value, or write `null` to remove it"
        } else {
            "give it a value, write `null` to remove it, or delete the line; inside { }, put quotes around text with a \
            comma"
        };
        self.report.add(key.span.error(format!("`{}` has no value", excerpt(key))).hint(hint));
        Node::new(NodeKind::Broken, key.span.clone())
    }
}

fn height(node: &Node) -> usize {
    match &node.kind {
        NodeKind::List(list) => 1 + list.iter().map(height).max().unwrap_or(0),
        NodeKind::Map(map) => 1 + map.values().map(height).max().unwrap_or(0),
        _ => 0,
    }
}

fn too_deep(span: &Span) -> Diagnostic {
    span.error(format!("this is nested deeper than the limit of {MAX_DEPTH} levels")).kind(Kind::Limit)
}
