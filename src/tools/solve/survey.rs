//! The first look at a trail, by random play, and the plain strategy that the search starts from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::catalogue::Catalogue;
use super::game::{GamePlan, GameRecord};
use super::price_fit::PriceFit;
use super::runner::GameRunner;
use super::strategy::{
    FeatureSet, LEAVE, NumericFeature, POINTS_FOR_A_WIN, Policy, Prices, Purchase, Response, STORE_PROMPT, Setting,
    Strategy, StrategyConfig, TextFeature,
};
use crate::engine::game::TURN_PROMPT;
use crate::engine::world::value::Value;

/// How many questions in one place a random game may take.
const SURVEY_MAX_IDLE: u64 = 1500;
const LOWEST_MAX_IDLE: u64 = 100;
/// A trail with more questions than this is a long story, which is played by prices.
const MANY_QUESTIONS: usize = 40;
const MAX_FIRST_PACKS: i64 = 100_000;

#[derive(Default)]
pub struct Survey {
    pub catalogue: Catalogue,
    /// The least of each item that anyone left the first store with. It is above 0 for what the store insists on.
    pub min_first_stock: Vec<i64>,
    /// Once a strategy with prices has played.
    pub price_fit: Option<PriceFit>,
    settings: Vec<Setting>,
    longest_idle: u64,
}

impl Survey {
    /// Plays random games, apart from the `fixed` answers.
    pub fn extend(&mut self, runner: &mut GameRunner, fixed: &BTreeMap<String, Response>, games: usize) -> Option<()> {
        let config = StrategyConfig { fixed: fixed.clone(), max_idle: SURVEY_MAX_IDLE, ..StrategyConfig::default() };
        let strategy = Arc::new(Strategy { config: Arc::new(config), ..Strategy::default() });
        let seeds = runner.fresh_seeds(games);
        let plan = |seed: &u64| GamePlan { exploration: 1.0, ..runner.traced_plan(&strategy, *seed) };
        let plans: Vec<GamePlan> = seeds.iter().map(plan).collect();
        for game in runner.play(&plans)? {
            self.catalogue.learn(&runner.features, &game);
            self.note_first_stock(&runner.features, &game);
            self.note_settings(&runner.features, &game);
            if game.ending.is_some() {
                self.longest_idle = self.longest_idle.max(game.longest_idle);
            }
        }
        Some(())
    }

    fn note_first_stock(&mut self, features: &FeatureSet, game: &GameRecord) {
        let leaving =
            game.situations.iter().find(|situation| situation.id() == STORE_PROMPT && situation.answer == LEAVE);
        let Some(leaving) = leaving.filter(|situation| situation.travelled == 0) else { return };
        self.min_first_stock.resize(features.content.spec.items.len(), i64::MAX);
        for (least, stock) in self.min_first_stock.iter_mut().zip(&leaving.numbers) {
            *least = (*least).min(*stock as i64);
        }
    }

    fn note_settings(&mut self, features: &FeatureSet, game: &GameRecord) {
        for [turn, question, next] in game.situations.array_windows() {
            let took_no_time = (turn.travelled, turn.days_out) == (next.travelled, next.days_out);
            let is_known = self.settings.iter().any(|known| known.action == turn.answer);
            if turn.id() != TURN_PROMPT || !question.offers(&question.answer) || !took_no_time || is_known {
                continue;
            }
            let was_set = |feature: &usize| {
                matches!(features.textual[*feature], TextFeature::Var(_))
                    && next.texts[*feature] == question.answer
                    && question.texts[*feature] != question.answer
            };
            if let Some(feature) = (0..features.textual.len()).find(was_set)
                && question.id() != TURN_PROMPT
            {
                self.settings.push(Setting {
                    action: turn.answer.clone(),
                    question: question.id().to_owned(),
                    feature,
                });
            }
        }
    }

    pub fn least_of(&self, item: usize, list: usize) -> i64 {
        if list == 0 { self.min_first_stock.get(item).copied().unwrap_or(0) } else { 0 }
    }

    /// The action that opens the store, once one has been seen to.
    pub fn store_action(&self, features: &FeatureSet) -> Option<(String, usize)> {
        features.content.spec.actions.keys().enumerate().find_map(|(index, id)| {
            let facts = self.catalogue.option(TURN_PROMPT, id)?;
            let visits = features.position(NumericFeature::TakenHere(index))?;
            (facts.follow_ups.get(STORE_PROMPT)? * 10 >= facts.taken * 9).then(|| (id.value.clone(), visits))
        })
    }

    /// Keeps moving, buys some of everything, changes no setting, and takes the first option or the suggestion.
    pub fn first_strategy(&self, features: &FeatureSet, fixed: BTreeMap<String, Response>) -> Strategy {
        let spec = &features.content.spec;
        let mut actions: Vec<_> = spec.actions.iter().filter(|(_, action)| !action.not_for_bots).collect();
        let move_rate = |id: &str| self.catalogue.effects.get(id).map_or(0.0, |effect| effect.move_rate());
        actions.sort_by(|(a, one), (b, other)| move_rate(b).total_cmp(&move_rate(a)).then(one.free.cmp(&other.free)));
        let mut usual = BTreeMap::from([(TURN_PROMPT, actions.iter().map(|(id, _)| id.value.clone()).collect())]);
        for setting in &self.settings {
            if let TextFeature::Var(var) = features.textual[setting.feature]
                && let Value::Text(start) = &spec.vars[var].start.value
                && self.catalogue.option(&setting.question, start).is_some()
            {
                usual.insert(&setting.question, vec![start.clone()]);
            }
        }
        let policy = |options: Vec<String>| Policy {
            rules: Vec::new(),
            usual: options.into_iter().map(Response::Pick).collect(),
        };
        let mut purchases = self.some_of_everything(features);
        // What travel uses up comes last, so that it takes whatever cash is left.
        if let Some(travel) = actions.first().and_then(|(id, _)| self.catalogue.effects.get(id.as_str())) {
            purchases.sort_by(|one, other| travel.fall_rate(one.item).total_cmp(&travel.fall_rate(other.item)));
        }
        let config = StrategyConfig {
            fixed,
            store_action: self.store_action(features),
            settings: self.settings.clone(),
            max_idle: LOWEST_MAX_IDLE.max(2 * self.longest_idle) + 2 * purchases.len() as u64,
        };
        let is_a_long_story =
            self.catalogue.decisions().filter(|(id, _)| spec.scene(id).is_some()).count() > MANY_QUESTIONS;
        Strategy {
            config: Arc::new(config),
            prices: is_a_long_story.then(|| Arc::new(Prices { ruin: POINTS_FOR_A_WIN, ..Prices::default() })),
            policies: usual
                .into_iter()
                .map(|(question, options)| (question.into(), Arc::new(policy(options))))
                .collect(),
            purchases,
            reserve: [0; 2],
        }
    }

    /// An even share of the cash for each item on sale.
    fn some_of_everything(&self, features: &FeatureSet) -> Vec<Purchase> {
        let spec = &features.content.spec;
        let on_sale = spec.items.values().filter(|item| item.price.is_some()).count().max(1);
        let share = self.catalogue.cash_at_the_store / on_sale as i64;
        let purchases = spec.items.iter().enumerate().filter_map(|(index, (id, item))| {
            let packs = (share / item.price.as_ref()?.0.max(1)).clamp(1, MAX_FIRST_PACKS);
            let stock = (item.start.0 + packs * item.pack()).min(item.max.map_or(i64::MAX, |max| max.0));
            let stock = stock.max(self.least_of(index, 0));
            Some(Purchase {
                item: index,
                id: id.as_str().into(),
                pack: item.pack(),
                up_to: [stock, stock / 2],
                keep: None,
            })
        });
        purchases.collect()
    }
}
