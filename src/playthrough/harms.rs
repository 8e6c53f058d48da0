//! What an edit could take from a journey that moved to it: a mark, a question, or its place in the story.

use std::collections::HashMap;

use crate::engine::game::Snapshot;
use crate::engine::save::{Loss, Losses};
use crate::engine::scenario::ScenarioContent;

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
        Loss::Event(id) | Loss::StopOfEvent(id) => old.is_marked(id),
        _ => false,
    };
    loses_a_mark || losses.iter().any(matters) || moves_past_the_party(old, new)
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

    /// How often the route lists each stop and each stop's event, up to the party and beyond it.
    fn sides(self) -> HashMap<Waypoint<'a>, [i64; 2]> {
        let mut sides = HashMap::new();
        for (index, (id, stop)) in self.content.spec.route.iter().enumerate() {
            let side = usize::from(index > self.snapshot.world.place.base());
            let events = stop.event.iter().map(|event| Waypoint::Event(event));
            for waypoint in events.chain([Waypoint::Stop(id)]) {
                sides.entry(waypoint).or_insert([0, 0])[side] += 1;
            }
        }
        sides
    }

    /// Whether an event has a puzzle or a written question, which a teacher will look for.
    fn is_marked(self, event: &str) -> bool {
        let mut scenes = Vec::new();
        if let Some((_, event)) = self.content.spec.event(event) {
            event.collect_into(&mut scenes);
        }
        scenes.iter().any(|scene| scene.write.is_some() || scene.puzzle.is_some())
    }
}
