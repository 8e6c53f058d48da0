//! The writers, held to the reader.

use serde_json::json;

use super::*;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::edge_cases::texts_of;
use crate::engine::base::source::{Source, Span};
use crate::engine::scenario::literal::{Literal, read_value};
use crate::engine::scenario::setting;
use crate::engine::scenario::yaml::{Entries, Id, Node, NodeKind, parse};
use crate::engine::world::value::Value;

fn texts() -> Vec<String> {
    let pieces = "1|600|1,600|$2,000|05-01-1847|May 1, 1847|1 May 1847|1847-05-01|40%|.5|yes|null|~|a|é|-|- |: |:| #|#2|,|[|]|{|}\
        |'|\"|\\|!|&|*|?|>|@|`|%|$|<<|---| |\t|\n|\u{a0}|\u{200b}";
    let pieces: Vec<&str> = pieces.split('|').chain(["|"]).collect();
    let pairs = pieces.iter().flat_map(|one| pieces.iter().map(move |other| format!("{one}{other}")));
    pieces.iter().map(|piece| (*piece).to_owned()).chain(pairs).chain(texts_of(&pieces, 500)).collect()
}

fn read(yaml: &str) -> Node {
    let mut report = Report::default();
    let node = parse(&Source::new("", yaml), &mut report).unwrap_or_else(|error| panic!("{yaml}\n{error}"));
    assert!(!report.has_errors(), "{yaml}\n{report}");
    node
}

/// All that a scenario can learn of a node.
fn meaning(node: &Node) -> String {
    match &node.kind {
        NodeKind::List(list) => format!("{:?}", list.iter().map(meaning).collect::<Vec<_>>()),
        NodeKind::Map(map) => {
            format!("{:?}", map.iter().map(|(key, value)| (&key.value, meaning(value))).collect::<Vec<_>>())
        }
        _ => format!("{:?} {:?}", node.text(), Literal::read(node).ok()),
    }
}

#[test]
fn a_variable_reads_back_as_it_was_written() {
    for text in texts() {
        let key = text.replace(['\n', '\t'], "");
        let entries = vec![Value::Text(text), Value::Whole(-600), Value::Decimal(1.0), Value::Flag(true)];
        let map = Value::Map([(key, entries[0].clone())].into_iter().collect());
        let short = Value::List([entries, vec![map]].concat());
        let long = Value::List(vec![short.clone(), Value::Text("long ".repeat(20))]);
        for value in [short, long] {
            let yaml = document(&json!({ "value": value }));
            assert_eq!(read_value(read(&yaml).get("value").unwrap(), Some(&value)).unwrap(), value, "{yaml}");
        }
    }
}

#[test]
fn what_was_read_means_the_same_once_shown_or_set() {
    for text in texts() {
        for value in [write::read_back(&text), write::read_back(&write::quoted(&text))].into_iter().flatten() {
            let list = Node::new(NodeKind::List(vec![value.clone(), value.clone()]), Span::default());
            let entries =
                [("one", value), ("list", list)].map(|(key, node)| (Id { value: key.into(), ..Id::default() }, node));
            let map = Node::new(NodeKind::Map(Box::new(Entries::from_iter(entries))), Span::default());
            let mut yaml = String::new();
            block(&map, 0, &|_| "  # why".into(), &mut yaml);
            assert_eq!(meaning(&read(&yaml)), meaning(&map), "{yaml}");
            let set = setting::read_value(&map.as_setting(), Source::new("", "").at(1, 1), &mut Report::default());
            assert_eq!(meaning(&set.unwrap()), meaning(&map), "{}", map.as_setting());
        }
    }
}
