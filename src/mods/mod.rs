//! Finding a scenario or a mod among [`Files`], with its scripts and messages. Each mod is kept to its own files.

pub mod built_in;
pub mod find;
mod languages;
mod layers;
pub mod pack;
mod read;
mod scripts;

pub use layers::{check_format, gather};
pub use read::{read_bytes, read_source, unreadable};

use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::{Request, ScenarioContent, assemble};
use crate::files::Files;

impl Scenario {
    /// Loads a scenario with its mods, from these files or from those that are built in. It refuses what cannot be
    /// played, but makes none of the further checks of `trail check`. For a built-in scenario, an empty
    /// [`MemoryFiles`](crate::MemoryFiles) will do.
    pub fn from_files(files: &dyn Files, request: &Request) -> Result<Self, Error> {
        let mut report = Report::default();
        load_scenario(files, request, &mut report)?.with_report(report)
    }
}

/// Reads a scenario's files, and runs no script. Mistakes go to `report`. An error is returned only for one that leaves
/// nothing to check further.
pub fn load_content(files: &dyn Files, request: &Request, report: &mut Report) -> Result<ScenarioContent, Error> {
    let (layers, locations) = gather(files, request, report)?;
    let messages = languages::message_files(files, &locations);
    assemble(request, layers, &|name| scripts::read(files, name, &locations), &messages, report)
}

/// As [`load_content`], and compiles the scripts too. An error holds all that was reported before it.
pub fn load_scenario(files: &dyn Files, request: &Request, report: &mut Report) -> Result<Scenario, Error> {
    match load_content(files, request, report) {
        Ok(content) => Ok(Scenario::new(content.into(), report)),
        Err(Error::Faulty(fatal)) => {
            report.absorb(fatal);
            Err(std::mem::take(report).into())
        }
        Err(usage) => Err(usage),
    }
}
