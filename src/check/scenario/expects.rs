//! Holding `rules` and `data` to the shapes that a base `expects` of them.

use super::declared::check_item;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::excerpt;
use crate::engine::scenario::format::{ScenarioSpec, Stop, Weight};
use crate::engine::scenario::yaml::{Id, Node};

const SHAPES: [&str; 3] = ["number", "item", "event"];

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    for shape in spec.expects.rules.values().chain(spec.expects.ways.values()) {
        check_shape(shape, report);
    }
    for (shape, node) in shaped_values(spec) {
        // What the base wrote itself may be about an item that the trail has taken out.
        let is_own = |id: &Id| id.span.layer() > shape.span.layer();
        visit(shape, node, &mut |found| match found {
            Found::Mismatch(node, wanted) => report.add(node.mismatch(wanted)),
            Found::Number(node) => report.extend(Weight::read(node).err()),
            Found::Id("item", id) if is_own(&id) => check_item(spec, &id, report),
            Found::Id("event", id) if spec.event(&id).is_none() => {
                report.unknown(&id.span, "event", &id, spec.event_ids())
            }
            Found::Id(..) => {}
        });
    }
    for (stop_id, stop) in &spec.route {
        for key in stop.data.keys().filter(|key| spec.expects.ways.contains_key(*key)) {
            let warning = key.span.warning(format!("`{}` is read from a way, and this is a stop", excerpt(key)));
            report.add(warning.hint(format!(
                "in the stop before, write next: {{ {}: {{ distance: ..., data: {{ {}: ... }} }} }}",
                excerpt(stop_id),
                excerpt(key)
            )));
        }
    }
}

/// The events that `rules` and `data` name.
pub fn events(spec: &ScenarioSpec) -> Vec<Id> {
    let mut events = Vec::new();
    for (shape, node) in shaped_values(spec) {
        visit(shape, node, &mut |found| {
            if let Found::Id("event", id) = found {
                events.push(id);
            }
        });
    }
    events
}

fn check_shape(shape: &Node, report: &mut Report) {
    match (shape.text(), shape.map().and_then(|map| map.first().filter(|_| map.len() == 1))) {
        (Some(word), _) if SHAPES.contains(&word) => {}
        (Some(word), _) => report.unknown(&shape.span, "shape", word, SHAPES),
        (_, Some((key, value))) if SHAPES[1..].contains(&key.as_str()) => check_shape(value, report),
        _ => report.add(shape.mismatch("a shape, such as `number` or `{ item: number }`")),
    }
}

/// Each value that has a shape, after that shape.
fn shaped_values(spec: &ScenarioSpec) -> impl Iterator<Item = (&Node, &Node)> {
    let of_ways = spec.route.values().flat_map(Stop::ways).map(|way| (&spec.expects.ways, &way.data));
    let tables = of_ways.chain([(&spec.expects.rules, &spec.rules)]);
    tables.flat_map(|(shapes, values)| shapes.iter().filter_map(|(key, shape)| Some((shape, values.get(key)?))))
}

enum Found<'a> {
    Number(&'a Node),
    /// With the word for what it is the id of.
    Id(&'a str, Id),
    Mismatch(&'a Node, &'static str),
}

fn visit<'a>(shape: &'a Node, node: &'a Node, found: &mut impl FnMut(Found<'a>)) {
    match (shape.text(), shape.map().and_then(|map| map.first())) {
        (Some("number"), _) => found(Found::Number(node)),
        (Some(what), _) => found(match node.text() {
            Some(id) => Found::Id(what, Id { value: id.to_owned(), span: node.span.clone() }),
            None => Found::Mismatch(node, "an id"),
        }),
        (_, Some((what, inner))) => {
            let Some(entries) = node.map() else { return found(Found::Mismatch(node, "a map")) };
            for (key, value) in entries {
                found(Found::Id(what, key.clone()));
                visit(inner, value, found);
            }
        }
        _ => {}
    }
}
