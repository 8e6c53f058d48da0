//! What some keys imply for others, filled in once the YAML is read.

use super::format::{MEMBER, ScenarioSpec, Var};
use super::yaml::{Id, Node, NodeKind};

pub fn fill_in(spec: &mut ScenarioSpec, merged: &Node) {
    drop_rules_for_removed_items(spec, merged);
    for var in spec.vars.values_mut().chain(spec.party.vars.values_mut()) {
        var.visible |= var.name.is_some();
    }
    for id in spec.party.vars.values().flat_map(Var::events) {
        let mut tables = spec.events.values_mut().flat_map(|table| [&mut table.pick, &mut table.each]);
        if let Some(event) = tables.find_map(|events| events.get_mut(id)) {
            event.cast.entry(Id { value: MEMBER.to_owned(), span: id.span.clone() }).or_default();
        }
    }
    // A mod's `event` takes the place of the `script` that it inherits, and the other way round.
    for action in spec.actions.values_mut() {
        match (&action.script, &action.event) {
            (Some(script), Some(event)) if script.span.layer() < event.span.layer() => action.script = None,
            (Some(script), Some(event)) if script.span.layer() > event.span.layer() => action.event = None,
            _ => {}
        }
    }
}

/// A mod that removes an item need not also find each table of its base's `rules` that lists it.
fn drop_rules_for_removed_items(spec: &mut ScenarioSpec, merged: &Node) {
    let items_layer = merged.get("items").unwrap_or(merged).span.layer();
    for (key, _) in spec.expects.rules.iter().filter(|(_, shape)| shape.get("item").is_some()) {
        if let Some(NodeKind::Map(by_item)) = spec.rules.get_mut(key).map(|rule| &mut rule.kind) {
            by_item.retain(|item, value| spec.items.contains_key(item) || value.span.layer() >= items_layer);
        }
    }
}
