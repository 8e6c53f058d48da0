//! A strategy, and the answer that it gives at any moment. `report/script.rs` writes the same in Rhai, and the two
//! must change together.

mod change;
mod gauge;
mod moment;
mod rule;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub use change::{Change, Edit};
pub use gauge::{FeatureSet, NumericFeature, TextFeature};
pub use moment::{LEAVE, MAX_STORY_BYTES, Memory, QUANTITY_PROMPT, STORE_PROMPT, Situation, companions};
pub use rule::{Criterion, Policy, Response, Rule};

use crate::engine::base::prompt::PromptKind;
use crate::engine::game::TURN_PROMPT;

/// A strategy has a shopping list for the start, and one for every later store.
pub const LISTS: [usize; 2] = [0, 1];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Strategy {
    pub habits: Arc<Habits>,
    /// By the question's id. Without one, the answer is the first option or the suggestion.
    pub policies: BTreeMap<Arc<str>, Arc<Policy>>,
    /// In the order of buying, which matters once the cash runs short.
    pub purchases: Vec<Purchase>,
    /// The cash that is never spent, for each list.
    pub reserve: [i64; 2],
}

/// The part of a strategy that the search leaves alone.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Habits {
    /// The answers that the user has fixed.
    pub fixed: BTreeMap<String, Response>,
    /// The action that opens the store, and the gauge of how often it has been taken here.
    pub store_action: Option<(String, usize)>,
    pub settings: Vec<Setting>,
    /// After this many questions in one place, the strategy is stuck and leaves its answers to chance.
    pub patience: u64,
}

impl Habits {
    /// Whether an action is only ever taken to shop or to change a setting.
    pub fn is_an_errand(&self, action: &str) -> bool {
        self.settings.iter().any(|setting| setting.action == action)
            || self.store_action.as_ref().is_some_and(|(store, _)| store == action)
    }
}

/// An action whose question sets a visible variable to the answer. It is taken whenever the answer would change it.
#[derive(Debug, Clone, PartialEq)]
pub struct Setting {
    pub action: String,
    pub question: String,
    pub sign: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Purchase {
    pub item: usize,
    pub id: Arc<str>,
    pub pack: i64,
    /// The stock to buy up to, for each list.
    pub up_to: [i64; 2],
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DecisionKey<'a> {
    Words(&'a str),
    Number(i64),
}

impl fmt::Display for DecisionKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => words.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl Strategy {
    /// None leaves the answer to chance.
    pub fn decide<'a>(&'a self, moment: &'a Situation) -> Option<DecisionKey<'a>> {
        let fixed = self.habits.fixed.get(moment.id());
        match &moment.prompt.kind {
            PromptKind::Text { suggestion } => {
                fixed.and_then(Response::option).or(suggestion.as_deref()).map(DecisionKey::Words)
            }
            PromptKind::Number { min, max, suggestion, .. } => {
                let number = if moment.id() == QUANTITY_PROMPT && fixed.is_none() {
                    let asked_for = &moment.signs[FeatureSet::PREVIOUS_ANSWER];
                    let purchase = self.purchases.iter().find(|purchase| *purchase.id == *asked_for);
                    purchase.map_or(0, |purchase| self.packs_wanted(purchase, moment))
                } else {
                    let mut responses = self.responses(moment.id(), moment).chain([&Response::Percent(100)]);
                    responses.find_map(|response| response.number(*min, *max, *suggestion))?
                };
                Some(DecisionKey::Number(number.clamp(*min, *max)))
            }
            PromptKind::Choice(_) => match fixed.and_then(Response::option) {
                Some(option) if moment.offers(option) => Some(DecisionKey::Words(option)),
                _ => self.choose(moment).map(DecisionKey::Words),
            },
        }
    }

    fn choose<'a>(&'a self, moment: &'a Situation) -> Option<&'a str> {
        let is_open = |option: &&str| moment.offers(option) && !moment.used.iter().any(|used| used == option);
        let mut preferred = self.responses(moment.id(), moment).filter_map(Response::option);
        match moment.id() {
            TURN_PROMPT => self.errands(moment).chain(preferred).find(is_open),
            STORE_PROMPT => Some(self.shopping_list(moment).find(is_open).unwrap_or(LEAVE)),
            _ => preferred.find(is_open).or_else(|| Some(&moment.prompt.options().first()?.id)),
        }
    }

    fn responses<'a>(&'a self, question: &str, moment: &'a Situation) -> impl Iterator<Item = &'a Response> + use<'a> {
        let own = self.policies.get(question).into_iter().flat_map(|policy| policy.responses(moment));
        self.habits.fixed.get(question).into_iter().chain(own)
    }

    /// The actions that come before any other: a visit to the store, and the settings that are to be changed.
    fn errands<'a>(&'a self, moment: &'a Situation) -> impl Iterator<Item = &'a str> {
        let store = self
            .habits
            .store_action
            .iter()
            .filter(|(_, visits)| moment.gauges[*visits] == 0.0 && self.shopping_list(moment).next().is_some());
        let settings = self.habits.settings.iter().filter(|setting| {
            let wanted = self.responses(&setting.question, moment).find_map(Response::option);
            wanted.is_some_and(|wanted| wanted != moment.signs[setting.sign])
        });
        store.map(|(action, _)| action.as_str()).chain(settings.map(|setting| setting.action.as_str()))
    }

    fn shopping_list<'a>(&'a self, moment: &'a Situation) -> impl Iterator<Item = &'a str> {
        self.purchases.iter().filter(|purchase| self.packs_wanted(purchase, moment) > 0).map(|purchase| &*purchase.id)
    }

    fn packs_wanted(&self, purchase: &Purchase, moment: &Situation) -> i64 {
        let Some(price) = moment.prices.get(purchase.item) else { return 0 };
        let short = purchase.up_to[moment.list()] - moment.gauges[purchase.item] as i64;
        let affordable = (moment.cash - self.reserve[moment.list()]) / price.max(&1);
        ((short + purchase.pack - 1) / purchase.pack).min(affordable).max(0)
    }

    pub fn policy(&self, question: &str) -> &Policy {
        static NONE: Policy = Policy { rules: Vec::new(), usual: Vec::new() };
        self.policies.get(question).map_or(&NONE, |policy| policy)
    }

    pub fn is_setting(&self, question: &str) -> bool {
        self.habits.settings.iter().any(|setting| setting.question == question)
    }

    /// How much there is to read: its rules and their conditions.
    pub fn size(&self) -> usize {
        self.policies.values().flat_map(|policy| &policy.rules).map(|rule| 1 + rule.when.len()).sum()
    }
}
