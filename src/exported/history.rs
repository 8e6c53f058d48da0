//! The versions of a trail that its author has exported. A diary that was played by any other does not pass as hers.
//!
//! The list is kept in a file beside the scenario, and each page has a copy, so either is enough to mark against.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::page::{ExportedPage, names_a_page};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::save::Journey;
use crate::engine::scenario::{Request, ScenarioContent};
use crate::files::Files;
use crate::mods::find::{Location, find};
use crate::mods::{built_in, read_bytes};
use crate::playthrough::{Rules, released};

const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct History {
    format: u64,
    /// Tells the trail from others of its name. It is the version that was first exported.
    pub id: String,
    name: String,
    /// As at the last export.
    stops: Vec<String>,
    /// Oldest first.
    pub versions: Vec<ExportedVersion>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExportedVersion {
    pub version: String,
    /// The hashes of the author's own files, in order. Diaries of format 1 know their rules only by these.
    pub own_files: Vec<String>,
    pub settings: Vec<String>,
    /// Packed. Only those of a page whose diaries do not carry them are kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
}

impl ExportedVersion {
    pub fn of(content: &ScenarioContent, rules: &Rules) -> Self {
        let mut files = content.file_hashes();
        let built_in = content.built_in_files();
        files.retain(|name, _| !built_in.contains(name));
        let settings = content.request.settings.clone();
        Self { version: rules.version(), own_files: released::own_hashes(&files), settings, rules: None }
    }
}

impl History {
    /// Beside the first file of the request that is the author's own, if any is.
    pub fn path(files: &dyn Files, request: &Request) -> Option<PathBuf> {
        if names_a_page(&request.scenario) {
            return None;
        }
        [&request.scenario].into_iter().chain(&request.mods).find_map(|name| {
            let location = find(files, name, &request.folder).ok()?;
            let text = &location.read(files).ok()?.text;
            let is_shipped = built_in::scenario(&location.name()).is_some_and(|shipped| shipped.text == *text);
            if let (Location::File(path), false) = (location, is_shipped) {
                Some(path.with_extension("exports.json"))
            } else {
                None
            }
        })
    }

    /// None if the trail has never been exported.
    pub fn read(files: &dyn Files, content: &ScenarioContent) -> Result<Option<Self>, Error> {
        if let Some(page) = ExportedPage::of(content) {
            return page.history().map(Some);
        }
        let Some(path) = Self::path(files, &content.request).filter(|path| files.resolve(path).is_ok()) else {
            return Ok(None);
        };
        let refusal = |why: String| {
            let hint = "move it away, and export over your latest page, which has a copy of the list";
            Diagnostic::file(format!("{}, the list of this trail's exports, {why}", files.display(&path))).hint(hint)
        };
        let history: Self = serde_json::from_str(&decode_lossy(&read_bytes(files, &path, MAX_BYTES)?))
            .map_err(|error| refusal(format!("is damaged: {error}")))?;
        if history.format > FORMAT {
            return Err(refusal(format!("has format {}, which needs a newer trail", history.format)).into());
        }
        Ok(Some(history))
    }

    pub fn to_text(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }

    /// A folder that was copied to make another trail, and a page whose file is used for another, keep no stop.
    pub fn is_of(&self, content: &ScenarioContent) -> bool {
        self.name == content.name() && self.stops.iter().any(|stop| content.spec.route.contains_key(stop.as_str()))
    }

    /// Gives a save from before format 3 the rules that it was played by, if a page with them was exported over.
    pub fn supply_rules(&self, journey: &mut Journey) {
        let own_files = released::own_hashes(&journey.files);
        let mut same =
            self.versions.iter().filter(|known| known.own_files == own_files && known.settings == journey.settings);
        if journey.version.is_none()
            && !journey.was_edited
            && let Some((version, packed)) = same.find_map(|known| Some((&known.version, known.rules.as_ref()?)))
        {
            journey.carry(version.clone(), || packed.clone());
        }
    }

    pub fn add(&mut self, version: ExportedVersion) {
        if !self.versions.contains(&version) {
            self.versions.push(version);
        }
    }

    pub fn note_export(&mut self, content: &ScenarioContent, version: ExportedVersion) {
        if !self.is_of(content) {
            self.id.clone_from(&version.version);
        }
        self.format = FORMAT;
        self.name = content.name().to_owned();
        self.stops = content.spec.route.keys().map(|id| id.value.clone()).collect();
        self.add(version);
    }

    /// The trail goes on as the one of the page that it replaces, under whose id the pupils' journeys are stored.
    pub fn follow(&mut self, replaced: Self) {
        let is_lost = self.versions.is_empty();
        for version in replaced.versions.iter().filter(|version| is_lost || version.rules.is_some()) {
            self.add(version.clone());
        }
        *self = Self { versions: std::mem::take(&mut self.versions), ..replaced };
    }
}
