//! Stops, their kinds, and the ways between them.

use serde::{Deserialize, Deserializer};

use super::media::Link;
use super::needs::Needs;
use super::{Count, Table};
use crate::engine::scenario::code::{Condition, Script, Text};
use crate::engine::scenario::scalars::Rate;
use crate::engine::scenario::yaml::{Id, Node, Spanned, decode, from_node};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Stop {
    /// The name that players see. By default made from the id.
    pub name: Option<String>,
    /// How far it is from the start. Not needed where `next` gives the way in and the way out.
    pub distance: Option<Spanned<Count>>,
    /// The later stops that it leads to, each with the way or just its length. Two or more make a fork. By default
    /// the stop below it.
    pub next: Option<Spanned<Table<WrittenWay>>>,
    /// Whether the party turns round here and goes home the way it came.
    pub turn_back: bool,
    /// One of `kinds`.
    pub kind: Option<Spanned<String>>,
    /// The word before its name in a sentence, such as `the`.
    pub article: Option<String>,
    /// Gives it a store, which charges this share of each item's price.
    pub store: Option<Rate>,
    /// Said on first arriving; for the first stop, after the introduction.
    pub about: Option<Text>,
    /// The id of the picture shown on first arriving.
    pub art: Option<Spanned<String>>,
    /// Further reading, offered after `about`.
    pub link: Vec<Link>,
    /// The ids of events that happen on first arriving; for the first stop, on setting out.
    pub event: Vec<Id>,
    /// The ids of events or tables that happen on the way here, in order and evenly spaced. A way's own come in place.
    pub along: Vec<Id>,
    /// Runs on each arrival.
    pub arrive: Option<Script>,
    /// Any values of your own. Scripts read them as `route::here().data.NAME`.
    pub data: Table<Node>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Way"))]
pub struct WaySpec {
    /// Its true length. Required.
    pub distance: Spanned<Count>,
    /// Its length as told, which is all that the player learns before going that far.
    pub told: Option<Spanned<Count>>,
    /// Its line at the fork. By default the name of the stop that it leads to.
    pub label: Option<Text>,
    /// When it is there at all. By default always.
    pub when: Option<Condition>,
    /// What it takes. Without that it is shown locked.
    pub needs: Option<Needs>,
    /// The ids of events or tables that happen on it, in order and evenly spaced.
    pub along: Option<Vec<Id>>,
    /// Any values of your own. Scripts read them as `route::way().data.NAME`.
    #[serde(default)]
    pub data: Table<Node>,
}

/// A way, or just its length.
#[derive(Debug, Default)]
pub struct WrittenWay(pub WaySpec);

impl<'de> Deserialize<'de> for WrittenWay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_node(deserializer, |node| match node.map() {
            Some(_) => Ok(Self(decode(node))),
            None => Ok(Self(WaySpec { distance: decode(node), ..WaySpec::default() })),
        })
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct StopKind {
    /// As on a stop, for those that do not set it.
    pub article: Option<String>,
    /// As on a stop, for those that do not set it.
    pub store: Option<Rate>,
    /// As on a stop, for those that do not set it.
    pub art: Option<Spanned<String>>,
    /// As on a stop, for those that do not set it.
    pub arrive: Option<Script>,
    /// Words in a name by which `trail new --route` guesses this kind.
    pub words: Vec<String>,
    /// Whether `trail new --route` gives this kind to a stop that is listed with a depth.
    pub has_depth: bool,
}
