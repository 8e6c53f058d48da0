//! What a game cannot safely be played without: its required parts, and sizes that keep its work bounded.
//! All other checks are the checker's.

use super::format::{ScenarioSpec, ids};
use super::glossary::MAX_TERMS;
use super::yaml::Node;
use crate::engine::base::diagnostic::{Kind, Report};
use crate::engine::base::text::{closest, listing};

pub const MAX_PARTY_SIZE: i64 = 50;
const MAX_PEOPLE: usize = 200;
const MAX_ROLES: usize = 8;
const MAX_CHOICES: usize = 100;

pub fn required_parts(merged: &Node, report: &mut Report) {
    const REQUIRED: [&str; 5] = ["title", "start", "route", "actions", "endings"];
    for (key, node) in REQUIRED.iter().filter_map(|key| Some((key, merged.get(key)?))) {
        if node.map().is_some_and(|map| map.is_empty()) {
            report.add(node.span.error(format!("a scenario needs {key}, and this is empty")));
        }
    }
    // A misspelt key has been reported. If it is `extends`, that explains all that is missing.
    let is_written = |wanted: &str| closest(wanted, merged.map().into_iter().flat_map(ids)).is_some();
    let missing: Vec<&str> = REQUIRED.into_iter().filter(|key| merged.get(key).is_none() && !is_written(key)).collect();
    if !missing.is_empty() && !is_written("extends") {
        let error = merged.span.error(format!("a scenario needs {}", listing(&missing, "and")));
        report.add(error.hint("to change an existing trail, name it at the top with `extends`"));
    }
}

pub fn limits(spec: &ScenarioSpec, report: &mut Report) {
    if let Some(size) = spec.party.size.as_ref().filter(|size| !(1..=MAX_PARTY_SIZE).contains(&size.0)) {
        let kind = if size.0 > MAX_PARTY_SIZE { Kind::Limit } else { Kind::Value };
        report.add(size.span.error(format!("a party has from 1 to {MAX_PARTY_SIZE} members")).kind(kind));
    }
    if let Some((word, _)) = spec.glossary.get_index(MAX_TERMS) {
        report.add(word.span.over_limit("the glossary is", format!("{MAX_TERMS} words")));
    }
    let scenes = spec.scenes();
    let roles = spec.casts().into_iter().map(|cast| (cast.keys().nth(MAX_ROLES), MAX_ROLES, "roles"));
    let choices = scenes.iter().map(|scene| (scene.choices.keys().nth(MAX_CHOICES), MAX_CHOICES, "choices"));
    let people = (spec.party.people.keys().nth(MAX_PEOPLE), MAX_PEOPLE, "people");
    for (extra, limit, things) in roles.chain(choices).chain([people]) {
        report.extend(extra.map(|id| id.span.over_limit("this is", format!("{limit} {things}"))));
    }
}
