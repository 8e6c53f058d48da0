//! One question with all that a strategy knows when it is asked.

use std::sync::Arc;

use super::features::FeatureSet;
use super::memory::{MAX_STORY_BYTES, Memory, SELL_PROMPT, STORE_PROMPT};
use crate::engine::base::costs::Expectation;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::game::TURN_PROMPT;
use crate::engine::script::Question;
use crate::engine::world::World;
use crate::engine::world::money::Price;

#[derive(Debug, Clone)]
pub struct Situation {
    pub prompt: Prompt,
    /// What was said since the last answer.
    pub heard: String,
    /// What was said before that, as far as it is remembered.
    pub story: Arc<str>,
    /// What each option is shown to cost. Empty outside a story, or if the strategy has no prices.
    pub expectations: Vec<Expectation>,
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
    /// Options that are passed over, so that no strategy goes round in circles at no cost: the free actions of
    /// this turn, or the goods of this visit.
    pub used: Vec<String>,
    pub cash: i64,
    /// What one pack of each item costs, where there is a store.
    pub prices: Vec<i64>,
    pub travelled: i64,
    pub days_out: i64,
    pub dead_companions: usize,
    /// The answer that the game accepted.
    pub answer: String,
    /// In a story: how far each of the goods rose after that answer, before the party moved or was asked again.
    pub gains: Vec<f64>,
}

impl Situation {
    pub fn new(features: &FeatureSet, world: &World, prompt: &Prompt, heard: &str, memory: &Memory) -> Self {
        let content = &features.content;
        let prices = content.store_rate_at(&world.place).map(|rate| {
            let prices = content.spec.items.values().map(|item| item.price.as_ref().map_or(0, |price| price.0));
            prices.map(|cents| Price::new(cents, rate).times(1)).collect()
        });
        Self {
            prompt: prompt.clone(),
            heard: Question::end_of(heard).to_owned(),
            story: memory.story.clone(),
            expectations: Vec::new(),
            numbers: features
                .numeric
                .iter()
                .map(|feature| features.read_number(*feature, world, prompt, memory))
                .collect(),
            texts: features.textual.iter().map(|feature| features.read_text(*feature, world, memory)).collect(),
            used: match prompt.id.as_str() {
                TURN_PROMPT => memory.free_actions_used.clone(),
                STORE_PROMPT | SELL_PROMPT => memory.goods_asked_for.clone(),
                _ => Vec::new(),
            },
            cash: world.cents.unwrap_or(0),
            prices: prices.unwrap_or_default(),
            travelled: world.place.travelled,
            days_out: world.days_out(),
            dead_companions: dead_companions(world).count(),
            answer: String::new(),
            gains: Vec::new(),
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
        let texts = self.texts.iter().chain(&self.used).map(|feature| 32 + feature.len());
        let changes: usize = self.expectations.iter().map(|expected| 1 + expected.changes.len()).sum();
        let numbers = 8 * (self.numbers.len() + self.prices.len() + self.gains.len()) + 48 * changes;
        // A story that has stopped growing is shared among the situations.
        let story = if self.recalls_everything() { self.story.len() } else { 0 };
        size_of::<Self>()
            + self.prompt.text.len()
            + self.heard.len()
            + story
            + numbers
            + options.chain(texts).sum::<usize>()
    }
}

/// What each died of. The leader is no companion, and one who has left the party is not dead.
pub fn dead_companions(world: &World) -> impl Iterator<Item = &str> {
    world.party.0.iter().skip(1).filter_map(|member| member.fate.as_deref())
}
