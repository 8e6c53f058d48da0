//! What some keys imply for others, filled in once the YAML is read.

use super::format::{MEMBER, ScenarioSpec, Var};
use super::yaml::Id;

pub fn fill_in(spec: &mut ScenarioSpec) {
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
