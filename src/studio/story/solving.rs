//! "Can it be won?"

use std::cell::RefCell;
use std::ops::ControlFlow;

use serde::Serialize;

use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;
use crate::tools::solve::report::SolverReport;
use crate::tools::solve::{self, Aim, Options, Progress, Stage};
use crate::tools::workers::Workers;

/// A browser has one slow thread for it, and someone is waiting.
const MAX_GAMES: u64 = 15_000;

/// A Worker hears nothing while it works, so it is stopped by being ended. The view keeps the latest of these.
#[derive(Serialize)]
pub struct SolverState {
    stage: Stage,
    games: u64,
    done: f64,
    recent_wins: u64,
    recent_games: u64,
    /// The best strategy so far, whenever that has changed.
    bot_file: Option<String>,
}

#[derive(Serialize)]
pub struct Solved {
    report: SolverReport,
    bot_file: String,
}

pub fn solve(scenario: &Scenario, aim: Aim, on_progress: &dyn Fn(SolverState)) -> Result<Solved, Error> {
    let last_sent = RefCell::new(None);
    let report_progress = |progress: &Progress| {
        let (recent_wins, recent_games) = progress.recent_wins();
        let bot_file = progress.bot_file();
        let has_changed = last_sent.replace(bot_file.clone()) != bot_file;
        let Progress { stage, games, done, .. } = *progress;
        on_progress(SolverState {
            stage,
            games,
            done,
            recent_wins,
            recent_games,
            bot_file: bot_file.filter(|_| has_changed),
        });
        ControlFlow::Continue(())
    };
    let options = Options { aim, games: Some(MAX_GAMES), ..Options::default() };
    let solution = solve::solve(&Workers::single(&[scenario]), &options, &report_progress)?;
    Ok(Solved { report: solution.report(), bot_file: solution.bot_file() })
}
