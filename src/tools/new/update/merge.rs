//! Laying a sheet's rows over the entries that it gave before, so that ids and the author's own edits stay.

use std::collections::{HashMap, HashSet, VecDeque};

use indexmap::IndexMap;
use serde_json::Value;
use strsim::sorensen_dice;

use super::Edited;
use super::block::Block;
use super::record::SheetRecord;
use crate::engine::base::hash::stable_hash;
use crate::engine::base::text::{folded, id_for};
use crate::engine::scenario::yaml::{Node, NodeKind};
use crate::tools::table::{Purpose, Remark};
use crate::tools::yaml_writer::inline;

/// With more pairs of rows and entries left over than this, the sheet is another one.
const MAX_COMPARISONS: usize = 250_000;

pub type Fields = serde_json::Map<String, Value>;

pub type Entries = IndexMap<String, Fields>;

/// What a row gives, after that row's number.
pub type Entry = (Option<usize>, Fields);

/// The keys that a sheet fills, the title first. Those of one group make sense only together.
fn groups(purpose: Purpose) -> &'static [&'static [&'static str]] {
    match purpose {
        Purpose::Route => &[&["name"], &["distance"], &["article"], &["kind"], &["data"], &["about"], &["store"]],
        Purpose::Quiz => &[&["ask"], &["answer", "wrong", "in_order"], &["why"]],
    }
}

/// Without those that are empty.
pub fn filled<const N: usize>(fields: [(&str, Value); N]) -> Fields {
    let is_empty = |value: &Value| texts_of(Some(value)).concat().is_empty() || value.is_null();
    fields.into_iter().filter(|(_, value)| !is_empty(value)).map(|(key, value)| (key.into(), value)).collect()
}

/// The map under each id.
pub fn entries_in(block: &Block) -> impl Iterator<Item = (String, Fields)> {
    let entries = block.node.map().into_iter().flatten();
    entries.filter_map(|(id, node)| Some((id.value.clone(), value_of(node).as_object()?.clone())))
}

fn value_of(node: &Node) -> Value {
    match &node.kind {
        NodeKind::List(list) => list.iter().map(value_of).collect(),
        NodeKind::Map(map) => map.iter().map(|(key, node)| (key.value.clone(), value_of(node))).collect(),
        _ => node.text().into(),
    }
}

/// Its single values in a row, as text, since YAML that is read has only that.
pub fn texts_of(value: Option<&Value>) -> Vec<String> {
    match value {
        Some(Value::String(text)) => vec![text.trim().to_owned()],
        Some(Value::Array(list)) => list.iter().flat_map(|one| texts_of(Some(one))).collect(),
        Some(Value::Object(map)) => map.values().flat_map(|one| texts_of(Some(one))).collect(),
        other => other.map(inline).into_iter().collect(),
    }
}

fn part(fields: &Fields, group: &[&str]) -> Vec<Vec<String>> {
    group.iter().map(|key| texts_of(fields.get(*key))).collect()
}

/// What an entry is known by: its name and distance, or its question and all its options.
fn identity(id: &str, fields: &Fields, purpose: Purpose) -> [String; 2] {
    [0, 1].map(|group| {
        let mut texts = part(fields, groups(purpose)[group]).concat();
        texts.sort();
        texts.dedup();
        if texts.is_empty() && group == 0 { id.replace('-', " ") } else { folded(&texts.join("\n")) }
    })
}

/// For each row, the id of the earlier entry that it is. Only those of `mendable` may differ in their titles.
fn find_ids(rows: &[Entry], earlier: &Entries, mendable: usize, purpose: Purpose) -> Vec<Option<usize>> {
    let new: Vec<[String; 2]> = rows.iter().map(|(_, fields)| identity("", fields, purpose)).collect();
    let old: Vec<[String; 2]> = earlier.iter().map(|(id, fields)| identity(id, fields, purpose)).collect();
    let (mut found, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for length in [2, 1] {
        let mut waiting: HashMap<&[String], VecDeque<usize>> = HashMap::new();
        for at in (0..old.len()).filter(|at| !is_taken[*at]) {
            waiting.entry(&old[at][..length]).or_default().push_back(at);
        }
        for (one, place) in new.iter().zip(&mut found).filter(|(_, place)| place.is_none()) {
            *place = waiting.get_mut(&one[..length]).and_then(VecDeque::pop_front).inspect(|at| is_taken[*at] = true);
        }
    }
    let rows: Vec<usize> = (0..new.len()).filter(|row| found[*row].is_none()).collect();
    let entries: Vec<usize> = (0..mendable).filter(|at| !is_taken[*at]).collect();
    // A stop may be renamed where it stands, or mended and moved. A reworded question keeps most of its answers.
    let likeness = |[title, rest]: &[String; 2], [old_title, old_rest]: &[String; 2]| {
        let likeness = sorensen_dice(title, old_title);
        match purpose {
            Purpose::Route => (rest == old_rest || likeness >= 0.7).then_some(likeness),
            Purpose::Quiz => (likeness >= 0.55 && sorensen_dice(rest, old_rest) >= 0.65).then_some(likeness),
        }
    };
    let pairs = rows.iter().flat_map(|row| entries.iter().map(move |at| (*row, *at)));
    let pairs = pairs.take(MAX_COMPARISONS).filter_map(|(row, at)| Some((likeness(&new[row], &old[at])?, row, at)));
    let mut pairs: Vec<(f64, usize, usize)> = pairs.collect();
    pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (_, row, at) in pairs {
        if found[row].is_none() && !is_taken[at] {
            (found[row], is_taken[at]) = (Some(at), true);
        }
    }
    found
}

/// Made from its words, so that it is the same wherever the row stands.
fn new_id(fields: &Fields, purpose: Purpose, is_free: impl Fn(&String) -> bool) -> String {
    let title = part(fields, groups(purpose)[0]).concat().concat();
    let stem: String = match purpose {
        Purpose::Route => id_for(&title).chars().take(50).collect(),
        Purpose::Quiz => {
            let words: String = id_for(&title).split_inclusive('-').take(4).flat_map(str::chars).take(30).collect();
            id_for(&format!("{words} {:03x}", stable_hash(title.bytes()) & 0xfff))
        }
    };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Changes and removes the blocks' entries as the rows have changed, and returns those that are to be added.
pub fn merge(
    blocks: &mut [&mut Block],
    rows: Vec<Entry>,
    record: &mut SheetRecord,
    purpose: Purpose,
    remarks: &mut Vec<Remark>,
) -> Edited<Vec<(String, Fields)>> {
    let present =
        blocks.iter().enumerate().flat_map(|(at, block)| entries_in(block).map(move |(id, own)| (id, (at, own))));
    let present: IndexMap<String, (usize, Fields)> = present.collect();
    let before = std::mem::take(&mut record.entries);
    let mut earlier = before.clone();
    for (id, fields) in present.iter().map(|(id, (_, own))| (id, own)).chain(&record.removed) {
        earlier.entry(id.clone()).or_insert_with(|| fields.clone());
    }
    let mut places = find_ids(&rows, &earlier, if before.is_empty() { present.len() } else { before.len() }, purpose);
    // With no record, a route that has little in common with the sheet is another route.
    let replaces_all =
        before.is_empty() && purpose == Purpose::Route && 2 * places.iter().flatten().count() <= present.len();
    if replaces_all {
        places = find_ids(&rows, &earlier, 0, purpose);
    }
    let mut added = Vec::new();
    for ((row, fields), place) in rows.into_iter().zip(places) {
        let is_free = |id: &String| !earlier.contains_key(id) && !record.entries.contains_key(id);
        let known = place.and_then(|at| earlier.get_index(at)).map(|(id, _)| id.clone());
        let id = known.unwrap_or_else(|| new_id(&fields, purpose, is_free));
        let kinds = match (present.get(&id), before.get(&id)) {
            (Some((at, own)), old) => update(blocks[*at], &id, [own, &fields], old, purpose)?,
            (None, Some(_)) => vec!["stays-deleted"],
            (None, None) => {
                added.push((id.clone(), fields.clone()));
                if present.is_empty() { vec![] } else { vec!["added"] }
            }
        };
        remarks.extend(kinds.into_iter().map(|kind| Remark { row, ..Remark::note(kind) }));
        record.removed.shift_remove(&id);
        record.entries.insert(id, fields);
    }
    let kept: HashSet<&String> = record.entries.keys().collect();
    let gone = before.iter().filter(|(id, _)| !kept.contains(id));
    record.removed.extend(gone.map(|(id, old)| (id.clone(), old.clone())));
    for (id, (at, own)) in present.iter().filter(|(id, _)| !kept.contains(id)) {
        let is_as_made = |old: &Fields| {
            let is_same = |key: &String| {
                texts_of(own.get(key)) == texts_of(old.get(key)) || own.get(key) == Some(&super::quiz::EVENT.into())
            };
            own.keys().chain(old.keys()).all(is_same) && !blocks[*at].entries[id].contains('#')
        };
        let kind = match before.get(id) {
            Some(old) if is_as_made(old) => "removed",
            None if !replaces_all => "not-in-the-sheet",
            _ => "commented-out",
        };
        if kind == "commented-out" {
            blocks[*at].keep_as_comment(id);
        }
        if kind != "not-in-the-sheet" {
            blocks[*at].entries.shift_remove(id);
        }
        remarks.push(Remark::note(kind).with("name", texts_of(own.get(groups(purpose)[0][0])).first().unwrap_or(id)));
    }
    Ok(added)
}

/// Takes what changed in the sheet, unless the author changed that too. Returns the ids of what there is to tell.
fn update(
    block: &mut Block,
    id: &str,
    [own, new]: [&Fields; 2],
    old: Option<&Fields>,
    purpose: Purpose,
) -> Edited<Vec<&'static str>> {
    let mut kinds = Vec::new();
    for group in groups(purpose).iter().filter(|group| part(own, group) != part(new, group)) {
        let kind = match old.map(|old| part(old, group)) {
            Some(old) if old == part(new, group) => continue,
            Some(old) if old == part(own, group) => "changed",
            Some(_) => "kept-yours",
            None if part(new, group).concat().is_empty() => continue,
            None if part(own, group).concat().is_empty() => "changed",
            None => "replaced",
        };
        if !kinds.contains(&kind) {
            kinds.push(kind);
            if kind == "replaced" {
                block.keep_as_comment(id);
            }
        }
        for key in group.iter().filter(|_| kind != "kept-yours") {
            block.set_field(id, key, new.get(*key).map(inline).as_deref())?;
        }
    }
    Ok(kinds)
}
