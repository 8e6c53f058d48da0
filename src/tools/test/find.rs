//! Finding test files, and the scenarios that they name.

use std::path::{Path, PathBuf};

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::scenario::is_yaml;
use crate::files::{Files, is_hidden};
use crate::mods::{read_source, unreadable};

/// Folders that hold YAML which is not tests.
const SKIPPED_FOLDERS: [&str; 3] = ["scenarios", "fixtures", "target"];
/// How many folders above a test file its mod's folder may be.
const MAX_DEPTH_IN_A_MOD: usize = 4;

/// The test files at a path: the file itself, a mod's `tests/`, or all the YAML below a folder.
pub fn test_files(files: &dyn Files, path: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    files.resolve(path).map_err(|cause| unreadable(files, path, cause))?;
    if !files.is_folder(path) {
        return Ok(vec![path.to_owned()]);
    }
    let folder = if files.is_folder(&path.join("tests")) { path.join("tests") } else { path.to_owned() };
    let mut found = Vec::new();
    walk(files, &folder, &mut found).map_err(|cause| unreadable(files, &folder, cause))?;
    found.sort();
    Ok(found)
}

fn walk(files: &dyn Files, folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let real_folder = files.resolve(folder)?;
    for path in files.list(folder)? {
        let name = path.file_name().unwrap_or_default();
        // A link may lead round in a circle.
        let is_link = files.resolve(&path).ok() != Some(real_folder.join(name));
        if is_link || is_hidden(&path) || SKIPPED_FOLDERS.iter().any(|skipped| name == *skipped) {
            continue;
        }
        match files.list(&path) {
            Ok(_) => walk(files, &path, found)?,
            Err(cause) if cause.kind() == std::io::ErrorKind::PermissionDenied => return Err(cause),
            Err(_) if is_yaml(&path.to_string_lossy()) => found.push(path),
            Err(_) => {}
        }
    }
    Ok(())
}

/// What a test file names is looked for beside it, then in its mod, and only then as on a command line in `folder`.
pub fn scenario_for(files: &dyn Files, folder: &Path, test_file: &Path, reference: &str) -> String {
    let test_file = folder.join(test_file);
    let beside = test_file.with_file_name("");
    let folders_above = test_file.ancestors().skip(1).take(MAX_DEPTH_IN_A_MOD);
    let in_its_mod = folders_above.map(|folder| folder.join(format!("scenarios/{reference}.yaml")));
    // A test file is often named after its scenario, so `NAME.yaml` beside it counts last, and only if it is no test.
    let is_no_test = |path: &PathBuf| {
        read_source(files, path).is_ok_and(|source| !source.text.lines().any(|line| line.starts_with("tests:")))
    };
    let guessed = Some(beside.join(format!("{reference}.yaml"))).filter(is_no_test);
    let is_scenario = |path: &PathBuf| {
        *path != test_file && (files.read(path, 0).is_ok() || files.is_folder(&path.join("scenarios")))
    };
    let Some(found) = [beside.join(reference)].into_iter().chain(in_its_mod).chain(guessed).find(is_scenario) else {
        return reference.to_owned();
    };
    // The folder's own name may be no text, and the way from it needs none of that.
    let from_folder = || pathdiff::diff_paths(&found, folder).map(|way| Path::new(".").join(way));
    found.to_str().map_or_else(|| from_folder().unwrap_or_default().to_string_lossy().into_owned(), String::from)
}
