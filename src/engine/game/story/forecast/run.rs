//! Running the trials of an option, in silence, and leaving the game as it was.

use std::collections::{HashSet, VecDeque};

use super::trial::Trial;
use crate::engine::game::play::Game;
use crate::engine::game::state::RunState;
use crate::engine::scenario::format::Outcome;
use crate::engine::script::{GameResult, Halt, MAX_STEPS, StepState};
use crate::engine::world::World;
use crate::engine::world::dice::{Roll, Steering};

const MAX_TRIALS: usize = 200;
/// Where Rhai rolls dice, each way is tried this many times. The dice are not those that the game will roll.
const SAMPLES: u64 = 8;
/// Samples miss what is rare, so this many more trials set the dice to their other results.
const MAX_STEERED_TRIALS: usize = 200;

/// How one trial came out.
#[derive(Default)]
pub struct Future {
    pub trial: Trial,
    pub world: World,
    /// Whether the journey ended, and not in a win.
    pub is_ruin: bool,
    pub has_rolled: bool,
    pub rolls: Vec<Roll>,
    /// Whether its dice were set, so that it shows what can happen but not how often.
    pub is_steered: bool,
    /// Whether it got as far as a new question, or a fault, past which nothing is known.
    pub is_cut_short: bool,
}

impl Future {
    pub fn chance(&self) -> f64 {
        self.trial.chances.iter().product()
    }
}

pub struct Futures {
    pub all: Vec<Future>,
    /// False if there were too many ways to try them all.
    pub is_complete: bool,
}

impl Game {
    pub(super) fn futures(&self, play: &dyn Fn() -> GameResult) -> Futures {
        // An ending that holds already is not the option's doing.
        let checks_endings = self.check_endings().is_ok();
        let mut futures = self.sampled_futures(checks_endings, play);
        if futures.all.iter().any(|future| !future.rolls.is_empty()) {
            futures.all.extend(self.steered_futures(checks_endings, play));
        }
        futures
    }

    fn sampled_futures(&self, checks_endings: bool, play: &dyn Fn() -> GameResult) -> Futures {
        let mut all: Vec<Future> = Vec::new();
        for sample in 1..=SAMPLES {
            let mut next = Some(Trial::default());
            while let Some(trial) = next {
                if all.len() == MAX_TRIALS {
                    return Futures { all, is_complete: sample > 1 };
                }
                let future = self.run_trial(trial, sample, &[], checks_endings, play);
                next = future.trial.next();
                all.push(future);
            }
            if !all.iter().any(|future| future.has_rolled) {
                break;
            }
        }
        Futures { all, is_complete: true }
    }

    /// Changes one roll of the first sample, then two, and so on.
    fn steered_futures(&self, checks_endings: bool, play: &dyn Fn() -> GameResult) -> Vec<Future> {
        let mut plans = VecDeque::from([Vec::new()]);
        let (mut tried, mut all) = (HashSet::new(), Vec::new());
        while let Some(plan) = plans.pop_front() {
            let mut next = tried.insert(plan.clone()).then(Trial::default);
            while let Some(trial) = next {
                // The search must leave the game itself most of its steps.
                if all.len() == MAX_STEERED_TRIALS || self.state.runner.host.guard.steps() > MAX_STEPS / 4 {
                    return all;
                }
                let future = self.run_trial(trial, 1, &plan, checks_endings, play);
                plans.extend(other_results(&future.rolls, plan.len()).take(MAX_STEERED_TRIALS));
                next = future.trial.next();
                all.push(Future { is_steered: true, ..future });
            }
        }
        all
    }

    /// `rolls` sets the results of the first rolls.
    fn run_trial(
        &self,
        trial: Trial,
        sample: u64,
        rolls: &[usize],
        checks_endings: bool,
        play: &dyn Fn() -> GameResult,
    ) -> Future {
        let (state, host) = (&self.state, &self.state.runner.host);
        let real_world = state.world().clone();
        let real_step = std::mem::take(&mut *state.step_state());
        let real_run = std::mem::take(&mut *state.run_state());
        *state.run_state() = RunState { trial: Some(trial), visit: real_run.visit.clone(), ..RunState::default() };
        let StepState { seed, setting_out, ending, .. } = real_step;
        let at_bounds = real_step.at_bounds.clone();
        *state.step_state() = StepState { seed, setting_out, ending, at_bounds, sample, ..StepState::default() };
        state.step_state().forced.steering = Some(Steering::new(rolls.to_vec()));

        let mut result = host.with_stream("trial", "", play);
        let mut is_cut_short = is_unfinished(&result);
        if matches!(result, Ok(()) | Err(Halt::Stopped)) {
            result = self.bring_bound_events(0);
            result = result.and_then(|()| if checks_endings { self.check_endings() } else { Ok(()) });
            is_cut_short |= is_unfinished(&result);
        }

        let is_ruin =
            matches!(result, Err(Halt::Ending(index)) if *state.spec().endings[index].outcome != Outcome::Won);
        let step = std::mem::replace(&mut *state.step_state(), real_step);
        let has_rolled = step.has_rolled || table_rolls(&state.world()) != table_rolls(&real_world);
        let trial = std::mem::replace(&mut *state.run_state(), real_run).trial.unwrap_or_default();
        let world = std::mem::replace(&mut *state.world_mut(), real_world);
        let rolls = step.forced.steering.map(|steering| steering.rolls).unwrap_or_default();
        Future { trial, world, is_ruin, has_rolled, rolls, is_steered: false, is_cut_short }
    }
}

/// The plans that differ from these rolls in one, from `first` on. Each roll's ends come before any other result.
fn other_results(rolls: &[Roll], first: usize) -> impl Iterator<Item = Vec<usize>> {
    let places = first..rolls.len();
    let ends = places.clone().flat_map(|place| [(place, 0), (place, rolls[place].count - 1)]);
    let middles = places.flat_map(|place| (1..rolls[place].count - 1).map(move |result| (place, result)));
    let others = ends.chain(middles).filter(|(place, result)| rolls[*place].result != *result);
    others.map(|(place, result)| rolls[..place].iter().map(|roll| roll.result).chain([result]).collect())
}

fn table_rolls(world: &World) -> u64 {
    let of_tables = world.streams.iter().filter(|(name, _)| name.starts_with("table:"));
    of_tables.fold(0, |sum, (_, runs)| sum.wrapping_add(*runs))
}

fn is_unfinished(result: &GameResult) -> bool {
    !matches!(result, Ok(()) | Err(Halt::Ending(_)))
}
