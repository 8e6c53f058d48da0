//! The start of a game that plays one event, puzzle, action or stop alone.

use std::sync::Arc;

use super::test::format::Given;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::source::Source;
use crate::engine::game::{RunOptions, RunTarget, Scenario};
use crate::engine::scenario::yaml;

const SAMPLE_STOCK: i64 = 10;

/// `given` is the state to start from, written like a test's.
pub fn start(scenario: &Scenario, id: &str, given: Option<&Arc<Source>>, seed: u64) -> Result<RunOptions, Error> {
    let content = scenario.content();
    let mut start =
        RunOptions { target: Some(RunTarget::named(content, id)?), ..RunOptions::on_the_trail(content, seed) };
    if let Some(source) = given {
        let mut mistakes = Report::default();
        let given: Given = yaml::read(&yaml::parse(source, &mut mistakes)?, &mut mistakes);
        if mistakes.has_errors() {
            return Err(mistakes.into());
        }
        start.snapshot.world = given.world_for(content, Some(id))?;
        return Ok(start);
    }
    start.snapshot.world = Given::default().world_for(content, Some(id))?;
    // Before the first store the party has nothing, and no event could take anything from it.
    for (stock, item) in start.snapshot.world.inventory.0.iter_mut().zip(content.spec.items.values()) {
        if stock.count == 0 {
            stock.count = item.max.map_or(SAMPLE_STOCK, |max| (max.0 + 1) / 2);
        }
    }
    Ok(start)
}
