//! How the strategy's test games came out: what lost them, what they scored, and who died in them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use crate::tools::simulate::LastStop;
use crate::tools::solve::Solution;

/// An ending that lost games.
#[derive(Debug, Serialize)]
pub struct Loss {
    pub ending: String,
    pub games: u64,
    /// Of all the losses.
    pub share: f64,
    /// The last event of the last turn, with its games. The commonest comes first.
    pub last_events: IndexMap<String, u64>,
    /// The commonest first.
    pub last_stops: Vec<LastStop>,
}

/// Of the games that had a score.
#[derive(Debug, Serialize)]
pub struct Scores {
    pub games: u64,
    pub mean: f64,
    pub lowest: i64,
    pub quartiles: [i64; 3],
    pub highest: i64,
    /// How many games had the highest.
    pub games_at_highest: u64,
}

/// Of companions, in the games that were won.
#[derive(Debug, Serialize)]
pub struct Deaths {
    /// The wins in which any died.
    pub wins: u64,
    /// How many died of each cause. The commonest comes first.
    pub causes: IndexMap<String, u64>,
    /// A sentence for each decision at which another answer would save lives for nothing.
    pub needless: Vec<String>,
}

impl Solution {
    /// The commonest first.
    pub(super) fn losses(&self) -> Vec<Loss> {
        let total: u64 = self.test.losses.values().map(|losses| losses.games).sum();
        let mut rows = Vec::new();
        for (ending, losses) in &self.test.losses {
            let stops = commonest_first(&losses.last_stops).into_iter();
            rows.push(Loss {
                ending: ending.clone(),
                games: losses.games,
                share: losses.games as f64 / total as f64,
                last_events: commonest_first(&losses.last_events),
                last_stops: stops.map(|(place, games)| LastStop::new(&self.features.content, place, games)).collect(),
            });
        }
        rows.sort_by_key(|loss| Reverse(loss.games));
        rows
    }

    pub(super) fn scores(&self) -> Option<Scores> {
        let mut scores = self.test.scores.clone();
        scores.sort_unstable();
        let (&lowest, &highest) = (scores.first()?, scores.last()?);
        Some(Scores {
            games: scores.len() as u64,
            mean: scores.iter().map(|score| *score as f64).sum::<f64>() / scores.len() as f64,
            lowest,
            quartiles: [1, 2, 3].map(|quarter| scores[scores.len() * quarter / 4]),
            highest,
            games_at_highest: scores.iter().filter(|score| **score == highest).count() as u64,
        })
    }

    pub(super) fn deaths(&self) -> Deaths {
        Deaths {
            wins: self.test.wins_with_deaths,
            causes: commonest_first(&self.test.deaths_in_wins),
            needless: self.needless_deaths(),
        }
    }

    /// The stops in the order travelled, each with the games that got no further.
    pub(super) fn last_stops(&self) -> Vec<LastStop> {
        let stops = &self.test.last_stops;
        let outward = stops.iter().filter(|((homeward, _), _)| !homeward);
        let homeward = stops.iter().rev().filter(|((homeward, _), _)| *homeward);
        outward.chain(homeward).map(|(place, games)| LastStop::new(&self.features.content, *place, *games)).collect()
    }
}

fn commonest_first<K: Clone + Eq + std::hash::Hash>(counts: &BTreeMap<K, u64>) -> IndexMap<K, u64> {
    let mut counts: IndexMap<K, u64> = counts.clone().into_iter().collect();
    counts.sort_by(|_, one, _, other| other.cmp(one));
    counts
}
