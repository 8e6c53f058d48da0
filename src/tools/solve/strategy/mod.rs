//! A strategy, and the answer that it gives at any situation. `bot_file` writes the same in Rhai, and the two
//! must change together.

mod change;
mod features;
mod memory;
mod prices;
mod rule;
mod situation;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use change::{Change, Edit};
pub use features::{FeatureSet, NumericFeature, TextFeature};
pub use memory::{
    LEAVE, MAX_STORY_BYTES, Memory, QUANTITY_PROMPT, SELL, SELL_PROMPT, SELL_QUANTITY_PROMPT, SHOPPING_PROMPTS,
    STORE_PROMPT,
};
pub use prices::{Gains, POINTS_FOR_A_WIN, Price, Prices};
pub use rule::{Condition, Policy, Response, Rule};
pub use situation::{Situation, dead_companions};

use crate::engine::base::prompt::PromptKind;
use crate::engine::game::TURN_PROMPT;

/// A strategy has a shopping list for the start, and one for every later store.
pub const LISTS: [usize; 2] = [0, 1];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Strategy {
    pub config: Arc<StrategyConfig>,
    /// By the question's id. Where none decides, the prices do, and then the first option or the suggestion.
    pub policies: BTreeMap<Arc<str>, Arc<Policy>>,
    /// Only for a long story.
    pub prices: Option<Arc<Prices>>,
    /// In the order of buying, which matters once the cash runs short.
    pub purchases: Vec<Purchase>,
    /// The cash that is never spent, for each list.
    pub reserve: [i64; 2],
}

/// The part of a strategy that the search leaves alone.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct StrategyConfig {
    /// The answers that the user has fixed.
    pub fixed: BTreeMap<String, Response>,
    /// The action that opens the store, and the feature of how often it has been taken here.
    pub store_action: Option<(String, usize)>,
    pub settings: Vec<Setting>,
    /// After this many questions in one place, the strategy is stuck and leaves its answers to chance.
    pub max_idle: u64,
}

impl StrategyConfig {
    /// Whether an action is only ever taken to shop or to change a setting.
    pub fn is_automatic(&self, action: &str) -> bool {
        self.settings.iter().any(|setting| setting.action == action)
            || self.store_action.as_ref().is_some_and(|(store, _)| store == action)
    }
}

/// An action whose question sets a visible variable to the answer. It is taken whenever the answer would change it.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    pub action: String,
    pub question: String,
    pub feature: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Purchase {
    pub item: usize,
    pub id: Arc<str>,
    pub pack: i64,
    /// The stock to buy up to, for each list.
    pub up_to: [i64; 2],
    /// What it has beyond this is sold.
    pub keep: Option<i64>,
}

impl Purchase {
    /// It never sells what it would buy.
    pub fn sells_above(&self, list: usize) -> Option<i64> {
        Some(self.keep?.max(self.up_to[list]))
    }

    fn packs_to_sell(&self, situation: &Situation) -> i64 {
        let Some(kept) = self.sells_above(situation.list()).filter(|_| !situation.prices.is_empty()) else { return 0 };
        ((situation.numbers[self.item] as i64 - kept) / self.pack).max(0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Decision<'a> {
    Words(&'a str),
    Number(i64),
}

impl fmt::Display for Decision<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => words.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl Strategy {
    /// None leaves the answer to chance.
    pub fn decide<'a>(&'a self, situation: &'a Situation) -> Option<Decision<'a>> {
        let fixed = self.config.fixed.get(situation.id());
        match &situation.prompt.kind {
            PromptKind::Text { suggestion } => {
                fixed.and_then(Response::option).or(suggestion.as_deref()).map(Decision::Words)
            }
            PromptKind::Number { min, max, suggestion, .. } => {
                let asked_for = || {
                    let id = &situation.texts[FeatureSet::PREVIOUS_ANSWER];
                    self.purchases.iter().find(|purchase| *purchase.id == *id)
                };
                let number = if situation.id() == QUANTITY_PROMPT && fixed.is_none() {
                    asked_for().map_or(0, |purchase| self.packs_wanted(purchase, situation))
                } else if situation.id() == SELL_QUANTITY_PROMPT && fixed.is_none() {
                    asked_for().map_or(0, |purchase| purchase.packs_to_sell(situation))
                } else {
                    let mut responses = self.responses(situation.id(), situation).chain([&Response::Percent(100)]);
                    responses.find_map(|response| response.number(*min, *max, *suggestion))?
                };
                Some(Decision::Number(number.clamp(*min, *max)))
            }
            PromptKind::Choice(_) => match fixed.and_then(Response::option) {
                Some(option) if situation.offers(option) => Some(Decision::Words(option)),
                _ => self.choose(situation).map(Decision::Words),
            },
        }
    }

    fn choose<'a>(&'a self, situation: &'a Situation) -> Option<&'a str> {
        let is_open = |option: &&str| situation.offers(option) && !situation.used.iter().any(|used| used == option);
        let mut preferred = self.responses(situation.id(), situation).filter_map(Response::option);
        match situation.id() {
            TURN_PROMPT => self.automatic_actions(situation).chain(preferred).find(is_open),
            STORE_PROMPT => {
                let is_unsold = |id: &&str| !situation.used.iter().any(|used| used == id);
                let sale = self.selling_list(situation).find(is_unsold).map(|_| SELL);
                Some(sale.into_iter().chain(self.shopping_list(situation)).find(is_open).unwrap_or(LEAVE))
            }
            SELL_PROMPT => Some(self.selling_list(situation).find(is_open).unwrap_or(LEAVE)),
            _ => (preferred.find(is_open))
                .or_else(|| self.prices.as_ref()?.best_option(situation))
                .or_else(|| Some(&situation.prompt.options().first()?.id)),
        }
    }

    fn responses<'a>(
        &'a self,
        question: &str,
        situation: &'a Situation,
    ) -> impl Iterator<Item = &'a Response> + use<'a> {
        let own = self.policies.get(question).into_iter().flat_map(|policy| policy.responses(situation));
        self.config.fixed.get(question).into_iter().chain(own)
    }

    /// The actions that come before any other: a visit to the store, and the settings that are to be changed.
    fn automatic_actions<'a>(&'a self, situation: &'a Situation) -> impl Iterator<Item = &'a str> {
        let store = self.config.store_action.iter().filter(|(_, visits)| {
            situation.numbers[*visits] == 0.0
                && self.shopping_list(situation).chain(self.selling_list(situation)).next().is_some()
        });
        let settings = self.config.settings.iter().filter(|setting| {
            let wanted = self.responses(&setting.question, situation).find_map(Response::option);
            wanted.is_some_and(|wanted| wanted != situation.texts[setting.feature])
        });
        store.map(|(action, _)| action.as_str()).chain(settings.map(|setting| setting.action.as_str()))
    }

    fn shopping_list<'a>(&'a self, situation: &'a Situation) -> impl Iterator<Item = &'a str> {
        self.purchases
            .iter()
            .filter(|purchase| self.packs_wanted(purchase, situation) > 0)
            .map(|purchase| &*purchase.id)
    }

    fn selling_list<'a>(&'a self, situation: &'a Situation) -> impl Iterator<Item = &'a str> {
        self.purchases.iter().filter(|purchase| purchase.packs_to_sell(situation) > 0).map(|purchase| &*purchase.id)
    }

    fn packs_wanted(&self, purchase: &Purchase, situation: &Situation) -> i64 {
        let Some(price) = situation.prices.get(purchase.item) else { return 0 };
        let short = purchase.up_to[situation.list()] - situation.numbers[purchase.item] as i64;
        let affordable = (situation.cash - self.reserve[situation.list()]) / price.max(&1);
        ((short + purchase.pack - 1) / purchase.pack).min(affordable).max(0)
    }

    pub fn policy(&self, question: &str) -> &Policy {
        static NONE: Policy = Policy { rules: Vec::new(), usual: Vec::new() };
        self.policies.get(question).map_or(&NONE, |policy| policy)
    }

    pub fn is_setting(&self, question: &str) -> bool {
        self.config.settings.iter().any(|setting| setting.question == question)
    }

    /// How much there is to read: its rules and their conditions.
    pub fn size(&self) -> usize {
        self.policies.values().flat_map(|policy| &policy.rules).map(|rule| 1 + rule.when.len()).sum()
    }
}
