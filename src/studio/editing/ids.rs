//! The ids that a key asks for, and those that a trail has.

use indexmap::IndexMap;

use super::Cursor;
use super::keys::Keys;
use crate::engine::base::text::{excerpt, one_line};
use crate::engine::scenario::format::EVERYONE;
use crate::engine::scenario::is_yaml;
use crate::engine::scenario::yaml::Node;
use crate::mods::built_in;
use crate::studio::opening::{Kind, kind_of};
use crate::studio::paths::folder_of;

/// Each id, with a few words on what it is.
pub type Ids = IndexMap<String, String>;

/// The ids that may be the value at this path.
pub fn for_value(cursor: &Cursor, keys: &Keys, path: &[&str]) -> Ids {
    let under = |table: &str| declared(cursor, keys, table);
    let events = || under("events.*.pick").into_iter().chain(under("events.*.each")).collect::<Ids>();
    match path {
        ["extends" | "scenario"] => bare(built_in::scenario_names()),
        ["include"] => own_files(cursor, is_yaml),
        [.., "image"] => own_files(cursor, |path| kind_of(path) == Kind::Pictures),
        [.., "script" | "arrive" | "each_day"] | ["helpers", _] => own_files(cursor, |path| path.ends_with(".rhai")),
        [.., "along"] => events().into_iter().chain(under("events")).collect(),
        [.., "event" | "goto" | "at_min" | "at_max" | "after_death"] | ["rules", "short", _] => events(),
        [.., "ending"] => under("endings"),
        [_, .., "art"] => under("art"),
        [.., "puzzle"] => under("puzzles"),
        [.., "kind"] => under("kinds"),
        [.., "past" | "before" | "at"] | ["route", _, "$after" | "$before"] => under("route"),
        [.., "person" | "joins"] => under("party.people"),
        ["events", _, "after"] | [.., "action"] => under("actions"),
        [.., "trait" | "without" | "gains" | "loses"] => {
            let people = cursor.content.iter().flat_map(|content| content.spec.party.people.values());
            let given = people.flat_map(|person| &person.traits).map(|id| id.value.clone());
            bare(given).into_iter().chain(under("party.traits")).collect()
        }
        [.., "chose"] => {
            bare(cursor.content.iter().flat_map(|content| content.spec.placed_scenes()).map(|placed| placed.path))
        }
        _ => Ids::new(),
    }
}

/// The ids that may be the keys of the map at this path.
pub fn for_keys(cursor: &Cursor, keys: &Keys, path: &[&str]) -> Ids {
    let under = |table: &str| declared(cursor, keys, table);
    match path {
        [_, .., "items" | "daily" | "short" | "limits"] => under("items"),
        [.., "members" | "people", _, "set" | "add" | "vars"] => under("party.vars"),
        ["party", "vars"] => Ids::new(),
        [_, .., "set" | "add" | "vars"] => under("vars"),
        [.., "next"] => under("route"),
        [.., "advice"] => under("party.people"),
        [.., "members"] => {
            let roles = (0..keys.all.len()).map(|index| keys.path(index)).filter_map(|role| match role.as_slice() {
                [scene @ .., "cast", name] if path.starts_with(scene) => Some((*name).to_owned()),
                _ => None,
            });
            bare(roles.chain([EVERYONE.to_owned()]))
        }
        _ => Ids::new(),
    }
}

fn bare(ids: impl Iterator<Item = String>) -> Ids {
    ids.map(|id| (id, String::new())).collect()
}

/// As the file at the cursor would name them.
fn own_files(cursor: &Cursor, is_wanted: impl Fn(&str) -> bool) -> Ids {
    let folder = folder_of(cursor.file);
    let paths = cursor.workspace.files.iter().map(|(path, _)| path.to_string_lossy().replace('\\', "/"));
    let wanted = paths.filter(|path| is_wanted(path) && path != cursor.file && !path.starts_with("tests/"));
    bare(wanted.map(|path| path.trim_start_matches("scripts/").trim_start_matches(folder).to_owned()))
}

/// The keys of a table, in the trail as it was last read and in the text as it now is. A `*` is any key.
pub fn declared(cursor: &Cursor, keys: &Keys, table: &str) -> Ids {
    let (mut nodes, mut written) = (Vec::from_iter(cursor.content.iter().map(|content| &content.merged)), vec![None]);
    for step in table.split('.') {
        let fits = |name: &str| step == "*" || step == name;
        let entries = nodes.into_iter().filter_map(Node::map).flatten();
        nodes = entries.filter(|(key, _)| fits(key)).map(|(_, node)| node).collect();
        let children = written.into_iter().flat_map(|parent| keys.children(parent));
        written = children.filter(|index| fits(&keys.all[*index].name)).map(Some).collect();
    }
    let entries = nodes.into_iter().filter_map(Node::map).flatten();
    let mut ids: Ids = entries.map(|(id, node)| (id.value.clone(), summary(node))).collect();
    for index in written.into_iter().flat_map(|parent| keys.children(parent)) {
        ids.entry(keys.all[index].name.clone()).or_default();
    }
    ids.retain(|id, _| !id.starts_with('$'));
    ids
}

fn summary(node: &Node) -> String {
    let words = ["name", "label", "says", "alt", "about"].into_iter().find_map(|key| node.get(key)?.text());
    words.filter(|words| !words.starts_with("${")).map(|words| excerpt(&one_line(words))).unwrap_or_default()
}
