//! Scripts that lie in a mod and that nothing uses: most often, one that was meant to replace another.

use std::path::{Path, PathBuf};

use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::source::Source;
use crate::engine::base::text::closest;
use crate::engine::scenario::{Layer, ScenarioContent, is_yaml};
use crate::files::Files;
use crate::mods::find::find;
use crate::mods::pack::has_top_key;

const MAX_DEPTH: usize = 4;
const MAX_FILES: usize = 1000;

/// All that a loaded scenario has read.
struct FilesInUse<'a> {
    /// Its YAML files and its scripts, as messages show their paths.
    paths: Vec<&'a str>,
    /// The names by which it asked for the scripts.
    scripts: Vec<&'a str>,
}

impl<'a> FilesInUse<'a> {
    fn of(content: &'a ScenarioContent) -> Self {
        let yaml = content.layers.iter().flat_map(Layer::files).map(|(_, source)| source);
        let paths = yaml.chain(content.scripts.values()).map(|source| source.name.as_str()).collect();
        Self { paths, scripts: content.scripts.keys().map(String::as_str).collect() }
    }

    fn has(&self, path: &str) -> bool {
        self.paths.contains(&path)
    }
}

/// Looks only at the last layer, since a lower one's script may be unused because a mod or a setting took its place.
pub fn check(files: &dyn Files, content: &ScenarioContent) -> Vec<Diagnostic> {
    let request = &content.request;
    let last = request.mods.last().unwrap_or(&request.scenario);
    let (Ok(layer), []) = (find(files, last, &request.folder), &request.settings[..]) else { return Vec::new() };
    let in_use = &FilesInUse::of(content);
    let (Some(folder), Some(pack)) = (layer.folder(), layer.pack()) else { return Vec::new() };
    let mut found = Vec::new();
    list(files, &pack.join("scripts"), "", MAX_DEPTH, &mut found);
    list(files, folder, "", 0, &mut found);
    found.retain(|(name, path)| !in_use.scripts.contains(&name.as_str()) && !in_use.has(&files.display(path)));
    // Other scenarios in the folder may use any script, except one that can only be a slip.
    let is_shared = !found.is_empty() && has_other_scenarios(files, folder, in_use);
    let mut warnings = Vec::new();
    for (name, path) in found {
        let plain_name = name.strip_suffix(".txt").unwrap_or(&name);
        let used = || in_use.scripts.iter().copied();
        let same = used().find(|used| used.eq_ignore_ascii_case(plain_name));
        if is_shared && same.is_none() {
            continue;
        }
        let in_a_folder = || used().find(|used| used.ends_with(&format!("/{plain_name}")));
        let hint = match same.or_else(in_a_folder).or_else(|| closest(plain_name, used())) {
            Some(meant) => format!("to replace `{meant}`, it must have just that name and path"),
            None => "name it under `script` or `helpers`, import it, or delete it".to_owned(),
        };
        let file = Source::new(files.display(&path), "");
        warnings.push(file.at(1, 1).warning(format!("nothing uses the script `{name}`")).hint(hint).kind(Kind::Unused));
    }
    warnings
}

/// Adds the name and the path of each script in a folder. Notepad adds `.txt` to a name.
fn list(files: &dyn Files, folder: &Path, prefix: &str, depth: usize, found: &mut Vec<(String, PathBuf)>) {
    let is_a_link = files.resolve(folder).is_ok_and(|real| real != folder);
    if is_a_link {
        return;
    }
    for path in files.entries(folder) {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        if name.trim_end_matches(".txt").to_lowercase().ends_with(".rhai") && found.len() < MAX_FILES {
            found.push((name, path));
        } else if depth > 0 && files.is_folder(&path) {
            list(files, &path, &format!("{name}/"), depth - 1, found);
        }
    }
}

fn has_other_scenarios(files: &dyn Files, folder: &Path, in_use: &FilesInUse) -> bool {
    let mut yaml = files.entries(folder).into_iter().filter(|path| is_yaml(&path.to_string_lossy()));
    yaml.any(|path| !in_use.has(&files.display(&path)) && !has_top_key(files, &path, &["tests:"]))
}
