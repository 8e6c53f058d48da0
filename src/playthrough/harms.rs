//! What an edit could take from a journey that moved to it: a mark, a question, or its place in the story.

use std::collections::HashMap;

use super::renames::renames_what_is_stored;
use crate::engine::game::Snapshot;
use crate::engine::save::{Loss, Losses};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::Scene;

/// One point of a journey, as one version of the rules has it.
#[derive(Clone, Copy)]
pub struct Point<'a> {
    pub content: &'a ScenarioContent,
    pub snapshot: &'a Snapshot,
}

/// A journey that would come to harm stays with its old rules for as long as that is so.
pub fn would_harm(old: Point, new: Point, losses: &Losses) -> bool {
    let new_results = &new.content.spec.results;
    let loses_a_mark = old.content.spec.results.keys().any(|id| !new_results.contains_key(id.as_str()));
    let matters = |loss: &Loss| match loss {
        Loss::Stop(_) => true,
        Loss::Event(id) | Loss::StopOfEvent(id) => old.has_a_marked_scene(id),
        _ => false,
    };
    loses_a_mark || losses.iter().any(matters) || moves_past_the_party(old, new)
}

/// Only where a teacher will look for a mark or an answer. Any other author would rather see the edit.
pub fn renames_in_a_lesson(old: Point, new: Point) -> bool {
    let spec = &old.content.spec;
    (!spec.results.is_empty() || spec.scenes().into_iter().any(is_marked)) && renames_what_is_stored(old, new)
}

/// Whether it has a puzzle or a written question.
fn is_marked(scene: &Scene) -> bool {
    scene.write.is_some() || scene.puzzle.is_some()
}

/// Whether something that the journey has stored is gone, so that a result which reads it would start afresh.
pub fn forgets(old: Point, new: Point, losses: &Losses) -> bool {
    let is_gone = |path: &String| old.content.spec.scene(path).is_some() && new.content.spec.scene(path).is_none();
    !losses.is_empty() || old.snapshot.world.story.chosen.iter().any(is_gone)
}

/// A stop or an event that has changed sides would be skipped with no word, or come twice.
fn moves_past_the_party(old: Point, new: Point) -> bool {
    let (before, after) = (old.sides(), new.sides());
    let has_crossed = before.iter().any(|(id, [behind, ahead])| {
        after.get(id).is_some_and(|[now_behind, now_ahead]| (now_behind - behind) * (now_ahead - ahead) < 0)
    });
    let reached = old.reached();
    let is_skipped = |id: &&str| !reached.contains(id) && old.content.spec.route.contains_key(*id);
    // Events along a way are known only by their places on it.
    let [halts, new_halts] = [old, new].map(|point| point.content.halts_behind(&point.snapshot.world.place));
    has_crossed || new.reached().iter().any(is_skipped) || halts != new_halts
}

#[derive(PartialEq, Eq, Hash)]
enum Waypoint<'a> {
    Stop(&'a str),
    Event(&'a str),
}

impl<'a> Point<'a> {
    fn reached(self) -> Vec<&'a str> {
        self.snapshot.world.place.path.iter().map(|stop| self.content.stop_id(*stop)).collect()
    }

    /// How often the route lists each stop and each event, behind the party and ahead of it.
    fn sides(self) -> HashMap<Waypoint<'a>, [i64; 2]> {
        let place = &self.snapshot.world.place;
        let mut sides = HashMap::new();
        let mut count = |waypoint, [behind, ahead]: [i64; 2]| {
            let counts: &mut [i64; 2] = sides.entry(waypoint).or_default();
            *counts = [counts[0] + behind, counts[1] + ahead];
        };
        let side = |is_ahead| if is_ahead { [0, 1] } else { [1, 0] };
        for (index, (id, stop)) in self.content.spec.route.iter().enumerate() {
            count(Waypoint::Stop(id), side(index > place.base()));
            for event in stop.event.iter().chain(&stop.along) {
                count(Waypoint::Event(event), side(index > place.base()));
            }
            let ways_on = stop.next.iter().flat_map(|next| next.values());
            for event in ways_on.flat_map(|way| &way.0.along).flatten() {
                count(Waypoint::Event(event), side(index >= place.base()));
            }
        }
        for event in self.content.halts_behind(place) {
            count(Waypoint::Event(event), [1, -1]);
        }
        sides
    }

    fn has_a_marked_scene(self, event: &str) -> bool {
        let mut scenes = Vec::new();
        if let Some((_, event)) = self.content.spec.event(event) {
            event.collect_into(&mut scenes);
        }
        scenes.into_iter().any(is_marked)
    }
}
