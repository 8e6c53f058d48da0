//! The engine, the checker and the tools do no input or output. Cargo's features keep each from the layers above it,
//! but cannot keep it from the standard library.

use std::path::{Path, PathBuf};

use crate::support::repository;

const PURE_FOLDERS: [&str; 11] =
    ["files", "engine", "mods", "playthrough", "diary", "exported", "records", "page", "check", "tools", "studio"];
const IMPURE: [&str; 13] = [
    "std::fs",
    "std::env",
    "std::time",
    "std::thread",
    "std::process",
    "std::net",
    "crate::disk",
    "println!(",
    "dbg!(",
    ".exists()",
    ".is_dir()",
    ".canonicalize()",
    ".read_dir()",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(_) if path.ends_with("tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

#[test]
fn only_the_command_line_names_a_file_system_clock_thread_or_terminal() {
    let mut found = Vec::new();
    for folder in PURE_FOLDERS {
        let files = sources(&repository().join("src").join(folder));
        assert!(!files.is_empty(), "there is no {folder}");
        for file in files {
            let text = std::fs::read_to_string(&file).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            found.extend(IMPURE.iter().filter(|name| code.contains(**name)).map(|name| (file.clone(), name)));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
