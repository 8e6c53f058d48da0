//! What a scenario chooses to show.

use serde::Deserialize;

use super::Weight;
use crate::engine::scenario::code::{Condition, Formula, Text};
use crate::engine::scenario::yaml::Spanned;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Line {
    /// The word before the value. By default made from the id.
    pub label: Option<String>,
    /// The value. Required.
    pub text: Spanned<Text>,
    /// When it is shown. By default always.
    pub when: Option<Condition>,
    /// From 0 to 1: how full a bar beside it is. Plain play has no bars, so the text must say it all.
    pub bar: Option<Formula<Weight>>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Remark {
    /// When it is said. By default always.
    pub when: Option<Condition>,
    /// The words. Required.
    pub says: Spanned<Text>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Map"))]
#[serde(default)]
pub struct MapSpec {
    /// Shown beside each stop, which it knows as `stop`.
    pub note: Option<Text>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Graves {
    /// The words. They know the grave as `grave.name`, `grave.epitaph` and `grave.date`. Without them no grave is
    /// passed.
    pub says: Option<Text>,
    /// A picture, written here, which knows `grave` too.
    pub picture: Option<Text>,
}
