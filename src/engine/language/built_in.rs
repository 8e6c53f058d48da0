//! The message files that the binary carries.

use std::sync::Arc;

use super::entries::entries_in;
use crate::engine::base::source::{BUILT_IN, Source};

/// Each file's path in `languages/`, such as `es/game.ftl`, and its text. The build script lists them.
const BUILT_IN_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/message_files.rs"));

/// The language of a file, by its path in `languages/`.
pub fn code_of(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap_or(path)
}

pub fn built_in_codes() -> Vec<&'static str> {
    let mut codes: Vec<&str> = BUILT_IN_FILES.iter().map(|(path, _)| code_of(path)).collect();
    codes.dedup();
    codes
}

pub fn built_in_texts(code: &str) -> impl Iterator<Item = &'static str> {
    BUILT_IN_FILES.iter().filter(move |(path, _)| code_of(path) == code).map(|(_, text)| *text)
}

pub fn built_in_sources(code: &str) -> Vec<Arc<Source>> {
    let files = BUILT_IN_FILES.iter().filter(|(path, _)| code_of(path) == code);
    files.map(|(path, text)| Source::new(format!("{BUILT_IN}/languages/{path}"), text)).collect()
}

pub fn built_in_ids(code: &str) -> impl Iterator<Item = &'static str> {
    built_in_texts(code).flat_map(entries_in).map(|entry| entry.id)
}

/// Whatever the line ends. The studio's files lie beside these, and are built into its script.
pub fn is_built_in(path: &str, text: &str) -> bool {
    let is_the_studios =
        path.contains("/studio") && entries_in(text).into_iter().all(|entry| entry.id.starts_with("studio-"));
    is_the_studios
        || BUILT_IN_FILES.iter().any(|(own_path, own_text)| *own_path == path && own_text.lines().eq(text.lines()))
}
