//! Variables, and the meters that some of them are.

use indexmap::IndexMap;
use serde::Deserialize;

use super::Table;
use crate::engine::base::text::parse_decimal;
use crate::engine::scenario::yaml::{Id, Spanned, written_as};
use crate::engine::world::value::Value;

/// The role in which a member's `at_min` or `at_max` event knows that member.
pub const MEMBER: &str = "member";

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Var {
    /// Its first value, which also fixes its kind: a number, text, yes or no, a list or a map. Required.
    pub start: Spanned<Value>,
    /// Whether a player can know it. Only such variables reach bots and the JSON state.
    #[serde(default)]
    pub visible: bool,
    /// The number never goes below this, whatever changes it.
    pub min: Option<Spanned<Bound>>,
    /// The number never goes above this.
    pub max: Option<Spanned<Bound>>,
    /// Makes it a meter: it is visible, stands in the status and in a choice's costs, and each change is told.
    pub name: Option<Spanned<String>>,
    /// A meter's words, each from its number upwards: `{ 0: dying, 1: weak, 2: well }`.
    pub levels: Option<Spanned<Levels>>,
    /// The id of an event that is due when the number falls to `min`. A member's knows that member as `member`.
    pub at_min: Option<Id>,
    /// The same, for `max`.
    pub at_max: Option<Id>,
}

impl Var {
    /// The value, or the bound that it lies beyond.
    pub fn bounded(&self, value: Value) -> Value {
        let Some(number) = value.as_number() else { return value };
        let bound = match (&self.min, &self.max) {
            (Some(min), _) if number < min.0 => min.0,
            (_, Some(max)) if number > max.0 => max.0,
            _ => return value,
        };
        let is_whole = matches!(*self.start, Value::Whole(_)) && bound.fract() == 0.0;
        if is_whole { Value::Whole(bound as i64) } else { Value::Decimal(bound) }
    }

    /// The event of the bound that this value is at.
    pub fn event_at(&self, value: &Value) -> Option<&Id> {
        let is_at = |bound: &Option<Spanned<Bound>>| bound.as_ref().is_some_and(|at| value.as_number() == Some(at.0));
        self.at_min.as_ref().filter(|_| is_at(&self.min)).or(self.at_max.as_ref().filter(|_| is_at(&self.max)))
    }

    pub fn events(&self) -> impl Iterator<Item = &Id> {
        self.at_min.iter().chain(&self.at_max)
    }

    /// From 0 at `min`, or at zero if there is none, to 1 at `max`.
    pub fn fullness(&self, number: f64) -> Option<f64> {
        let (min, max) = (self.min.as_ref().map_or(0.0, |min| min.0), self.max.as_ref()?.0);
        (min < max).then(|| ((number - min) / (max - min)).clamp(0.0, 1.0))
    }
}

/// Any number.
#[derive(Debug, Clone, Copy, Default)]
pub struct Bound(pub f64);

written_as!(Bound, "number", ["number", "string"], |node| {
    node.text().and_then(parse_decimal).map(Self).ok_or_else(|| node.mismatch("a number"))
});

/// Each word with the number at which it starts, the lowest first.
#[derive(Debug, Clone, Default)]
pub struct Levels(pub Vec<(Spanned<f64>, String)>);

impl Levels {
    /// The lowest level also serves for all that is below it.
    pub fn word_for(&self, number: f64) -> Option<&str> {
        self.0.iter().rfind(|(from, _)| from.value <= number).or(self.0.first()).map(|(_, word)| word.as_str())
    }
}

written_as!(Levels, "words by number", ["object"], |node| {
    let entries = node.map().ok_or_else(|| node.mismatch("a word for each number, such as { 0: low, 3: high }"))?;
    let mut levels = Vec::new();
    for (key, word) in entries {
        let no_number = || key.span.error("a level starts at a number").hint("write the number first, as in `0: low`");
        let from = Spanned { value: parse_decimal(key).ok_or_else(no_number)?, span: key.span.clone() };
        levels.push((from, word.scalar("a word")?.to_owned()));
    }
    levels.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    Ok(Self(levels))
});

pub fn starting_values(vars: &Table<Var>) -> IndexMap<String, Value> {
    vars.iter().map(|(id, var)| (id.value.clone(), var.start.value.clone())).collect()
}
