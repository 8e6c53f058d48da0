//! `trail test`, and the test files that other commands write.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::{print, report};
use crate::disk::{Disk, canonical, current_folder, shown_path, write};
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::counted;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::mods::built_in;
use crate::mods::find::{Location, find};
use crate::tools::test::{Runner, record, test_files};

pub fn test(paths: &[PathBuf], blesses: bool, shows_coverage: bool) -> Result<(), Error> {
    let mut runner = Runner::new(&Disk, current_folder());
    let (mut passed, mut failed) = (0, 0);
    for file in files_in(paths)? {
        let name = shown_path(&file);
        let notes = if blesses { bless(&mut runner, &file) } else { Ok(Vec::new()) };
        let (notes, results) = match notes.and_then(|notes| Ok((notes, runner.run_file(&file)?))) {
            Ok(run) => run,
            Err(mistakes) => {
                report(&mistakes);
                print(&format!("FAIL {name} (0 of 1)\n     failed: (the whole file)\n"))?;
                failed += 1;
                continue;
            }
        };
        let (passes, failures): (Vec<_>, Vec<_>) = results.iter().partition(|test| test.failures.is_empty());
        let verdict = if failures.is_empty() { "ok  " } else { "FAIL" };
        print(&format!("{verdict} {name} ({} of {})\n", passes.len(), results.len()))?;
        notes.iter().try_for_each(|note| print(&format!("     {note}\n")))?;
        for test in &failures {
            print(&format!("     failed: {}\n", test.name))?;
            test.failures.iter().for_each(|failure| report(&failure.clone().into()));
        }
        passed += passes.len();
        failed += failures.len();
    }
    report(&runner.take_warnings());
    if shows_coverage {
        for (name, unreached) in runner.unreached() {
            print(&format!("\nCoverage of {name}\n{unreached}"))?;
        }
    }
    print(&format!("\n{passed} passed, {failed} failed\n"))?;
    if failed == 0 { Ok(()) } else { Err(Error::faulty(format!("{} failed", counted(failed as i64, "test", "tests")))) }
}

fn files_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let default = [PathBuf::from("tests")];
    let mut files = Vec::new();
    for path in if paths.is_empty() { &default } else { paths } {
        let found = if paths.is_empty() && !path.exists() { Vec::new() } else { test_files(&Disk, path)? };
        if found.is_empty() {
            return Err(Error::faulty(format!("no tests were found in {}", shown_path(path))));
        }
        files.extend(found);
    }
    Ok(files)
}

/// Returns what it changed, in words.
fn bless(runner: &mut Runner, path: &Path) -> Result<Vec<String>, Report> {
    let Some(mut blessed) = runner.bless_file(path)? else { return Ok(Vec::new()) };
    let copy = write::save(path, blessed.text.as_bytes(), |_| !blessed.drops_answers);
    if let Some(copy) = copy.map_err(|error| Error::io("write", path, error).into_report())? {
        blessed.notes.push(format!("the file as it was is kept as {}", shown_path(&copy)));
    }
    Ok(blessed.notes)
}

/// The text of a file of one test, to be written at `path`.
pub fn file_text(scenario: &Scenario, path: &Path, name: &str, test: Json) -> String {
    let request = &scenario.content().request;
    let folder = canonical(write::folder_of(path)).unwrap_or_default();
    let reference = |written: &String| match find(&Disk, written, &request.folder) {
        // What is built in is found by name from anywhere.
        Ok(Location::File(file)) if built_in::scenario(written).is_none() => {
            pathdiff::diff_paths(&file, &folder).unwrap_or(file).to_string_lossy().replace('\\', "/")
        }
        _ => written.clone(),
    };
    let mods = request.mods.iter().map(reference).collect();
    record::file_text(&Request { scenario: reference(&request.scenario), mods, ..request.clone() }, name, test)
}
