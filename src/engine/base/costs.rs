//! What an option is sure to cost, and what it risks, as data.

use serde::Serialize;

/// A change that an option is sure to bring, to this party at this moment.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cost {
    /// What it is a change to.
    pub kind: CostKind,
    /// The id of the item or the meter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The names of the members that it concerns, where that is known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<String>,
    /// The change, which is negative for a loss, and in cents for cash. None if dice decide it.
    pub change: Option<f64>,
    /// False if the change may turn out larger.
    pub is_exact: bool,
    /// As the player reads it, such as `2 days`.
    pub text: String,
}

/// What a [`Cost`] is a change to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CostKind {
    /// The money.
    Cash,
    /// The stock of an item, apart from what the days themselves use up.
    Item,
    /// Time. Its change is negative too.
    Days,
    /// A meter of the journey.
    Meter,
    /// A meter of one or more members.
    MemberMeter,
    /// A member leaves the party.
    Departure,
}

/// That an option may, or will, bring a death or end the journey without a win.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Risk {
    /// Whether a member may die of it. If not, it is the journey that may end.
    pub is_to_life: bool,
    /// Of a death or such an end, from 0 to 1. None if it is not known.
    pub chance: Option<f64>,
    /// As the player reads it, such as `a risk to life`.
    pub text: String,
}

/// All that is worked out for an option before it is taken.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// What is sure.
    pub costs: Vec<Cost>,
    /// The worst that may happen.
    pub risk: Option<Risk>,
    /// The words for each meter that it may bring nearer to its `at_min`, such as `a risk to Health`.
    pub meter_risks: Vec<String>,
    /// The sentences that `help` has for it, with the odds.
    pub(crate) help: String,
}

impl Forecast {
    /// The words of each cost, and then of each risk.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let risks = self.meter_risks.iter().chain(self.risk.iter().map(|risk| &risk.text));
        self.costs.iter().map(|cost| &cost.text).chain(risks).map(String::as_str)
    }
}

/// A forecast as a bot weighs it, with no words.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Expectation {
    /// The chance of a death or a lost journey. It is a half if there is one, and the odds are not known.
    pub risk: f64,
    /// The mean change over all outcomes, by item, meter, `cash` and `days`. Gains of goods and cash are not counted.
    /// A meter of the members is added up, and the leader's part of that is also under `leader.ID`.
    pub changes: Vec<(String, f64)>,
}
