//! Reading a trail back out of its page.

use std::sync::Arc;

use indexmap::IndexMap;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::base85;
use super::history::{ExportedVersion, History};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::game::Scenario;
use crate::engine::scenario::{Request, ScenarioContent};
use crate::files::Files;
use crate::mods::read_bytes;
use crate::playthrough::{MAX_UNPACKED_BYTES, Rules};

pub const PAGE_FORMAT: u64 = 2;
pub const MAX_PAGE_BYTES: usize = 128 << 20;
/// With no name or comment in it, as an export writes it.
const GZIP_HEADER_BYTES: usize = 10;

/// The page's `settings` element. Pages of the first format have only `trail`, `variant`, `seed` and `words`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageSettings {
    #[serde(default)]
    pub format: u64,
    pub trail: String,
    /// The mods and settings.
    pub variant: Vec<String>,
    /// As text, since JavaScript's numbers are too short.
    pub seed: Option<String>,
    pub words: IndexMap<String, String>,
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub allows_editing: bool,
    /// Data URLs, by the id of their art.
    #[serde(default)]
    pub pictures: IndexMap<String, String>,
}

/// The page's `scenario` element, once it is unpacked.
#[derive(Serialize, Deserialize)]
pub struct PageScenario {
    #[serde(flatten)]
    pub rules: Rules,
    /// None in pages of the first format.
    pub history: Option<History>,
}

pub struct ExportedPage {
    pub settings: PageSettings,
    pub rules: Rules,
    history: Option<History>,
}

pub fn names_a_page(reference: &str) -> bool {
    reference.rsplit_once('.').is_some_and(|(_, end)| ["html", "htm"].contains(&end.to_ascii_lowercase().as_str()))
}

impl ExportedPage {
    /// The error is the rest of a sentence that starts with the file's name.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_PAGE_BYTES {
            return Err(format!("is over the limit of {} MiB for a page", MAX_PAGE_BYTES >> 20));
        }
        let html = decode_lossy(bytes);
        let element = |id: &str| {
            let (_, rest) = html.split_once(&format!("<script id=\"{id}\""))?;
            Some(rest.split_once('>')?.1.split_once("</script>").map(|(text, _)| text))
        };
        let Some(settings) = element("settings") else {
            let is_a_diary = html.contains(crate::diary::reading::RECORD_ID);
            return Err(if is_a_diary { "is a diary, and not a trail's page" } else { "is not a trail's page" }.into());
        };
        let settings: serde_json::Value = settings.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        if let Some(format) = settings["format"].as_u64().filter(|format| *format > PAGE_FORMAT) {
            return Err(format!("has format {format}, which needs a newer version of trail"));
        }
        let scenario = element("scenario").flatten().and_then(|letters| {
            let gzip = base85::decode(letters.trim())?;
            let json = decompress_to_vec_with_limit(gzip.get(GZIP_HEADER_BYTES..)?, MAX_UNPACKED_BYTES).ok()?;
            serde_json::from_slice(&json).ok()
        });
        match (serde_json::from_value(settings).ok(), scenario) {
            (Some(settings), Some(PageScenario { rules, history })) => Ok(Self { settings, rules, history }),
            _ => Err("is damaged or cut short: its trail cannot be read".into()),
        }
    }

    /// None if the request's scenario is no page.
    pub fn named_by(files: &dyn Files, request: &Request) -> Result<Option<Self>, Error> {
        if !names_a_page(&request.scenario) {
            return Ok(None);
        }
        let path = request.folder.join(&request.scenario);
        let page = Self::parse(&read_bytes(files, &path, MAX_PAGE_BYTES as u64 + 1)?);
        Ok(Some(page.map_err(|why| Diagnostic::file(format!("{} {why}", files.display(&path))))?))
    }

    /// The page that a scenario was loaded from, if it was.
    pub fn of(content: &ScenarioContent) -> Option<&Self> {
        content.container.as_ref()?.downcast_ref()
    }

    /// `request` names this page. Its settings are laid over the page's own.
    pub fn into_scenario(self, request: &Request) -> Result<Scenario, Error> {
        if !request.mods.is_empty() {
            return Err(Error::Usage("a page has its mods in it and takes no others; leave out --mod".into()));
        }
        let mut rules = self.rules.clone();
        rules.settings.extend(request.settings.iter().filter(|new| !self.rules.settings.contains(new)).cloned());
        let mut content = rules.content()?;
        content.request = Request { settings: rules.settings, ..request.clone() };
        content.container = Some(Arc::new(self));
        Ok(Scenario::compile(Arc::new(content)))
    }

    pub fn seed(&self) -> Option<u64> {
        self.settings.seed.as_ref()?.parse().ok()
    }

    /// A page that lists no exports is the only one known, and its diaries do not carry its rules.
    pub fn history(&self) -> Result<History, Error> {
        if let Some(history) = &self.history {
            return Ok(history.clone());
        }
        let content = self.rules.content()?;
        let rules = Rules::of(&content);
        let mut history = History::default();
        history.note_export(
            &content,
            ExportedVersion { rules: Some(rules.packed()), ..ExportedVersion::of(&content, &rules) },
        );
        Ok(history)
    }

    pub fn check_may_be_edited(&self) -> Result<(), Error> {
        let why =
            "this page has a quiz, and its author did not allow editing, so it opens only for playing and marking";
        if self.may_be_edited() { Ok(()) } else { Err(Error::faulty(why)) }
    }

    /// A quiz's answers are not for pupils to open.
    pub fn may_be_edited(&self) -> bool {
        let is_a_quiz = |(name, code): (&String, &String)| name == "puzzles/quiz.rhai" || code.contains("puzzle::draw");
        self.settings.allows_editing || !self.rules.scripts.iter().any(is_a_quiz)
    }
}
