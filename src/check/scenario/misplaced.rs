//! Unknown keys in a story that are no misspelling, but something good in the wrong place.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::excerpt;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::scenario::yaml::{Id, Node};

const TABLE_EXAMPLE: &str = "under `events` comes a table, such as `story:`; under that, `after: []` and `pick:`; and \
    under `pick`, the events";

/// Gives a better error in place of each such one that reading has reported.
pub fn explain(spec: &ScenarioSpec, merged: &Node, report: &mut Report) {
    if !report.has_errors() {
        return;
    }
    for (id, table) in entries_under(merged, "events") {
        explain_table(id, table, report);
        for (id, event) in entries_under(table, "pick").chain(entries_under(table, "each")) {
            explain_scene(spec, id, event, report);
        }
    }
}

fn entries(node: &Node) -> impl Iterator<Item = (&Id, &Node)> {
    node.map().into_iter().flatten()
}

fn entries_under<'a>(node: &'a Node, key: &str) -> impl Iterator<Item = (&'a Id, &'a Node)> + use<'a> {
    node.get(key).into_iter().flat_map(entries)
}

fn is_like_a_scene(node: &Node) -> bool {
    ["says", "label", "choices", "outcomes"].iter().any(|key| node.get(key).is_some())
}

fn explain_table(id: &Id, table: &Node, report: &mut Report) {
    let has_events = table.get("pick").or(table.get("each")).is_some();
    if !has_events && (is_like_a_scene(table) || entries(table).any(|(_, value)| is_like_a_scene(value))) {
        for (key, _) in entries(table) {
            report.retract_unknown_key(&key.span);
        }
        report.suppress_unknown_ids(table.keys_below().into_iter().chain([id.as_str()]));
        return report.add(id.span.error("events stand under the `pick` of a table").hint(TABLE_EXAMPLE));
    }
    for (key, value) in entries(table) {
        if is_like_a_scene(value) && report.retract_unknown_key(&key.span) {
            report.suppress_unknown_ids([key.as_str()]);
            let error = key.span.error(format!("the event `{}` is outside `pick`", excerpt(key)));
            report.add(error.hint("indent it further, so that it lines up with the other events"));
        }
    }
}

fn explain_scene(spec: &ScenarioSpec, id: &Id, scene: &Node, report: &mut Report) {
    for (key, value) in entries(scene) {
        if let Some(hint) = hint_for(spec, id, key, value)
            && report.retract_unknown_key(&key.span)
        {
            report.suppress_unknown_ids([key.as_str()]);
            report.add(key.span.error(format!("unknown key `{}`", excerpt(key))).hint(hint));
        }
    }
    for (id, inner) in entries_under(scene, "choices").chain(entries_under(scene, "outcomes")) {
        explain_scene(spec, id, inner, report);
    }
}

fn hint_for(spec: &ScenarioSpec, scene: &Id, key: &Id, value: &Node) -> Option<String> {
    if is_like_a_scene(value) {
        let scene = excerpt(scene);
        return Some(format!(
            "if it is a choice of `{scene}`, indent it under `choices:`; if it is no part of `{scene}`, indent it less"
        ));
    }
    let change = format!("{{ {}: {} }}", excerpt(key), excerpt(value.text()?));
    if spec.items.contains_key(key) {
        Some(format!("to change an item, write `items: {change}`"))
    } else if spec.vars.contains_key(key) {
        Some(format!("to change a variable, write `add: {change}` or `set: {change}`"))
    } else if key.as_str() == "dies" {
        Some("say who dies, and of what: `cast: { victim: {} }` and `members: { victim: { dies: a fall } }`".to_owned())
    } else {
        None
    }
}
