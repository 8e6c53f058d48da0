//! Running test files against their scenarios.

mod bless;
mod case;
mod expect;
mod find;
pub mod format;
pub mod given;
mod given_story;
mod player;
pub mod record;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use indexmap::IndexMap;
use serde::Serialize;

use super::coverage::{Coverage, Unreached};
use crate::engine::base::diagnostic::{Diagnostic, Error, Report, Severity};
use crate::engine::base::source::Source;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::engine::scenario::yaml::Id;
use crate::engine::script::RunWarnings;
use crate::files::Files;
use crate::mods::read_source;
pub use case::Case;
use case::Verdict;
pub use find::test_files;
use format::{Test, TestFile};

#[derive(Debug, Serialize)]
pub struct TestResult {
    pub name: String,
    pub line: usize,
    /// None if it passed.
    pub failures: Vec<Diagnostic>,
}

/// A test file with its recorded tests brought up to date.
#[derive(Debug, Serialize)]
pub struct BlessedFile {
    pub text: String,
    /// One for each test that changed.
    pub notes: Vec<String>,
    /// Whether answers were cut, which only the old file now has.
    pub drops_answers: bool,
}

pub struct Runner<'a> {
    files: &'a dyn Files,
    /// Where paths start, and where a scenario's name is looked up last.
    folder: PathBuf,
    scenarios: HashMap<Request, Rc<Scenario>>,
    /// By the scenario's name, with the first form of it that was loaded.
    coverage: IndexMap<String, (Rc<Scenario>, Coverage)>,
}

impl<'a> Runner<'a> {
    pub fn new(files: &'a dyn Files, folder: PathBuf) -> Self {
        Self { files, folder, scenarios: HashMap::new(), coverage: IndexMap::new() }
    }

    /// An error is a fault of the whole file, or of its scenario.
    pub fn run_file(&mut self, path: &Path) -> Result<Vec<TestResult>, Report> {
        let (_, file) = format::read(&read_source(self.files, path)?)?;
        let plain = self.scenario(path, &file, &Test::default(), &file.scenario)?;
        let scenario_name = plain.content().name().to_owned();
        self.coverage.entry(scenario_name.clone()).or_insert_with(|| (plain, Coverage::default()));
        let mut results = Vec::new();
        for (name, test) in file.tests.iter() {
            let failures = match self.run_test(path, &file, name, test) {
                Ok((verdict, _)) => {
                    self.coverage[&scenario_name].1.absorb(verdict.coverage);
                    verdict.failures
                }
                Err(mistakes) => mistakes.of(Severity::Error).cloned().collect(),
            };
            results.push(TestResult { name: name.value.clone(), line: name.span.line, failures });
        }
        Ok(results)
    }

    /// None if no recorded test needs it. A fault is never blessed, and a test with a mistake is left to fail.
    pub fn bless_file(&mut self, path: &Path) -> Result<Option<BlessedFile>, Report> {
        let source = read_source(self.files, path)?;
        let (node, file) = format::read(&source)?;
        let mut lines: Vec<String> = source.text.lines().map(String::from).collect();
        let mut notes = Vec::new();
        let mut drops_answers = false;
        // From the bottom up, so that blessing one test moves none that is still to come.
        for (name, test) in file.tests.iter().rev().filter(|(_, test)| test.recorded && test.odds.is_none()) {
            let Ok((verdict, scenario)) = self.run_test(path, &file, name, test) else { continue };
            let Some(written) = node.get("tests").and_then(|tests| tests.get(name)) else { continue };
            if verdict.failures.is_empty() || verdict.result.is_err() {
                continue;
            }
            let before = lines.clone();
            let blessing = bless::bless(&mut lines, (name, test, written), &verdict, scenario.view())?;
            if lines != before {
                notes.insert(0, blessing.note);
                drops_answers |= blessing.drops_answers;
            }
        }
        let line_end = if source.text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = lines.join(line_end) + line_end;
        if format::read(&Source::new("", &text)).is_err() {
            let error = file.tests.span.error("these tests cannot be blessed without breaking their YAML");
            return Err(error.hint("an anchor under `answers` or `expect` would be lost; write its uses out").into());
        }
        Ok((!notes.is_empty()).then_some(BlessedFile { text, notes, drops_answers }))
    }

    fn run_test(
        &mut self,
        path: &Path,
        file: &TestFile,
        name: &Id,
        test: &Test,
    ) -> Result<(Verdict, Rc<Scenario>), Report> {
        let scenario = self.scenario(path, file, test, name)?;
        Ok((Case { name, test, scenario: &scenario }.run()?, scenario))
    }

    fn scenario(&mut self, path: &Path, file: &TestFile, test: &Test, blame: &Id) -> Result<Rc<Scenario>, Report> {
        let find = |reference: &str| find::scenario_for(self.files, &self.folder, path, reference);
        let settings = file.set.iter().chain(&test.set);
        let request = Request {
            mods: file.mods.iter().chain(&test.mods).map(|name| find(name)).collect(),
            settings: settings.map(|(path, value)| format!("{}={}", path.value, value.as_setting())).collect(),
            folder: self.folder.clone(),
            ..Request::new(find(&file.scenario))
        };
        if let Some(loaded) = self.scenarios.get(&request) {
            return Ok(loaded.clone());
        }
        let scenario = Rc::new(crate::check::load(self.files, &request).map_err(|error| match error {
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
