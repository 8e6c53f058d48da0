//! The versions of the rules that diaries carry. Each is loaded once, however many were played by it.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::differences::{self, Difference};
use crate::diary::record::Record;
use crate::engine::game::Scenario;
use crate::engine::save::FileHashes;
use crate::exported::{ExportedVersion, History};
use crate::playthrough::{Rules, released};
use crate::tools::legacy;

/// In the order of doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The rules that the class is marked against.
    Current,
    /// Another version that their author exported.
    Exported,
    Unknown,
}

impl Origin {
    pub fn word(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Exported => "earlier",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Version {
    /// Empty for rules that a diary does not carry.
    pub version: String,
    pub origin: Origin,
    pub differences: Vec<Difference>,
}

/// The rules for one part of a journey.
#[derive(Clone)]
pub struct PartRules {
    pub scenario: Scenario,
    pub version: Arc<Version>,
    /// Whether the diary does not carry them, and these only stand in for them.
    pub is_stand_in: bool,
}

pub struct Versions {
    pub today: PartRules,
    rules: Rules,
    /// Today's rules are among these.
    known: Vec<ExportedVersion>,
    /// By their packed text. The version that a diary claims for them counts for nothing.
    loaded: HashMap<String, Result<PartRules, String>>,
    /// Stand-ins with the built-in files of release 0.1, by their version and those files.
    released: HashMap<String, Option<Scenario>>,
}

impl Versions {
    pub fn new(scenario: Scenario, history: Option<History>) -> Self {
        let rules = Rules::of(scenario.content());
        let own = ExportedVersion::of(scenario.content(), &rules);
        let version = Version { version: own.version.clone(), origin: Origin::Current, differences: Vec::new() };
        let mut known = history.map(|history| history.versions).unwrap_or_default();
        known.push(own);
        let today = PartRules { scenario, version: Arc::new(version), is_stand_in: false };
        Self { today, rules, known, loaded: HashMap::new(), released: HashMap::new() }
    }

    /// For each part of the journey, in order. The error says why some cannot be had.
    pub fn of(&mut self, record: &Record) -> Result<Vec<PartRules>, String> {
        let last = match &record.version {
            Some(version) => self.carried(record, version)?,
            None => self.stand_in(Some(&record.files).filter(|_| !record.was_edited), &record.settings, None)?,
        };
        let mut parts = vec![last];
        for earlier in record.earlier.iter().rev() {
            let files = Some(&earlier.files).filter(|files| !files.is_empty());
            parts.push(match &earlier.version {
                Some(version) => self.carried(record, version)?,
                None => self.stand_in(files, &earlier.settings, parts.last())?,
            });
        }
        parts.reverse();
        Ok(parts)
    }

    fn carried(&mut self, record: &Record, version: &str) -> Result<PartRules, String> {
        self.load(record.rules.get(version).ok_or("it lacks some of the rules that it was played by")?)
    }

    fn load(&mut self, packed: &str) -> Result<PartRules, String> {
        if !self.loaded.contains_key(packed) {
            self.loaded.insert(packed.to_owned(), self.load_anew(packed));
        }
        self.loaded[packed].clone()
    }

    fn load_anew(&self, packed: &str) -> Result<PartRules, String> {
        let rules = Rules::from_packed(packed).ok_or("it is damaged: its rules cannot be read")?;
        let version = rules.version();
        if version == self.today.version.version {
            return Ok(self.today.clone());
        }
        let scenario = rules.load().map_err(|error| format!("its rules do not load: {}", error.summary()))?;
        let is_exported = self.known.iter().any(|known| known.version == version);
        let origin = if is_exported { Origin::Exported } else { Origin::Unknown };
        let differences =
            differences::between((scenario.content(), &rules), (self.today.scenario.content(), &self.rules));
        Ok(PartRules { scenario, version: Arc::new(Version { version, origin, differences }), is_stand_in: false })
    }

    /// For a part that was played before diaries carried their rules, and names only its files. `next` has the rules
    /// that it went on by.
    fn stand_in(
        &mut self,
        files: Option<&FileHashes>,
        settings: &[String],
        next: Option<&PartRules>,
    ) -> Result<PartRules, String> {
        let own_files = files.map(released::own_hashes);
        let is_the_same =
            |known: &&ExportedVersion| Some(&known.own_files) == own_files.as_ref() && known.settings == settings;
        let same: Vec<&ExportedVersion> = self.known.iter().filter(is_the_same).collect();
        let is_today = same.iter().any(|known| known.version == self.today.version.version);
        if let Some(packed) = same.iter().find_map(|known| known.rules.clone()) {
            return self.load(&packed);
        }
        let nearest = next.filter(|_| !is_today).unwrap_or(&self.today);
        let version = if same.iter().any(|known| known.version == nearest.version.version) {
            nearest.version.clone()
        } else {
            let origin = if same.is_empty() { Origin::Unknown } else { Origin::Exported };
            Arc::new(Version { version: String::new(), origin, differences: Vec::new() })
        };
        let scenario = files.and_then(|files| {
            let key = json!([nearest.version.version, files]).to_string();
            self.released.entry(key).or_insert_with(|| legacy::as_released(&nearest.scenario, files)).clone()
        });
        Ok(PartRules { scenario: scenario.unwrap_or_else(|| nearest.scenario.clone()), version, is_stand_in: true })
    }
}
