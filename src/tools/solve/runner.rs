//! Where all the solver's games are played: it keeps the budget, deals the seeds and gathers the faults.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::budget::Budget;
use super::game::{GamePlan, GameRecord};
use super::options::Options;
use super::progress::{Progress, Stage};
use super::strategy::{Change, FeatureSet, Strategy};
use crate::engine::game::Scenario;
use crate::engine::world::dice::seed_of_game;
use crate::tools::fault::Fault;
use crate::tools::workers::Workers;

/// Games with their situations are played this many at a time, which bounds the memory that they take.
pub const BATCH: usize = 64;
/// Games that run into a limit are slow, so after this many the solver gives up.
const MAX_RUNAWAYS: usize = 4;
const GAMES_AVERAGED: u64 = 256;
/// The search's games are numbered from here. The last test takes games 1, 2, 3 and so on, as a simulation does.
const FIRST_SEARCH_GAME: u64 = 1 << 40;

pub struct GameRunner<'a> {
    workers: &'a Workers<'a>,
    pub features: Arc<FeatureSet>,
    seed: u64,
    skill: f64,
    /// While the search aims at the score: the score that is worth as much as a win otherwise is.
    pub score_unit: Option<i64>,
    pub progress: Progress,
    on_progress: &'a dyn Fn(&Progress) -> ControlFlow<()>,
    is_interrupted: bool,
    /// Off for the last few games, which are played after an interruption.
    can_be_interrupted: bool,
    pub spent: Budget,
    /// What is left for the stage under way.
    allowance: Budget,
    /// A running average.
    steps_per_game: u64,
    seeds_dealt: u64,
    runaways: usize,
    /// By cause, each with the first game that had it.
    pub faults: BTreeMap<String, (Fault, GamePlan)>,
}

impl<'a> GameRunner<'a> {
    pub fn new(
        workers: &'a Workers<'a>,
        options: &Options,
        on_progress: &'a dyn Fn(&Progress) -> ControlFlow<()>,
    ) -> Self {
        let features = Arc::new(FeatureSet::new(workers.scenarios[0].content().clone()));
        Self {
            workers,
            progress: Progress::new(features.clone(), options.skill),
            features,
            seed: options.seed,
            skill: options.skill,
            score_unit: None,
            on_progress,
            is_interrupted: false,
            can_be_interrupted: true,
            spent: Budget::default(),
            allowance: Budget::default(),
            steps_per_game: 0,
            seeds_dealt: 0,
            runaways: 0,
            faults: BTreeMap::new(),
        }
    }

    /// `done` is the share of all the work that will be done when this stage ends.
    pub fn begin(&mut self, stage: Stage, allowance: Budget, done: f64) {
        self.progress.begin(stage, done);
        self.allowance = allowance;
    }

    /// How many games like the latest an allowance would pay for.
    pub fn games_in(&self, allowance: Budget) -> u64 {
        allowance.games_at(self.steps_per_game)
    }

    pub fn games_left(&self) -> u64 {
        self.games_in(self.allowance)
    }

    pub fn ignore_interruptions(&mut self) {
        self.can_be_interrupted = false;
    }

    pub fn has_given_up(&self) -> bool {
        self.runaways >= MAX_RUNAWAYS
    }

    pub fn fresh_seeds(&mut self, count: usize) -> Vec<u64> {
        let first = FIRST_SEARCH_GAME + self.seeds_dealt;
        self.seeds_dealt += count as u64;
        (first..first + count as u64).map(|game| seed_of_game(self.seed, game)).collect()
    }

    pub fn test_seed(&self, game: u64) -> u64 {
        seed_of_game(self.seed, game)
    }

    pub fn plan(&self, strategy: &Arc<Strategy>, seed: u64) -> GamePlan {
        let continues_when_stuck = self.progress.stage == Stage::Testing;
        GamePlan {
            strategy: strategy.clone(),
            seed,
            skill: self.skill,
            exploration: 0.0,
            keeps_situations: false,
            continues_when_stuck,
        }
    }

    pub fn traced_plan(&self, strategy: &Arc<Strategy>, seed: u64) -> GamePlan {
        GamePlan { keeps_situations: true, ..self.plan(strategy, seed) }
    }

    /// The games in the order of their plans. None ends the stage: its games would not cover these, or the user has
    /// interrupted, or too many games have run into a limit.
    pub fn play(&mut self, plans: &[GamePlan]) -> Option<Vec<GameRecord>> {
        if plans.len() as u64 > self.games_left() {
            return None;
        }
        let mut games = Vec::with_capacity(plans.len());
        for batch in plans.chunks(BATCH) {
            if (self.is_interrupted && self.can_be_interrupted) || self.has_given_up() {
                return None;
            }
            for (plan, mut played) in batch.iter().zip(self.play_batch(batch)) {
                self.count(plan, &played);
                if self.has_given_up() {
                    return None;
                }
                if let Some(unit) = self.score_unit {
                    played.value = played.score.unwrap_or(0) as f64 / unit as f64;
                }
                games.push(played);
            }
            self.progress.advance(batch.len() as u64, self.games_left());
            self.is_interrupted |= (self.on_progress)(&self.progress).is_break();
        }
        Some(games)
    }

    /// Threads take the games in order, so all those up to the last runaway that counts are played, whatever the
    /// number of threads.
    fn play_batch(&self, plans: &[GamePlan]) -> impl Iterator<Item = GameRecord> + use<> {
        let plans = plans.to_vec();
        let features = self.features.clone();
        let next = AtomicUsize::new(0);
        let runaways = AtomicUsize::new(self.runaways);
        let work = move |scenarios: &[&Scenario], _: &dyn Fn()| {
            let mut games = Vec::new();
            while runaways.load(Ordering::Relaxed) < MAX_RUNAWAYS {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(plan) = plans.get(index) else { break };
                let played = plan.play(scenarios[0], &features);
                runaways.fetch_add(played.hit_a_limit.into(), Ordering::Relaxed);
                games.push((index, played));
            }
            games
        };
        let shares = self.workers.run_on_each(work, &|| {});
        let mut games: Vec<(usize, GameRecord)> = shares.into_iter().flatten().collect();
        games.sort_by_key(|(index, _)| *index);
        games.into_iter().map(|(_, played)| played)
    }

    fn count(&mut self, plan: &GamePlan, played: &GameRecord) {
        let cost = Budget { games: 1, steps: played.steps };
        self.allowance = self.allowance.less(cost);
        self.spent = Budget { games: self.spent.games + 1, steps: self.spent.steps + played.steps };
        let weight = self.spent.games.min(GAMES_AVERAGED);
        self.steps_per_game = (self.steps_per_game * (weight - 1) + played.steps) / weight;
        self.progress.games = self.spent.games;
        self.runaways += usize::from(played.hit_a_limit);
        if let Some(diagnostic) = &played.fault {
            let first = Fault { diagnostic: diagnostic.clone(), games: 0, first_game: self.progress.games };
            self.faults.entry(Fault::cause(diagnostic)).or_insert_with(|| (first, plan.clone())).0.games += 1;
        }
    }
}

/// A strategy's games on some seeds, with their situations: what a change is compared with.
pub struct Baseline {
    pub strategy: Arc<Strategy>,
    pub seeds: Vec<u64>,
    pub games: Vec<GameRecord>,
}

impl Baseline {
    pub fn play(runner: &mut GameRunner, strategy: &Strategy, seeds: Vec<u64>) -> Option<Self> {
        let strategy = Arc::new(strategy.clone());
        let plans: Vec<GamePlan> = seeds.iter().map(|seed| runner.traced_plan(&strategy, *seed)).collect();
        Some(Self { games: runner.play(&plans)?, strategy, seeds })
    }

    /// The changed strategy, and each game that it would play otherwise, with the first situation that differs.
    pub fn variant(&self, change: &Change) -> (Arc<Strategy>, Vec<(usize, usize)>) {
        let changed = change.applied_to(&self.strategy);
        let differences = self
            .games
            .iter()
            .enumerate()
            .filter_map(|(index, game)| Some((index, game.first_difference(change, &self.strategy, &changed)?)));
        let differences = differences.collect();
        (Arc::new(changed), differences)
    }
}
