//! A mod's message files: `languages/es.ftl`, or any number in `languages/es/`.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::find::Location;
use super::read_source;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::scenario::MessageFile;
use crate::files::Files;

const FOLDER: &str = "languages";

/// From the base up to the last mod.
pub fn message_files<'a>(files: &'a dyn Files, layers: &[Location]) -> Vec<MessageFile<'a>> {
    let mut found = Vec::new();
    for pack in layers.iter().filter_map(Location::pack).collect::<IndexSet<&Path>>() {
        let folder = pack.join(FOLDER);
        let listed = files
            .entries(&folder)
            .into_iter()
            .flat_map(|path| if files.is_folder(&path) { files.entries(&path) } else { vec![path] });
        for file in listed {
            let path = file.strip_prefix(&folder).unwrap_or(&file).to_string_lossy().replace('\\', "/");
            // Notepad adds `.txt` to a name.
            if path.to_lowercase().trim_end_matches(".txt").ends_with(".ftl") {
                found.push(message_file(files, pack.to_owned(), path));
            }
        }
    }
    found
}

fn message_file(files: &dyn Files, pack: PathBuf, path: String) -> MessageFile<'_> {
    let relative = Path::new(FOLDER).join(&path);
    let read = move || match files.file_inside(&pack, &relative).map_err(Diagnostic::file)? {
        Some(file) => read_source(files, &file),
        None => Err(Diagnostic::file(format!("{} is not an ordinary file", files.display(&pack.join(&relative))))),
    };
    MessageFile { path, read: Box::new(read) }
}
