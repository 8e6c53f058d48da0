//! The pupils' page. The one beside the editor gets the whole export once, and then only what an edit changes.

use std::path::PathBuf;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Workspace, as_text};
use crate::check::pictures::data_urls;
use crate::engine::base::hash::stable_hash;
use crate::playthrough::Rules;
use crate::tools::export::{self, Shell};
use crate::tools::trial;

#[derive(Deserialize)]
pub struct Options {
    /// As text, since JavaScript's numbers are too short.
    seed: Option<String>,
    #[serde(default)]
    allows_editing: bool,
}

#[derive(Serialize)]
pub struct Exported {
    page: String,
    /// The file that lists the trail's exports, as it is to be once this page is handed out.
    history: Option<(PathBuf, String)>,
}

#[derive(Serialize)]
pub struct Preview {
    /// When this changes, so does the page around the scenario.
    frame: String,
    scenario: String,
    /// None if they are those that `known` stood for.
    pictures: Option<IndexMap<String, String>>,
    known: String,
}

pub fn export(workspace: &mut Workspace, options: Options, shell: &Shell) -> Result<Exported, String> {
    let seed = options.seed.map(|seed| seed.parse()).transpose().map_err(as_text)?;
    let scenario = workspace.scenario().map_err(as_text)?.clone();
    let options = export::Options { seed, allows_editing: options.allows_editing, replaces: None };
    let export = export::export(&workspace.files, &scenario, &options, shell).map_err(as_text)?;
    Ok(Exported { page: export.page, history: export.history })
}

/// A save from which the page plays one event, puzzle, action or stop alone.
pub fn trial(workspace: &mut Workspace, id: &str, seed: &str) -> Result<String, String> {
    let scenario = workspace.scenario().map_err(as_text)?;
    let mut start = trial::start(scenario, id, None, seed.parse().map_err(as_text)?).map_err(as_text)?;
    start.snapshot.scenario = Some(scenario.fingerprint());
    scenario.save(&start.snapshot).map_err(as_text)
}

pub fn update(workspace: &mut Workspace, known: &str) -> Result<Preview, String> {
    let scenario = workspace.scenario().map_err(as_text)?.clone();
    let pictures = data_urls(&workspace.files, &scenario).map_err(as_text)?;
    let hash = stable_hash(pictures.iter().flat_map(|(id, url)| id.bytes().chain(url.bytes()))).to_string();
    Ok(Preview {
        frame: format!("{} {}", scenario.content().language().code(), scenario.title()),
        scenario: export::packed(Rules::of(scenario.content()).to_json().as_bytes()).map_err(as_text)?,
        pictures: (hash != known).then_some(pictures),
        known: hash,
    })
}
