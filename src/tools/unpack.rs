//! From an exported page back to a mod's files, for editing.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::engine::base::diagnostic::Error;
use crate::engine::base::hash::stable_hash;
use crate::engine::base::source::Source;
use crate::engine::scenario::ScenarioContent;
use crate::exported::ExportedPage;
use crate::files::check_is_relative;
use crate::mods::built_in;
use crate::playthrough::comments::{strip_rhai, strip_yaml};
use crate::playthrough::released;
use crate::playthrough::rules::{RulesLayer, filled_lines};

#[derive(Debug, Serialize)]
pub struct Unpacked {
    /// The scenario's name.
    pub name: String,
    /// By their paths in the mod's folder. What is built in is left out.
    pub files: Vec<(String, Vec<u8>)>,
    /// What the page had laid over the scenario. A mod is a built-in name, or a path in the folder.
    pub mods: Vec<String>,
    pub settings: Vec<String>,
}

pub fn unpack(page: &ExportedPage) -> Result<Unpacked, Error> {
    page.check_may_be_edited()?;
    let rules = &page.rules;
    let content = rules.content()?;
    let name = content.name().to_owned();
    let mut texts: Vec<(String, String)> = Vec::new();
    let mut mods = Vec::new();
    let mut pictures = Vec::new();
    for (index, layer) in rules.layers.iter().enumerate() {
        let path = format!("scenarios/{}.yaml", layer.name);
        let is_left_out = !layer.is_entry && is_built_in(layer);
        if layer.is_named && !layer.is_entry {
            mods.push(if is_left_out { layer.name.clone() } else { path.clone() });
        }
        if !is_left_out {
            texts.push((path, layer.text.clone()));
            texts.extend(layer.included.iter().map(|(path, text)| (format!("scenarios/{path}"), text.clone())));
            pictures.extend(pictures_of(page, &content, index));
        }
    }
    let is_own = |(name, code): &(&String, &String)| {
        !is_shipped(name, code, built_in::script(name).map(|shipped| strip_rhai(&shipped.text)))
    };
    texts.extend(rules.scripts.iter().filter(is_own).map(|(name, code)| (format!("scripts/{name}"), code.clone())));
    texts.extend(rules.messages.iter().map(|(path, text)| (format!("languages/{path}"), text.clone())));
    texts.push((format!("scenarios/{name}.exports.json"), page.history()?.to_text()));

    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    pictures.sort();
    pictures.dedup();
    let texts = texts.into_iter().map(|(path, text)| (path, text.trim_start_matches('\n').into()));
    for (path, bytes) in texts.chain(pictures) {
        check_is_relative(Path::new(&path)).map_err(Error::faulty)?;
        if files.iter().any(|(other, _)| *other == path) {
            return Err(Error::faulty(format!(
                "this page has two files named `{path}`, so one folder cannot hold them"
            )));
        }
        files.push((path, bytes));
    }
    Ok(Unpacked { name, files, mods, settings: rules.settings.clone() })
}

/// The images that one layer names, as they were cleaned for the page.
fn pictures_of(page: &ExportedPage, content: &ScenarioContent, layer: usize) -> Vec<(String, Vec<u8>)> {
    let pictures = content.spec.art.iter().filter_map(|(id, art)| {
        let path = art.0.image.as_ref().filter(|path| path.span.layer() == layer)?;
        let (_, data) = page.settings.pictures.get(id.as_str())?.split_once(";base64,")?;
        Some((format!("scenarios/{}", path.replace('\\', "/")), BASE64_STANDARD.decode(data).ok()?))
    });
    pictures.collect()
}

fn is_built_in(layer: &RulesLayer) -> bool {
    let own_name = format!("{}.yaml", layer.name);
    layer.included.iter().chain([(&own_name, &layer.text)]).all(|(path, text)| {
        let bare = strip_yaml(&Source::new("", text), &[]);
        is_shipped(path, text, None)
            || is_shipped(path, &bare, built_in::yaml_file(path).map(|shipped| strip_yaml(&shipped, &[])))
    })
}

/// Whether this is a file of an earlier release, or is `today` but for blank lines.
fn is_shipped(name: &str, text: &str, today: Option<String>) -> bool {
    released::is_released(name, &format!("{:016x}", stable_hash(text.bytes())))
        || today.is_some_and(|today| filled_lines(&today) == filled_lines(text))
}
