//! `trail list`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::catalogue::{self, CatalogueEntry, ScenarioRole};
use crate::disk::Disk;
use crate::disk::home::data_folder;
use crate::engine::base::text::one_line;
use crate::files::is_hidden;
use crate::frontends;
use crate::mods::built_in;
use crate::mods::read_source;
use crate::storage::diaries;
use crate::storage::saves::{self, Slot};

/// Each save's name and summary, the latest first.
pub fn saves() -> Vec<(String, String)> {
    let Some(home) = data_folder() else { return Vec::new() };
    let summary = |name: &str| {
        Slot::peek(&home, name).map_or_else(|_| format!("`{name}`, which cannot be read"), |save| save.summary)
    };
    saves::names(&home).into_iter().map(|name| (name.clone(), summary(&name))).collect()
}

/// Each finished journey's name and a line about it, the latest first.
fn diaries() -> Vec<(String, String)> {
    let summary = |file| match diaries::read(file) {
        Ok(diary) => format!("{}: {}. {}", diary.trail, diary.title, diary.subtitle),
        Err(_) => "It cannot be read.".to_owned(),
    };
    let files = data_folder().map(|home| diaries::files(&home)).unwrap_or_default();
    files.iter().map(|file| (file.name.clone(), summary(file))).collect()
}

/// The built-in puzzles and those in `scripts/puzzles`, each with the comment on its first line.
fn puzzles() -> Vec<(String, String)> {
    let built_in = built_in::script_names().map(PathBuf::from).filter(|path| path.starts_with("puzzles"));
    let on_disk = Path::new("scripts/puzzles").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let files =
        built_in.chain(on_disk).filter(|path| !is_hidden(path) && path.extension().is_some_and(|end| end == "rhai"));
    let names: BTreeSet<String> =
        files.filter_map(|path| Some(format!("puzzles/{}", path.file_name()?.to_str()?))).collect();
    let described = names.into_iter().map(|name| {
        let source = read_source(&Disk, &Path::new("scripts").join(&name)).ok().or_else(|| built_in::script(&name));
        let comment = source.and_then(|source| source.text.lines().next()?.strip_prefix("//").map(one_line));
        (name, comment.unwrap_or_default())
    });
    described.collect()
}

pub fn everything() -> String {
    let scenarios = catalogue::scenarios();
    let described = |role: ScenarioRole| {
        let name = |entry: &CatalogueEntry| match &entry.base {
            Some(base) if role == ScenarioRole::Mod => format!("{} (on {base})", entry.name),
            _ => entry.name.clone(),
        };
        scenarios.iter().filter(|entry| entry.role == role).map(|entry| (name(entry), entry.line())).collect()
    };
    let sections = [
        ("Trails", described(ScenarioRole::Trail)),
        ("Mods", described(ScenarioRole::Mod)),
        ("Bases", described(ScenarioRole::Base)),
        ("Puzzles", puzzles()),
        ("Saves", saves()),
        ("Diaries", diaries()),
    ];
    let mut text = String::new();
    for (title, entries) in sections {
        text += &format!("{title}\n{}", if entries.is_empty() { "  none\n" } else { "" });
        for (name, about) in entries {
            text += &format!("  {name}\n      {about}\n");
        }
        text.push('\n');
    }
    text.extend(data_folder().map(|home| format!("To install a mod, put it in {}\n", home.join("mods").display())));
    fitted(text)
}

pub fn fitted(text: String) -> String {
    frontends::width().map(|width| frontends::wrap(&text, width) + "\n").unwrap_or(text)
}
