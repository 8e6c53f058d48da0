//! What an event, a choice, an action or a way takes.

use serde::Deserialize;

use super::{Count, Money, Table};
use crate::engine::base::text::parse_decimal;
use crate::engine::scenario::code::Text;
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{Id, Spanned, written_as};
use crate::engine::world::date::Date;
use crate::engine::world::value::Value;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default, expecting = "write what kind of thing it needs: { items: { rope: 1 } }, or { chose: dog.feed }")]
pub struct Needs {
    /// At least so many of each item.
    pub items: Table<Count>,
    /// At least this much money.
    pub cash: Option<Spanned<Money>>,
    /// For each variable: the least number, a range such as `1 to 3`, or else the very value.
    pub vars: Table<VarNeed>,
    /// Traits that someone alive has.
    #[serde(rename = "trait")]
    pub traits: Vec<Id>,
    /// People who are in the party, and alive.
    #[serde(rename = "person")]
    pub people: Vec<Id>,
    /// The paths of choices and outcomes that were taken, or the ids of events that have happened.
    pub chose: Vec<Id>,
    /// The first day on which this holds.
    pub from: Option<Spanned<Date>>,
    /// The last day on which this holds.
    pub until: Option<Spanned<Date>>,
    /// A stop that the party has reached.
    pub past: Option<Id>,
    /// A stop that the party has not got as far down the list as.
    pub before: Option<Id>,
    /// None of these may hold.
    pub not: Vec<Needs>,
    /// One of these must hold.
    pub any: Vec<Needs>,
    /// The reason shown while it is locked, in place of the game's own.
    pub why: Option<Text>,
}

impl Needs {
    /// This, and all that is inside it.
    pub fn flattened(&self) -> Vec<&Self> {
        let inner = self.not.iter().chain(&self.any).flat_map(Self::flattened);
        std::iter::once(self).chain(inner).collect()
    }
}

/// What a variable must hold.
#[derive(Debug, Clone)]
pub enum VarNeed {
    AtLeast(f64),
    Between(f64, f64),
    Exactly(Value),
}

impl Default for VarNeed {
    fn default() -> Self {
        Self::AtLeast(0.0)
    }
}

impl VarNeed {
    pub fn is_met_by(&self, value: &Value) -> bool {
        match self {
            Self::AtLeast(least) => value.as_number().is_some_and(|number| number >= *least),
            Self::Between(low, high) => value.as_number().is_some_and(|number| (*low..=*high).contains(&number)),
            Self::Exactly(wanted) => value == wanted,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Exactly(value) => value.kind(),
            _ => Value::Whole(0).kind(),
        }
    }
}

written_as!(VarNeed, "value or range", ["string", "number", "boolean", "array", "object"], |node| {
    if let Some((low, high)) = node.text().and_then(|text| text.split_once(" to "))
        && let (Some(low), Some(high)) = (parse_decimal(low), parse_decimal(high))
    {
        return if low <= high { Ok(Self::Between(low, high)) } else { Err(node.mismatch("the lower number first")) };
    }
    let value = read_value(node, None)?;
    Ok(value.as_number().map_or(Self::Exactly(value), Self::AtLeast))
});
