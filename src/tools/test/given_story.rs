//! The parts of a test's `given` that concern a story: its people, and what went before.

use serde_json::{Value as Json, json};

use super::format::{Given, GivenLater};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::suggestion;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{PlacedScene, Role, ScenarioSpec, ids, shorter_ids};
use crate::engine::scenario::yaml::Id;
use crate::engine::world::World;
use crate::engine::world::party::Member;
use crate::engine::world::story::{Cast, Consequence, Due};

pub const UNKNOWN_CAUSE: &str = "an unknown cause";

pub fn unknown<'a>(what: &str, id: &Id, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    id.span.error(format!("unknown {what} `{}`", id.value)).hint(suggestion(id, known))
}

pub fn check_path(spec: &ScenarioSpec, path: &Id) -> Result<(), Diagnostic> {
    if spec.scene(path).is_some() {
        return Ok(());
    }
    Err(unknown("event, choice or outcome", path, spec.placed_scenes().iter().map(|placed| placed.path.as_str())))
}

/// Fills the party with those whom an event casts or needs, before any others. A role for one who is gone is filled too.
pub fn fill_party_for(content: &ScenarioContent, world: &mut World, event: Option<&str>) {
    let mut scenes = Vec::new();
    if let Some(event) = event.and_then(|id| content.spec.event(id)) {
        PlacedScene::of_event(event).collect_into(&mut scenes);
    }
    let people = content.deal_people(None);
    let always = content.spec.party.people.values().filter(|person| person.always).count();
    let mut dealt = people.iter().take(always).cloned().collect::<Vec<_>>();
    // One who is never dealt is taken to have joined, unless this is the very event in which they do.
    let joins_here = |id: &Id| scenes.iter().any(|placed| placed.scene.joins.contains(id));
    // A party that is given in full is left as it is.
    let is_open = world.party.0.len() < content.spec.party.size();
    let outsiders =
        content.spec.party.people.iter().filter(|(id, person)| is_open && !person.is_dealt() && !joins_here(id));
    let outsiders: Vec<Member> = outsiders.map(|(id, person)| content.member_for(id, person)).collect();
    let mut joined = Vec::new();
    let mut call_for = |fits: &dyn Fn(&Member) -> bool| {
        if world.party.0.iter().chain(&dealt).chain(&joined).any(fits) {
            return;
        }
        match people.iter().find(|member| fits(member)) {
            Some(member) => dealt.push(member.clone()),
            None => joined.extend(outsiders.iter().find(|member| fits(member)).cloned()),
        }
    };
    for PlacedScene { scene, .. } in &scenes {
        for role in scene.cast.values() {
            call_for(&|member| role.matches_person_and_traits(member));
        }
        if let Some(needs) = &scene.needs {
            for id in needs.people.iter() {
                call_for(&|member| member.person.as_ref() == Some(id));
            }
            for id in needs.traits.iter() {
                call_for(&|member| member.has_trait(id));
            }
        }
    }
    dealt.extend(people);
    let given = world.party.0.len();
    content.fill_party_from(world, &dealt);
    for member in joined {
        world.party.0.push(content.next_member(world, &[member]));
    }
    let roles = scenes.iter().take(1).flat_map(|placed| placed.scene.cast.values());
    for role in roles.filter(|role| role.dead || role.left) {
        remove_for(content, role, &mut world.party.0, given);
    }
}

fn remove_for(content: &ScenarioContent, role: &Role, members: &mut [Member], given: usize) {
    if members.iter().enumerate().any(|(index, member)| role.fits(index, member)) {
        return;
    }
    if let Some(member) = members[given..].iter_mut().rfind(|member| role.matches_person_and_traits(member)) {
        member.fate = role.dead.then(|| UNKNOWN_CAUSE.into());
        member.left = role.left.then(|| content.words_of_leaving(""));
    }
}

impl Given {
    pub fn apply_story(&self, spec: &ScenarioSpec, world: &mut World) -> Result<(), Diagnostic> {
        for path in &self.chose {
            check_path(spec, path)?;
            for taken in shorter_ids(path) {
                if spec.event(taken).is_some() {
                    world.remember_event(taken);
                    break;
                }
                world.story.chosen.insert(taken.to_owned());
            }
        }
        for later in &self.later {
            let consequence = consequence(spec, world, later)?;
            world.story.waiting.push_back(consequence);
        }
        Ok(())
    }
}

fn consequence(spec: &ScenarioSpec, world: &World, later: &GivenLater) -> Result<Consequence, Diagnostic> {
    let event = &later.event;
    spec.event(event).ok_or_else(|| unknown("event", event, spec.event_ids()))?;
    let due = match (&later.at, later.days) {
        (Some(stop), _) if !spec.route.contains_key(stop) => return Err(unknown("stop", stop, ids(&spec.route))),
        (Some(stop), _) => Due::At(stop.value.clone()),
        (_, Some(days)) => Due::On(world.date.plus_days(days.0).map_err(|why| event.span.error(why))?),
        _ => Due::Stops(later.stops.map_or(0, |stops| stops.0)),
    };
    let mut cast = Cast::new();
    for (role, who) in &later.cast {
        let members = &world.party.0;
        let member = members.iter().position(|member| member.id() == who.as_str() || member.name == who.value);
        cast.insert(role.value.clone(), member.ok_or_else(|| unknown("member", who, members.iter().map(Member::id)))?);
    }
    Ok(Consequence { event: event.value.clone(), due, cast })
}

/// What is still to come, as a `given` writes it.
pub fn later_as_given(world: &World) -> Json {
    let later = world.story.waiting.iter().map(|Consequence { event, due, cast }| {
        let mut later = match due {
            Due::Stops(left) => json!({ "event": event, "stops": left }),
            Due::On(date) => json!({ "event": event, "days": date.days_since(world.date).max(0) }),
            Due::At(stop) => json!({ "event": event, "at": stop }),
        };
        if !cast.is_empty() {
            later["cast"] = cast.iter().map(|(role, member)| (role, world.party.0[*member].id())).collect();
        }
        later
    });
    later.collect()
}
