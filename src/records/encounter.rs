//! The events with choices that a player has met, over all their journeys.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::engine::language::tr;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::World;

const FORMAT: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Encounter {
    format: u64,
    /// The scenario or mod that has the event. It is the same encounter with any other mods.
    scenario: String,
    event: String,
}

impl Encounter {
    pub fn is_of_a_known_format(&self) -> bool {
        self.format == FORMAT
    }
}

fn all(content: &ScenarioContent) -> IndexSet<Encounter> {
    let asking = content.spec.placed_scenes().into_iter().filter(|placed| !placed.scene.choices.is_empty());
    let encounters = asking.map(|placed| {
        let (id, _) = placed.event;
        let scenario = content.layers.get(id.span.layer()).map_or(content.name(), |layer| &layer.name);
        Encounter { format: FORMAT, scenario: scenario.to_owned(), event: id.value.clone() }
    });
    encounters.collect()
}

/// Those of one journey that are not among `earlier`.
pub fn newly_met(content: &ScenarioContent, world: &World, earlier: &[Encounter]) -> Vec<Encounter> {
    let is_new = |encounter: &Encounter| world.runs_of_event(&encounter.event) > 0 && !earlier.contains(encounter);
    all(content).into_iter().filter(is_new).collect()
}

/// How many of the scenario's encounters are among `met`, in a sentence. None if it has none to meet.
pub fn afterword(content: &ScenarioContent, met: &[Encounter]) -> Option<String> {
    let all = all(content);
    if all.is_empty() {
        return None;
    }
    let count = all.iter().filter(|encounter| met.contains(encounter)).count();
    Some(tr!(content.language(), "saves-encounters", met = count, all = all.len()))
}
