//! A snapshot as text, for a program that embeds the engine.

use std::path::Path;

use super::file::{SaveFile, SavePoint};
use super::journey::{Journey, SavedPath};
use super::losses::Losses;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::listing;
use crate::engine::game::{Scenario, Snapshot};

impl Scenario {
    /// A snapshot as text, in the format of `trail`'s own saves. [`Self::restore`] reads it, in this release and in
    /// later ones. It is an error if the snapshot is of another scenario.
    pub fn save(&self, snapshot: &Snapshot) -> Result<String, Error> {
        if snapshot.scenario != Some(self.fingerprint()) {
            return Err(Error::Usage("only the scenario that a snapshot is of can save it".into()));
        }
        let content = self.content();
        let mut journey = Journey::new(snapshot.seed, content, None);
        journey.folder = SavedPath::new(Path::new("."));
        Ok(SavePoint { journey: &journey, snapshot, content, world: &snapshot.world }.to_text())
    }

    /// The snapshot that [`Self::save`] or `trail` saved; [`Self::resume`] asks its question again. It is an error if
    /// the text is damaged or from a newer release, or if it was saved from another scenario or before an edit.
    pub fn restore(&self, text: &str) -> Result<Snapshot, Error> {
        let save = SaveFile::parse(text).map_err(|why| Error::faulty(format!("the save {why}")))?;
        let content = self.content();
        let mut edits = save.journey.edits(content);
        // Built-in files count as no edit, so another built-in scenario shows only in which YAML files there are.
        let (then, now) = (&save.journey.files, content.file_hashes());
        let is_unshared = |name: &&String| then.contains_key(*name) != now.contains_key(*name);
        let is_a_layer = |name: &&String| name.ends_with(".yaml") && !name.contains('/') && !edits.contains(name);
        let layers: Vec<String> =
            then.keys().chain(now.keys()).filter(is_unshared).filter(is_a_layer).cloned().collect();
        edits.extend(layers);
        if !edits.is_empty() {
            return Err(Error::Usage(format!(
                "the save is of another scenario, or of another version of this one: they differ in {}",
                listing(&edits, "and")
            )));
        }
        let is_upgraded = *then != now;
        let snapshot = save
            .snapshot(content, is_upgraded, &mut Losses::default())
            .map_err(|why| Error::faulty(format!("the save cannot go on: {why}")))?;
        Ok(Snapshot { scenario: Some(self.fingerprint()), ..snapshot })
    }
}
