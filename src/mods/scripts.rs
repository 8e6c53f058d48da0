//! Where a script is looked for: in each mod from the last down, and then among the built-in ones.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::find::Location;
use super::{built_in, read_source};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::engine::base::text::{closest, excerpt};
use crate::files::{Files, check_is_relative};

/// A pack, and the folder within it where scripts are.
type ScriptFolder<'a> = (&'a Path, &'static str);

/// From the last mod down to the base. A folder that two layers share counts as the lower one's.
fn search_folders(layers: &[Location]) -> Vec<ScriptFolder<'_>> {
    let mut search_folders = Vec::new();
    for location in layers {
        let Some(pack) = location.pack() else { continue };
        let beside = if location.folder() == Some(pack) { "" } else { "scenarios" };
        for search_folder in [(pack, "scripts"), (pack, beside)] {
            if !search_folders.contains(&search_folder) {
                search_folders.push(search_folder);
            }
        }
    }
    search_folders.reverse();
    search_folders
}

pub fn read(files: &dyn Files, name: &str, layers: &[Location]) -> Result<Arc<Source>, Diagnostic> {
    // The name alone is checked first, so that a refusal quotes it as it was written.
    check_is_relative(Path::new(name)).map_err(Diagnostic::file)?;
    let search_folders = search_folders(layers);
    for (pack, folder) in &search_folders {
        if let Some(file) = files.file_inside(pack, &Path::new(folder).join(name)).map_err(Diagnostic::file)? {
            return read_source(files, &file);
        }
    }
    built_in::script(name).ok_or_else(|| {
        Diagnostic::file(format!("there is no script `{}`", excerpt(name))).hint(where_to_look(
            files,
            name,
            &search_folders,
        ))
    })
}

fn where_to_look(files: &dyn Files, name: &str, search_folders: &[ScriptFolder]) -> String {
    let folders: Vec<PathBuf> = search_folders.iter().map(|(pack, folder)| pack.join(folder)).collect();
    let subfolder = Path::new(name).parent().unwrap_or(Path::new(""));
    let in_mods = folders.iter().flat_map(|folder| files.entries(&folder.join(subfolder))).take(1000);
    let in_mods =
        in_mods.filter_map(|path| Some(subfolder.join(path.file_name()?).to_string_lossy().replace('\\', "/")));
    let known: Vec<String> = in_mods.chain(built_in::script_names()).collect();
    let known = || known.iter().map(String::as_str);
    // Notepad adds `.txt`, and a script's folder is easily forgotten.
    let near = known().find(|other| *other == format!("{name}.txt") || other.ends_with(&format!("/{name}")));
    match near.or_else(|| closest(name, known())) {
        Some(other) if other.ends_with(".txt") => format!("there is a `{other}`; take `.txt` off its name"),
        Some(other) => format!("did you mean `{other}`?"),
        None => {
            let mut places: Vec<String> =
                folders.iter().filter(|folder| files.is_folder(folder)).map(|folder| files.display(folder)).collect();
            places.push("the built-in ones".into());
            format!("scripts are looked for in: {}", places.join(", "))
        }
    }
}
