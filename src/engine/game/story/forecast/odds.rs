//! The risk of an option, the odds of its roll, and the words that `help` has for it.

use super::run::{Future, Futures};
use crate::engine::base::costs::{Cost, CostKind, Expectation, Forecast, Risk};
use crate::engine::base::text::capitalised;
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::format::Scene;
use crate::engine::world::party::Member;

/// One part of a risk, with its chance.
#[derive(Clone, Copy)]
enum Danger {
    Death(f64),
    Ruin(f64),
}

impl GameState {
    pub(super) fn describe(&self, futures: &Futures, needed: Option<&Scene>) -> Forecast {
        let language = self.language();
        let all: Vec<&Future> = futures.all.iter().collect();
        // With ways left untried only the fixed costs are sure, which is what a future with no change comes to.
        let unchanged = (!futures.is_complete).then(|| Future { world: self.world().clone(), ..Future::default() });
        let costs = unchanged.map_or_else(|| self.sure_costs(&all, needed), |only| self.sure_costs(&[&only], needed));
        let risk = self.risk(&all, futures.is_complete);
        let dangers = risk.as_ref().map(|risk| self.dangers(risk, &all)).unwrap_or_default();
        let has_odds = risk.as_ref().is_some_and(|risk| self.has_odds(risk, &dangers, &all));
        let risk = risk.map(|risk| Risk { text: self.label(&risk, &dangers, has_odds), ..risk });

        let is_a_price = |cost: &&Cost| matches!(cost.kind, CostKind::Cash | CostKind::Item | CostKind::Days);
        let prices: Vec<&str> = costs.iter().filter(is_a_price).map(|cost| cost.text.as_str()).collect();
        let mut help =
            Vec::from_iter((!prices.is_empty()).then(|| tr!(language, "help-costs", costs = language.and(&prices))));
        help.extend(costs.iter().filter(|cost| !is_a_price(cost)).map(|cost| format!("{}.", capitalised(&cost.text))));
        if all.iter().any(|future| future.trial.has_puzzle) {
            help.push(tr!(language, "help-puzzle"));
        }
        if futures.is_complete {
            help.extend(self.odds_sentences(&all, needed, &costs));
        } else {
            help.push(tr!(language, "help-odds-not-known"));
        }
        match risk.as_ref().map(|risk| (risk.chance, &risk.text)) {
            Some((Some(_), text)) if !has_odds => help.push(format!("{}.", capitalised(text))),
            Some((Some(_), _)) => help.extend(dangers.iter().map(|danger| match *danger {
                Danger::Death(chance) => tr!(language, "help-risk-to-life", chance = language.percent(chance)),
                Danger::Ruin(chance) => tr!(language, "help-risk-of-end", chance = language.percent(chance)),
            })),
            Some((None, text)) => help.push(tr!(language, "help-risk-not-known", risk = text)),
            None => {}
        }
        let meter_risks = self.meter_risks(&all, &costs);
        Forecast { costs, risk, meter_risks, help: help.join(" ") }
    }

    pub(super) fn expectation(&self, futures: &Futures) -> Expectation {
        let all: Vec<&Future> = futures.all.iter().collect();
        let risk = self.risk(&all, futures.is_complete).map_or(0.0, |risk| risk.chance.unwrap_or(0.5));
        Expectation { risk, changes: self.mean_changes(&all) }
    }

    /// A risk to life does not hide that the survivors may lose the journey too, and the two are not added up.
    fn dangers(&self, risk: &Risk, futures: &[&Future]) -> Vec<Danger> {
        let chance_that = |holds: &dyn Fn(&Future) -> bool| {
            futures.iter().filter(|future| holds(future)).map(|future| future.chance()).sum()
        };
        let strands = |future: &&Future| future.is_ruin && future.world.party.0.iter().any(Member::is_alive);
        let may_end = !risk.is_to_life || (futures.iter().any(strands) && !futures.iter().all(|future| future.is_ruin));
        let death = risk.is_to_life.then(|| Danger::Death(chance_that(&|future| self.is_deadly(future))));
        death.into_iter().chain(may_end.then(|| Danger::Ruin(chance_that(&|future| future.is_ruin)))).collect()
    }

    /// Whether each danger has a chance to tell. That one or the other is sure does not make either so.
    fn has_odds(&self, risk: &Risk, dangers: &[Danger], futures: &[&Future]) -> bool {
        let is_by_chance = !futures.iter().any(|future| future.trial.has_pick || future.trial.has_puzzle);
        let is_either = dangers.len() > 1 && is_by_chance && !futures.iter().all(|future| self.is_deadly(future));
        risk.chance.is_some_and(|chance| chance < 1.0 || is_either)
    }

    fn label(&self, risk: &Risk, dangers: &[Danger], has_odds: bool) -> String {
        let language = self.language();
        let with_chance = |danger: &Danger| match *danger {
            Danger::Death(chance) => tr!(language, "risk-to-life-known", chance = language.percent(chance)),
            Danger::Ruin(chance) => tr!(language, "risk-of-end-known", chance = language.percent(chance)),
        };
        if has_odds {
            dangers.iter().map(with_chance).collect::<Vec<_>>().join(", ")
        } else if dangers.len() > 1 {
            format!("{}, {}", risk.text, tr!(language, "risk-of-end"))
        } else {
            risk.text.clone()
        }
    }

    fn is_deadly(&self, future: &Future) -> bool {
        let dead = |party: &[Member]| party.iter().filter(|member| !member.is_alive()).count();
        dead(&future.world.party.0) > dead(&self.world().party.0)
    }

    fn risk(&self, futures: &[&Future], is_complete: bool) -> Option<Risk> {
        let is_deadly = |future: &Future| self.is_deadly(future);
        let bad: Vec<&&Future> = futures.iter().filter(|future| future.is_ruin || is_deadly(future)).collect();
        if bad.is_empty() {
            return None;
        }
        let is_to_life = bad.iter().any(|future| is_deadly(future));
        // What comes after a further question may yet put it right.
        let is_open = bad.iter().any(|future| future.is_cut_short && !is_deadly(future));
        let is_settled = is_complete && !is_open && !futures.iter().any(|future| future.has_rolled);
        let chance = match futures.iter().any(|future| future.trial.has_pick || future.trial.has_puzzle) {
            _ if !is_settled => None,
            _ if bad.len() == futures.len() => Some(1.0),
            true => None,
            false => Some(bad.iter().map(|future| future.chance()).sum()),
        };
        let language = self.language();
        let text = match chance {
            Some(1.0) if futures.iter().all(|future| future.is_ruin) => tr!(language, "risk-sure-end"),
            Some(1.0) if futures.iter().all(|future| is_deadly(future)) => tr!(language, "risk-sure-death"),
            _ if is_to_life => tr!(language, "risk-to-life"),
            _ => tr!(language, "risk-of-end"),
        };
        Some(Risk { is_to_life, chance, text })
    }

    /// The odds of the first roll, and what each of its outcomes costs beyond what is `sure`.
    fn odds_sentences(&self, futures: &[&Future], needed: Option<&Scene>, sure: &[Cost]) -> Vec<String> {
        let language = self.language();
        let Some(first) = futures.iter().find_map(|future| future.trial.roll.as_ref()) else { return Vec::new() };
        let is_the_same =
            |future: &&Future| future.trial.roll.as_ref().is_some_and(|roll| roll.is_known && roll.odds == first.odds);
        if !futures.iter().all(is_the_same) {
            let is_by_pick = futures.iter().all(|future| future.trial.has_pick && !future.has_rolled);
            return vec![if is_by_pick {
                tr!(language, "help-odds-unknown")
            } else {
                tr!(language, "help-odds-not-known")
            }];
        }
        let (mut odds, mut sentences) = (Vec::new(), Vec::new());
        for (index, (label, chance)) in first.odds.iter().enumerate() {
            let label = label.clone().unwrap_or_else(|| tr!(language, "help-no-outcome"));
            odds.push(format!("{label} ({})", language.percent(*chance)));
            let is_taken = |future: &&Future| future.trial.roll.as_ref().is_some_and(|roll| roll.taken == index);
            let own: Vec<&Future> = futures.iter().copied().filter(is_taken).collect();
            let costs = self.sure_costs(&own, needed).into_iter().filter(|cost| !sure.contains(cost));
            let texts: Vec<String> =
                costs.map(|cost| cost.text).chain(self.risk(&own, true).map(|risk| risk.text)).collect();
            if first.odds.len() > 1 && !texts.is_empty() {
                sentences.push(tr!(language, "help-outcome", outcome = capitalised(&label), costs = texts.join(", ")));
            }
        }
        sentences.insert(0, tr!(language, "help-odds", odds = language.or(&odds)));
        sentences
    }
}
