//! Changes to the rules that a strategy already has.

use super::Proposer;
use super::conditions::{dividing, limit_at, readings};
use super::split::MAX_CONDITIONS;
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::strategy::{Change, Condition, Edit, NumericFeature, Response, Rule, Situation, Strategy};
use crate::tools::stats::rounded;

const LIMIT_WEIGHT: f64 = 3.0;
const RESPONSE_WEIGHT: f64 = 1.5;
const NARROWING_WEIGHT: f64 = 0.7;
const SIMPLIFYING_WEIGHT: f64 = 2.5;
const NARROWINGS: usize = 4;
/// How far a limit is moved, as shares of the situations seen.
const SHIFTS: [f64; 4] = [-0.2, -0.07, 0.07, 0.2];
const PRICE_FACTORS: [f64; 2] = [0.6, 1.6];
const PRICE_WEIGHT: f64 = 4.0;

impl Proposer<'_> {
    pub(super) fn propose_prices(&mut self) {
        let Some(prices) = &self.strategy.prices else { return };
        for factor in PRICE_FACTORS {
            self.add(PRICE_WEIGHT, Edit::RuinPrice { points: prices.ruin * factor });
            for (index, price) in prices.goods.iter().enumerate() {
                self.add(PRICE_WEIGHT, Edit::PriceFactor { index, factor: price.factor * factor });
            }
        }
    }

    pub(super) fn propose_tuning(&mut self) {
        for change in simplifications(self.strategy) {
            self.add(SIMPLIFYING_WEIGHT, change);
        }
        for (question, policy) in &self.strategy.policies {
            let situations = self.deciding_situations(question);
            for old in &policy.rules {
                let mut rules = self.with_other_limits(old, &situations);
                rules.extend(self.with_other_responses(question, old));
                rules.extend(self.narrower(question, old, &situations));
                for (new, weight) in rules {
                    self.add(
                        weight,
                        Edit::ReplaceRule { question: question.to_string(), old: old.clone(), new: Some(new) },
                    );
                }
            }
        }
    }

    fn with_other_limits(&self, rule: &Rule, situations: &[&Situation]) -> Vec<(Rule, f64)> {
        let mut rules = Vec::new();
        for (index, condition) in rule.when.iter().enumerate() {
            let Some((feature, limit)) = condition.threshold() else { continue };
            let mut limits = match self.features.numeric[feature] {
                kind if kind.is_yes_or_no() => continue,
                NumericFeature::Taken(_) | NumericFeature::TakenHere(_) => {
                    vec![(limit - 1.0).max(1.0), limit + 1.0, limit * 2.0]
                }
                _ => {
                    let readings = readings(feature, situations);
                    let share =
                        readings.partition_point(|reading| *reading < limit) as f64 / readings.len().max(1) as f64;
                    let shifted = SHIFTS.iter().filter_map(|shift| limit_at(&readings, (share + shift).max(0.0)));
                    shifted.chain([rounded(limit * 0.6).round(), rounded(limit * 1.5).round()]).collect()
                }
            };
            limits.sort_by(f64::total_cmp);
            limits.dedup();
            for limit in limits {
                let mut moved = rule.clone();
                moved.when[index] = condition.with_limit(limit);
                rules.push((moved, LIMIT_WEIGHT));
            }
        }
        rules
    }

    fn with_other_responses(&mut self, question: &str, rule: &Rule) -> Vec<(Rule, f64)> {
        let Some((_, facts)) = self.survey.catalogue.decisions().find(|(id, _)| *id == question) else {
            return Vec::new();
        };
        let mut responses = self.near(&rule.then, facts.range.map_or(0, |(min, max)| min.abs_diff(max)));
        responses.extend(self.any_response(question, facts));
        responses.into_iter().map(|then| (Rule { when: rule.when.clone(), then }, RESPONSE_WEIGHT)).collect()
    }

    fn narrower(&mut self, question: &str, rule: &Rule, situations: &[&Situation]) -> Vec<(Rule, f64)> {
        if rule.when.len() >= MAX_CONDITIONS {
            return Vec::new();
        }
        let held: Vec<&Situation> = situations.iter().copied().filter(|situation| rule.holds(situation)).collect();
        let groups = dividing(self.features, &held, question == TURN_PROMPT || self.strategy.is_setting(question));
        let mut conditions: Vec<Condition> = Vec::new();
        for _ in 0..NARROWINGS {
            let Some(condition) = self.pick(&groups).and_then(|group| self.pick(&group)) else { break };
            // The larger part is kept, because the rule has paid as it is.
            let holds_mostly = 2 * held.iter().filter(|situation| condition.holds(situation)).count() > held.len();
            conditions.push(if holds_mostly { condition } else { condition.opposite() });
        }
        if let (TURN_PROMPT, Response::Pick(action)) = (question, &rule.then) {
            let times = self.dice.between(1, 5);
            conditions.extend(self.fewer_than(NumericFeature::TakenHere, action, times));
        }
        conditions.into_iter().map(|condition| (rule.and(condition), NARROWING_WEIGHT)).collect()
    }
}

/// Each way of taking out one rule, and then each way of taking out one condition.
pub fn simplifications(strategy: &Strategy) -> Vec<Change> {
    let mut removals = Vec::new();
    let mut widenings = Vec::new();
    for (question, policy) in &strategy.policies {
        for old in &policy.rules {
            let replaced =
                |new| Change::from(Edit::ReplaceRule { question: question.to_string(), old: old.clone(), new });
            removals.push(replaced(None));
            if old.when.len() > 1 {
                for index in 0..old.when.len() {
                    let mut wider = old.clone();
                    wider.when.remove(index);
                    widenings.push(replaced(Some(wider)));
                }
            } else if **question != *TURN_PROMPT {
                let mut usual = vec![old.then.clone()];
                usual.extend(policy.usual.iter().filter(|other| **other != old.then).cloned());
                let mut everywhere = replaced(None);
                everywhere.0.push(Edit::Usual { question: question.to_string(), usual });
                widenings.push(everywhere);
            }
        }
    }
    [removals, widenings].concat()
}
