//! A search for a fair strategy for any trail, and a test of what it found.
//!
//! Random games show what the trail asks (`survey`). Small changes to a plain strategy (`propose`) are then tried, many
//! in each game (`search`), and the result is tested on fresh seeds (`assessment`). Games are only ever played in
//! batches whose results come back in order (`runner`), so the number of threads changes nothing.

mod alternatives;
mod assessment;
mod bot_file;
mod budget;
mod catalogue;
mod fixed;
mod game;
mod options;
mod price_fit;
mod progress;
mod propose;
pub mod report;
mod runner;
mod search;
mod strategy;
mod survey;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use assessment::Assessment;
pub use bot_file::BOT_FILE_START;
use budget::{Budget, Budgets};
use game::GamePlan;
pub use options::{Aim, Options};
pub use progress::{Progress, Stage};
use runner::{Baseline, GameRunner};
use search::Found;
use strategy::{FeatureSet, Strategy};
use survey::Survey;

use super::fault::Fault;
use super::workers::Workers;
use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;

const MAX_SURVEY_GAMES: u64 = 40;
const MAX_TEST_GAMES: u64 = 2000;
/// Someone who has stopped the search is waiting.
const TEST_GAMES_AFTER_STOP: u64 = 200;
/// A search for the score first learns to win, with this share of its games.
const PERCENT_FOR_WINNING: u64 = 35;
/// The share of the work that is usually done when the search ends, and when the pruning does.
const DONE_AFTER_SEARCH: f64 = 0.55;
const DONE_AFTER_PRUNING: f64 = 0.6;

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
    /// What all the games have met.
    survey: Survey,
    test: Assessment,
    games: u64,
    stop_reason: StopReason,
    faults: BTreeMap<String, (Fault, GamePlan)>,
}

impl Solution {
    /// A mod that adds the strategy as the bot `solved`.
    pub fn bot_file(&self) -> String {
        bot_file::bot_file(&self.features, &self.strategy, self.options.skill)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.values().map(|(fault, _)| fault)
    }

    /// A short test that runs into one of the faults.
    pub fn failing_test(&self, scenario: &Scenario, fault: &Fault) -> serde_json::Value {
        self.faults[&Fault::cause(&fault.diagnostic)].1.failing_test(scenario, &self.features, fault)
    }
}

/// Solves the workers' scenario. Once `on_progress` breaks, the best strategy so far gets a short test.
pub fn solve(
    workers: &Workers,
    options: &Options,
    on_progress: &dyn Fn(&Progress) -> ControlFlow<()>,
) -> Result<Solution, Error> {
    let has_scores = workers.scenarios[0].content().spec.endings.values().any(|ending| ending.score.is_some());
    if options.aim == Aim::Score && !has_scores {
        return Err(Error::Usage("there is no score to aim at, since none of the endings has a `score`".into()));
    }
    let mut runner = GameRunner::new(workers, options, on_progress);
    let budgets = Budgets::new(options.games);
    // A stage that is cut short leaves the next with what there is.
    let (survey, mut found) = find_strategy(&mut runner, options, budgets.search)?;

    runner.begin(Stage::Pruning, budgets.pruning, DONE_AFTER_PRUNING);
    search::prune(&mut runner, &survey, &mut found.strategy, found.shaping, options.seed);

    let test_games = runner.games_in(budgets.testing);
    let test_games = (if test_games > 200 { test_games / 100 * 100 } else { test_games }).clamp(1, MAX_TEST_GAMES);
    let games_left = runner.games_in(budgets.total.less(runner.spent));
    runner.begin(Stage::Testing, Budget::of_games(games_left.max(test_games)), 1.0);
    let alternatives = alternatives::alternatives(&survey, &found.strategy);
    let mut test = Assessment { aim: options.aim, alternatives, ..Assessment::default() };
    let is_complete = test.extend_to(&mut runner, &found.strategy, test_games).is_some();
    let stop_reason = match (is_complete, found.stopped_gaining) {
        (true, true) => StopReason::NoGain,
        (true, false) => StopReason::Budget,
        (false, _) if runner.has_given_up() => StopReason::Faults,
        (false, _) => StopReason::Interrupted,
    };
    if stop_reason == StopReason::Interrupted {
        runner.ignore_interruptions();
        let games = test_games.min(TEST_GAMES_AFTER_STOP);
        runner.begin(Stage::Testing, Budget::of_games(games.saturating_sub(test.games)), 1.0);
        test.extend_to(&mut runner, &found.strategy, games);
    }
    Ok(Solution {
        options: options.clone(),
        features: runner.features,
        strategy: found.strategy,
        survey,
        test,
        games: runner.progress.games,
        stop_reason,
        faults: runner.faults,
    })
}

fn find_strategy(runner: &mut GameRunner, options: &Options, budget: Budget) -> Result<(Survey, Found), Error> {
    let lines = fixed::parse(&options.answers)?;
    let percent = if options.aim == Aim::Score { PERCENT_FOR_WINNING } else { 100 };
    runner.begin(Stage::Searching, budget.part(percent), DONE_AFTER_SEARCH * percent as f64 / 100.0);
    let mut survey = Survey::default();
    let survey_games = (runner.games_left() / 8).min(MAX_SURVEY_GAMES) as usize;
    survey.extend(runner, &BTreeMap::new(), survey_games);
    let fixed = fixed::resolve(&lines, &survey.catalogue, &runner.features.content)?;
    if !fixed.is_empty() {
        survey = Survey::default();
        survey.extend(runner, &fixed, survey_games);
    }
    let first = survey.first_strategy(&runner.features, fixed);
    let mut found = search::search(runner, &mut survey, first, options.seed);
    if options.aim == Aim::Score {
        runner.begin(Stage::Searching, budget.less(runner.spent), DONE_AFTER_SEARCH);
        runner.score_unit = Some(highest_score(runner, &found.strategy).unwrap_or(0).max(1));
        found = search::search(runner, &mut survey, found.strategy, options.seed);
    }
    Ok((survey, found))
}

/// The search's thresholds suit results from 0 to about 1, so scores are measured against this.
fn highest_score(runner: &mut GameRunner, strategy: &Strategy) -> Option<i64> {
    let seeds = runner.fresh_seeds((runner.games_left() / 8).min(2 * runner::BATCH as u64) as usize);
    Baseline::play(runner, strategy, seeds)?.games.iter().filter_map(|game| game.score).map(i64::saturating_abs).max()
}
