//! Answering the engine's requests for a scenario's parts.

use std::path::Path;
use std::sync::Arc;

use super::find::{self, Location};
use super::{built_in, languages, read_source, scripts};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::source::Source;
use crate::engine::base::text::{closest, excerpt};
use crate::engine::scenario::{Locator, MessageFile, Request};
use crate::files::Files;

/// Some files and those built in, as they are seen from one folder.
pub struct ModLocator<'a> {
    files: &'a dyn Files,
    folder: &'a Path,
}

impl<'a> ModLocator<'a> {
    pub fn new(files: &'a dyn Files, request: &'a Request) -> Self {
        Self { files, folder: &request.folder }
    }

    /// A hint for a file that is not there.
    fn near_miss(&self, missing: &Path) -> String {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let beside = self.files.entries(missing.parent().unwrap_or(missing));
        let names: Vec<String> = beside.iter().map(|path| name_of(path)).collect();
        match closest(&name_of(missing), names.iter().map(String::as_str)) {
            Some(other) => format!("did you mean `{other}`?"),
            None => format!("it was looked for at {}", self.files.display(missing)),
        }
    }
}

impl Locator for ModLocator<'_> {
    type Location = Location;

    fn find(&self, reference: &str) -> Result<Location, Error> {
        find::find(self.files, reference, self.folder)
    }

    fn find_parent(&self, reference: &str, child: &Location) -> Result<Location, String> {
        find::find_parent(self.files, reference, child, self.folder)
    }

    fn name(&self, location: &Location) -> String {
        location.name()
    }

    fn read(&self, location: &Location) -> Result<Arc<Source>, Diagnostic> {
        location.read(self.files)
    }

    fn read_included(&self, path: &str, layer: &Location) -> Result<Arc<Source>, Diagnostic> {
        let missing = || Diagnostic::file(format!("there is no file `{}` to include", excerpt(path)));
        let Some(folder) = layer.folder() else { return built_in::yaml_file(path).ok_or_else(missing) };
        match self.files.file_inside(folder, Path::new(path)).map_err(Diagnostic::file)? {
            Some(file) => read_source(self.files, &file),
            None => Err(missing().hint(self.near_miss(&folder.join(path)))),
        }
    }

    fn read_script(&self, name: &str, layers: &[Location]) -> Result<Arc<Source>, Diagnostic> {
        scripts::read(self.files, name, layers)
    }

    fn message_files(&self, layers: &[Location]) -> Vec<MessageFile<'_>> {
        languages::message_files(self.files, layers)
    }
}
