//! The figures of one scenario's games.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};

use super::Plan;
use super::tally::Tally;
use crate::engine::game::Scenario;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::ids;
use crate::engine::world::date::Date;
use crate::tools::coverage::Unreached;
use crate::tools::fault::{Fault, FaultSummary};
use crate::tools::stats::share_interval;

#[derive(Debug, Serialize)]
pub struct Summary {
    pub scenario: String,
    pub bot: String,
    pub seed: u64,
    pub games: u64,
    pub wins: u64,
    pub win_rate: f64,
    pub win_interval: [f64; 2],
    pub answers: u64,
    /// By the question's id. The JSON has their total.
    #[serde(serialize_with = "as_total")]
    pub refused_answers: BTreeMap<String, u64>,
    pub errors: u64,
    pub endings: IndexMap<String, u64>,
    pub events: IndexMap<String, u64>,
    /// In the order travelled.
    pub last_stops: Vec<LastStop>,
    /// Of the games that were won.
    #[serde(serialize_with = "by_date")]
    pub arrivals: BTreeMap<Date, u64>,
    pub never_reached: Unreached,
    pub faults: Vec<FaultSummary>,
}

/// A stop, with the games that got no further.
#[derive(Debug, Serialize)]
pub struct LastStop {
    pub stop: String,
    pub games: u64,
}

impl LastStop {
    pub fn new(content: &ScenarioContent, (homeward, stop): (bool, usize), games: u64) -> Self {
        Self { stop: content.stop_name(stop) + if homeward { ", going home" } else { "" }, games }
    }
}

impl Summary {
    pub fn new(scenario: &Scenario, plan: &Plan, tally: &Tally) -> Self {
        let content = scenario.content();
        Self {
            scenario: content.name().to_owned(),
            bot: plan.bot.clone(),
            seed: plan.seed,
            games: tally.games,
            wins: tally.wins,
            win_rate: tally.wins as f64 / tally.games as f64,
            win_interval: share_interval(tally.wins, tally.games),
            answers: tally.answers,
            refused_answers: tally.script_refusals.clone(),
            errors: tally.errors(),
            endings: counts(ids(&content.spec.endings), &tally.coverage.endings),
            events: counts(content.spec.event_ids(), &tally.coverage.events),
            last_stops: last_stops(content, tally),
            arrivals: tally.arrivals.clone(),
            never_reached: tally.coverage.unreached(scenario, true),
            faults: tally.faults.values().map(Fault::summary).collect(),
        }
    }
}

fn counts<'a>(ids: impl Iterator<Item = &'a str>, counted: &BTreeMap<String, u64>) -> IndexMap<String, u64> {
    ids.map(|id| (id.to_owned(), counted.get(id).copied().unwrap_or(0))).collect()
}

fn last_stops(content: &ScenarioContent, tally: &Tally) -> Vec<LastStop> {
    let stops = 0..content.route.0.len();
    let anyone_turned = tally.ended_after.keys().any(|(homeward, _)| *homeward);
    let passed_again = if anyone_turned { stops.len().saturating_sub(1) } else { 0 };
    let way_home = (0..passed_again).rev().map(|stop| (true, stop));
    let row = |place| LastStop::new(content, place, tally.ended_after.get(&place).copied().unwrap_or(0));
    stops.map(|stop| (false, stop)).chain(way_home).map(row).collect()
}

fn as_total<S: Serializer>(counts: &BTreeMap<String, u64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(counts.values().sum())
}

fn by_date<S: Serializer>(counts: &BTreeMap<Date, u64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().map(|(date, count)| (date.to_string(), count)))
}
