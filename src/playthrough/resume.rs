//! Going on from a save.

use super::play::Playthrough;
use super::rules::Rules;
use crate::engine::game::{Scenario, Snapshot, Step};
use crate::engine::language::tr;
use crate::engine::save::{Journey, Losses, SaveFile, SavedPath};

impl Playthrough {
    /// The error says why it cannot go on.
    pub fn resume(today: &Scenario, save: SaveFile) -> Result<Self, String> {
        Self::resume_with(today, None, save)
    }

    /// `uncarried` has the rules of a save that does not carry them, if they are known.
    pub fn resume_with(today: &Scenario, uncarried: Option<Scenario>, save: SaveFile) -> Result<Self, String> {
        let rules = Rules::of(today.content());
        let version = rules.version();
        let language = today.content().language();
        let mut notices = vec![tr!(language, "saves-going-on", summary = save.summary)];
        if save.was_cut_short {
            notices.push(tr!(language, "saves-cut-short"));
        }
        let mut resumed = if save.journey.version.as_ref() == Some(&version) {
            let mut resumed = Self::restore(today, save)?;
            resumed.journey.carry(version, || rules.packed());
            resumed
        } else if let Some(earlier) = Self::carried_rules(&save.journey).or(uncarried) {
            let mut resumed = Self { newer: Some(today.clone()), is_revised: true, ..Self::restore(&earlier, save)? };
            notices.extend(resumed.adopt_newer_rules());
            resumed
        } else {
            Self::restore_without_its_rules(today, &rules, save, &mut notices)?
        };
        let folder = &today.content().request.folder;
        if folder.has_root() {
            resumed.journey.folder = SavedPath::new(folder);
        }
        Ok(Self { notices, is_resumed: true, ..resumed })
    }

    /// The rules that were in force when a journey was saved, if it has them and they load.
    pub fn carried_rules(journey: &Journey) -> Option<Scenario> {
        Rules::from_packed(journey.rules.get(journey.version.as_ref()?)?)?.load().ok()
    }

    /// `scenario` has the rules that the save was made by.
    pub fn restore(scenario: &Scenario, save: SaveFile) -> Result<Self, String> {
        let snapshot = save.snapshot(scenario.content(), false, &mut Losses::default())?;
        Ok(Self::at(scenario, save.journey, snapshot))
    }

    fn adopt_newer_rules(&mut self) -> Vec<String> {
        if self.is_over() {
            self.newer = None;
            return Vec::new();
        }
        let is_edited = self.newer.as_ref().is_some_and(|newer| !self.journey.edits(newer.content()).is_empty());
        if self.is_in_a_legacy_step() && !is_edited {
            return Vec::new();
        }
        let moved = if self.is_in_a_legacy_step() { None } else { self.hand_over_if_equivalent() };
        let moved = moved.or_else(|| self.is_stuck().then(|| self.force_handover())?);
        moved.unwrap_or_else(|| {
            Vec::from_iter(is_edited.then(|| tr!(self.scenario.content().language(), "saves-edit-waits")))
        })
    }

    /// Today's rules might come to the same question of such a step, but on another day or at another place.
    fn is_in_a_legacy_step(&self) -> bool {
        let Snapshot { step, step_start, replies, legacy_replies, .. } = &self.snapshot;
        let is_between_turns = *step == Step::Turn && replies.len() == *step_start;
        *legacy_replies > 0 && legacy_replies >= step_start && !is_between_turns
    }

    /// Saves before format 3 carry no rules, so they are fitted to today's at once.
    fn restore_without_its_rules(
        today: &Scenario,
        rules: &Rules,
        save: SaveFile,
        notices: &mut Vec<String>,
    ) -> Result<Self, String> {
        let content = today.content();
        let has_changed =
            save.journey.files != content.file_hashes() || save.journey.settings != content.request.settings;
        let mut losses = Losses::default();
        let snapshot = save.snapshot(content, has_changed, &mut losses)?;
        let mut resumed =
            Self { is_revised: has_changed, may_start_over: has_changed, ..Self::at(today, save.journey, snapshot) };
        if has_changed || resumed.journey.was_edited {
            resumed.journey.note_change_of_rules(&resumed.snapshot);
        }
        resumed.journey.carry(rules.version(), || rules.packed());
        notices.extend(resumed.accept_edits(today, losses));
        Ok(resumed)
    }
}
