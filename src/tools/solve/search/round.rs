//! One round of the search: watch the strategy play, screen some new changes, and try them in the pool.

use std::collections::HashMap;
use std::sync::Arc;

use super::performance::Performance;
use super::pool::{Candidate, Pool};
use super::screen::{Trial, screen};
use crate::engine::base::hash::stable_hash;
use crate::engine::world::dice::Stream;
use crate::tools::solve::game::{GamePlan, GameRecord, SHAPING};
use crate::tools::solve::price_fit::PriceFit;
use crate::tools::solve::propose::{Proposal, Proposer, imitation, refine};
use crate::tools::solve::runner::{Baseline, GameRunner};
use crate::tools::solve::strategy::{Change, Edit, Prices, Strategy};
use crate::tools::solve::survey::Survey;

const BASELINE_GAMES: u64 = 40;
/// The share of answers that each exploring game leaves to chance.
const EXPLORATIONS: [f64; 4] = [0.05, 0.15, 0.4, 1.0];
/// Among more questions than this, a jump is as good as random play.
const MAX_QUESTIONS_FOR_A_JUMP: usize = 24;
const BATCHES: usize = 4;
/// How many changes may affect an average game. Most changes do harm, and a pool of bad games shows little, so
/// between these two only the likeliest changes are let in.
const DEFAULT_LOAD: f64 = 16.0;
const MAX_LOAD: f64 = 40.0;
/// A change of this weight counts as likely about two times in three.
const LIKELY_WEIGHT: f64 = 5.0;
const MAX_CANDIDATES: usize = 160;
const MAX_RIVALS: usize = 2;
const MAX_HISTORY: usize = 50_000;
const MAX_LEADS: usize = 64;
const LEAD_WEIGHT: f64 = 12.0;
const INVERSE_WEIGHT: f64 = 5.0;
/// With fewer wins than this share, a change is screened by its progress too.
const FEW_WINS: f64 = 0.3;

pub struct Search<'a> {
    pub strategy: Strategy,
    /// The worth of getting to the end and still losing.
    pub shaping: f64,
    pub performance: Performance,
    /// Whether small steps have lately brought no gain.
    pub is_stalled: bool,
    survey: &'a mut Survey,
    pool: Pool,
    dice: Stream,
    /// What earlier trials leave of a change's weight, by the hash of the change and of its family.
    history: HashMap<u64, f64>,
    /// Changes that the games themselves have pointed to.
    leads: Vec<Proposal>,
}

impl<'a> Search<'a> {
    pub fn new(strategy: Strategy, survey: &'a mut Survey, seed: u64) -> Self {
        let dice = Stream::new(seed, "solve", 0);
        Self {
            strategy,
            shaping: 0.0,
            performance: Performance::default(),
            is_stalled: false,
            survey,
            pool: Pool::default(),
            dice,
            history: HashMap::new(),
            leads: Vec::new(),
        }
    }

    pub fn play_a_round(&mut self, runner: &mut GameRunner) -> Option<()> {
        if let (Some(fit), Some(prices)) = (&self.survey.price_fit, &mut self.strategy.prices) {
            let gains = Arc::new(self.survey.catalogue.mean_gains(&runner.features));
            *prices = Arc::new(Prices { goods: fit.prices(&prices.goods), gains, ruin: prices.ruin });
        }
        let seeds = runner.fresh_seeds(BASELINE_GAMES.min(runner.games_left() / 8).max(4) as usize);
        let baseline = Baseline::play(runner, &self.strategy, seeds)?;
        let wins = baseline.games.iter().filter(|game| game.is_won).count();
        baseline.games.iter().for_each(|game| self.performance.add(game));
        runner.progress.note_round(&baseline.strategy, wins as u64, baseline.games.len() as u64);
        let wins_seldom = (wins as f64) < FEW_WINS * baseline.games.len() as f64;
        self.explore(runner, &baseline, wins_seldom)?;
        if self.is_stalled && self.survey.catalogue.decisions().count() <= MAX_QUESTIONS_FOR_A_JUMP {
            self.jump(runner, &baseline)?;
        }
        let shaping = if wins_seldom { SHAPING } else { self.shaping };
        self.learn_prices(runner, &baseline.games, shaping);
        // While little works, a bold change is cheap to screen, and the best of several is worth finding.
        let rivals = if wins_seldom { 2 * MAX_RIVALS } else { MAX_RIVALS };
        let mut trials = self.new_trials(runner, &baseline, shaping, rivals);
        screen(runner, &baseline, &mut trials, shaping)?;
        drop(baseline);
        trials.sort_by(|one, other| other.gain().total_cmp(&one.gain()));
        for trial in trials {
            if trial.is_harmful {
                self.remember(runner, &trial.candidate, -3.0);
            } else if has_room(self.pool.candidates.iter(), &trial.candidate.change, MAX_RIVALS) {
                self.pool.admit(trial.candidate, &self.strategy);
            }
        }
        for _ in 0..BATCHES {
            if self.pool.candidates.is_empty() {
                break;
            }
            let games = self.pool.play(runner, &self.strategy, &mut self.dice, self.shaping)?;
            self.survey.catalogue.learn(&runner.features, &games[0]);
            self.learn_prices(runner, &games, shaping);
            for candidate in self.pool.review(&mut self.strategy, trial_pairs(runner)) {
                self.remember(runner, &candidate, candidate.evidence());
            }
        }
        Some(())
    }

    fn learn_prices(&mut self, runner: &GameRunner, games: &[GameRecord], shaping: f64) {
        if self.strategy.prices.is_some() {
            self.survey.price_fit.get_or_insert_with(|| PriceFit::new(&runner.features, games)).learn(games, shaping);
        }
    }

    /// Gives every change in the pool its verdict.
    pub fn finish(&mut self, runner: &GameRunner) {
        self.pool.close(&mut self.strategy, trial_pairs(runner));
    }

    /// What was learnt under one measure of success says little under another.
    pub fn set_shaping(&mut self, shaping: f64) {
        if shaping != self.shaping {
            self.shaping = shaping;
            self.history.clear();
        }
    }

    /// Questions go on turning up as play improves, and some only off the strategy's own path.
    fn explore(&mut self, runner: &mut GameRunner, baseline: &Baseline, wins_seldom: bool) -> Option<()> {
        let seeds = runner.fresh_seeds(EXPLORATIONS.len());
        let plan = |(seed, exploration)| GamePlan { exploration, ..runner.traced_plan(&baseline.strategy, seed) };
        let plans: Vec<GamePlan> = seeds.into_iter().zip(EXPLORATIONS).map(plan).collect();
        let explored = runner.play(&plans)?;
        for game in baseline.games.iter().chain(&explored) {
            self.survey.catalogue.learn(&runner.features, game);
        }
        if self.strategy.config.store_action.is_none() {
            Arc::make_mut(&mut self.strategy.config).store_action = self.survey.store_action(&runner.features);
        }
        // The answers of one lucky game are no match for prices.
        if wins_seldom && self.strategy.prices.is_none() {
            for game in explored.iter().filter(|game| game.is_won) {
                self.leads.push(Proposal { change: imitation(self.survey, &self.strategy, game), weight: LEAD_WEIGHT });
            }
        }
        Some(())
    }

    /// Plays each lost game again with many answers changed. The luck is the same, so a win is worth following up.
    fn jump(&mut self, runner: &mut GameRunner, baseline: &Baseline) -> Option<()> {
        let features = runner.features.clone();
        let mut proposer = Proposer::new(&features, self.survey, baseline, &mut self.dice);
        let lost = baseline.games.iter().zip(&baseline.seeds).filter(|(game, _)| !game.is_won);
        let jumps: Vec<(Change, u64)> = lost.map(|(_, seed)| (proposer.jump(), *seed)).collect();
        let plan =
            |(change, seed): &(Change, u64)| runner.traced_plan(&Arc::new(change.applied_to(&self.strategy)), *seed);
        let plans: Vec<GamePlan> = jumps.iter().map(plan).collect();
        for ((mut change, _), game) in jumps.into_iter().zip(runner.play(&plans)?) {
            self.survey.catalogue.learn(&features, &game);
            if game.is_won {
                let has_played_a_part = |edit: &Edit| {
                    let alone = Change::from(edit.clone());
                    game.first_difference(&alone, &self.strategy, &alone.applied_to(&self.strategy)).is_some()
                };
                change.0.retain(has_played_a_part);
                self.leads.push(Proposal { change, weight: LEAD_WEIGHT });
            }
        }
        Some(())
    }

    /// Draws changes by weight until the pool would be full.
    fn new_trials(&mut self, runner: &GameRunner, baseline: &Baseline, shaping: f64, rivals: usize) -> Vec<Trial> {
        let mut proposals = Proposer::new(&runner.features, self.survey, baseline, &mut self.dice).propose();
        let leads = proposals.len();
        proposals.append(&mut self.leads);
        let mut drawn = Vec::new();
        for (index, proposal) in proposals.into_iter().enumerate() {
            let factors = history_keys(&proposal.change).map(|key| self.history.get(&key).copied().unwrap_or(1.0));
            let weight = proposal.weight * factors[0] * factors[1];
            // The least of such waiting times falls to each proposal in proportion to its weight.
            drawn.push((-(1.0 - self.dice.fraction()).ln() / weight, index >= leads, proposal));
        }
        drawn.sort_by(|one, other| one.0.total_cmp(&other.0));
        let max_trials = (MAX_CANDIDATES - self.pool.candidates.len()).min(runner.games_left() as usize / 32 + 1);
        let mut load: f64 = self.pool.candidates.iter().map(|candidate| candidate.share).sum();
        let mut trials: Vec<Trial> = Vec::new();
        for (wait, is_a_lead, proposal) in drawn {
            let max_load = if wait < 1.0 / LIKELY_WEIGHT { MAX_LOAD } else { DEFAULT_LOAD };
            let candidates = self.pool.candidates.iter().chain(trials.iter().map(|trial| &trial.candidate));
            if load >= max_load || trials.len() >= max_trials || !has_room(candidates, &proposal.change, rivals) {
                if is_a_lead && self.leads.len() < MAX_LEADS {
                    self.leads.push(Proposal { weight: proposal.weight * 0.8, ..proposal });
                }
            } else if let Some(trial) = Trial::new(baseline, proposal.change, shaping) {
                load += trial.candidate.share * MAX_RIVALS as f64 / rivals as f64;
                trials.push(trial);
            }
        }
        trials
    }

    /// A change that did badly is seldom tried again, unless its games show where it would do well.
    fn remember(&mut self, runner: &GameRunner, candidate: &Candidate, evidence: f64) {
        if self.history.len() >= MAX_HISTORY {
            self.history.clear();
        }
        let [own, family] = history_keys(&candidate.change);
        *self.history.entry(own).or_insert(1.0) *= 0.4 * (0.6 * evidence.clamp(-3.0, 1.0)).exp();
        let family = self.history.entry(family).or_insert(1.0);
        *family = if candidate.inverses.is_some() { 1.5 } else { *family / (1.0 + 0.2 * *family) };
        // Some changes are accepted by luck, and some edits only ride along with a good one.
        let inverses = candidate.inverses.iter().flatten().cloned();
        self.leads.extend(inverses.map(|change| Proposal { change, weight: INVERSE_WEIGHT }));
        if let Some((change, evidence)) =
            refine(&runner.features, &self.strategy, &candidate.change, &candidate.samples)
        {
            self.leads.push(Proposal { change, weight: LEAD_WEIGHT * (evidence - 1.8).powi(2) });
        }
    }
}

/// The usual length of a change's trial. Gains get smaller as the search goes on, and take longer to show.
fn trial_pairs(runner: &GameRunner) -> u64 {
    48 + 3 * runner.progress.games.isqrt()
}

/// Rivals share their games, so few are let in at a time.
fn has_room<'a>(candidates: impl Iterator<Item = &'a Candidate>, change: &Change, most_rivals: usize) -> bool {
    let parts: Vec<String> = change.0.iter().map(|edit| edit.part()).collect();
    let rivals: Vec<&Candidate> =
        candidates.filter(|candidate| candidate.parts.iter().any(|part| parts.contains(part))).collect();
    let is_crowded = |part: &String| rivals.iter().filter(|rival| rival.parts.contains(part)).count() >= most_rivals;
    !parts.iter().any(is_crowded) && rivals.iter().all(|rival| rival.change != *change)
}

/// The hash of a change, and that of its family: the changes of its kind to the same part.
fn history_keys(change: &Change) -> [u64; 2] {
    let family = change.0.first().map(|edit| (edit.part(), std::mem::discriminant(edit)));
    [format!("{change:?}"), format!("{family:?}")].map(|text| stable_hash(text.bytes()))
}
