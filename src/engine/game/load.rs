//! Loading a scenario, from files or from a bundle.

use std::sync::Arc;

use super::play::Game;
use super::scenario::Scenario;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::scenario::{self, Bundle, Locator, Request};
use crate::engine::script::ScriptRunner;

impl Scenario {
    /// Mistakes go to `report`. An error is returned only for one that leaves nothing to check further.
    pub(crate) fn read(files: &impl Locator, request: &Request, report: &mut Report) -> Result<Self, Error> {
        let content = match scenario::load(files, request, report) {
            Ok(content) => content,
            Err(Error::Faulty(fatal)) => {
                report.absorb(fatal);
                return Err(std::mem::take(report).into());
            }
            Err(usage) => return Err(usage),
        };
        let runner = ScriptRunner::new(Arc::new(content), report);
        Ok(Self { game: Game::new(runner), warnings: Report::default() })
    }

    /// Keeps the report as its warnings, if that is all it holds.
    pub(crate) fn unless_faulty(self, report: Report) -> Result<Self, Error> {
        if report.has_errors() { Err(report.into()) } else { Ok(Self { warnings: report, ..self }) }
    }

    /// All of the scenario's text, to be loaded again where there is no disk.
    pub fn bundle(&self) -> Bundle {
        Bundle::of(self.content())
    }

    /// Loads a scenario with no files, and without the checks that it passed before it was bundled.
    pub fn from_bundle(bundle: &Bundle) -> Result<Self, Error> {
        Ok(Self::compile(Arc::new(bundle.content()?)))
    }
}
