//! From a name or a path to a scenario's file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;

use super::built_in;
use super::pack::{entry_of, has_scenarios_folder, has_top_key};
use super::read::{read_source, unreadable};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::source::Source;
use crate::engine::base::text::{excerpt, no_such};
use crate::engine::scenario::is_yaml;
use crate::files::{Files, stem};

pub const DEFAULT_SCENARIO: &str = "oregon-1847";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Location {
    BuiltIn(String),
    /// A canonical path.
    File(PathBuf),
}

impl Location {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(name) => name.clone(),
            Self::File(path) => stem(path),
        }
    }

    pub fn read(&self, files: &dyn Files) -> Result<Arc<Source>, Diagnostic> {
        match self {
            Self::BuiltIn(name) => {
                built_in::scenario(name).ok_or_else(|| Diagnostic::file(format!("`{name}` is not built in")))
            }
            Self::File(path) => read_source(files, path),
        }
    }

    /// The folder that the file is in.
    pub fn folder(&self) -> Option<&Path> {
        let Self::File(path) = self else { return None };
        path.parent()
    }

    /// The folder that a mod may read from: the one above `scenarios/`, or else the file's own.
    pub fn pack(&self) -> Option<&Path> {
        let folder = self.folder()?;
        if folder.ends_with("scenarios") { folder.parent() } else { Some(folder) }
    }
}

/// An error is a path or a link that leads out of a mod.
type Lookup = Result<Option<Location>, String>;

fn is_path(reference: &str) -> bool {
    reference.contains(['/', '\\']) || matches!(reference, "." | "..") || is_yaml(reference)
}

fn file_at(files: &dyn Files, folder: &Path, relative: &str) -> Lookup {
    Ok(files.file_inside(folder, Path::new(relative))?.map(Location::File))
}

fn in_scenarios(files: &dyn Files, pack: &Path, name: &str) -> Lookup {
    file_at(files, pack, &format!("scenarios/{name}.yaml"))
}

/// The mod `name` in a folder of mods: as a folder, or else as one file.
fn in_mods_folder(files: &dyn Files, search_folder: &Path, name: &str) -> Lookup {
    match in_scenarios(files, &search_folder.join(name), name)? {
        Some(found) => Ok(Some(found)),
        None => file_at(files, search_folder, &format!("{name}.yaml")),
    }
}

/// A name must not open just any YAML file that lies about, and quote its lines in an error.
fn is_a_scenario(files: &dyn Files, found: &Location) -> bool {
    matches!(found, Location::File(file) if has_top_key(files, file, &["title", "extend", "route", "format"]))
}

fn by_name(files: &dyn Files, name: &str, folder: &Path) -> Lookup {
    for pack in [&folder.join(name), folder] {
        if let Some(near) = in_scenarios(files, pack, name)? {
            return Ok(Some(near));
        }
    }
    if built_in::scenario_names().any(|shipped| shipped == name) {
        return Ok(Some(Location::BuiltIn(name.to_owned())));
    }
    if let Some(mods) = files.installed_mods()
        && let Some(installed) = in_mods_folder(files, &mods, name)?
    {
        return Ok(Some(installed));
    }
    Ok(file_at(files, folder, &format!("{name}.yaml"))?.filter(|found| is_a_scenario(files, found)))
}

/// The folders here that hold a mod, and all the installed ones, whatever their names.
fn mod_folders(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let mut folders = files.entries(folder);
    folders.retain(|path| has_scenarios_folder(files, path) && entry_of(files, path).is_ok());
    folders.extend(
        files.installed_mods().iter().flat_map(|mods| files.entries(mods)).filter(|path| files.is_folder(path)),
    );
    folders
}

/// A mod whose folder has been renamed still answers to the name of its scenario.
fn in_renamed_folder(files: &dyn Files, name: &str, folder: &Path) -> Option<Location> {
    let mut found = mod_folders(files, folder).into_iter().filter_map(|pack| entry_of(files, &pack).ok());
    found.find(|file| stem(file) == name).map(Location::File)
}

fn at_path(files: &dyn Files, path: &Path) -> Result<Location, Error> {
    let path = files.resolve(path).map_err(|cause| unreadable(files, path, cause))?;
    Ok(Location::File(if files.is_folder(&path) { entry_of(files, &path).map_err(Diagnostic::file)? } else { path }))
}

/// Finds what a user named: a YAML file, a mod's folder or a name.
pub fn find(files: &dyn Files, reference: &str, folder: &Path) -> Result<Location, Error> {
    if is_path(reference) {
        return at_path(files, &folder.join(reference));
    }
    if let Some(found) = by_name(files, reference, folder).map_err(Diagnostic::file)? {
        return Ok(found);
    }
    let search_folders = [Some(folder.to_owned()), files.installed_mods()];
    let existing = search_folders
        .iter()
        .flatten()
        .map(|search_folder| search_folder.join(reference))
        .find(|path| files.resolve(path).is_ok());
    match existing {
        Some(path) if !reference.is_empty() => at_path(files, &path),
        _ => in_renamed_folder(files, reference, folder)
            .ok_or_else(|| Error::Usage(unknown(files, "scenario or mod", reference, folder))),
    }
}

/// Finds what `child` extends. What lies beside the child comes first.
pub fn find_parent(files: &dyn Files, reference: &str, child: &Location, folder: &Path) -> Result<Location, String> {
    let beside = |relative: &str| child.folder().map_or(Ok(None), |folder| file_at(files, folder, relative));
    if is_path(reference) {
        return match beside(reference).map_err(|why| format!("{why}, and others by name"))? {
            Some(found) if is_yaml(reference) => Ok(found),
            _ => Err(format!("there is no YAML file `{}` beside this one", excerpt(reference))),
        };
    }
    if let Some(sibling) = beside(&format!("{reference}.yaml"))?
        && sibling != *child
    {
        return Ok(sibling);
    }
    if let Some(found) = by_name(files, reference, folder)? {
        return Ok(found);
    }
    let search_folder =
        if child.pack() == child.folder() { child.folder() } else { child.pack().and_then(Path::parent) };
    if let Some(search_folder) = search_folder
        && let Some(found) = in_mods_folder(files, search_folder, reference)?
        && is_a_scenario(files, &found)
    {
        return Ok(found);
    }
    in_renamed_folder(files, reference, folder).ok_or_else(|| unknown(files, "scenario", reference, folder))
}

fn unknown(files: &dyn Files, what: &str, reference: &str, folder: &Path) -> String {
    no_such(what, reference, names(files, folder).iter().map(String::as_str))
}

/// Every name that works from this folder: the default, the other built-in ones, then the rest.
pub fn names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let file_names = |folder: PathBuf| {
        let paths = files.entries(&folder).into_iter().filter(|path| path.extension().is_some_and(|end| end == "yaml"));
        paths.map(|path| stem(&path))
    };
    let mut names = IndexSet::from([DEFAULT_SCENARIO.to_owned()]);
    names.extend(built_in::scenario_names());
    names.extend(file_names(folder.join("scenarios")));
    names.extend(
        mod_folders(files, folder).iter().filter_map(|pack| Some(pack.file_name()?.to_string_lossy().into_owned())),
    );
    names.extend(files.installed_mods().into_iter().flat_map(file_names));
    names.into_iter().collect()
}
