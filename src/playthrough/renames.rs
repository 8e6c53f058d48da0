//! Telling a rename from a deletion. What is deleted is named by nothing any more, but a journey that moved to a new
//! name would start afresh under it, and meet the wrong questions.

use std::collections::HashSet;

use super::harms::Point;
use crate::engine::scenario::format::{ScenarioSpec, ids};

/// Whether something that the journey has is gone, and another of its kind is new.
pub fn renames_what_is_stored(old: Point, new: Point) -> bool {
    let (world, specs) = (&old.snapshot.world, [&old.content.spec, &new.content.spec]);
    let is_renamed = |ids_in: fn(&ScenarioSpec) -> HashSet<String>, is_stored: &dyn Fn(&str) -> bool| {
        let [before, after] = specs.map(ids_in);
        !after.is_subset(&before) && before.difference(&after).any(|id| is_stored(id))
    };
    let members = || world.party.0.iter();
    let is_waiting = |event: &str| world.story.waiting.iter().any(|consequence| consequence.event == event);
    is_renamed(|spec| ids(&spec.vars).chain(ids(&spec.party.vars)).map(String::from).collect(), &|_| true)
        || is_renamed(|spec| ids(&spec.items).map(String::from).collect(), &|_| true)
        || is_renamed(|spec| ids(&spec.party.people).map(String::from).collect(), &|id| {
            world.party.place_of(id).is_some()
        })
        || is_renamed(traits, &|id| members().any(|member| member.has_trait(id)))
        || is_renamed(paths, &|path| world.remembers(path) || is_waiting(path))
}

fn traits(spec: &ScenarioSpec) -> HashSet<String> {
    spec.traits_given().into_iter().map(|id| id.value.clone()).collect()
}

fn paths(spec: &ScenarioSpec) -> HashSet<String> {
    spec.placed_scenes().into_iter().map(|placed| placed.path).collect()
}
