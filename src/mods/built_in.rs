//! The scenarios and scripts that the binary carries.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::engine::base::source::{BUILT_IN, Source};
use crate::files::{is_hidden, stem};

static SCENARIOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scenarios");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

pub fn scenario(name: &str) -> Option<Arc<Source>> {
    yaml_file(&format!("{name}.yaml"))
}

/// A scenario or a file that one includes, by its path in `scenarios/`.
pub fn yaml_file(path: &str) -> Option<Arc<Source>> {
    Some(Source::new(format!("{BUILT_IN}/scenarios/{path}"), SCENARIOS.get_file(path)?.contents_utf8()?))
}

/// Any file, by its path in `scenarios/`.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    Some(SCENARIOS.get_file(path)?.contents())
}

/// Every file in a folder of `scenarios/`, at any depth, by its path in `scenarios/`.
pub fn files_in(folder: &str) -> Vec<(String, &'static [u8])> {
    let Some(folder) = SCENARIOS.get_dir(folder) else { return Vec::new() };
    let name = |path: &std::path::Path| path.to_string_lossy().replace('\\', "/");
    let own = folder.files().filter(|file| !is_hidden(file.path())).map(|file| (name(file.path()), file.contents()));
    own.chain(folder.dirs().flat_map(|inner| files_in(&name(inner.path())))).collect()
}

pub fn script(name: &str) -> Option<Arc<Source>> {
    Some(Source::new(format!("{BUILT_IN}/scripts/{name}"), SCRIPTS.get_file(name)?.contents_utf8()?))
}

pub fn scenario_names() -> impl Iterator<Item = String> {
    let paths = SCENARIOS.files().map(|file| file.path());
    paths.filter(|path| !is_hidden(path) && path.extension().is_some_and(|end| end == "yaml")).map(stem)
}

/// Such as `puzzles/riddle.rhai`.
pub fn script_names() -> impl Iterator<Item = String> {
    let paths = SCRIPTS.dirs().flat_map(Dir::files).map(|file| file.path());
    paths.filter(|path| !is_hidden(path)).map(|path| path.to_string_lossy().replace('\\', "/"))
}
