//! Checks on actions, and on what is along a way.

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::format::{ScenarioSpec, ids};

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    for (id, action) in &spec.actions {
        match (&action.script, &action.event) {
            (None, None) => report.add(id.span.error("this needs the key `script` or `event`")),
            (Some(_), Some(event)) => {
                let error = event.span.error("an action has a `script` or an `event`, not both");
                report.add(error.hint("the event can have the `script`"));
            }
            _ => {}
        }
    }
    if let Some(id) = spec.route.values().next().and_then(|first| first.along.first()) {
        let error = id.span.error("no way leads to the first stop, so nothing is along it");
        report.add(error.hint("`along` goes on the stop that the way leads to"));
    }
    for id in spec.all_along() {
        match spec.events.get(id) {
            Some(table) if table.after.is_none() && table.when.is_none() => {
                let warning = id.span.warning(format!("the table `{}` is also rolled after every action", id.value));
                report.add(warning.hint("give it `after: []`; if both are meant, list the actions under `after`"));
            }
            None if spec.event(id).is_none() => {
                report.unknown(&id.span, "event or table", id, spec.event_ids().chain(ids(&spec.events)));
            }
            _ => {}
        }
    }
}
