//! The open trail, as one Worker holds it.

use std::sync::Arc;

use serde::Serialize;

use super::content::Content;
use crate::check;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::game::Scenario;
use crate::engine::scenario::{Request, ScenarioContent};
use crate::files::MemoryFiles;
use crate::mods::load_content;

#[derive(Default)]
pub struct Workspace {
    /// By their paths in the mod's folder.
    pub files: MemoryFiles,
    /// The path of the YAML file by which it is played.
    pub entry: String,
    /// Until a file changes.
    scenario: Option<Scenario>,
    /// As it last could be read, and whether the files are still the same.
    content: Option<(Arc<ScenarioContent>, bool)>,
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
        self.content = self.content.take().filter(|_| entry == self.entry).map(|(content, _)| (content, false));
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

    pub fn text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.files.get(path)?).ok()
    }

    /// The merged YAML, even if it has errors that leave its shape clear. No script is run.
    pub fn content(&mut self) -> Result<Arc<ScenarioContent>, Error> {
        if let Some((content, true)) = &self.content {
            return Ok(content.clone());
        }
        let request = self.request();
        let content = Arc::new(load_content(&self.files, &request, &mut Report::default())?);
        self.content = Some((content.clone(), true));
        Ok(content)
    }

    /// For what is asked at every keystroke, when reading it all again would be slow and would seldom succeed.
    pub fn content_or_earlier(&mut self) -> Option<Arc<ScenarioContent>> {
        self.content.as_ref().map(|(content, _)| content.clone()).or_else(|| self.content().ok())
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
