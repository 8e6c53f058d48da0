//! The disk as the engine's source of files.

use std::path::Path;
use std::sync::Arc;

use super::find::{self, Location};
use super::paths::{current_folder, entries, file_inside, shown_path};
use super::{built_in, languages, scripts, unused};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::source::Source;
use crate::engine::base::text::{closest, excerpt};
use crate::engine::game::Scenario;
use crate::engine::scenario::{Files, FilesInUse, MessageFile, Request};

impl Request {
    /// Asks for a scenario as it is, looked up from the current folder.
    pub fn new(scenario: impl Into<String>) -> Self {
        Self { scenario: scenario.into(), folder: current_folder(), ..Self::default() }
    }
}

impl Scenario {
    /// Loads a scenario with its mods, and makes all the checks of `trail check`.
    pub fn load(request: &Request) -> Result<Self, Error> {
        crate::check::load(&Disk { folder: &request.folder }, request)
    }

    pub(crate) fn check(request: &Request) -> Result<Self, Error> {
        crate::check::check(&Disk { folder: &request.folder }, request)
    }
}

/// The files on disk and those built in, as they are seen from one folder.
struct Disk<'a> {
    folder: &'a Path,
}

impl Files for Disk<'_> {
    type Location = Location;

    fn find(&self, reference: &str) -> Result<Location, Error> {
        find::find(reference, self.folder)
    }

    fn find_parent(&self, reference: &str, child: &Location) -> Result<Location, String> {
        find::find_parent(reference, child, self.folder)
    }

    fn name(&self, location: &Location) -> String {
        location.name()
    }

    fn read(&self, location: &Location) -> Result<Arc<Source>, Diagnostic> {
        location.read()
    }

    fn read_included(&self, path: &str, layer: &Location) -> Result<Arc<Source>, Diagnostic> {
        let missing = || Diagnostic::unplaced(format!("there is no file `{}` to include", excerpt(path)));
        let Some(folder) = layer.folder() else { return built_in::yaml_file(path).ok_or_else(missing) };
        match file_inside(folder, Path::new(path)).map_err(Diagnostic::unplaced)? {
            Some(file) => Source::read(&file),
            None => Err(missing().hint(near_miss(&folder.join(path)))),
        }
    }

    fn read_script(&self, name: &str, layers: &[Location]) -> Result<Arc<Source>, Diagnostic> {
        scripts::read(name, layers)
    }

    fn message_files(&self, layers: &[Location]) -> Vec<MessageFile> {
        languages::message_files(layers)
    }

    fn unused_scripts(&self, layer: &Location, in_use: &FilesInUse) -> Vec<Diagnostic> {
        unused::scripts(layer, in_use)
    }
}

/// A hint for a file that is not there.
fn near_miss(missing: &Path) -> String {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let beside: Vec<String> = entries(missing.parent().unwrap_or(missing)).iter().map(|path| name_of(path)).collect();
    match closest(&name_of(missing), beside.iter().map(String::as_str)) {
        Some(other) => format!("did you mean `{other}`?"),
        None => format!("it was looked for at {}", shown_path(missing)),
    }
}
