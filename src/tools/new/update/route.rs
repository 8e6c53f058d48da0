//! Writing a list of stops into a trail's `route`.

use serde_json::{Value, json};

use super::Edited;
use super::Project;
use super::merge::{Entry, Fields, filled, merge};
use super::quiz::EVENT;
use super::record::SheetRecord;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::Source;
use crate::engine::base::text::parse_whole;
use crate::engine::scenario::yaml::{self};
use crate::tools::new::stops::Stop;
use crate::tools::new::template::Template;
use crate::tools::table::{Purpose, Remark};
use crate::tools::yaml_writer::inline;

/// What a whole trail starts with, for a route of this length.
pub fn food_for(distance: i64) -> String {
    (distance / 2 + 6).to_string()
}

pub fn write(project: &mut Project, stops: &[Stop], record: &mut SheetRecord) -> Edited<Vec<Remark>> {
    let spec = &project.content.spec;
    let mut rows: Vec<Entry> = stops.iter().map(|stop| (stop.row, fields_of(stop, project.template))).collect();
    if spec.store_rate(0).is_some() {
        rows[0].1.insert("store".into(), "100%".into());
    }
    let (file, mut block) = project.route()?;
    let old_length = block.entries.values().filter_map(|text| distance_in(text)).max();
    let mut remarks = Vec::new();
    for (id, mut fields) in merge(&mut [&mut block], rows, record, Purpose::Route, &mut remarks)? {
        if fields["distance"] != 0 && spec.event_ids().any(|id| id == EVENT) {
            fields.insert("event".into(), EVENT.into());
        }
        block.set(&id, Some(&inline(&Value::Object(fields))));
    }
    block.set("$replace", Some("true"));
    // A stop with no distance stays behind the one above it.
    let mut length = 0;
    let mut place = |id: &String, text: &String| {
        length = distance_in(text).unwrap_or(length);
        if id.starts_with('$') { -1 } else { length }
    };
    let places: Vec<i64> = block.entries.iter().map(|(id, text)| place(id, text)).collect();
    let mut placed: Vec<_> = places.iter().zip(block.entries).collect();
    placed.sort_by_key(|(place, _)| **place);
    block.entries = placed.into_iter().map(|(_, entry)| entry).collect();
    project.files[file] = block.text();
    project.edit(&["items"], |items| {
        let food = items.node.get("food").and_then(|food| food.get("start")?.text());
        let is_as_made = food.is_some() && food == old_length.map(food_for).as_deref();
        let wanted = food_for(places.iter().copied().max().unwrap_or(0));
        if is_as_made && food != Some(&wanted) { items.set_field("food", "start", Some(&wanted)) } else { Ok(()) }
    })?;
    Ok(remarks)
}

/// `text` is one entry of the route.
fn distance_in(text: &str) -> Option<i64> {
    let entry = yaml::parse(&Source::new("", text), &mut Report::default()).ok()?;
    parse_whole(entry.map()?.values().next()?.get("distance")?.text()?)
}

fn fields_of(stop: &Stop, template: &Template) -> Fields {
    // A name that is only a call of `game::text` would give way to that message, unless a space follows it.
    let name = if stop.name.starts_with("${game::text(") { format!("{} ", stop.name) } else { stop.name.clone() };
    let fields = [
        ("name", json!(name)),
        ("distance", json!(stop.distance)),
        ("article", json!((stop.name == template.word("start")).then(|| template.word("start_article")))),
        ("kind", json!(stop.kind)),
        ("data", json!(stop.depth.map(|depth| json!({ "depth": depth })))),
        // An `about` may hold formulas, and this is the one that gives a plain `$`.
        ("about", json!(stop.about.replace("${", "${\"$\"}{"))),
    ];
    filled(fields)
}
