//! Checks on a route that could be built.

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::format::{ScenarioSpec, ids};
use crate::engine::world::route::Route;

pub fn check(spec: &ScenarioSpec, route: &Route, report: &mut Report) {
    check_distances(spec, route, report);
    check_along(spec, report);
}

/// Where only `next` leads to a stop, its own `distance` decides nothing, and so must at least agree.
fn check_distances(spec: &ScenarioSpec, route: &Route, report: &mut Report) {
    let mut sums = vec![Vec::new(); route.0.len()];
    for (index, stop) in spec.route.values().enumerate() {
        let distance = stop.distance.as_ref().map_or(route.distance_of(index), |written| written.0);
        for way in &route.0[index].ways {
            sums[way.to].push(distance + way.distance);
        }
    }
    for (index, sums) in sums.iter().enumerate().skip(1) {
        let above = &spec.route[index - 1];
        if (above.next.is_some() || above.turn_back)
            && let Some(written) = &spec.route[index].distance
            && let Some(sum) = sums.first()
            && !sums.contains(&written.0)
        {
            let warning = written.span.warning(format!("the ways that lead here make this {sum}"));
            report.add(warning.hint("the lengths under `next` are what counts"));
        }
    }
}

fn check_along(spec: &ScenarioSpec, report: &mut Report) {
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
