//! The checker: what is found by looking at a scenario that loads. A game needs none of it.

mod lint;
mod messages;
pub mod pictures;
mod puzzles;
mod scenario;
mod unused_scripts;

pub use lint::Findings;

use crate::engine::base::diagnostic::{Error, Kind, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::exported::ExportedPage;
use crate::files::Files;
use crate::mods::load_scenario;

/// Loads a scenario with the checks that are quick enough for the start of a game.
pub fn load(files: &dyn Files, request: &Request) -> Result<Scenario, Error> {
    if let Some(page) = ExportedPage::named_by(files, request)? {
        return page.into_scenario(request);
    }
    load_with_findings(files, request).map(|(scenario, _)| scenario)
}

/// Loads a scenario with every check of `trail check`.
pub fn check(files: &dyn Files, request: &Request) -> Result<Scenario, Error> {
    let (mut scenario, findings) = load_with_findings(files, request)?;
    puzzles::probe(&mut scenario, &findings);
    let mut report = std::mem::take(&mut scenario.warnings);
    pictures::check(files, scenario.content(), &mut report);
    scenario.with_report(report)
}

fn load_with_findings(files: &dyn Files, request: &Request) -> Result<(Scenario, Findings), Error> {
    let mut report = Report::default();
    let page = ExportedPage::named_by(files, request)?;
    let is_from_files = page.is_none();
    let scenario = match page {
        Some(page) => page.into_scenario(request)?,
        None => load_scenario(files, request, &mut report)?,
    };
    scenario::check(scenario.content(), &mut report);
    if is_from_files {
        messages::check(scenario.content(), &mut report);
    }
    if !report.has_errors() && is_from_files {
        report.extend(unused_scripts::check(files, scenario.content()));
    }
    let findings = report.of_kind(Kind::Script, |report| lint::lint(scenario.view().runner(), report));
    if !report.has_errors() {
        report.of_kind(Kind::Puzzle, |report| puzzles::prove(&scenario, report));
    }
    Ok((scenario.with_report(report)?, findings))
}
