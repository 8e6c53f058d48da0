//! What the page beside the editor needs: the whole export once, and then only what an edit changes.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Workspace, as_text};
use crate::engine::base::hash::stable_hash;
use crate::tools::export::{self, Shell};

#[derive(Deserialize)]
pub struct Options {
    /// As text, since JavaScript's numbers are too short.
    seed: Option<String>,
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

pub fn page(workspace: &mut Workspace, Options { seed }: Options, shell: &Shell) -> Result<String, String> {
    let seed = seed.map(|seed| seed.parse()).transpose().map_err(as_text)?;
    let scenario = workspace.scenario().map_err(as_text)?.clone();
    let options = export::Options { seed, ..export::Options::default() };
    Ok(export::export(&workspace.files, &scenario, &options, shell).map_err(as_text)?.page)
}

pub fn update(workspace: &mut Workspace, known: &str) -> Result<Preview, String> {
    let scenario = workspace.scenario().map_err(as_text)?;
    let pictures = IndexMap::<String, String>::new();
    let hash = stable_hash(pictures.iter().flat_map(|(id, url)| id.bytes().chain(url.bytes()))).to_string();
    Ok(Preview {
        frame: format!("{} {}", scenario.content().language().code(), scenario.title()),
        scenario: export::packed(&serde_json::to_vec(&scenario.bundle()).map_err(as_text)?).map_err(as_text)?,
        pictures: (hash != known).then_some(pictures),
        known: hash,
    })
}
