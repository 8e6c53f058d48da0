//! `trail class`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::lists::fitted;
use super::threads::thread_count;
use super::{arguments, load, output, print};
use crate::diary::reading::MAX_DIARY_BYTES;
use crate::disk::{Disk, canonical, shown_path};
use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;
use crate::engine::script::STACK_SIZE;
use crate::files::Files;
use crate::tools::class::{MAX_FILES, MAX_ZIP_BYTES, Marker, PupilRow, Submission, is_junk, is_zip, unzip};

/// Compiling the scenario for another thread costs about as much as replaying this many diaries.
const MIN_FILES_PER_THREAD: usize = 8;

pub fn class(options: &arguments::Class) -> Result<(), Error> {
    let scenario = load(&options.named.request())?;
    let mut marker = Marker::new(&Disk, &scenario)?;
    let own_table = options.csv.as_deref().and_then(|path| canonical(path).ok());
    let rows = mark_all(&mut marker, &scenario, &files_in(&options.paths, own_table)?);
    let class = marker.report(rows, options.seed);
    print(&if options.json { format!("{}\n", serde_json::json!(class)) } else { class.text(fitted) })?;
    let Some(path) = &options.csv else { return Ok(()) };
    let table = class.csv().map_err(|error| Error::io("write", path, error))?;
    // A row that the new table lacks may hold a teacher's own marks, or be another class's.
    let lines: HashSet<&[u8]> = table.split(|byte| *byte == b'\n').collect();
    output::save(path, &table, |old| old.split(|byte| *byte == b'\n').all(|line| lines.contains(line)))
}

/// In the order of the files, on every core.
fn mark_all(marker: &mut Marker, scenario: &Scenario, files: &[PathBuf]) -> Vec<PupilRow> {
    let next = AtomicUsize::new(0);
    let work = |marker: &mut Marker| {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claims.map_while(|index| Some((index, mark(marker, files.get(index)?)))).collect::<Vec<_>>()
    };
    let content = scenario.content();
    // A thread that cannot start leaves its share to the others.
    let help = || Marker::new(&Disk, &Scenario::compile(content.clone())).map_or(Vec::new(), |mut own| work(&mut own));
    let mut rows = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, help).ok();
        let threads: Vec<_> =
            (1..thread_count(None).min(files.len() / MIN_FILES_PER_THREAD)).filter_map(spawn).collect();
        let mut rows = work(marker);
        for thread in threads {
            rows.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        rows
    });
    rows.sort_by_key(|(index, _)| *index);
    rows.into_iter().flat_map(|(_, rows)| rows).collect()
}

fn mark(marker: &mut Marker, path: &Path) -> Vec<PupilRow> {
    read(path).into_iter().map(|submission| marker.mark_submission(submission)).collect()
}

fn read(path: &Path) -> Vec<Submission> {
    let name = shown_path(path);
    let limit = if is_zip(&name) { MAX_ZIP_BYTES } else { MAX_DIARY_BYTES };
    match Disk.read(path, limit as u64 + 1) {
        Ok(bytes) if is_zip(&name) => unzip(&name, &bytes),
        read => vec![Submission { name, bytes: read.map_err(|error| ("cannot-read", error.to_string())) }],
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
