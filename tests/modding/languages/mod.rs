//! The game's own words, in the built-in languages and in a mod's.

mod files;
mod ids;
mod screens;

use std::path::{Path, PathBuf};

use crate::support::repository;

/// The text of each file under a folder of the repository whose name ends so.
fn texts_under(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    fn walk(path: &Path, ending: &str, found: &mut Vec<(PathBuf, String)>) {
        if path.is_dir() {
            path.read_dir().unwrap().for_each(|entry| walk(&entry.unwrap().path(), ending, found));
        } else if path.to_string_lossy().ends_with(ending) {
            found.push((path.to_owned(), std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")));
        }
    }
    let mut found = Vec::new();
    walk(&repository().join(folder), ending, &mut found);
    found
}

/// Every English message of the game, as one file.
fn english() -> String {
    let files = texts_under("languages/en", ".ftl").into_iter();
    files
        .filter(|(path, _)| !path.file_name().unwrap().to_string_lossy().starts_with("studio"))
        .map(|(_, text)| text + "\n")
        .collect()
}
