//! Checks on the party, its people and their traits.

use indexmap::IndexSet;

use super::declared::DeclaredVars;
use super::scenes::check_values;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::label_for;
use crate::engine::scenario::MAX_PARTY_SIZE;
use crate::engine::scenario::format::{ScenarioSpec, ids};
use crate::engine::scenario::yaml::Id;
use crate::engine::world::party::{Member, Party};

const MEMBER_PROPERTIES: [&str; 4] = ["name", "alive", "fate", "is_leader"];

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    let party = &spec.party;
    check_names(party.names.iter().take(2 * MAX_PARTY_SIZE as usize).map(|name| (name, name.value.clone())), report);
    for id in party.vars.keys().filter(|id| MEMBER_PROPERTIES.contains(&id.as_str())) {
        report.add(id.span.error(format!("every member has `{}` already", id.value)).hint("pick another name"));
    }
    if party.people.keys().any(|id| report.has_error_at(&id.span)) {
        return;
    }
    check_names(party.people.iter().map(|(id, person)| (id, person.name.clone().unwrap_or(label_for(id)))), report);
    for person in party.people.values() {
        check_values(DeclaredVars::of_members(spec), &person.vars, report);
    }
    if let Some((id, _)) = party.people.iter().filter(|(_, person)| person.always).nth(party.size()) {
        let error = id.span.error(format!("`{}` always comes, but the party is full by then", id.value));
        report.add(error.hint("raise `party.size`"));
    }
    check_what_is_asked_for(spec, report);
}

fn check_names<'a>(names: impl Iterator<Item = (&'a Id, String)>, report: &mut Report) {
    let mut so_far = Party::default();
    for (written, name) in names {
        if let Err(why) = so_far.check_name(&name) {
            report.add(written.span.error("this name cannot be used").hint(why));
        }
        so_far.0.push(Member { name, ..Member::default() });
    }
}

fn check_what_is_asked_for(spec: &ScenarioSpec, report: &mut Report) {
    let (scenes, needs, people) = (spec.scenes(), spec.all_needs(), &spec.party.people);
    let changes = scenes.iter().flat_map(|scene| scene.members.values());
    let roles = spec.casts().into_iter().flat_map(|cast| cast.values());
    let given = spec.traits_given().into_iter();
    let known: IndexSet<&str> = given.chain(spec.party.traits.keys()).map(|id| id.as_str()).collect();

    let mut traits: Vec<&Id> = needs.iter().flat_map(|needs| &needs.traits).collect();
    traits.extend(roles.clone().flat_map(|role| role.traits.iter().chain(&role.without)));
    traits.extend(changes.flat_map(|change| &change.loses));
    for id in traits.into_iter().filter(|id| !known.contains(id.as_str())) {
        report.unknown(&id.span, "trait", id, known.iter().copied());
    }
    let named = needs.iter().flat_map(|needs| &needs.people).chain(roles.flat_map(|role| &role.person));
    for id in named.filter(|id| !people.contains_key(*id)) {
        report.unknown(&id.span, "person", id, ids(people));
    }
}
