//! `trail test`: finding test files, and running each against its scenario.

mod case;
mod expect;
pub mod format;
pub mod given;
mod given_story;
mod player;
pub mod record;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;

use super::coverage::{Coverage, Unreached};
use crate::disk::write;
use crate::disk::{current_folder, is_hidden, shown_path};
use crate::engine::base::diagnostic::{Diagnostic, Error, Report, Severity};
use crate::engine::base::source::Source;
use crate::engine::game::{Conclusion, Scenario};
use crate::engine::scenario::yaml::{self, Id, Node};
use crate::engine::scenario::{Request, check_format, is_yaml};
use crate::engine::script::RunWarnings;
pub use case::Case;
use case::Verdict;
use format::{Test, TestFile};

/// Folders that hold YAML which is not tests.
const SKIPPED_FOLDERS: [&str; 3] = ["scenarios", "fixtures", "target"];

/// The test files at a path: the file itself, a mod's `tests/`, or all the YAML below a folder.
pub fn find_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
        for entry in folder.read_dir()? {
            let entry = entry?;
            let path = entry.path();
            if is_hidden(&path) || SKIPPED_FOLDERS.iter().any(|skipped| entry.file_name() == *skipped) {
                continue;
            }
            let kind = entry.file_type()?;
            if kind.is_dir() {
                walk(&path, files)?;
            } else if kind.is_file() && is_yaml(&path.to_string_lossy()) {
                files.push(path);
            }
        }
        Ok(())
    }
    if !path.metadata().map_err(|error| Error::io("read", path, error))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let folder = if path.join("tests").is_dir() { path.join("tests") } else { path.to_owned() };
    let mut files = Vec::new();
    walk(&folder, &mut files).map_err(|error| Error::io("read", &folder, error))?;
    files.sort();
    Ok(files)
}

/// A test file's text as nodes and as tests.
pub fn read(source: &Arc<Source>) -> Result<(Node, TestFile), Report> {
    let mut report = Report::default();
    let mut node = yaml::parse(source, &mut report)?;
    check_format(node.take("format"), "test")?;
    let file: TestFile = yaml::read(&node, &mut report);
    if file.tests.is_empty() && !report.has_errors() {
        report.add(file.tests.span.error("there are no tests here"));
    }
    if report.has_errors() { Err(report) } else { Ok((node, file)) }
}

#[derive(Debug, Default)]
pub struct FileResult {
    pub passed: usize,
    /// Each failed test's name, with what was wrong.
    pub failed: Vec<(String, Vec<Diagnostic>)>,
    /// What `--bless` did.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Runner {
    blesses: bool,
    scenarios: HashMap<Request, Rc<Scenario>>,
    /// By the scenario's name, with the first form of it that was loaded.
    coverage: IndexMap<String, (Rc<Scenario>, Coverage)>,
}

impl Runner {
    pub fn new(blesses: bool) -> Self {
        Self { blesses, ..Self::default() }
    }

    /// An error is a fault of the whole file, or of its scenario.
    pub fn run_file(&mut self, path: &Path) -> Result<FileResult, Report> {
        let source = Source::read(path)?;
        let (node, file) = read(&source)?;
        let plain = self.scenario(path, &file, &Test::default(), &file.scenario)?;
        let name = plain.content().name().to_owned();
        self.coverage.entry(name.clone()).or_insert_with(|| (plain, Coverage::default()));
        let mut result = FileResult::default();
        let mut lines: Vec<String> = source.text.lines().map(String::from).collect();
        let mut drops_answers = false;
        // From the bottom up, so that blessing one test moves none that is still to come.
        for (test_name, test) in file.tests.iter().rev() {
            let run = self
                .scenario(path, &file, test, test_name)
                .and_then(|scenario| Ok((Case { name: test_name, test, scenario: &scenario }.run()?, scenario)));
            let (mut verdict, scenario) = match run {
                Ok(run) => run,
                Err(mistakes) => {
                    result.failed.insert(0, (test_name.value.clone(), mistakes.of(Severity::Error).cloned().collect()));
                    continue;
                }
            };
            self.coverage[&name].1.absorb(std::mem::take(&mut verdict.coverage));
            let written = node.get("tests").and_then(|tests| tests.get(test_name));
            let is_blessed = self.blesses && test.recorded && test.odds.is_none() && verdict.result.is_ok();
            if verdict.failures.is_empty() {
                result.passed += 1;
            } else if is_blessed && let Some(written) = written {
                record::bless(&mut lines, written, &verdict, scenario.view())?;
                drops_answers |= verdict.log.replies.len() < test.answers.len();
                result.notes.insert(0, what_blessing_changed(test_name, test, &verdict));
                result.passed += 1;
            } else {
                result.failed.insert(0, (test_name.value.clone(), verdict.failures));
            }
        }
        if !result.notes.is_empty() {
            let unwritable = |error| Error::io("write", path, error).into_report();
            if drops_answers {
                let old =
                    write::create_numbered(|number| path.with_added_extension(format!("old{number}")), &source.text)
                        .map_err(unwritable)?;
                result.notes.push(format!("the file as it was is kept as {}", shown_path(&old)));
            }
            write::replace_atomically(path, (lines.join("\n") + "\n").as_bytes()).map_err(unwritable)?;
        }
        Ok(result)
    }

    fn scenario(&mut self, path: &Path, file: &TestFile, test: &Test, blame: &Id) -> Result<Rc<Scenario>, Report> {
        let mut request = Request::new(near(path, &file.scenario));
        request.mods = file.mods.iter().chain(&test.mods).map(|name| near(path, name)).collect();
        request.settings = file
            .set
            .iter()
            .chain(&test.set)
            .map(|(path, value)| format!("{}={}", path.value, value.as_setting()))
            .collect();
        if let Some(loaded) = self.scenarios.get(&request) {
            return Ok(loaded.clone());
        }
        let scenario = Rc::new(Scenario::load(&request).map_err(|error| match error {
            Error::Usage(why) => blame.span.error(why).into(),
            Error::Faulty(mut report) => {
                report.add(blame.span.error("the scenario was loaded for this").into_note());
                report
            }
        })?);
        self.scenarios.insert(request, scenario.clone());
        Ok(scenario)
    }

    /// What the scripts did in all the tests so far that is almost surely a mistake.
    pub fn take_warnings(&self) -> Report {
        let mut warnings = RunWarnings::default();
        for scenario in self.scenarios.values() {
            warnings.absorb(scenario.take_warnings());
        }
        warnings.report(&Report::default())
    }

    pub fn unreached(&self) -> impl Iterator<Item = (&str, Unreached)> {
        self.coverage.iter().map(|(name, (scenario, coverage))| (name.as_str(), coverage.unreached(scenario, false)))
    }
}

fn what_blessing_changed(name: &str, test: &Test, verdict: &Verdict) -> String {
    let mut note = format!("blessed `{name}`");
    let (kept, had) = (verdict.log.replies.len(), test.answers.len());
    if kept < had {
        note += &format!("; only {kept} of its {had} answers still fit");
    }
    let ending = if let Ok(Conclusion::Ended(finish)) = &verdict.result { &finish.ending } else { "none" };
    let old = test.expect.as_ref().and_then(|expect| expect.ending.as_ref());
    if let Some(old) = old.filter(|old| old.as_str() != ending) {
        note += &format!("; its ending was {}, and is now {ending}", old.value);
    }
    note
}

/// What a test file names is looked for beside it, then in its mod, and only then as on the command line.
fn near(test_file: &Path, reference: &str) -> String {
    let test_file = std::path::absolute(test_file).unwrap_or_default();
    let beside = test_file
        .parent()
        .into_iter()
        .flat_map(|folder| [folder.join(reference), folder.join(format!("{reference}.yaml"))]);
    let is_scenario = |path: &PathBuf| *path != test_file && (path.is_file() || path.join("scenarios").is_dir());
    let in_its_mod =
        test_file.ancestors().skip(1).take(4).map(|folder| folder.join(format!("scenarios/{reference}.yaml")));
    // A test file is often named after its scenario, so `NAME.yaml` beside it counts last, and only if it is no test.
    let (named, guessed): (Vec<PathBuf>, Vec<PathBuf>) = beside.partition(|path| path.ends_with(reference));
    let is_no_test = |path: &PathBuf| {
        Source::read(path).is_ok_and(|source| !source.text.lines().any(|line| line.starts_with("tests:")))
    };
    let found = named.into_iter().chain(in_its_mod).chain(guessed.into_iter().filter(is_no_test)).find(is_scenario);
    let Some(found) = found else { return reference.to_owned() };
    // The current folder's own name may be no text, and the way from it needs none of that.
    let from_here = || pathdiff::diff_paths(&found, current_folder()).map(|way| Path::new(".").join(way));
    found.to_str().map_or_else(|| from_here().unwrap_or_default().to_string_lossy().into_owned(), String::from)
}
