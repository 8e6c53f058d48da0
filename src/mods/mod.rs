//! Finding a scenario or a mod among [`Files`], with its scripts and messages. Each mod is kept to its own files.

pub mod built_in;
pub mod find;
mod languages;
mod locator;
pub mod pack;
mod read;
mod scripts;

pub use locator::ModLocator;
pub use read::{read_bytes, read_source, unreadable};

use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::files::Files;

impl Scenario {
    /// Loads a scenario with its mods, from these files or from those that are built in. It refuses what cannot be
    /// played, but makes none of the further checks of `trail check`.
    pub fn from_files(files: &dyn Files, request: &Request) -> Result<Self, Error> {
        let mut report = Report::default();
        Self::read(&ModLocator::new(files, request), request, &mut report)?.unless_faulty(report)
    }
}
