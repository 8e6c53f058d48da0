//! Keeping what outlives a journey. Nothing is said to be kept, and no save is removed, until it is on the disk.

use std::io;
use std::path::Path;

use crate::diary::Diary;
use crate::disk::home::data_folder;
use crate::disk::shown_path;
use crate::engine::game::{Finish, Snapshot, View};
use crate::engine::language::tr;
use crate::engine::save::{Journey, SavedPath};
use crate::engine::scenario::ScenarioContent;
use crate::frontends::warn;
use crate::records::encounter;
use crate::storage::saves::Slot;
use crate::storage::scores::{self, Score};
use crate::storage::{as_argument, boards, diaries, encounters, graves, results};

/// A word on what was kept, if it calls for one, or else the warning that it was not.
type Kept = Result<Option<String>, String>;

pub struct EndedJourney<'a> {
    pub journey: &'a Journey,
    /// The scenario as its files are now, on whose board the journey goes.
    pub today: &'a ScenarioContent,
    pub snapshot: &'a Snapshot,
    pub finish: &'a Finish,
    pub view: View<'a>,
}

impl EndedJourney<'_> {
    /// Warns of what could not be kept, and returns the afterwords.
    pub fn record(&self, storage: Option<(&Path, &mut Slot)>) -> Vec<String> {
        let mut attempts = vec![self.add_results()];
        if let Some((home, slot)) = &storage {
            attempts.extend([
                self.enter_in_hall_of_fame(home),
                self.keep_diary(home, slot),
                self.note_encounters(home),
            ]);
        }
        let is_all_kept = attempts.iter().all(Result::is_ok);
        let mut afterwords = Vec::new();
        for attempt in attempts {
            match attempt {
                Ok(words) => afterwords.extend(words),
                Err(why) => warn(&why),
            }
        }
        if let Some((_, slot)) = storage {
            self.remove_or_keep_save(slot, is_all_kept);
        }
        afterwords.extend(self.count_encounters());
        afterwords
    }

    fn remove_or_keep_save(&self, slot: &mut Slot, is_all_kept: bool) {
        let language = self.view.language();
        if is_all_kept {
            if let Err(error) = slot.retire() {
                warn(&tr!(language, "saves-not-removed", file = shown_path(slot.path()), cause = error.to_string()));
            }
        } else if let Some(command) = slot.resume_command() {
            warn(&tr!(language, "saves-kept", command = command));
        }
    }

    fn add_results(&self) -> Kept {
        let language = self.view.language();
        let path = self.journey.results.as_ref().map_or(Path::new(results::DEFAULT_FILE), SavedPath::path);
        let file = shown_path(path);
        match results::append(path, &self.journey.id, &self.view.content().spec.title, self.finish) {
            Ok(()) => Ok(Some(tr!(language, "saves-results-added", file = file))),
            Err(error) => Err(tr!(language, "saves-results-failed", file = file, cause = error.to_string())),
        }
    }

    fn enter_in_hall_of_fame(&self, home: &Path) -> Kept {
        let language = self.view.language();
        match self.add_score_and_grave(home) {
            Ok(place) => Ok(place.map(|place| tr!(language, "saves-rank", place = place))),
            Err(error) => {
                Err(tr!(language, "saves-score-failed", folder = shown_path(home), cause = error.to_string()))
            }
        }
    }

    fn add_score_and_grave(&self, home: &Path) -> io::Result<Option<usize>> {
        let content = self.view.content();
        let board = boards::of_journey(self.journey, content, self.today, &scores::all(home).0);
        let score = Score::new(&self.journey.id, content, board, self.snapshot.seed, &self.view.world(), self.finish);
        let place = scores::record(home, &score)?;
        if let Some(grave) = &self.finish.grave {
            graves::dig(home, &self.journey.id, content.name(), grave)?;
        }
        Ok(place)
    }

    fn keep_diary(&self, home: &Path, slot: &Slot) -> Kept {
        let language = self.view.language();
        let command = format!("trail diary {}", as_argument(&slot.name));
        match diaries::keep(home, slot, &Diary::new(self.journey, self.snapshot, Some(self.finish), self.view)) {
            Ok(()) => Ok(Some(tr!(language, "saves-diary-kept", command = command))),
            Err(error) => {
                Err(tr!(language, "saves-diary-failed", folder = shown_path(home), cause = error.to_string()))
            }
        }
    }

    fn note_encounters(&self, home: &Path) -> Kept {
        let Err(error) = encounters::record(home, self.view.content(), &self.view.world()) else { return Ok(None) };
        Err(tr!(self.view.language(), "saves-encounters-failed", folder = shown_path(home), cause = error.to_string()))
    }

    /// This journey counts even if it is not kept.
    fn count_encounters(&self) -> Option<String> {
        let content = self.view.content();
        let mut met = data_folder().map(|home| encounters::all(&home)).unwrap_or_default();
        met.extend(encounter::newly_met(content, &self.view.world(), &met));
        encounter::afterword(content, &met)
    }
}
