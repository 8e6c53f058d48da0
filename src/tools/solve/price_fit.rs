//! Prices from the games so far, by least squares: how much better a game went for each unit of a thing that the party
//! had. Only parties at the same question are compared, since they are about as far along.

use std::collections::BTreeMap;

use super::game::GameRecord;
use super::propose::readings;
use super::strategy::{FeatureSet, NumericFeature, POINTS_FOR_A_WIN, Price, Situation};
use crate::tools::stats::rounded;

/// The strategy moves on, so old games are forgotten: the fit remembers about this many, and this share of all so far.
const GAMES_REMEMBERED: f64 = 300.0;
const SHARE_REMEMBERED: f64 = 0.3;
/// Pulls towards 0 the prices that the games say little about.
const RIDGE: f64 = 0.01;
const SWEEPS: usize = 200;

/// One column of the regression: a feature's reading, up to a cap.
struct Term {
    feature: usize,
    cap: f64,
    sign: f64,
    /// More goods, cash or time never does harm, but a meter may measure something bad.
    may_be_negative: bool,
}

impl Term {
    fn whole(feature: usize) -> Self {
        Self { feature, cap: f64::MAX, sign: 1.0, may_be_negative: true }
    }

    fn read(&self, situation: &Situation) -> f64 {
        self.sign * situation.numbers[self.feature].min(self.cap)
    }
}

struct Priced {
    id: String,
    scarce: Option<(usize, f64)>,
    /// The term that gives its worth. If it can be scarce, the next gives what that adds.
    term: usize,
}

pub struct PriceFit {
    priced: Vec<Priced>,
    terms: Vec<Term>,
    /// The sums of products, each row being one term with every term and then with the reward.
    sums: Vec<Vec<f64>>,
    games: usize,
}

impl PriceFit {
    pub fn new(features: &FeatureSet, games: &[GameRecord]) -> Self {
        let situations: Vec<&Situation> = games.iter().flat_map(weighed_situations).collect();
        let (mut priced, mut terms) = (Vec::new(), Vec::new());
        for (feature, kind) in features.numeric.iter().enumerate() {
            let Some(id) = features.cost_id(*kind) else {
                // These are fitted only so that no price takes the credit for them.
                if matches!(kind, NumericFeature::Alive | NumericFeature::Remaining) {
                    terms.push(Term::whole(feature));
                }
                continue;
            };
            // Few days left means only that the journey is far on.
            let is_time = matches!(kind, NumericFeature::DaysLeft | NumericFeature::DaysOut);
            let limit = halfway(&readings(feature, &situations)).filter(|_| !is_time);
            let sign = if *kind == NumericFeature::DaysOut { -1.0 } else { 1.0 };
            let may_be_negative = !is_time && !matches!(kind, NumericFeature::Item(_) | NumericFeature::Cash);
            priced.push(Priced { id, scarce: limit.map(|limit| (feature, limit)), term: terms.len() });
            terms.push(Term { sign, may_be_negative, ..Term::whole(feature) });
            terms.extend(limit.map(|cap| Term { cap, may_be_negative: false, ..Term::whole(feature) }));
        }
        Self { sums: vec![vec![0.0; terms.len() + 1]; terms.len()], priced, terms, games: 0 }
    }

    pub fn learn(&mut self, games: &[GameRecord], shaping: f64) {
        self.games += games.len();
        let kept = 1.0 - games.len() as f64 / (GAMES_REMEMBERED + SHARE_REMEMBERED * self.games as f64);
        self.sums.iter_mut().flatten().for_each(|sum| *sum *= kept);
        let mut by_question: BTreeMap<&str, Vec<Vec<f64>>> = BTreeMap::new();
        for game in games {
            let points = POINTS_FOR_A_WIN * game.reward(shaping);
            for situation in weighed_situations(game) {
                let row = self.terms.iter().map(|term| term.read(situation)).chain([points]);
                by_question.entry(situation.id()).or_default().push(row.collect());
            }
        }
        by_question.values().for_each(|rows| self.add_deviations(rows));
    }

    fn add_deviations(&mut self, rows: &[Vec<f64>]) {
        let mean = |column: usize| rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64;
        let means: Vec<f64> = (0..=self.terms.len()).map(mean).collect();
        for row in rows {
            let deviations: Vec<f64> = row.iter().zip(&means).map(|(value, mean)| value - mean).collect();
            for (sums, own) in self.sums.iter_mut().zip(&deviations) {
                for (sum, other) in sums.iter_mut().zip(&deviations) {
                    *sum += own * other;
                }
            }
        }
    }

    /// Each keeps the factor that it has in `present`.
    pub fn prices(&self, present: &[Price]) -> Vec<Price> {
        let weights = self.weights();
        let price = |(index, priced): (usize, &Priced)| {
            let factor = present.get(index).map_or(1.0, |price| price.factor);
            let worth = weights[priced.term];
            let premium = priced.scarce.map_or(0.0, |_| weights[priced.term + 1]);
            Price::new(priced.id.clone(), priced.scarce, [worth + premium, worth], factor)
        };
        self.priced.iter().enumerate().map(price).collect()
    }

    /// By coordinate descent, which can keep a weight from going below 0.
    fn weights(&self) -> Vec<f64> {
        let mut weights = vec![0.0; self.terms.len()];
        for _ in 0..SWEEPS {
            for (index, (term, sums)) in self.terms.iter().zip(&self.sums).enumerate() {
                weights[index] = 0.0;
                let explained: f64 = sums.iter().zip(&weights).map(|(sum, weight)| sum * weight).sum();
                let weight = (sums[self.terms.len()] - explained) / (sums[index] * (1.0 + RIDGE) + 1.0);
                weights[index] = if term.may_be_negative { weight } else { weight.max(0.0) };
            }
        }
        weights
    }
}

fn weighed_situations(game: &GameRecord) -> impl Iterator<Item = &Situation> {
    game.situations.iter().filter(|situation| !situation.expectations.is_empty())
}

/// The round stock at which a thing stops being scarce: halfway from the least that is seen to the most that is usual.
fn halfway(readings: &[f64]) -> Option<f64> {
    let (least, usual) = (*readings.first()?, readings[readings.len() * 3 / 4]);
    Some(rounded(least.midpoint(usual)).ceil()).filter(|limit| least < *limit && *limit < usual)
}
