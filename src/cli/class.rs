//! `trail class`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lists::fitted;
use super::{arguments, load, output, print};
use crate::diary::reading::MAX_DIARY_BYTES;
use crate::disk::{Disk, canonical, shown_path};
use crate::engine::base::diagnostic::Error;
use crate::files::Files;
use crate::tools::class::{MAX_FILES, MAX_ZIP_BYTES, Marker, PupilRow, Submission, is_junk, is_zip, unzip};

pub fn class(options: &arguments::Class) -> Result<(), Error> {
    let scenario = load(&options.named.request())?;
    let mut marker = Marker::new(&Disk, &scenario)?;
    let own_table = options.csv.as_deref().and_then(|path| canonical(path).ok());
    let mut rows = Vec::new();
    for Submission { name, bytes } in files_in(&options.paths, own_table)?.iter().flat_map(|path| read(path)) {
        rows.push(bytes.map_or_else(|why| PupilRow::unreadable(&name, &why), |bytes| marker.mark(&name, &bytes)));
    }
    let class = marker.report(rows, options.seed);
    print(&if options.json { format!("{}\n", serde_json::json!(class)) } else { class.text(fitted) })?;
    let Some(path) = &options.csv else { return Ok(()) };
    let table = class.csv().map_err(|error| Error::io("write", path, error))?;
    // A row that the new table lacks may hold a teacher's own marks, or be another class's.
    let lines: HashSet<&[u8]> = table.split(|byte| *byte == b'\n').collect();
    output::save(path, &table, |old| old.split(|byte| *byte == b'\n').all(|line| lines.contains(line)))
}

fn read(path: &Path) -> Vec<Submission> {
    let name = shown_path(path);
    let limit = if is_zip(&name) { MAX_ZIP_BYTES } else { MAX_DIARY_BYTES };
    match Disk.read(path, limit as u64 + 1) {
        Ok(bytes) if is_zip(&name) => unzip(&name, &bytes),
        read => vec![Submission { name, bytes: read.map_err(|error| format!("it cannot be read: {error}")) }],
    }
}

/// Each file that is named or lies below a named folder, once, other than the one whose canonical path is `except`.
fn files_in(paths: &[PathBuf], except: Option<PathBuf>) -> Result<Vec<PathBuf>, Error> {
    for path in paths {
        path.metadata().map_err(|error| Error::io("read", path, error))?;
    }
    let mut seen: HashSet<PathBuf> = except.into_iter().collect();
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
        let Ok(mut inner) = Disk.list(&path) else {
            files.push(path);
            continue;
        };
        inner.retain(|path| !is_junk(path));
        inner.sort();
        waiting.extend(inner.into_iter().rev());
    }
    if files.is_empty() {
        let names: Vec<String> = paths.iter().map(|path| shown_path(path)).collect();
        return Err(Error::faulty(format!("there are no files in {}", names.join(", "))));
    }
    Ok(files)
}
