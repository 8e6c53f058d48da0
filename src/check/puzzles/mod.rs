//! Proving each puzzle solvable, by playing the solution that it declares.

mod attempt;
mod probe;

pub use probe::probe;

use crate::engine::base::diagnostic::Report;
use crate::engine::game::Scenario;
use crate::engine::scenario::yaml::Id;
use crate::engine::script::MAX_STEPS;
use attempt::{Attempt, effort};

const SEEDS: u64 = 20;
/// Each proof has the allowance of a game. So that slow puzzles do not hold up its start, they get one seed each once
/// all proofs have taken this many steps.
const STEPS_FOR_ALL_SEEDS: u64 = 2 * MAX_STEPS;
const STEPS_FOR_ALL_PUZZLES: u64 = 5 * MAX_STEPS;

pub fn prove(scenario: &Scenario, report: &mut Report) {
    let start = effort(scenario.view());
    for id in scenario.content().spec.puzzles.keys() {
        if effort(scenario.view()) - start > STEPS_FOR_ALL_PUZZLES {
            let message = format!("the puzzles from `{}` on are not proved solvable", id.value);
            let hint = format!("those before it took over {STEPS_FOR_ALL_PUZZLES} steps to play");
            return report.add(id.span.warning(message).hint(hint));
        }
        prove_one(scenario, id, start, report);
        if scenario.view().runner().host.guard.tripped.get() {
            return;
        }
    }
}

fn prove_one(scenario: &Scenario, id: &Id, start: u64, report: &mut Report) {
    for seed in 1..=SEEDS {
        let played = Attempt { seed, ..Attempt::default() }.play(scenario, id);
        if let Some(fault) = played.fault {
            return report.add(fault);
        }
        if let Some(unsolved) = played.unsolved(id) {
            let hint = format!("this was with seed {seed}; look at what the script gives to `puzzle::solution`");
            return report.add(unsolved.hint(hint));
        }
        if effort(scenario.view()) - start > STEPS_FOR_ALL_SEEDS {
            return;
        }
    }
}
