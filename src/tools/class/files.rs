//! Finding and reading the files that were handed in.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::disk::{canonical, shown_path};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::Error;
use crate::engine::diary::reading::DiaryFile;
use crate::files::is_hidden;

const MAX_DIARY_BYTES: u64 = 8 << 20;
const MAX_FILES: usize = 10_000;
/// What Windows leaves in a folder.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "Thumbs.db"];
/// In `web/page.html`. A diary cannot hold it, since its words are escaped.
const GAME_TAG: &str = r#"<script id="engine""#;

/// Each file that is named or lies below a named folder, once, other than the one whose canonical path is `except`.
pub fn files_in(paths: &[PathBuf], except: Option<&Path>) -> Result<Vec<PathBuf>, Error> {
    for path in paths {
        path.metadata().map_err(|error| Error::io("read", path, error))?;
    }
    let mut seen: HashSet<PathBuf> = except.into_iter().map(PathBuf::from).collect();
    let mut waiting: Vec<PathBuf> = paths.iter().rev().cloned().collect();
    let mut files = Vec::new();
    while let Some(path) = waiting.pop() {
        if !seen.insert(canonical(&path).unwrap_or(path.clone())) {
            continue;
        }
        if seen.len() > MAX_FILES {
            return Err(Error::Usage(format!("there are over {MAX_FILES} files here; name the folder of the diaries")));
        }
        // A folder that cannot be listed gets a row, as a file that cannot be read does.
        let Ok(entries) = path.read_dir() else {
            files.push(path);
            continue;
        };
        let mut inner: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        inner.retain(|path| !is_hidden(path) && !SYSTEM_FILES.iter().any(|name| path.ends_with(name)));
        inner.sort();
        waiting.extend(inner.into_iter().rev());
    }
    if files.is_empty() {
        let names: Vec<String> = paths.iter().map(|path| shown_path(path)).collect();
        return Err(Error::faulty(format!("there are no files in {}", names.join(", "))));
    }
    Ok(files)
}

/// The error is the reason for the file's row.
pub fn read(path: &Path) -> Result<DiaryFile, String> {
    let unreadable = |error: std::io::Error| format!("it cannot be read: {error}");
    let metadata = path.metadata().map_err(unreadable)?;
    // Opening a pipe or a device could block for ever.
    if !metadata.is_file() {
        return Err("it is not a file that can be read".into());
    }
    if metadata.len() > MAX_DIARY_BYTES {
        return Err(format!("it is too large for a diary: the limit is {} MiB", MAX_DIARY_BYTES >> 20));
    }
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_DIARY_BYTES).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.is_empty() {
        return Err("it is empty".into());
    }
    if bytes.starts_with(b"PK\x03\x04") && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")) {
        return Err("it is not a diary but a zip file; unzip it first".into());
    }
    if bytes.starts_with(b"%PDF-") {
        return Err("it is not a diary but a PDF, which holds no answers; ask for the diary's HTML file".into());
    }
    let html = decode_lossy(&bytes);
    if html.contains(GAME_TAG) {
        return Err("it is not a diary but the game's page; ask for the file that its Diary button downloads".into());
    }
    DiaryFile::parse(&html).map_err(|why| why.to_string())
}
