//! What a strategy thinks each thing is worth. A long story has too many questions to learn one by one, but a few
//! prices answer them all, from the costs that stand beside each option.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::situation::Situation;
use crate::engine::base::costs::Expectation;
use crate::tools::stats::rounded;

/// Worths are in points, of which a won game has this many.
pub const POINTS_FOR_A_WIN: f64 = 100.0;

/// By question and option, the goods that it is known to bring.
pub type Gains = BTreeMap<String, BTreeMap<String, Vec<(String, f64)>>>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Prices {
    pub gains: Arc<Gains>,
    pub goods: Vec<Price>,
    /// Of a sure death or loss of the journey.
    pub ruin: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Price {
    /// An item, a meter, `cash` or `days`.
    pub id: String,
    /// The feature that reads the stock, and the stock up to which the thing is scarce.
    pub scarce: Option<(usize, f64)>,
    /// What the games suggest that one is worth: while scarce, and beyond that.
    pub fitted: [f64; 2],
    /// The search's correction to the fit.
    pub factor: f64,
    worth: [f64; 2],
}

impl Price {
    pub fn new(id: String, scarce: Option<(usize, f64)>, fitted: [f64; 2], factor: f64) -> Self {
        Self { id, scarce, fitted, factor, worth: fitted.map(|worth| rounded(worth * factor)) }
    }

    /// Of one while the thing is scarce, and of one beyond that.
    pub fn worth(&self) -> [f64; 2] {
        self.worth
    }

    fn worth_of(&self, change: f64, situation: &Situation) -> f64 {
        let scarce_part = self.scarce.map_or(0.0, |(feature, limit)| {
            let stock = situation.numbers[feature];
            (stock + change).min(limit) - stock.min(limit)
        });
        scarce_part * self.worth[0] + (change - scarce_part) * self.worth[1]
    }
}

impl Prices {
    /// The option that is worth most, and of equals the first. None if the question shows no costs.
    pub fn best_option<'a>(&self, situation: &'a Situation) -> Option<&'a str> {
        let options = situation.prompt.options().iter().zip(&situation.expectations);
        let worths = options.map(|(option, expected)| (option, self.worth_of(&option.id, expected, situation)));
        let (best, _) = worths.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some(&best.id)
    }

    fn worth_of(&self, option: &str, expected: &Expectation, situation: &Situation) -> f64 {
        let gains =
            self.gains.get(situation.id()).and_then(|options| options.get(option)).map_or(&[][..], Vec::as_slice);
        let mut worth = -self.ruin * expected.risk;
        for price in &self.goods {
            let amount =
                |all: &[(String, f64)]| all.iter().find(|(id, _)| *id == price.id).map_or(0.0, |(_, amount)| *amount);
            worth += price.worth_of(amount(&expected.changes) + amount(gains), situation);
        }
        worth
    }
}
