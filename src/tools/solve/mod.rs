//! `trail solve`: a search for a fair strategy for any trail, and a test of what it found.
//!
//! Random games show what the trail asks (`survey`). Small changes to a plain strategy (`propose`) are then tried, many
//! in each game (`search`), and the result is tested on fresh seeds (`assess`). Games are only ever played in
//! batches whose results come back in order (`runner`), so the number of threads changes nothing.

mod alternatives;
mod assess;
mod budget;
mod catalogue;
mod fixed;
mod game;
mod propose;
mod report;
mod runner;
mod search;
mod strategy;
mod survey;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use assess::Assessment;
use budget::Budget;
use game::GamePlan;
pub use report::{BOT_FILE_START, bot_file, json, text};
use runner::GameRunner;
pub use runner::{Progress, Stage};
use strategy::{FeatureSet, Strategy};
use survey::Survey;

use super::simulate::Fault;
use super::threads::with_threads;
use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;

/// More threads than this would only wait for each other, and each takes memory.
const MAX_THREADS: usize = 16;
const MAX_SURVEY_GAMES: u64 = 40;
const MAX_TEST_GAMES: u64 = 2000;
/// The shares of the budget. The search has the rest.
const PERCENT_FOR_PRUNING: u64 = 7;
const PERCENT_FOR_TESTING: u64 = 8;
const PERCENT_FOR_MISTAKES: u64 = 15;
/// Someone who has pressed Ctrl-C is waiting.
const TEST_GAMES_AFTER_STOP: u64 = 200;

#[derive(Debug, Clone)]
pub struct Options {
    /// The most games to play, for all purposes. The default depends on how much work a game takes.
    pub games: Option<u64>,
    pub seed: u64,
    pub skill: f64,
    pub jobs: usize,
    /// Each as `ID=ANSWER`.
    pub answers: Vec<String>,
}

/// Why the search stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    NoGain,
    Budget,
    Interrupted,
    /// Too many games ran into a limit.
    Faults,
}

pub struct Solution {
    options: Options,
    features: Arc<FeatureSet>,
    strategy: Strategy,
    test: Assessment,
    /// All that were played.
    pub games: u64,
    pub stop_reason: StopReason,
    faults: BTreeMap<String, (Fault, GamePlan)>,
}

impl Solution {
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.values().map(|(fault, _)| fault)
    }

    /// The text of a test file for one of the faults, to be written at `path`.
    pub fn failing_test(&self, scenario: &Scenario, fault: &Fault, path: &Path) -> String {
        self.faults[&Fault::cause(&fault.diagnostic)].1.failing_test(scenario, &self.features, fault, path)
    }
}

/// Once `interrupted` is set, the best strategy so far gets a short test.
pub fn solve(
    scenario: &Scenario,
    options: &Options,
    on_progress: &dyn Fn(Progress),
    interrupted: &AtomicBool,
) -> Result<Solution, Error> {
    let features = Arc::new(FeatureSet::new(scenario.content().clone()));
    with_threads(&[scenario], options.jobs.min(MAX_THREADS), |threads| {
        run_stages(GameRunner::new(threads, features, options, on_progress, interrupted), options)
    })
}

fn run_stages(mut runner: GameRunner, options: &Options) -> Result<Solution, Error> {
    let lines = fixed::parse(&options.answers)?;
    let budget = Budget::new(options.games);
    runner.begin(Stage::Searching, budget.part(100 - PERCENT_FOR_PRUNING - PERCENT_FOR_TESTING - PERCENT_FOR_MISTAKES));

    // A stage that is cut short leaves the next with what there is.
    let mut survey = Survey::default();
    let survey_games = (runner.games_left() / 8).min(MAX_SURVEY_GAMES) as usize;
    survey.extend(&mut runner, &BTreeMap::new(), survey_games);
    let fixed = fixed::resolve(&lines, &survey.catalogue, &runner.features.content)?;
    if !fixed.is_empty() {
        survey = Survey::default();
        survey.extend(&mut runner, &fixed, survey_games);
    }
    let first = survey.first_strategy(&runner.features, fixed);
    let mut found = search::search(&mut runner, &mut survey, first, options.seed);

    runner.begin(Stage::Pruning, budget.part(PERCENT_FOR_PRUNING));
    search::prune(&mut runner, &survey, &mut found.strategy, found.shaping, options.seed);

    let test_games = runner.games_in(budget.part(PERCENT_FOR_TESTING));
    let test_games = (if test_games > 200 { test_games / 100 * 100 } else { test_games }).clamp(1, MAX_TEST_GAMES);
    runner.begin(Stage::Testing, Budget::of_games(test_games + runner.games_in(budget.part(PERCENT_FOR_MISTAKES))));
    let mut test =
        Assessment { mistakes: alternatives::alternatives(&survey, &found.strategy), ..Assessment::default() };
    let is_complete = test.extend_to(&mut runner, &found.strategy, test_games).is_some();
    let stop_reason = match (is_complete, found.stopped_gaining) {
        (true, true) => StopReason::NoGain,
        (true, false) => StopReason::Budget,
        (false, _) if runner.has_given_up() => StopReason::Faults,
        (false, _) => StopReason::Interrupted,
    };
    if stop_reason == StopReason::Interrupted {
        runner.interrupted = None;
        let games = test_games.min(TEST_GAMES_AFTER_STOP);
        runner.begin(Stage::Testing, Budget::of_games(games.saturating_sub(test.games)));
        test.extend_to(&mut runner, &found.strategy, games);
    }
    Ok(Solution {
        options: options.clone(),
        features: runner.features,
        strategy: found.strategy,
        test,
        games: runner.progress.games,
        stop_reason,
        faults: runner.faults,
    })
}
