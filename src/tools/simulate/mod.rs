//! `trail simulate`: many games by a bot, on any number of threads, with the same result on each.

mod report;
pub(super) mod shrink;
pub(super) mod stats;
pub(super) mod tally;

use std::sync::atomic::{AtomicU64, Ordering};

use crate::engine::base::diagnostic::Error;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Message, Scenario, View};
use crate::engine::world::dice::seed_of_game;
use crate::tools::Bot;
use crate::tools::observer::{ObservedBot, Observer};
use crate::tools::threads::with_threads;
pub use report::{comparison, comparison_json, single, single_json, sweep, sweep_json};
pub use shrink::failing_test;
use tally::Worker;
pub use tally::{Fault, Results, Tally};

/// If most of the first games run into a limit, the rest are not waited for.
const TRIAL_GAMES: u64 = 4;
const GAMES_PER_CLAIM: u64 = 8;

#[derive(Debug, Clone)]
pub struct Plan {
    pub games: u64,
    pub seed: u64,
    pub bot: String,
    pub skill: Option<f64>,
    pub jobs: usize,
}

impl Plan {
    fn bot_for(&self, scenario: &Scenario) -> Result<Bot, Error> {
        Bot::new(scenario.content(), &self.bot, self.skill).map_err(Error::Usage)
    }
}

/// Plays each seed on one scenario, or on two to be compared. `played` is told of each game.
pub fn run(scenarios: &[&Scenario], plan: &Plan, played: &(dyn Fn(u64) + Sync)) -> Result<Results, Error> {
    let new_worker = |scenarios: &[&Scenario]| {
        let bots = scenarios.iter().map(|scenario| plan.bot_for(scenario));
        bots.collect::<Result<_, _>>().map(Worker::new)
    };
    let mut first = new_worker(scenarios)?;
    let trial = plan.games.min(TRIAL_GAMES);
    for game in 1..=trial {
        first.play(scenarios, plan.seed, game);
    }
    played(trial);
    if first.runaways() == trial {
        return Ok(first.into_results());
    }
    let next = AtomicU64::new(trial + 1);
    let work = |scenarios: &[&Scenario]| -> Result<Results, Error> {
        let mut worker = new_worker(scenarios)?;
        loop {
            let first = next.fetch_add(GAMES_PER_CLAIM, Ordering::Relaxed);
            let games = first..(first + GAMES_PER_CLAIM).min(plan.games + 1);
            if games.is_empty() {
                return Ok(worker.into_results());
            }
            played(games.end - games.start);
            for game in games {
                worker.play(scenarios, plan.seed, game);
            }
        }
    };
    let jobs = plan.jobs.min(plan.games.div_ceil(GAMES_PER_CLAIM) as usize);
    let mut results = first.into_results();
    for share in with_threads(scenarios, jobs, |threads| threads.run_on_each(work)) {
        results.absorb(share?);
    }
    Ok(results)
}

/// A game as text.
struct Transcript(String);

impl Observer for Transcript {
    fn on_message(&mut self, message: Message, view: View) {
        self.0.extend(view.plain(message).map(|text| text + "\n"));
    }

    fn on_prompt(&mut self, prompt: &Prompt, line: Option<&str>, _: View) {
        self.0 += &format!("{}\n", prompt.text);
        self.0.extend(line.map(|line| format!("> {line}\n\n")));
    }
}

/// One game of a simulation in full, and its fault if it had one.
pub fn transcript(scenario: &Scenario, plan: &Plan, game: u64) -> Result<(String, Option<Error>), Error> {
    let seed = seed_of_game(plan.seed, game);
    let mut bot = plan.bot_for(scenario)?;
    bot.begin(seed);
    let observer = Transcript(format!("Game {game}, seed {seed}\n\n"));
    let (result, player) = ObservedBot { bot, observer }.play(scenario, seed);
    Ok((player.observer.0, result.err().map(Error::from)))
}
