//! Telling a player what an edit of the trail has taken from their journey.

use crate::engine::language::{Language, tr};
use crate::engine::save::{Loss, Losses};

/// Sentences for the player.
pub fn loss_notes(losses: &Losses, language: &Language) -> Vec<String> {
    let mut notes = Vec::new();
    let mut things = Vec::new();
    for loss in losses {
        match loss {
            Loss::Item(id) => things.push(tr!(language, "saves-lost-item", id = id)),
            Loss::Variable(id) => things.push(tr!(language, "saves-lost-variable", id = id)),
            Loss::Stop(id) => things.push(tr!(language, "saves-lost-stop", id = id)),
            Loss::Way(id) => things.push(tr!(language, "saves-lost-way", id = id)),
            Loss::Event(id) => things.push(tr!(language, "saves-lost-event", id = id)),
            Loss::StopOfEvent(id) => things.push(tr!(language, "saves-lost-stop-of-event", id = id)),
            Loss::Value(id) => notes.push(tr!(language, "saves-new-kind", id = id)),
        }
    }
    if !things.is_empty() {
        notes.push(tr!(language, "saves-left-behind", things = short_list(things, language)));
    }
    notes
}

/// The first few, and how many more there are.
pub fn short_list(mut things: Vec<String>, language: &Language) -> String {
    const MAX_NAMED: usize = 5;
    if things.len() > MAX_NAMED + 1 {
        let more = things.split_off(MAX_NAMED).len();
        things.push(tr!(language, "saves-more", count = more));
    }
    language.and(&things)
}
