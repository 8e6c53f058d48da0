//! The commands of an author: show, try and reference.

use std::path::Path;

use super::arguments::{Named, Page, Screen};
use super::play::front_end;
use super::prepare::fresh_seed;
use super::{load, print, report};
use crate::disk::Disk;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::source::Source;

use crate::engine::game::{Conclusion, Message, RunOptions, Scenario};
use crate::engine::scenario::{Request, is_yaml};
use crate::exported::ExportedPage;
use crate::mods::find::DEFAULT_SCENARIO;
use crate::mods::read_source;
use crate::tools::{reference, show, trial};

pub fn show(named: &Named) -> Result<(), Error> {
    let scenario = load(&named.request())?;
    if let Some(page) = ExportedPage::of(scenario.content()) {
        page.check_may_be_edited()?;
    }
    print(&show::merged_yaml(scenario.content()))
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
    let read = |given: &str| {
        if is_yaml(given) { read_source(&Disk, Path::new(given)) } else { Ok(Source::new("--given", given)) }
    };
    let start = trial::start(&scenario, id, given.map(read).transpose()?.as_ref(), seed.unwrap_or_else(fresh_seed))?;
    Ok((scenario, start))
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
