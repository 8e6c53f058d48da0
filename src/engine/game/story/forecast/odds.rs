//! The risk of an option, the odds of its roll, and the words that `help` has for it.

use super::run::{Future, Futures};
use crate::engine::base::costs::{Cost, CostKind, Expectation, Forecast, Risk};
use crate::engine::base::text::capitalised;
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::format::Scene;
use crate::engine::world::party::Member;

impl GameState {
    pub(super) fn describe(&self, futures: &Futures, needed: Option<&Scene>) -> Forecast {
        let language = self.language();
        let all: Vec<&Future> = futures.all.iter().collect();
        // With ways left untried only the fixed costs are sure, which is what a future with no change comes to.
        let unchanged = (!futures.is_complete).then(|| Future { world: self.world().clone(), ..Future::default() });
        let costs = unchanged.map_or_else(|| self.sure_costs(&all, needed), |only| self.sure_costs(&[&only], needed));
        let risk = self.risk(&all, futures.is_complete).map(|risk| self.as_label(risk, &all));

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
        help.extend(risk.as_ref().map(|risk| match risk.chance {
            Some(1.0) => format!("{}.", capitalised(&risk.text)),
            Some(chance) if risk.is_to_life => tr!(language, "help-risk-to-life", chance = language.percent(chance)),
            Some(chance) => tr!(language, "help-risk-of-end", chance = language.percent(chance)),
            None => tr!(language, "help-risk-not-known", risk = risk.text),
        }));
        let meter_risks = self.meter_risks(&all, &costs);
        Forecast { costs, risk, meter_risks, help: help.join(" ") }
    }

    pub(super) fn expectation(&self, futures: &Futures) -> Expectation {
        let all: Vec<&Future> = futures.all.iter().collect();
        let risk = self.risk(&all, futures.is_complete).map_or(0.0, |risk| risk.chance.unwrap_or(0.5));
        Expectation { risk, changes: self.mean_changes(&all) }
    }

    /// With its chance, if that is known. A risk to life does not hide that the survivors may lose the journey too.
    fn as_label(&self, risk: Risk, futures: &[&Future]) -> Risk {
        let language = self.language();
        let strands = |future: &&Future| future.is_ruin && future.world.party.0.iter().any(Member::is_alive);
        let ruins: Vec<&&Future> = futures.iter().filter(|future| future.is_ruin).collect();
        let of_end = |chance| tr!(language, "risk-of-end-known", chance = language.percent(chance));
        let is_both = risk.is_to_life && futures.iter().any(strands) && ruins.len() < futures.len();
        let text = match risk.chance {
            Some(..1.0) if is_both => {
                format!("{}, {}", risk.text, of_end(ruins.iter().map(|ruin| ruin.chance()).sum()))
            }
            _ if is_both => format!("{}, {}", risk.text, tr!(language, "risk-of-end")),
            Some(chance @ ..1.0) if risk.is_to_life => {
                tr!(language, "risk-to-life-known", chance = language.percent(chance))
            }
            Some(chance @ ..1.0) => of_end(chance),
            _ => risk.text,
        };
        Risk { text, ..risk }
    }

    fn risk(&self, futures: &[&Future], is_complete: bool) -> Option<Risk> {
        let dead = |party: &[Member]| party.iter().filter(|member| !member.is_alive()).count();
        let dead_now = dead(&self.world().party.0);
        let is_deadly = |future: &Future| dead(&future.world.party.0) > dead_now;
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
