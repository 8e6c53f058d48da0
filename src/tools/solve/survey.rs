//! The first look at a trail, by random play, and the plain strategy that the search starts from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::arena::Arena;
use super::catalogue::Catalogue;
use super::game::{GamePlan, Played};
use super::strategy::{
    FeatureSet, Habits, LEAVE, NumericFeature, Policy, Purchase, Response, STORE_PROMPT, Setting, Strategy, TextFeature,
};
use crate::engine::game::TURN_PROMPT;
use crate::engine::world::value::Value;

/// How many questions in one place a random game may take.
const SURVEY_PATIENCE: u64 = 1500;
const MIN_PATIENCE: u64 = 100;
const MAX_FIRST_PACKS: i64 = 100_000;

#[derive(Default)]
pub struct Survey {
    pub catalogue: Catalogue,
    /// The least of each item that anyone left the first store with. It is above 0 for what the store insists on.
    pub least_outfit: Vec<i64>,
    settings: Vec<Setting>,
    longest_idle: u64,
}

impl Survey {
    /// Plays random games, apart from the `fixed` answers.
    pub fn extend(&mut self, arena: &mut Arena, fixed: &BTreeMap<String, Response>, games: usize) -> Option<()> {
        let habits = Habits { fixed: fixed.clone(), patience: SURVEY_PATIENCE, ..Habits::default() };
        let strategy = Arc::new(Strategy { habits: Arc::new(habits), ..Strategy::default() });
        let seeds = arena.fresh_seeds(games);
        let plan = |seed: &u64| GamePlan { exploration: 1.0, ..arena.traced_plan(&strategy, *seed) };
        let plans: Vec<GamePlan> = seeds.iter().map(plan).collect();
        for game in arena.play(&plans)? {
            self.catalogue.learn(&arena.dashboard, &game);
            self.note_outfit(&arena.dashboard, &game);
            self.note_settings(&arena.dashboard, &game);
            if game.ending.is_some() {
                self.longest_idle = self.longest_idle.max(game.longest_idle);
            }
        }
        Some(())
    }

    fn note_outfit(&mut self, dashboard: &FeatureSet, game: &Played) {
        let leaving = game.moments.iter().find(|moment| moment.id() == STORE_PROMPT && moment.answer == LEAVE);
        let Some(leaving) = leaving.filter(|moment| moment.travelled == 0) else { return };
        self.least_outfit.resize(dashboard.content.spec.items.len(), i64::MAX);
        for (least, stock) in self.least_outfit.iter_mut().zip(&leaving.gauges) {
            *least = (*least).min(*stock as i64);
        }
    }

    fn note_settings(&mut self, dashboard: &FeatureSet, game: &Played) {
        for [turn, question, next] in game.moments.array_windows() {
            let took_no_time = (turn.travelled, turn.days_out) == (next.travelled, next.days_out);
            let is_known = self.settings.iter().any(|known| known.action == turn.answer);
            if turn.id() != TURN_PROMPT || !question.offers(&question.answer) || !took_no_time || is_known {
                continue;
            }
            let was_set = |sign: &usize| {
                matches!(dashboard.signs[*sign], TextFeature::Var(_))
                    && next.signs[*sign] == question.answer
                    && question.signs[*sign] != question.answer
            };
            if let Some(sign) = (0..dashboard.signs.len()).find(was_set)
                && question.id() != TURN_PROMPT
            {
                self.settings.push(Setting { action: turn.answer.clone(), question: question.id().to_owned(), sign });
            }
        }
    }

    pub fn least_of(&self, item: usize, list: usize) -> i64 {
        if list == 0 { self.least_outfit.get(item).copied().unwrap_or(0) } else { 0 }
    }

    /// The action that opens the store, once one has been seen to.
    pub fn store_action(&self, dashboard: &FeatureSet) -> Option<(String, usize)> {
        dashboard.content.spec.actions.keys().enumerate().find_map(|(index, id)| {
            let facts = self.catalogue.option(TURN_PROMPT, id)?;
            let visits = dashboard.position(NumericFeature::TakenHere(index))?;
            (facts.follow_ups.get(STORE_PROMPT)? * 10 >= facts.taken * 9).then(|| (id.value.clone(), visits))
        })
    }

    /// Keeps moving, buys some of everything, changes no setting, and takes the first option or the suggestion.
    pub fn first_strategy(&self, dashboard: &FeatureSet, fixed: BTreeMap<String, Response>) -> Strategy {
        let spec = &dashboard.content.spec;
        let mut actions: Vec<_> = spec.actions.iter().filter(|(_, action)| !action.not_for_bots).collect();
        let move_rate = |id: &str| self.catalogue.effects.get(id).map_or(0.0, |effect| effect.move_rate());
        actions.sort_by(|(a, one), (b, other)| move_rate(b).total_cmp(&move_rate(a)).then(one.free.cmp(&other.free)));
        let mut usual = BTreeMap::from([(TURN_PROMPT, actions.iter().map(|(id, _)| id.value.clone()).collect())]);
        for setting in &self.settings {
            if let TextFeature::Var(var) = dashboard.signs[setting.sign]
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
        let mut purchases = self.some_of_everything(dashboard);
        // What travel uses up comes last, so that it takes whatever cash is left.
        if let Some(travel) = actions.first().and_then(|(id, _)| self.catalogue.effects.get(id.as_str())) {
            purchases.sort_by(|one, other| travel.fall_rate(one.item).total_cmp(&travel.fall_rate(other.item)));
        }
        let habits = Habits {
            fixed,
            store_action: self.store_action(dashboard),
            settings: self.settings.clone(),
            patience: MIN_PATIENCE.max(2 * self.longest_idle) + 2 * purchases.len() as u64,
        };
        Strategy {
            habits: Arc::new(habits),
            policies: usual
                .into_iter()
                .map(|(question, options)| (question.into(), Arc::new(policy(options))))
                .collect(),
            purchases,
            reserve: [0; 2],
        }
    }

    /// An even share of the cash for each item on sale.
    fn some_of_everything(&self, dashboard: &FeatureSet) -> Vec<Purchase> {
        let spec = &dashboard.content.spec;
        let on_sale = spec.items.values().filter(|item| item.price.is_some()).count().max(1);
        let share = self.catalogue.cash_at_the_store / on_sale as i64;
        let purchases = spec.items.iter().enumerate().filter_map(|(index, (id, item))| {
            let packs = (share / item.price.as_ref()?.0.max(1)).clamp(1, MAX_FIRST_PACKS);
            let stock = (item.start.0 + packs * item.pack()).min(item.max.map_or(i64::MAX, |max| max.0));
            let stock = stock.max(self.least_of(index, 0));
            Some(Purchase { item: index, id: id.as_str().into(), pack: item.pack(), up_to: [stock, stock / 2] })
        });
        purchases.collect()
    }
}
