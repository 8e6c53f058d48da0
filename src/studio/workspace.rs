//! The open trail, as one Worker holds it.

use serde::Serialize;

use super::content::Content;
use crate::check;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::files::MemoryFiles;

#[derive(Default)]
pub struct Workspace {
    /// By their paths in the mod's folder.
    pub files: MemoryFiles,
    /// The path of the YAML file by which it is played.
    pub entry: String,
    /// Until a file changes.
    scenario: Option<Scenario>,
}

#[derive(Serialize)]
pub struct Checked {
    diagnostics: Report,
    /// None if there are errors.
    title: Option<String>,
}

impl Workspace {
    /// A file with no content is deleted.
    pub fn sync(&mut self, entry: String, changes: Vec<(String, Option<Content>)>) {
        for (path, content) in changes {
            match content {
                Some(content) => self.files.insert(path, content.into_bytes()),
                None => drop(self.files.remove(path)),
            }
        }
        self.entry = entry;
        self.scenario = None;
    }

    pub fn request(&self) -> Request {
        Request { scenario: self.entry.clone(), ..Request::default() }
    }

    /// The trail, loaded as for a game.
    pub fn scenario(&mut self) -> Result<&Scenario, Error> {
        let scenario = match self.scenario.take() {
            Some(scenario) => scenario,
            None => check::load(&self.files, &self.request())?,
        };
        Ok(self.scenario.insert(scenario))
    }

    pub fn check(&mut self) -> Checked {
        match check::check(&self.files, &self.request()) {
            Ok(scenario) => {
                let scenario = self.scenario.insert(scenario);
                Checked { diagnostics: scenario.warnings().clone(), title: Some(scenario.title().to_owned()) }
            }
            Err(error) => Checked { diagnostics: error.into_report(), title: None },
        }
    }
}
