//! Two scenarios on the same seeds, or one with each value of a setting.

use indexmap::IndexMap;
use serde::Serialize;

use super::Plan;
use super::summary::Summary;
use super::tally::{Measure, PARTS, Results};
use crate::engine::game::Scenario;
use crate::tools::stats::Paired;

/// With fewer, chance alone makes every game fall the same way more than one time in twenty.
pub const MIN_GAMES_COMPARED: u64 = 6;

#[derive(Debug, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub first: Summary,
    pub vs: Summary,
    /// By what was measured.
    pub differences: IndexMap<String, Difference>,
}

#[derive(Debug, Serialize)]
pub struct Difference {
    pub means: [f64; 2],
    pub difference: f64,
    /// Infinite for one game, which tells nothing of the spread.
    pub interval: [f64; 2],
    pub beyond_chance: bool,
    #[serde(skip)]
    pub is_share: bool,
}

impl Comparison {
    pub fn new([one, other]: [&Scenario; 2], plan: &Plan, results: &Results) -> Self {
        let unit = &one.content().spec.units.distance.many;
        let differences = results.paired.iter().map(|(measure, paired)| {
            let (label, is_share) = match measure {
                Measure::Won => ("won".to_owned(), true),
                Measure::Ending(id) => (format!("ending {id}"), true),
                Measure::Days => ("days out".to_owned(), false),
                Measure::Distance => (format!("{unit} travelled"), false),
                Measure::DistancePerDay => (format!("{unit} a day"), false),
                Measure::Survivors => ("survivors".to_owned(), false),
                Measure::Event(id) => (format!("event {id}"), false),
            };
            (label, Difference::new(paired, results.tallies[0].games, is_share))
        });
        Self {
            first: Summary::new(one, plan, &results.tallies[0]),
            vs: Summary::new(other, plan, &results.tallies[1]),
            differences: differences.collect(),
        }
    }
}

impl Difference {
    fn new(paired: &Paired, games: u64, is_share: bool) -> Self {
        let parts = PARTS as f64;
        let (mean, margin) = paired.difference(games);
        let margin = if games < 2 { f64::INFINITY } else { margin * widening(games) };
        Self {
            means: paired.sums.map(|sum| sum as f64 / parts / games as f64),
            difference: mean / parts,
            interval: [mean / parts - margin / parts, mean / parts + margin / parts],
            beyond_chance: games >= MIN_GAMES_COMPARED && mean.abs() > margin,
            is_share,
        }
    }
}

/// How much wider an interval is for its spread being known only from these games: Student's t over the normal z.
fn widening(games: u64) -> f64 {
    const FROM_TWO: [f64; 5] = [6.483, 2.195, 1.624, 1.417, 1.312];
    let freedom = games as f64 - 1.0;
    FROM_TWO
        .get(games as usize - 2)
        .copied()
        .unwrap_or(1.0 + 1.2104 / freedom + 1.44 / freedom.powi(2) + 1.5 / freedom.powi(3))
}

/// The figures of each value, under totals for them all.
#[derive(Debug, Default, Serialize)]
pub struct Sweep {
    pub games: u64,
    pub wins: u64,
    pub answers: u64,
    pub errors: u64,
    pub endings: IndexMap<String, u64>,
    pub path: String,
    pub sweep: Vec<SweepRow>,
}

#[derive(Debug, Serialize)]
pub struct SweepRow {
    #[serde(flatten)]
    pub summary: Summary,
    pub value: String,
}

impl Sweep {
    pub fn add(&mut self, value: &str, summary: Summary) {
        self.games += summary.games;
        self.wins += summary.wins;
        self.answers += summary.answers;
        self.errors += summary.errors;
        for (id, count) in &summary.endings {
            *self.endings.entry(id.clone()).or_default() += count;
        }
        self.sweep.push(SweepRow { summary, value: value.to_owned() });
    }
}
