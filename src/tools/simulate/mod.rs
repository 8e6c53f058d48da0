//! Many games by a bot, with the same result on any number of threads.

mod comparison;
mod summary;
pub(super) mod tally;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value as Json, json};

use crate::engine::base::diagnostic::Error;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Message, Scenario, View};
use crate::engine::world::dice::seed_of_game;
use crate::tools::Bot;
use crate::tools::fault::Fault;
use crate::tools::observer::{ObservedBot, Observer};
use crate::tools::shrink::Recorder;
use crate::tools::workers::Workers;
pub use comparison::{Comparison, MIN_GAMES_COMPARED, Sweep};
pub use summary::{LastStop, Summary};
pub use tally::Results;
use tally::Share;

/// If most of the first games run into a limit, the rest are not waited for.
const TRIAL_GAMES: u64 = 4;
/// A thread takes this many games at a time.
pub const GAMES_PER_CLAIM: u64 = 8;

#[derive(Debug, Clone)]
pub struct Plan {
    pub games: u64,
    pub seed: u64,
    pub bot: String,
    pub skill: Option<f64>,
}

impl Plan {
    fn bot_for(&self, scenario: &Scenario) -> Result<Bot, Error> {
        Bot::new(scenario.content(), &self.bot, self.skill).map_err(Error::Usage)
    }
}

/// Plays each seed on one scenario, or on two to be compared. `on_progress` is told how many games have been begun,
/// and if it breaks, the results are those of these games.
pub fn run(workers: &Workers, plan: &Plan, on_progress: &dyn Fn(u64) -> ControlFlow<()>) -> Result<Results, Error> {
    let mut first = new_share(workers.scenarios, plan)?;
    let trial = plan.games.min(TRIAL_GAMES);
    for game in 1..=trial {
        first.play(workers.scenarios, plan.seed, game);
    }
    if first.runaways() == trial {
        return Ok(first.into_results());
    }
    let next = Arc::new(AtomicU64::new(trial + 1));
    let between_games = || {
        if on_progress(plan.games.min(next.load(Ordering::Relaxed) - 1)).is_break() {
            next.store(plan.games + 1, Ordering::Relaxed);
        }
    };
    let (plan, next) = (plan.clone(), next.clone());
    let work = move |scenarios: &[&Scenario], between_games: &dyn Fn()| -> Result<Results, Error> {
        let mut share = new_share(scenarios, &plan)?;
        loop {
            between_games();
            let first = next.fetch_add(GAMES_PER_CLAIM, Ordering::Relaxed);
            if first > plan.games {
                return Ok(share.into_results());
            }
            for game in first..(first + GAMES_PER_CLAIM).min(plan.games + 1) {
                share.play(scenarios, plan.seed, game);
            }
        }
    };
    let mut results = first.into_results();
    for share in workers.run_on_each(work, &between_games) {
        results.absorb(share?);
    }
    Ok(results)
}

fn new_share(scenarios: &[&Scenario], plan: &Plan) -> Result<Share, Error> {
    scenarios.iter().map(|scenario| plan.bot_for(scenario)).collect::<Result<_, _>>().map(Share::new)
}

/// A short test that runs into one of the faults.
pub fn failing_test(scenario: &Scenario, plan: &Plan, fault: &Fault) -> Result<Json, Error> {
    let seed = seed_of_game(plan.seed, fault.first_game);
    let mut bot = plan.bot_for(scenario)?;
    bot.begin(seed);
    let (_, ObservedBot { bot, observer }) = ObservedBot { bot, observer: Recorder::default() }.play(scenario, seed);
    let mut whole_game = json!({ "seed": seed, "bot": plan.bot });
    if let Some(skill) = plan.skill {
        whole_game["skill"] = format!("{}%", skill * 100.0).into();
    }
    Ok(observer.shrink(scenario, &bot, fault, whole_game))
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
