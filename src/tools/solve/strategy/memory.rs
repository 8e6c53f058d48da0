//! What a strategy remembers of a game.

use std::sync::Arc;

use crate::engine::game::TURN_PROMPT;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::World;

pub const STORE_PROMPT: &str = "store";
pub const QUANTITY_PROMPT: &str = "store.quantity";
pub const SELL_PROMPT: &str = "store.sell";
pub const SELL_QUANTITY_PROMPT: &str = "store.sell.quantity";
/// The questions that a strategy answers from its shopping lists.
pub const SHOPPING_PROMPTS: [&str; 4] = [STORE_PROMPT, QUANTITY_PROMPT, SELL_PROMPT, SELL_QUANTITY_PROMPT];
pub const SELL: &str = "sell";
pub const LEAVE: &str = "leave";
/// So much of what a journey says is remembered, which is the whole of a short one.
pub const MAX_STORY_BYTES: usize = 4000;

/// What a strategy remembers of its own answers, and of what it was told. A saved bot keeps the same in `this`.
pub struct Memory {
    pub previous: String,
    pub story: Arc<str>,
    /// By the action's index.
    pub taken: Vec<u32>,
    pub taken_here: Vec<u32>,
    /// Questions since the party last moved.
    pub idle: u64,
    travelled: i64,
    pub free_actions_used: Vec<String>,
    pub goods_asked_for: Vec<String>,
}

impl Memory {
    pub fn new(content: &ScenarioContent) -> Self {
        let actions = content.spec.actions.len();
        Self {
            previous: String::new(),
            story: Arc::default(),
            taken: vec![0; actions],
            taken_here: vec![0; actions],
            idle: 0,
            travelled: 0,
            free_actions_used: Vec::new(),
            goods_asked_for: Vec::new(),
        }
    }

    pub fn note_question(&mut self, world: &World) {
        if world.place.travelled != self.travelled {
            self.travelled = world.place.travelled;
            self.idle = 0;
            self.taken_here.fill(0);
            self.free_actions_used.clear();
        }
        self.idle += 1;
    }

    pub fn note_heard(&mut self, heard: &str) {
        if !heard.is_empty() && self.story.len() + heard.len() <= MAX_STORY_BYTES {
            self.story = [&self.story, heard].concat().into();
        }
    }

    /// An answer that was left to chance is empty.
    pub fn note_answer(&mut self, content: &ScenarioContent, question: &str, answer: &str) {
        answer.clone_into(&mut self.previous);
        if question == STORE_PROMPT && answer == LEAVE {
            self.goods_asked_for.clear();
        } else if question == SELL_PROMPT && answer == LEAVE {
            // This store does not take what is left to sell.
            self.goods_asked_for.push(SELL.to_owned());
        } else if question == SELL_PROMPT || (question == STORE_PROMPT && answer != SELL) {
            self.goods_asked_for.push(answer.to_owned());
        } else if question == TURN_PROMPT
            && let Some((index, _, action)) = content.spec.actions.get_full(answer)
        {
            self.taken[index] += 1;
            self.taken_here[index] += 1;
            if action.free {
                self.free_actions_used.push(answer.to_owned());
            } else {
                self.free_actions_used.clear();
            }
        }
    }
}
