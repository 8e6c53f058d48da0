//! What the YAML refers to, gathered from all its parts for the checks.

use crate::engine::scenario::format::{Needs, ScenarioSpec, Stop, WaySpec, path_of};
use crate::engine::scenario::yaml::Id;
use crate::engine::world::date::Date;

impl ScenarioSpec {
    /// False too if `start` could not be read at all, so that one mistake is not reported at every price.
    pub fn has_no_money(&self) -> bool {
        self.start.cash.is_none() && self.start.date.value != Date::default()
    }

    /// Every `needs`, and all that is inside each.
    pub fn all_needs(&self) -> Vec<&Needs> {
        let of_scenes = self.scenes().into_iter().filter_map(|scene| scene.needs.as_deref());
        let of_actions = self.actions.values().map(|action| &action.needs);
        let of_ways = self.route.values().flat_map(Stop::ways).map(|way| &way.needs);
        let of_epilogue = self.epilogue.values().map(|paragraph| &paragraph.needs);
        of_scenes.chain(of_actions.chain(of_ways).chain(of_epilogue).flatten()).flat_map(Needs::flattened).collect()
    }

    /// Every use of a picture in the YAML.
    pub fn art_in_use(&self) -> Vec<&Id> {
        let places = self.route.values().map(|stop| &stop.art).chain(self.kinds.values().map(|kind| &kind.art));
        let endings = self.endings.values().map(|ending| &ending.art);
        let people = self.party.people.values().map(|person| &person.art);
        let scenes = self.scenes().into_iter().map(|scene| &scene.art);
        places.chain(endings).chain(people).chain(scenes).flatten().collect()
    }

    /// The events that something in the YAML brings, apart from their own tables.
    pub fn brought_events(&self) -> Vec<&Id> {
        let mut events: Vec<&Id> = self.route.values().flat_map(|stop| &stop.event).collect();
        events.extend(&self.party.after_death);
        events.extend(self.vars.values().chain(self.party.vars.values()).flat_map(|var| var.events()));
        events.extend(self.actions.values().flat_map(|action| &action.event));
        events.extend(self.all_along().filter(|id| !self.events.contains_key(*id)));
        for scene in self.scenes() {
            events.extend(scene.later.iter().map(|later| &later.event).chain(&scene.goto));
        }
        events
    }

    /// The events and tables of every `along`.
    pub fn all_along(&self) -> impl Iterator<Item = &Id> {
        let of_ways = self.route.values().flat_map(|stop| stop.ways()).flat_map(|way| &way.along);
        self.route.values().map(|stop| &stop.along).chain(of_ways).flatten()
    }

    /// Those events, with the pictures, puzzles and endings that scenes name, and the ids of their questions.
    pub fn mentioned_ids(&self) -> Vec<String> {
        let mut ids: Vec<String> = self.brought_events().into_iter().map(|id| id.value.clone()).collect();
        for placed in self.placed_scenes() {
            let scene = placed.scene;
            ids.extend([&scene.art, &scene.puzzle, &scene.ending].into_iter().flatten().map(|id| id.value.clone()));
            let asked = scene.cast.iter().filter(|(_, role)| role.ask.is_some());
            ids.extend(asked.map(|(role, _)| path_of(&placed.path, role)));
            if !scene.choices.is_empty() || scene.write.is_some() {
                ids.push(placed.path);
            }
        }
        ids
    }

    /// The variables that scenes change, and that `needs` looks at.
    pub fn mentioned_vars(&self) -> Vec<&Id> {
        let mut vars: Vec<&Id> = self.all_needs().into_iter().flat_map(|needs| needs.vars.keys()).collect();
        for scene in self.scenes() {
            vars.extend(scene.set.keys().chain(scene.add.keys()));
            vars.extend(scene.members.values().flat_map(|change| change.set.keys().chain(change.add.keys())));
        }
        vars
    }
}

impl Stop {
    pub fn ways(&self) -> impl Iterator<Item = &WaySpec> {
        self.next.iter().flat_map(|next| next.values()).map(|way| &way.0)
    }
}
