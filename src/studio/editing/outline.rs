//! The parts of a trail, each with its place.

use serde::Serialize;

use super::keys::Keys;
use super::{Cursor, Place};
use crate::engine::base::text::label_for;
use crate::engine::scenario::yaml::Id;
use crate::engine::scenario::{ScenarioContent, is_yaml};

#[derive(Serialize)]
pub struct Outline {
    stops: Vec<Part>,
    /// The distance of each stop from the start.
    distances: Vec<i64>,
    unit: String,
    has_money: bool,
    events: Vec<Part>,
    people: Vec<Part>,
    items: Vec<Part>,
    pictures: Vec<Part>,
    /// The ids of those that have a picture.
    pictured_stops: Vec<String>,
    pictured_events: Vec<String>,
}

#[derive(Serialize)]
struct Part {
    id: String,
    name: String,
    place: Place,
}

fn part(id: &Id, name: Option<String>) -> Part {
    Part { id: id.value.clone(), name: name.unwrap_or_else(|| label_for(id)), place: Place::from(&id.span) }
}

pub fn of(content: &ScenarioContent) -> Outline {
    let spec = &content.spec;
    // A mod's own entry for an inherited part is where its author wants to be taken.
    let own = |table: &str, mut part: Part| {
        if let Some(node) = content.merged.get(table).and_then(|table| table.get(&part.id)) {
            part.place = Place::from(&node.span);
        }
        part
    };
    let stops = spec.route.keys().enumerate().map(|(index, id)| own("route", part(id, Some(content.stop_name(index)))));
    let events = || spec.events.values().flat_map(|table| table.entries());
    Outline {
        stops: stops.collect(),
        distances: (0..spec.route.len()).map(|stop| content.true_route.distance_of(stop)).collect(),
        unit: spec.units.distance.many.clone(),
        has_money: spec.start.cash.is_some(),
        events: events().map(|(id, _)| part(id, None)).collect(),
        people: spec.party.people.iter().map(|(id, person)| part(id, person.name.clone())).collect(),
        items: spec.items.iter().map(|(id, item)| own("items", part(id, item.name.clone()))).collect(),
        pictures: spec.art.keys().map(|id| part(id, None)).collect(),
        pictured_stops: spec
            .route
            .iter()
            .filter(|(_, stop)| stop.art.is_some())
            .map(|(id, _)| id.value.clone())
            .collect(),
        pictured_events: events().filter(|(_, event)| event.art.is_some()).map(|(id, _)| id.value.clone()).collect(),
    }
}

/// The id of the event, stop, action or puzzle that the cursor is in.
pub fn subject(cursor: &Cursor) -> Option<String> {
    if !is_yaml(cursor.file) {
        return user_of_script(cursor.content.as_ref()?, cursor.file);
    }
    let keys = Keys::of(cursor.text);
    let line_start = cursor.text[..cursor.offset].rfind('\n').map_or(0, |end| end + 1);
    let first_letter = cursor.text.len() - cursor.text[line_start..].trim_start_matches(' ').len();
    match keys.path(keys.at(cursor.offset.max(first_letter))?).as_slice() {
        ["events", _, "pick" | "each", id, ..] | ["route" | "actions" | "puzzles", id, ..] => Some((*id).to_owned()),
        _ => None,
    }
}

fn user_of_script(content: &ScenarioContent, file: &str) -> Option<String> {
    let (name, _) = content.scripts.iter().find(|(_, source)| source.name == file)?;
    let tables = content.merged.get("events").and_then(|events| events.map()).into_iter().flatten();
    let events = tables.flat_map(|(_, table)| [table.get("pick"), table.get("each")]);
    let all = events.chain(["actions", "puzzles"].map(|key| content.merged.get(key))).flatten();
    let mut entries = all.filter_map(|table| table.map()).flatten();
    let (id, _) = entries.find(|(_, node)| node.get("script").and_then(|script| script.text()) == Some(name))?;
    Some(id.value.clone())
}
