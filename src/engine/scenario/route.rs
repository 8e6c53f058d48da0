//! From the stops as written to the ways between them.

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::format::{ScenarioSpec, Stop, ids};
use crate::engine::scenario::yaml::Id;
use crate::engine::world::route::{Route, Way};

/// The route with each way as long as it is told to be.
pub fn as_told(spec: &ScenarioSpec, route: &Route) -> Route {
    let mut as_told = Route::new(route.0.iter().enumerate().map(|(from, stop)| {
        let told = |way: &Way| {
            let told = spec.way(from, way.to).and_then(|written| written.told.as_ref());
            Way { distance: told.map_or(way.distance, |told| told.0.max(1)), ..*way }
        };
        (stop.ways.iter().map(told).collect(), stop.turns_back)
    }));
    for (told, stop) in as_told.0.iter_mut().zip(&route.0) {
        told.true_ways.clone_from(&stop.ways);
    }
    as_told
}

pub fn build(spec: &ScenarioSpec, report: &mut Report) -> Route {
    let route =
        Route::new((0..spec.route.len()).map(|index| (ways_from(spec, index, report), spec.route[index].turn_back)));
    let mut is_led_to = vec![false; route.0.len()];
    for way in route.0.iter().flat_map(|stop| &stop.ways) {
        is_led_to[way.to] = true;
    }
    for (id, _) in spec.route.keys().zip(is_led_to).skip(1).filter(|(_, is_led_to)| !is_led_to) {
        report.add(
            id.span.error(format!("no way leads to `{}`", id.value)).hint("name it in the `next` of an earlier stop"),
        );
    }
    if let Some(distance) =
        spec.route.values().next().and_then(|first| first.distance.as_ref()).filter(|distance| distance.0 != 0)
    {
        report.add(distance.span.error("the first stop is the start, so its distance is 0"));
    }
    if let Some(only) = spec.route.keys().next()
        && spec.route.len() == 1
    {
        report.add(only.span.error("a route needs at least two stops"));
    }
    route
}

fn ways_from(spec: &ScenarioSpec, index: usize, report: &mut Report) -> Vec<Way> {
    let Some(here @ (_, stop)) = spec.route.get_index(index) else { return Vec::new() };
    let Some(next) = &stop.next else {
        return match spec.route.get_index(index + 1) {
            Some(below) if !stop.turn_back => {
                vec![Way { to: index + 1, distance: implied_leg(index, here, below, report) }]
            }
            _ => Vec::new(),
        };
    };
    if stop.turn_back {
        report.add(next.span.error("the party turns back at this stop, so it has no `next`"));
    }
    let mut ways = Vec::new();
    for (id, way) in next.iter() {
        let distance = &way.0.distance;
        match spec.route.get_index_of(id) {
            None => report.unknown(&id.span, "stop", id, ids(&spec.route)),
            Some(to) if to <= index => {
                report.add(
                    id.span
                        .error("a way must lead to a stop further down the list")
                        .hint("to go home the same way, use `turn_back: yes`"),
                );
            }
            Some(to) => ways.push(Way { to, distance: distance.0.max(1) }),
        }
        for length in way.0.told.iter().chain([distance]).filter(|length| length.0 == 0 && length.span.line > 0) {
            report.add(length.span.error("a way is at least 1 long"));
        }
    }
    ways
}

/// The length of the way to the stop below, from their distances.
fn implied_leg(index: usize, (from_id, from): (&Id, &Stop), (to_id, to): (&Id, &Stop), report: &mut Report) -> i64 {
    let needs_distance = |id: &Id| id.span.error(format!("`{}` needs a `distance` from the start", id.value));
    // A stop that could not be read has been reported, and has no distance for that reason.
    let is_unread = |id: &Id, stop: &Stop| stop.distance.is_none() && report.has_error_on_the_line_of(&id.span);
    if is_unread(from_id, from) || is_unread(to_id, to) {
        return 1;
    }
    let Some(end) = &to.distance else {
        report.add(
            needs_distance(to_id)
                .hint(format!("`{}` has no `next`, so it leads here; if it should not, give it one", from_id.value)),
        );
        return 1;
    };
    let start = match &from.distance {
        Some(start) => start,
        None if index == 0 => &Default::default(),
        None => {
            report.add(needs_distance(from_id).hint("or a `next`, with the length of the way on"));
            return 1;
        }
    };
    // A distance that could not be read stands as 0, and has been reported.
    if end.0 <= start.0 && end.span.line > 0 && !report.has_error_at(&end.span) {
        let message = format!(
            "stops out of order: `{}` at {} is listed after `{}` at {}",
            to_id.value, end.0, from_id.value, start.0
        );
        let span = if start.span.layer() > end.span.layer() { &start.span } else { &end.span };
        report.add(
            span.error(message)
                .hint("distances count from the start; a new stop goes last unless `$before` or `$after` places it"),
        );
    }
    (end.0 - start.0).max(1)
}
