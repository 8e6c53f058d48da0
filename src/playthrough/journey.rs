//! How a journey's record of its scenario and rules is read and kept up to date.

use std::path::Path;

use crate::engine::game::{Snapshot, Step};
use crate::engine::save::{EarlierRules, FileHashes, Journey, SavedPath};
use crate::engine::scenario::{Request, ScenarioContent};

impl Journey {
    pub fn request(&self) -> Request {
        let Self { scenario, mods, settings, folder, .. } = self.clone();
        Request { scenario, mods, settings, folder: folder.path().into() }
    }

    /// The same journey, with no path of the machine that it is played on.
    pub fn without_paths(&self, content: &ScenarioContent) -> Self {
        let mods = content.mod_names();
        let folder = SavedPath::new(Path::new("."));
        Self { scenario: content.name().to_owned(), mods, folder, results: None, ..self.clone() }
    }

    /// Notes that other rules take over, from the start of this snapshot's step.
    pub fn note_change_of_rules(&mut self, snapshot: &Snapshot) {
        let version = self.version.take();
        if snapshot.step == Step::Setup {
            self.earlier.clear();
            return self.rules.clear();
        }
        let files = if version.is_none() && !self.was_edited { self.files.clone() } else { FileHashes::new() };
        self.earlier.push(EarlierRules { until: snapshot.step_start, version, files, settings: self.settings.clone() });
    }

    /// Makes this version the rules in force.
    pub fn carry(&mut self, version: String, packed: impl FnOnce() -> String) {
        self.rules.entry(version.clone()).or_insert_with(packed);
        self.version = Some(version);
    }

    pub fn accept_edits(&mut self, content: &ScenarioContent) {
        self.mods.clone_from(&content.request.mods);
        self.settings.clone_from(&content.request.settings);
        self.files = content.file_hashes();
        self.was_edited = true;
    }
}
