//! Rules for taking an action. One that raises a feature is tried when the feature is low, and the other way about.

use super::Proposer;
use super::conditions::{dividing, limit_at, readings};
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::catalogue::Effect;
use crate::tools::solve::strategy::{Change, Condition, Edit, FeatureSet, NumericFeature, Response, Rule, Situation};

/// Shared among the rules that an action's effects suggest.
const CORRECTION_WEIGHT: f64 = 24.0;
const COUNT_WEIGHT: f64 = 1.0;
const RANDOM_RULE_WEIGHT: f64 = 0.5;
const RANDOM_RULES: usize = 4;
/// The shares of turns at which a correction is tried.
const SHARES: [f64; 3] = [0.1, 0.25, 0.5];

impl Proposer<'_> {
    pub(super) fn propose_actions(&mut self) {
        let turns = self.situations(TURN_PROMPT);
        let usual = &self.strategy.policy(TURN_PROMPT).usual;
        for (rank, action) in usual.iter().filter_map(Response::option).enumerate() {
            if self.strategy.config.is_automatic(action) {
                continue;
            }
            let effect = self.survey.catalogue.effects.get(action);
            let can_be_usual = effect.is_none_or(|effect| effect.move_rate() > 0.0);
            self.add(
                if can_be_usual { CORRECTION_WEIGHT / 2.0 } else { RANDOM_RULE_WEIGHT },
                self.ranked(TURN_PROMPT, action, 0),
            );
            self.add(CORRECTION_WEIGHT / 8.0, self.ranked(TURN_PROMPT, action, 1));
            if rank == 0 {
                continue;
            }
            let offered: Vec<&Situation> = turns.iter().copied().filter(|turn| turn.offers(action)).collect();
            let unlocking = self.purchases_to_unlock(TURN_PROMPT, action);
            let situations = if offered.is_empty() && !unlocking.is_empty() { &turns } else { &offered };
            let mut rules = self.counted(action, situations);
            rules.extend(effect.map(|effect| self.corrections(action, effect, situations)).unwrap_or_default());
            for (when, weight) in rules {
                let change = self.with_what_it_needs(action, when);
                self.add(weight, change);
            }
        }
    }

    fn corrections(&mut self, action: &str, effect: &Effect, situations: &[&Situation]) -> Vec<(Vec<Condition>, f64)> {
        let usual = self.strategy.policy(TURN_PROMPT).usual.first().and_then(Response::option);
        let usual = usual.and_then(|usual| self.survey.catalogue.effects.get(usual));
        let mut corrections = Vec::new();
        for (feature, kind) in self.features.numeric.iter().enumerate() {
            let rises = effect.rise_rate(feature) - usual.map_or(0.0, |usual| usual.rise_rate(feature));
            let falls = effect.fall_rate(feature) - usual.map_or(0.0, |usual| usual.fall_rate(feature));
            // Nobody acts in order to lose goods or days.
            let falls =
                if matches!(kind, NumericFeature::Item(_) | NumericFeature::Cash) { falls / 4.0 } else { falls };
            let is_time = matches!(kind, NumericFeature::DaysOut | NumericFeature::DaysLeft);
            if !kind.is_state() || is_time || rises.max(falls) < 0.02 {
                continue;
            }
            let readings = readings(feature, situations);
            for share in SHARES {
                let condition = if rises > falls {
                    limit_at(&readings, share).map(|limit| Condition::Below { feature, limit })
                } else {
                    limit_at(&readings, 1.0 - share).map(|limit| Condition::AtLeast { feature, limit })
                };
                let Some(condition) = condition else { continue };
                let weight = rises.max(falls).sqrt();
                // A correction that fails would otherwise be tried for ever.
                let times = self.dice.between(1, 3);
                let bounded = self
                    .fewer_than(NumericFeature::TakenHere, action, times)
                    .map(|bound| vec![condition.clone(), bound]);
                corrections.extend(bounded.map(|when| (when, weight)));
                corrections.push((vec![condition], weight));
            }
        }
        let total: f64 = corrections.iter().map(|(_, weight)| weight).sum();
        corrections.into_iter().map(|(when, weight)| (when, CORRECTION_WEIGHT * weight / total.max(2.0))).collect()
    }

    /// For an action whose good cannot be seen: so many times in all, in each place, or where something holds.
    fn counted(&mut self, action: &str, situations: &[&Situation]) -> Vec<(Vec<Condition>, f64)> {
        let several = self.dice.between(3, 10);
        let mut rules = Vec::new();
        for times in [1, 2, several] {
            for feature in [NumericFeature::Taken, NumericFeature::TakenHere] {
                rules.extend(self.fewer_than(feature, action, times).map(|bound| (vec![bound], COUNT_WEIGHT)));
            }
        }
        let groups = dividing(self.features, situations, true);
        for attempt in 0..RANDOM_RULES {
            let condition = match self.pick(situations) {
                Some(situation) if attempt == 0 => {
                    let word = situation.texts[FeatureSet::STOP].clone();
                    Some(Condition::Is { feature: FeatureSet::STOP, word, expected: true })
                }
                _ => self.pick(&groups).and_then(|group| self.pick(&group)),
            };
            let Some(condition) = condition else { continue };
            let condition = if attempt % 2 == 0 { condition } else { condition.opposite() };
            if attempt > 1 {
                rules.push((vec![condition.clone()], RANDOM_RULE_WEIGHT));
            }
            rules.extend(
                self.fewer_than(NumericFeature::TakenHere, action, 1)
                    .map(|once| (vec![condition, once], RANDOM_RULE_WEIGHT)),
            );
        }
        rules
    }

    pub(super) fn fewer_than(
        &self,
        feature: fn(usize) -> NumericFeature,
        action: &str,
        times: i64,
    ) -> Option<Condition> {
        let index = self.features.content.spec.actions.get_index_of(action)?;
        Some(Condition::Below { feature: self.features.position(feature(index))?, limit: times as f64 })
    }

    /// A rule, with the goods that its action uses up and often with answers to what the action asks: those that last
    /// brought something in, or any.
    fn with_what_it_needs(&mut self, action: &str, when: Vec<Condition>) -> Change {
        let rule = Rule { when, then: Response::Pick(action.to_owned()) };
        let mut edits = vec![Edit::AddRule { question: TURN_PROMPT.to_owned(), rule }];
        let effect = self.survey.catalogue.effects.get(action);
        let unlocking = self.purchases_to_unlock(TURN_PROMPT, action);
        for purchase in self.strategy.purchases.iter().filter(|purchase| purchase.up_to[0] == 0) {
            let is_used = effect.is_some_and(|effect| effect.fall_rate(purchase.item) > 0.05);
            let is_needed =
                unlocking.iter().any(|edit| matches!(edit, Edit::Stock { item, .. } if *item == purchase.item));
            if is_needed || (is_used && self.dice.chance(0.8)) {
                let stock = self.modest_stock(purchase).saturating_mul(self.dice.between(1, 3));
                edits.extend(self.at_least(purchase.item, stock));
            }
        }
        let gainful = effect.map_or(&[][..], |effect| &effect.gainful_answers);
        match self.dice.index(3) {
            0 => {}
            1 if !gainful.is_empty() => {
                let unasked = gainful.iter().filter(|(question, _)| !self.seen.contains_key(question.as_str()));
                edits.extend(unasked.map(|(question, option)| self.ranked(question, option, 0)));
            }
            _ => edits.extend(self.follow_ups(TURN_PROMPT, action, 1)),
        }
        Change(edits)
    }
}
