//! One question with all that a strategy knows when it is asked.

use std::sync::Arc;

use super::gauge::FeatureSet;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::game::TURN_PROMPT;
use crate::engine::script::Question;
use crate::engine::world::World;
use crate::engine::world::money::Price;

pub const STORE_PROMPT: &str = "store";
pub const QUANTITY_PROMPT: &str = "store.quantity";
pub const LEAVE: &str = "leave";
/// So much of what a journey says is remembered, which is the whole of a short one.
pub const MAX_STORY_BYTES: usize = 4000;

/// What a strategy remembers of its own answers, and of what it was told. A saved bot keeps the same in `this`.
pub struct Memory {
    pub previous: String,
    story: Arc<str>,
    /// By the action's index.
    pub taken: Vec<u32>,
    pub taken_here: Vec<u32>,
    /// Questions since the party last moved.
    pub idle: u64,
    travelled: i64,
    free_actions_used: Vec<String>,
    goods_asked_for: Vec<String>,
}

impl Memory {
    pub fn new(dashboard: &FeatureSet) -> Self {
        let actions = dashboard.content.spec.actions.len();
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
    pub fn note_answer(&mut self, dashboard: &FeatureSet, question: &str, answer: &str) {
        answer.clone_into(&mut self.previous);
        if question == STORE_PROMPT && answer == LEAVE {
            self.goods_asked_for.clear();
        } else if question == STORE_PROMPT {
            self.goods_asked_for.push(answer.to_owned());
        } else if question == TURN_PROMPT
            && let Some((index, _, action)) = dashboard.content.spec.actions.get_full(answer)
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

#[derive(Debug, Clone)]
pub struct Situation {
    pub prompt: Prompt,
    /// What was said since the last answer.
    pub heard: String,
    /// What was said before that, as far as it is remembered.
    pub story: Arc<str>,
    pub gauges: Vec<f64>,
    pub signs: Vec<String>,
    /// Options that are passed over, so that no strategy goes round in circles at no cost: the free actions of
    /// this turn, or the goods of this visit.
    pub used: Vec<String>,
    pub cash: i64,
    /// What one pack of each item costs, where there is a store.
    pub prices: Vec<i64>,
    pub travelled: i64,
    pub days_out: i64,
    /// The living, without the leader.
    pub companions: usize,
    /// The answer that the game accepted.
    pub answer: String,
}

impl Situation {
    pub fn new(dashboard: &FeatureSet, world: &World, prompt: &Prompt, heard: &str, memory: &Memory) -> Self {
        let content = &dashboard.content;
        let prices = content.store_rate_at(&world.place).map(|rate| {
            let prices = content.spec.items.values().map(|item| item.price.as_ref().map_or(0, |price| price.0));
            prices.map(|cents| Price::new(cents, rate).times(1)).collect()
        });
        Self {
            prompt: prompt.clone(),
            heard: Question::end_of(heard).to_owned(),
            story: memory.story.clone(),
            gauges: dashboard.gauges.iter().map(|gauge| dashboard.read_gauge(*gauge, world, prompt, memory)).collect(),
            signs: dashboard.signs.iter().map(|sign| dashboard.read_sign(*sign, world, memory)).collect(),
            used: match prompt.id.as_str() {
                TURN_PROMPT => memory.free_actions_used.clone(),
                STORE_PROMPT => memory.goods_asked_for.clone(),
                _ => Vec::new(),
            },
            cash: world.cents.unwrap_or(0),
            prices: prices.unwrap_or_default(),
            travelled: world.place.travelled,
            days_out: world.days_out(),
            companions: companions(world),
            answer: String::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.prompt.id
    }

    pub fn offers(&self, option: &str) -> bool {
        self.prompt.options().iter().any(|offered| offered.id == option)
    }

    /// The lowest and highest answers to a question of number.
    pub fn range(&self) -> Option<(i64, i64)> {
        if let PromptKind::Number { min, max, .. } = self.prompt.kind { Some((min, max)) } else { None }
    }

    /// Which of a strategy's two shopping lists holds here.
    pub fn list(&self) -> usize {
        usize::from(self.travelled > 0)
    }

    /// Whether the journey is still short enough for all that it said to be remembered.
    pub fn recalls_everything(&self) -> bool {
        self.story.len() < MAX_STORY_BYTES * 3 / 4
    }

    /// Roughly the memory that it takes up.
    pub fn bytes(&self) -> usize {
        let shown = self.prompt.options().iter().chain(self.prompt.locked.iter().map(|locked| &locked.choice));
        let options = shown.map(|option| 160 + option.id.len() + option.label.len());
        let signs = self.signs.iter().chain(&self.used).map(|sign| 32 + sign.len());
        let numbers = 8 * (self.gauges.len() + self.prices.len());
        // A story that has stopped growing is shared among the moments.
        let story = if self.recalls_everything() { self.story.len() } else { 0 };
        size_of::<Self>()
            + self.prompt.text.len()
            + self.heard.len()
            + story
            + numbers
            + options.chain(signs).sum::<usize>()
    }
}

pub fn companions(world: &World) -> usize {
    world.party.0.iter().skip(1).filter(|member| member.is_alive()).count()
}
