//! Checks on what leads from one event to another: that it exists, can come, and does not go round for ever.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::scenes::is_always_open;
use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::format::{EventTable, Later, PlacedScene, ScenarioSpec, Scene, ids};
use crate::engine::scenario::yaml::{Id, Spanned};
use crate::engine::world::route::Route;

type Events<'a> = IndexMap<&'a str, &'a Scene>;

pub fn check(spec: &ScenarioSpec, route: &Route, report: &mut Report) {
    let events: Events =
        spec.events.values().flat_map(EventTable::entries).map(|(id, event)| (id.as_str(), event)).collect();
    for id in spec.brought_events().into_iter().filter(|id| !events.contains_key(id.as_str())) {
        unknown_event(spec, id, &events, report);
    }
    check_rolled_too(spec, report);
    let reach = Reach::new(spec, route);
    for placed in spec.placed_scenes() {
        for later in &placed.scene.later {
            check_later(spec, later, report);
            if let Some(why) = reach.why_never(&placed, later, &events) {
                report.add(later.event.span.warning(format!("this consequence can never come: {why}")));
            }
        }
    }
    check_loops(&events, report);
}

fn unknown_event(spec: &ScenarioSpec, id: &Id, events: &Events, report: &mut Report) {
    if report.is_full() {
        return;
    }
    let Some(inner) = spec.placed_scenes().into_iter().find(|placed| placed.id == id) else {
        return report.unknown(&id.span, "event", id, events.keys().copied());
    };
    let (name, outer, line) = (&id.value, &inner.event.0.value, inner.id.span.line);
    let hint =
        format!("`{name}` on line {line} is a part of `{outer}`; to make it an event, line it up with `{outer}`");
    report.add(id.span.error(format!("unknown event `{name}`")).hint(hint));
}

/// A consequence in a table that is rolled would come before its cause.
fn check_rolled_too(spec: &ScenarioSpec, report: &mut Report) {
    let mut brought: HashSet<&str> = spec.brought_events().into_iter().map(|id| id.as_str()).collect();
    // One that comes round again by its own doing may well start by chance.
    for placed in spec.placed_scenes() {
        let next = placed.scene.later.iter().map(|later| &later.event).chain(&placed.scene.goto);
        for own in next.filter(|id| id.value == placed.event.0.value) {
            brought.remove(own.as_str());
        }
    }
    for (table_id, table) in spec.events.iter().filter(|(_, table)| is_rolled(table)) {
        let is_left_open = |event: &Scene| {
            event.weight.is_none() && event.chance.is_none() && event.when.is_none() && event.needs.is_none()
        };
        if let Some((id, _)) = table.entries().find(|(id, event)| brought.contains(id.as_str()) && is_left_open(event))
        {
            let message = format!("`{}` is brought by a stop or another event, but can also come by chance", id.value);
            let hint = format!(
                "put it in a table with `after: []`, which `{}` lacks; if both are meant, give it a `weight` or `chance`",
                table_id.value
            );
            report.add(id.span.warning(message).hint(hint));
        }
    }
}

fn is_rolled(table: &EventTable) -> bool {
    table.after.as_ref().is_none_or(|after| !after.is_empty())
}

fn check_later(spec: &ScenarioSpec, later: &Spanned<Later>, report: &mut Report) {
    let times = [later.stops.is_some(), later.days.is_some(), later.at.is_some()];
    if times.into_iter().filter(|is_given| *is_given).count() != 1 {
        let error = later.span.error("`later` takes one of `stops`, `days` and `at`");
        report.add(error.hint(format!("write later: {{ event: {}, stops: 2 }}", later.event.value)));
    }
    if let Some(stop) = later.at.as_ref().filter(|stop| !spec.route.contains_key(*stop)) {
        report.unknown(&stop.span, "stop", stop, ids(&spec.route));
    }
}

/// How early on the route each event can happen, and how much of the route is then left.
struct Reach<'a> {
    spec: &'a ScenarioSpec,
    /// For the events that only stops bring: the first such stop.
    first_stop: HashMap<&'a str, usize>,
    /// For each stop, the most stops that can follow it.
    stops_left: Vec<i64>,
    turns_back: bool,
}

impl<'a> Reach<'a> {
    fn new(spec: &'a ScenarioSpec, route: &Route) -> Self {
        let mut first_stop = HashMap::new();
        for (index, stop) in spec.route.values().enumerate().rev() {
            first_stop.extend(stop.event.iter().map(|id| (id.as_str(), index)));
        }
        let rolled = spec.events.values().filter(|table| is_rolled(table));
        let mut elsewhere: HashSet<&str> = rolled.flat_map(EventTable::entries).map(|(id, _)| id.as_str()).collect();
        for scene in spec.scenes() {
            elsewhere.extend(scene.later.iter().map(|later| &later.event).chain(&scene.goto).map(|id| id.as_str()));
        }
        first_stop.retain(|id, _| !elsewhere.contains(id));
        let mut stops_left = vec![0; route.0.len()];
        for (index, stop) in route.0.iter().enumerate().rev() {
            stops_left[index] = stop.ways.iter().map(|way| 1 + stops_left[way.to]).max().unwrap_or(0);
        }
        Self { spec, first_stop, stops_left, turns_back: route.0.iter().any(|stop| stop.turns_back) }
    }

    fn index_of(&self, stop: Option<&Id>) -> Option<usize> {
        self.spec.route.get_index_of(stop?)
    }

    fn why_never(&self, placed: &PlacedScene, later: &Later, events: &Events) -> Option<String> {
        if self.turns_back {
            return None;
        }
        let (event_id, event) = placed.event;
        let needed = [event, placed.scene].map(|scene| self.index_of(scene.needs.as_ref()?.past.as_ref()));
        let earliest = needed.into_iter().flatten().chain(self.first_stop.get(event_id.as_str()).copied()).max();
        let earliest = earliest.unwrap_or(0);
        let (here, left) = (&self.spec.route.get_index(earliest)?.0.value, self.stops_left[earliest]);
        if later.stops.as_ref().is_some_and(|stops| stops.0 > left) {
            return Some(format!("this happens at `{here}` or beyond, and the route ends sooner, with {left} to go"));
        }
        let at = self.index_of(later.at.as_ref());
        if at.is_some_and(|at| at <= earliest) {
            return Some(format!("this happens at `{here}` or beyond, and so the party has reached that stop already"));
        }
        let before = events.get(later.event.as_str())?.needs.as_ref()?.before.as_ref()?;
        if self.index_of(Some(before))? <= at.unwrap_or(earliest) {
            return Some(format!("it needs to be before `{}`, and by then the party is not", before.value));
        }
        None
    }
}

/// The `goto` that always follows a scene, with nothing asked or rolled on the way.
fn sure_goto(scene: &Scene) -> Option<&Id> {
    let may_turn_aside = !scene.choices.is_empty() || !scene.outcomes.is_empty() || scene.puzzle.is_some();
    if may_turn_aside { None } else { scene.goto.as_ref() }
}

fn check_loops(events: &Events, report: &mut Report) {
    let mut seen: HashSet<&str> = HashSet::new();
    for start in events.keys() {
        let mut chain: Vec<&str> = Vec::new();
        let (mut id, mut last_goto) = (*start, None);
        while let Some(event) = events.get(id).filter(|event| !event.once && is_always_open(event)) {
            if !seen.insert(id) {
                break;
            }
            chain.push(id);
            let Some(goto) = sure_goto(event) else { break };
            (id, last_goto) = (goto.as_str(), Some(goto));
        }
        if let (Some(goto), Some(first)) = (last_goto, chain.iter().position(|earlier| *earlier == id))
            && sure_goto(events[id]).is_some()
        {
            let round = [&chain[first..], &[id]].concat().join(" -> ");
            let error = goto.span.error(format!("`goto` goes round in a loop with no way out: {round}"));
            report.add(error.hint("take one `goto` out, or put it under a choice"));
        }
    }
}
