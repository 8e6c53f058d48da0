//! A mod's folder, as it is found after zipping, downloading and renaming.

use std::path::{Path, PathBuf};

use super::read_source;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::listing;
use crate::engine::scenario::is_yaml;
use crate::engine::scenario::yaml::{self, Node};
use crate::files::Files;

const MAX_NESTING: usize = 2;
const MAX_FILES_READ: usize = 50;

/// Whether a line of the file starts with one of these keys.
pub fn has_top_key(files: &dyn Files, file: &Path, keys: &[&str]) -> bool {
    let has_key = |line: &str| keys.iter().any(|key| line.trim_start_matches(['{', ' ', '"']).starts_with(key));
    read_source(files, file).is_ok_and(|source| source.text.lines().any(has_key))
}

/// The scenarios in a folder, without the tests and the included files that may lie beside them.
pub fn scenarios_in(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let is_scenario = |path: &Path| folder.ends_with("scenarios") || has_top_key(files, path, &["title", "extends"]);
    let found = files.entries(folder).into_iter().filter(|path| is_yaml(&path.to_string_lossy())).take(MAX_FILES_READ);
    let mut found: Vec<PathBuf> = found.filter(|path| is_scenario(path)).collect();
    if found.len() > 1 {
        let included: Vec<PathBuf> = found.iter().flat_map(|file| included_by(files, file)).collect();
        found.retain(|file| !included.contains(file));
    }
    found
}

fn included_by(files: &dyn Files, file: &Path) -> Vec<PathBuf> {
    let node =
        read_source(files, file).and_then(|source| yaml::parse(&source, &mut Report::default())).unwrap_or_default();
    let entries = node.get("include").map_or(&[][..], Node::as_list);
    entries.iter().filter_map(Node::text).map(|path| file.with_file_name(path)).collect()
}

/// The file by which a mod's folder is entered: `scenarios/NAME.yaml` for a folder named NAME, or else the one
/// scenario that it holds. The folder may be wrapped in others, as unzipping leaves it.
pub fn entry_of(files: &dyn Files, folder: &Path) -> Result<PathBuf, String> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let expected = format!("scenarios/{name}.yaml");
    let mut inner = folder.to_owned();
    let mut held = Vec::new();
    for _ in 0..=MAX_NESTING {
        let within = inner.strip_prefix(folder).unwrap_or(&inner);
        if let Some(file) = files.file_inside(folder, &within.join(&expected))? {
            return Ok(file);
        }
        let shelf = inner.join("scenarios");
        held = scenarios_in(files, if files.is_folder(&shelf) { &shelf } else { &inner });
        if let [only] = held.as_slice()
            && let Some(file) = files.file_inside(folder, only.strip_prefix(folder).unwrap_or(only))?
        {
            return Ok(file);
        }
        match only_subfolder(files, &inner) {
            Some(subfolder) if held.is_empty() => inner = subfolder,
            _ => break,
        }
    }
    let mut why = format!("{} is not a mod's folder: it has no {expected}", files.display(folder));
    if held.len() > 1 {
        let some: Vec<String> = held.iter().take(5).map(|file| files.display(file)).collect();
        why += &format!(", and holds several scenarios; name one, such as {}", listing(&some, "or"));
    }
    Err(why)
}

/// Whether the folder has `scenarios/` in it, wrapped or not. This is quick, and reads no file.
pub fn has_scenarios_folder(files: &dyn Files, folder: &Path) -> bool {
    let wrappings = std::iter::successors(Some(folder.to_owned()), |outer| only_subfolder(files, outer));
    wrappings.take(MAX_NESTING + 1).any(|inner| files.is_folder(&inner.join("scenarios")))
}

fn only_subfolder(files: &dyn Files, folder: &Path) -> Option<PathBuf> {
    let mut subfolders = files.entries(folder).into_iter().filter(|path| files.is_folder(path));
    match (subfolders.next(), subfolders.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}
