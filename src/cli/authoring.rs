//! The commands of an author: new, check, show, try, test and reference.

use std::path::{Path, PathBuf};

use super::arguments::{Named, New, Page, Screen};
use super::play::{fresh_seed, front_end};
use super::{load, print, report};
use crate::disk::Disk;
use crate::disk::shown_path;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::source::Source;
use crate::engine::base::text::{counted, shell_word};
use crate::engine::game::{Conclusion, Message, RunOptions, RunTarget, Scenario};
use crate::engine::scenario::{Request, is_yaml, yaml};
use crate::mods::find::DEFAULT_SCENARIO;
use crate::mods::read_source;
use crate::tools::test::format::Given;
use crate::tools::test::{Runner, find_files};
use crate::tools::{new, reference, show};

const SAMPLE_STOCK: i64 = 10;

pub fn new(options: &New) -> Result<(), Error> {
    let New { name: folder, from, route, quiz, columns, language } = options;
    let sources =
        new::Sources { route: route.as_deref(), quiz: quiz.as_deref(), columns, language: language.as_deref() };
    let default_base = if sources.language.is_none_or(new::is_english) { DEFAULT_SCENARIO } else { new::NEUTRAL_BASE };
    let told = new::make(folder, &load(&Request::new(from.as_deref().unwrap_or(default_base)))?, &sources)?;
    let name = shell_word(&folder.to_string_lossy());
    print(&format!("{}\n\nNext:\n  trail play {name}\n  trail check {name}\n  trail test {name}\n", told.join("\n")))
}

pub fn show(named: &Named) -> Result<(), Error> {
    print(&show::merged_yaml(load(&named.request())?.content()))
}

pub fn try_target(
    named: &Named,
    id: &str,
    given: Option<&str>,
    seed: Option<u64>,
    screen: &Screen,
) -> Result<(), Error> {
    let mut front = front_end(screen.output_mode(), false);
    let (scenario, start) = prepare_try(named, id, given, seed).inspect_err(|error| front.failed(&error.summary()))?;
    let seed = start.snapshot.seed;
    scenario.watch(true);
    let (result, mut front) = scenario.run(RunOptions { is_for_a_person: front.is_for_a_person(), ..start }, front);
    report(&scenario.take_warnings().report(scenario.warnings()));
    let last_word = match result.map_err(Error::from).inspect_err(|error| front.failed(&error.summary()))? {
        Conclusion::Ended(_) => return Ok(()),
        Conclusion::Done(Some(true)) => "The puzzle was solved.",
        Conclusion::Done(Some(false)) => "The puzzle was not solved.",
        Conclusion::Done(None) => {
            front.show(Message::Status, scenario.view());
            "That is the state afterwards."
        }
        _ => "Stopped.",
    };
    front.stopped(&format!("{last_word} Seed: {seed}"), scenario.view());
    Ok(())
}

fn prepare_try(
    named: &Named,
    id: &str,
    given: Option<&str>,
    seed: Option<u64>,
) -> Result<(Scenario, RunOptions), Error> {
    let scenario = load(&named.request())?;
    let (content, spec) = (scenario.content(), &scenario.content().spec);
    let target = RunTarget::named(content, id)?;
    let mut start =
        RunOptions { target: Some(target), ..RunOptions::on_the_trail(content, seed.unwrap_or_else(fresh_seed)) };
    if let Some(given) = given {
        let source = if is_yaml(given) { read_source(&Disk, Path::new(given))? } else { Source::new("--given", given) };
        let mut mistakes = Report::default();
        let given: Given = yaml::read(&yaml::parse(&source, &mut mistakes)?, &mut mistakes);
        if mistakes.has_errors() {
            return Err(mistakes.into());
        }
        start.snapshot.world = given.world_for(content, Some(id))?;
    } else {
        start.snapshot.world = Given::default().world_for(content, Some(id))?;
        // Before the first store the party has nothing, and no event could take anything from it.
        for (stock, item) in
            start.snapshot.world.inventory.0.iter_mut().zip(spec.items.values()).filter(|(stock, _)| stock.count == 0)
        {
            stock.count = item.max.map_or(SAMPLE_STOCK, |max| (max.0 + 1) / 2);
        }
    }
    Ok((scenario, start))
}

pub fn test(paths: &[PathBuf], blesses: bool, shows_coverage: bool) -> Result<(), Error> {
    let default = [PathBuf::from("tests")];
    let mut files = Vec::new();
    for path in if paths.is_empty() { &default } else { paths } {
        let found = if paths.is_empty() && !path.exists() { Vec::new() } else { find_files(path)? };
        if found.is_empty() {
            return Err(Error::faulty(format!("no tests were found in {}", shown_path(path))));
        }
        files.extend(found);
    }
    let (mut runner, mut passed, mut failed) = (Runner::new(blesses), 0, 0);
    for file in files {
        let result = runner.run_file(&file).unwrap_or_else(|mistakes| {
            report(&mistakes);
            crate::tools::test::FileResult {
                failed: vec![("(the whole file)".into(), Vec::new())],
                ..Default::default()
            }
        });
        let verdict = if result.failed.is_empty() { "ok  " } else { "FAIL" };
        print(&format!(
            "{verdict} {} ({} of {})\n",
            shown_path(&file),
            result.passed,
            result.passed + result.failed.len()
        ))?;
        result.notes.iter().try_for_each(|note| print(&format!("     {note}\n")))?;
        for (name, failures) in &result.failed {
            print(&format!("     failed: {name}\n"))?;
            failures.iter().for_each(|failure| report(&failure.clone().into()));
        }
        (passed, failed) = (passed + result.passed, failed + result.failed.len());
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

pub fn reference(page: Page) -> Result<(), Error> {
    print(&match page {
        Page::Rhai => {
            reference::rhai_functions(Scenario::load(&Request::new(DEFAULT_SCENARIO))?.view().runner().functions())
        }
        Page::Scenario => reference::scenario_keys(),
        Page::Test => reference::test_keys(),
        Page::ScenarioSchema => format!("{:#}\n", reference::scenario_schema()),
        Page::TestSchema => format!("{:#}\n", reference::test_schema()),
    })
}
