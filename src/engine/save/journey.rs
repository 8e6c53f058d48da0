//! What stays the same from one save of a journey to the next.

use std::path::Path;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::engine::base::source::SETTING;
use crate::engine::scenario::{Request, ScenarioContent};

/// As [`ScenarioContent::file_hashes`] returns them.
pub type FileHashes = IndexMap<String, String>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Journey {
    #[serde(rename = "journey")]
    pub id: String,
    pub scenario: String,
    pub mods: Vec<String>,
    pub settings: Vec<String>,
    /// Where those were looked up from.
    pub folder: SavedPath,
    /// As they were at the start, or at the last edit. An upgrade leaves them.
    pub files: FileHashes,
    pub was_edited: bool,
    /// Where the results go, if `--results` said.
    pub results: Option<SavedPath>,
    /// The id of the exported trail that it is played on, which tells two of one name apart.
    #[serde(default)]
    pub trail: Option<String>,
    /// The name that the player goes by, which need not be the leader's.
    #[serde(default)]
    pub player: Option<String>,
    /// Which of the player's journeys on this trail and device it is, counted from 1.
    #[serde(default)]
    pub attempt: Option<u32>,
    /// The version of the rules in force. None before format 3.
    #[serde(default)]
    pub version: Option<String>,
    /// Oldest first.
    #[serde(default)]
    pub earlier: Vec<EarlierRules>,
    /// Each of those versions, packed.
    #[serde(default)]
    pub rules: IndexMap<String, String>,
}

/// Rules that a part of the journey was played by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EarlierRules {
    /// How many answers had been given when the next rules took over.
    pub until: usize,
    /// None if the part was played before format 3. Then only the files and settings tell what the rules were.
    pub version: Option<String>,
    /// Empty if there is a version, or if they were edited on the way.
    pub files: FileHashes,
    pub settings: Vec<String>,
}

impl Journey {
    pub fn new(id: u64, content: &ScenarioContent, results: Option<&Path>) -> Self {
        let Request { scenario, mods, settings, folder } = content.request.clone();
        Self {
            id: format!("{id:016x}"),
            scenario,
            mods,
            settings,
            folder: SavedPath::new(&folder),
            files: content.file_hashes(),
            was_edited: false,
            results: results.map(|file| SavedPath::new(&folder.join(file))),
            trail: None,
            player: None,
            attempt: None,
            version: None,
            earlier: Vec::new(),
            rules: IndexMap::new(),
        }
    }

    /// The files that have been edited since, and `--set` if the settings differ. An upgrade is no edit.
    pub fn edits(&self, content: &ScenarioContent) -> Vec<String> {
        let built_in = content.built_in_files();
        let mut files = content.file_hashes();
        files.retain(|name, hash| self.files.get(name) != Some(hash) && !built_in.contains(name));
        files.into_keys().chain((self.settings != content.request.settings).then(|| SETTING.to_owned())).collect()
    }
}

/// A path is kept as text, unless that would change it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "a path must be text")]
pub enum SavedPath {
    Text(String),
    #[cfg(any(unix, windows))]
    Raw(std::ffi::OsString),
}

impl SavedPath {
    pub fn new(path: &Path) -> Self {
        #[cfg(any(unix, windows))]
        if path.to_str().is_none() {
            return Self::Raw(path.into());
        }
        Self::Text(path.to_string_lossy().into_owned())
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Text(text) => Path::new(text),
            #[cfg(any(unix, windows))]
            Self::Raw(raw) => Path::new(raw),
        }
    }
}
