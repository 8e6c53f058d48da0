//! Checks on `rules` and `data`, where an author's own keys have no declared type.

use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::scenario::format::{Chance, ScenarioSpec};
use crate::engine::scenario::literal::Literal;
use crate::engine::scenario::yaml::{Node, NodeKind};

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    let of_stops = spec.route.values().map(|stop| &stop.data);
    let of_puzzles = spec.puzzles.values().map(|puzzle| &puzzle.data);
    for (key, node) in of_stops.chain(of_puzzles).chain([&spec.rules]).flatten() {
        check_node(key, node, report);
    }
    for puzzle in spec.puzzles.values() {
        for (key, node) in &puzzle.texts {
            if puzzle.data.contains_key(key) {
                report.add(key.span.error(format!("the setting `{}` is under `data` too", key.value)));
            }
            check_texts(node, report);
        }
    }
}

fn check_texts(node: &Node, report: &mut Report) {
    match &node.kind {
        NodeKind::Null => report.add(node.mismatch("text")),
        NodeKind::List(list) => list.iter().for_each(|entry| check_texts(entry, report)),
        NodeKind::Map(map) => map.values().for_each(|value| check_texts(value, report)),
        _ => {}
    }
}

fn check_node(key: &str, node: &Node, report: &mut Report) {
    if let Err(diagnostic) = keeps_its_kind(node).and_then(|()| check_single(key, node)) {
        report.add(diagnostic);
    }
    match &node.kind {
        NodeKind::List(list) => list.iter().for_each(|entry| check_node(key, entry, report)),
        NodeKind::Map(map) => map.iter().for_each(|(key, value)| check_node(key, value, report)),
        _ => {}
    }
}

fn check_single(key: &str, node: &Node) -> Result<(), Diagnostic> {
    match &node.kind {
        NodeKind::Null => Err(node.mismatch("a value")),
        NodeKind::Scalar { text, .. } if text.contains("${") => Err(node
            .span
            .error("`${...}` is not filled in under `rules` or `data`")
            .hint("put the sentence together in a script")),
        NodeKind::Scalar { .. } if key == "chance" || key.ends_with("_chance") => {
            let quoted = || node.span.error("in quotes this is text, not a chance").hint("take the quotes off");
            Chance::read(node)?;
            if matches!(Literal::read(node)?, Literal::Percent(_)) { Ok(()) } else { Err(quoted()) }
        }
        NodeKind::Scalar { .. } => Literal::read(node).map(drop),
        _ => Ok(()),
    }
}

/// The scripts were written for the kind of value that the base had, so a mod keeps to it.
fn keeps_its_kind(node: &Node) -> Result<(), Diagnostic> {
    let kind_of = |node: &Node| match &node.kind {
        NodeKind::List(_) => Some("a list"),
        NodeKind::Map(_) => Some("a map"),
        _ => Literal::read(node).ok().map(kind_of_literal),
    };
    let Some(old) = &node.replaced else { return Ok(()) };
    match (kind_of(old), kind_of(node)) {
        (Some("text"), _) if node.text().is_some() => Ok(()),
        (Some(wanted), Some(found)) if wanted != found => {
            Err(node.mismatch(wanted).hint(format!("that is what {} has here", old.span)))
        }
        _ => Ok(()),
    }
}

fn kind_of_literal(literal: Literal) -> &'static str {
    match literal {
        Literal::Plain(value) => value.kind(),
        Literal::Percent(_) => "a percentage, such as 40%",
        Literal::Cents(_) => "money with its sign, such as $5",
        Literal::Date(_) => "a date",
    }
}
