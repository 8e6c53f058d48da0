//! The checker: what is found by looking at a scenario that loads. A game needs none of it.

mod lint;
mod puzzles;

pub use lint::Findings;

use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::{Files, Request};

/// Loads a scenario with the checks that are quick enough for the start of a game.
pub fn load(files: &impl Files, request: &Request) -> Result<Scenario, Error> {
    load_with_findings(files, request).map(|(scenario, _)| scenario)
}

/// Loads a scenario with every check of `trail check`.
pub fn check(files: &impl Files, request: &Request) -> Result<Scenario, Error> {
    let (mut scenario, findings) = load_with_findings(files, request)?;
    puzzles::probe(&mut scenario, &findings);
    Ok(scenario)
}

fn load_with_findings(files: &impl Files, request: &Request) -> Result<(Scenario, Findings), Error> {
    let mut report = Report::default();
    let scenario = Scenario::read(files, request, &mut report)?;
    let findings = lint::lint(scenario.view().runner(), &mut report);
    if !report.has_errors() {
        puzzles::prove(&scenario, &mut report);
    }
    Ok((scenario.unless_faulty(report)?, findings))
}
