//! What a journey remembers, and what is still to come of it, as a save holds them.

use serde::{Deserialize, Serialize};

use super::losses::{Loss, Losses};
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::date::Date;
use crate::engine::world::story::{Cast, Consequence, Due, Story};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct SavedStory {
    chosen: Vec<String>,
    waiting: Vec<SavedConsequence>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct SavedConsequence {
    event: String,
    due: SavedDue,
    /// Each role, with a place in the saved party.
    cast: Cast,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedDue {
    Stops(i64),
    On(String),
    At(String),
}

impl SavedStory {
    pub fn new(story: &Story) -> Self {
        let waiting = story.waiting.iter().map(|Consequence { event, due, cast }| {
            let due = match due {
                Due::Stops(left) => SavedDue::Stops(*left),
                Due::On(date) => SavedDue::On(date.to_string()),
                Due::At(stop) => SavedDue::At(stop.clone()),
            };
            SavedConsequence { event: event.clone(), due, cast: cast.clone() }
        });
        Self { chosen: story.chosen.iter().cloned().collect(), waiting: waiting.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.chosen.is_empty() && self.waiting.is_empty()
    }

    /// An event that can no longer come is added to `losses`.
    pub fn restore(&self, content: &ScenarioContent, party_size: usize, losses: &mut Losses) -> Result<Story, String> {
        let mut story = Story { chosen: self.chosen.iter().cloned().collect(), ..Story::default() };
        for SavedConsequence { event, due, cast } in &self.waiting {
            if cast.values().any(|member| *member >= party_size) {
                return Err(format!(
                    "it is damaged: the event `{event}` is to come to someone who is not in the party"
                ));
            }
            let due = match due {
                SavedDue::Stops(left) => Due::Stops(*left),
                SavedDue::On(date) => Due::On(Date::parse(date).map_err(|why| format!("it is damaged: {why}"))?),
                SavedDue::At(stop) => Due::At(stop.clone()),
            };
            let has_lost_its_stop = matches!(&due, Due::At(stop) if !content.spec.route.contains_key(stop.as_str()));
            if content.spec.event(event).is_none() {
                losses.insert(Loss::Event(event.clone()));
            } else if has_lost_its_stop {
                losses.insert(Loss::StopOfEvent(event.clone()));
            } else {
                story.waiting.push_back(Consequence { event: event.clone(), due, cast: cast.clone() });
            }
        }
        Ok(story)
    }
}
