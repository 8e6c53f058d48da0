//! The changes that might be worth trying, each with a weight for how likely it is to pay.

mod actions;
mod conditions;
mod questions;
mod shopping;
mod split;
mod tuning;

use std::collections::BTreeMap;

pub use conditions::readings;
pub use split::{Sample, refine, where_it_pays};
pub use tuning::simplifications;

use super::game::GameRecord;
use super::runner::Baseline;
use super::strategy::{Change, Edit, FeatureSet, Response, Situation, Strategy};
use super::survey::Survey;
use crate::engine::game::TURN_PROMPT;
use crate::engine::world::dice::Stream;

/// How many random pairs of changes are proposed at a time.
const PAIRS: usize = 24;
const PAIR_WEIGHT: f64 = 0.3;
/// Where prices answer the questions, other answers to them weigh this much in all against every other change.
const WEIGHT_OF_EXCEPTIONS: f64 = 0.7;

pub struct Proposal {
    pub change: Change,
    pub weight: f64,
}

pub struct Proposer<'a> {
    features: &'a FeatureSet,
    survey: &'a Survey,
    strategy: &'a Strategy,
    /// The baseline's situations, by question. Thresholds and amounts come from these.
    seen: BTreeMap<&'a str, Vec<&'a Situation>>,
    games: &'a [GameRecord],
    dice: &'a mut Stream,
    proposals: Vec<Proposal>,
}

impl<'a> Proposer<'a> {
    pub fn new(features: &'a FeatureSet, survey: &'a Survey, baseline: &'a Baseline, dice: &'a mut Stream) -> Self {
        let mut seen: BTreeMap<&str, Vec<&Situation>> = BTreeMap::new();
        for situation in baseline.games.iter().flat_map(|game| &game.situations) {
            seen.entry(situation.id()).or_default().push(situation);
        }
        let games = &baseline.games;
        Self { features, survey, strategy: &baseline.strategy, seen, games, dice, proposals: Vec::new() }
    }

    pub fn propose(mut self) -> Vec<Proposal> {
        self.propose_answers();
        self.propose_purchases();
        self.propose_actions();
        self.propose_pairs();
        self.propose_rules_for_questions();
        self.propose_tuning();
        self.propose_prices();
        self.limit_exceptions();
        self.proposals
    }

    /// The hundreds of answers of a long story would crowd out the few changes to turns, shopping and prices.
    fn limit_exceptions(&mut self) {
        if self.strategy.prices.is_none() {
            return;
        }
        let games = self.games.len() as f64;
        let mut answers = Vec::new();
        let mut other_weight = 0.0;
        for proposal in &mut self.proposals {
            let question = proposal.change.0.first().and_then(Edit::question);
            match question.filter(|id| *id != TURN_PROMPT && !self.strategy.is_setting(id)) {
                Some(id) => {
                    proposal.weight *= (self.seen.get(id).map_or(1, Vec::len) as f64 / games).min(1.0);
                    answers.push(proposal);
                }
                None => other_weight += proposal.weight,
            }
        }
        let answers_weight: f64 = answers.iter().map(|proposal| proposal.weight).sum();
        let factor = (WEIGHT_OF_EXCEPTIONS * other_weight / answers_weight).min(1.0);
        if factor > 0.0 {
            answers.into_iter().for_each(|proposal| proposal.weight *= factor);
        }
    }

    fn add(&mut self, weight: f64, change: impl Into<Change>) {
        self.proposals.push(Proposal { change: change.into(), weight });
    }

    fn situations(&self, question: &str) -> Vec<&'a Situation> {
        self.seen.get(question).cloned().unwrap_or_default()
    }

    fn pick<T: Clone>(&mut self, things: &[T]) -> Option<T> {
        things.get(self.dice.index(things.len())).cloned()
    }

    /// Two or three unrelated changes, for a pay-off that nothing seen so far points to.
    fn propose_pairs(&mut self) {
        let weights: Vec<f64> = self.proposals.iter().map(|proposal| proposal.weight).collect();
        for round in 0..PAIRS {
            let mut edits: Vec<Edit> = Vec::new();
            let mut picked = 0;
            for _ in 0..if round % 4 == 0 { 3 } else { 2 } {
                let Some(index) = self.dice.weighted(&weights) else { return };
                let more = &self.proposals[index].change.0;
                if more.iter().all(|new| edits.iter().all(|edit| edit.part() != new.part())) {
                    edits.extend_from_slice(more);
                    picked += 1;
                }
            }
            if picked > 1 {
                edits.sort_by_key(Edit::part);
                self.add(PAIR_WEIGHT, Change(edits));
            }
        }
    }
}

/// The change that gives each question the answer that it first got in this game.
pub fn imitation(survey: &Survey, strategy: &Strategy, game: &GameRecord) -> Change {
    let mut edits = Vec::new();
    for (question, _) in survey.catalogue.decisions() {
        let Some(situation) = game.situations.iter().find(|situation| situation.id() == question) else { continue };
        if strategy.decide(situation).is_some_and(|decision| decision.to_string() != situation.answer) {
            let response = match situation.answer.parse() {
                Ok(number) if situation.range().is_some() => Response::Number(number),
                _ => Response::Pick(situation.answer.clone()),
            };
            edits.push(Edit::Always { question: question.to_owned(), usual: vec![response] });
        }
    }
    Change(edits)
}
