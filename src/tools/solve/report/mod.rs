//! What the solver found, as data.

mod decisions;
mod results;
mod sentences;
mod words;

use std::collections::BTreeMap;

pub use decisions::{DecisionCost, Dilemma, Verdict};
pub use results::{Deaths, Loss, Scores};
use serde::Serialize;

use super::{Aim, Solution, StopReason, fixed};
use crate::tools::fault::{Fault, FaultSummary};
use crate::tools::simulate::LastStop;
use crate::tools::stats::share_interval;

/// `docs/reference/commands.md` describes the fields.
#[derive(Debug, Serialize)]
pub struct SolverReport {
    pub scenario: String,
    pub aim: Aim,
    pub seed: u64,
    pub skill: f64,
    pub games: u64,
    pub stopped: StopReason,
    pub test_games: u64,
    pub wins: u64,
    pub win_rate: f64,
    pub win_interval: [f64; 2],
    pub answers: u64,
    pub endings: BTreeMap<String, u64>,
    pub losses: Vec<Loss>,
    pub scores: Option<Scores>,
    pub deaths: Deaths,
    pub met_a_puzzle: bool,
    pub cut_off: u64,
    pub progress: f64,
    pub last_stops: Vec<LastStop>,
    pub strategy: Vec<String>,
    /// So many of the first sentences surely matter.
    pub key_sentences: usize,
    pub decisions: Vec<DecisionCost>,
    pub dilemmas: Vec<Dilemma>,
    pub never_taken: Vec<String>,
    pub changes_nothing: Vec<String>,
    pub perverse: Vec<String>,
    pub unused_answers: Vec<String>,
    pub errors: u64,
    pub faults: Vec<FaultSummary>,
    /// The short form of the sentences that come after the key ones.
    #[serde(skip)]
    pub minor_answers: Vec<String>,
}

impl Solution {
    pub fn report(&self) -> SolverReport {
        let test = &self.test;
        let decisions = self.decision_costs();
        let dilemmas = self.dilemmas();
        let idle = dilemmas.iter().filter(|dilemma| dilemma.verdict == Verdict::NoEffect);
        let changes_nothing: Vec<String> = idle.map(|dilemma| dilemma.question.clone()).collect();
        let (key, minor) = self.questions_by_weight(&decisions, &changes_nothing);
        let mut strategy = self.main_sentences();
        let key_sentences = strategy.len() + key.len();
        strategy.extend(key.iter().chain(&minor).map(|id| self.question_sentence(id)));
        let short_form =
            |id: &&str| Some(format!("`{id}` {}", self.policy_words(id, test.catalogue.questions.get(*id)?)));
        SolverReport {
            scenario: self.features.content.name().to_owned(),
            aim: self.options.aim,
            seed: self.options.seed,
            skill: self.options.skill,
            games: self.games,
            stopped: self.stop_reason,
            test_games: test.games,
            wins: test.wins,
            win_rate: test.wins as f64 / test.games.max(1) as f64,
            win_interval: share_interval(test.wins, test.games),
            answers: test.answers,
            endings: test.endings.clone(),
            losses: self.losses(),
            scores: self.scores(),
            deaths: self.deaths(),
            met_a_puzzle: test.has_puzzles,
            cut_off: test.cut_off,
            progress: test.total_progress / test.games.max(1) as f64,
            last_stops: self.last_stops(),
            strategy,
            key_sentences,
            decisions,
            dilemmas,
            never_taken: self.never_taken(&changes_nothing),
            changes_nothing,
            perverse: self.perverse_pay_offs(),
            unused_answers: fixed::unused(&self.strategy.config.fixed, &test.catalogue),
            errors: self.faults().map(|fault| fault.games).sum(),
            faults: self.faults().map(Fault::summary).collect(),
            minor_answers: minor.iter().filter_map(short_form).collect(),
        }
    }

    /// The questions that an account of the strategy needs: those that surely matter, and the others.
    fn questions_by_weight(&self, costs: &[DecisionCost], changes_nothing: &[String]) -> (Vec<&str>, Vec<&str>) {
        let mut questions: Vec<&str> = self.test.catalogue.decisions().map(|(id, _)| id).collect();
        // A setting that is right from the start is never asked about.
        let settings = self.strategy.config.settings.iter().map(|setting| setting.question.as_str());
        questions.extend(settings.filter(|id| !self.test.catalogue.questions.contains_key(*id)));
        questions.retain(|id| !changes_nothing.iter().any(|idle| idle == id));
        questions.into_iter().partition(|question| {
            !self.strategy.policy(question).rules.is_empty()
                || self.strategy.config.fixed.contains_key(*question)
                || costs.iter().any(|cost| cost.decision == *question && cost.beyond_chance)
        })
    }
}
