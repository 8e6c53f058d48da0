//! Actions, event tables, puzzles, endings and bots.

use serde::{Deserialize, Serialize};

use super::media::Link;
use super::needs::Needs;
use super::scene::Scene;
use super::{Chance, Count, Table, Weight};
use crate::engine::scenario::code::{Condition, Formula, Script, Text};
use crate::engine::scenario::yaml::{Id, Node, Spanned};

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Action {
    /// Its line in the menu. By default made from the id.
    pub label: Option<Text>,
    /// What it does. It needs this or `event`.
    pub script: Option<Spanned<Script>>,
    /// The id of an event that it brings, in place of a `script`.
    pub event: Option<Id>,
    /// When it is on offer. By default always. The other actions keep their numbers.
    pub when: Option<Condition>,
    /// While `when` fails: if this holds the action is shown locked, with `why_not`, and if not it gives up its number.
    pub listed: Option<Condition>,
    /// Said to a player who types it while `when` hides it.
    pub why_not: Option<Text>,
    /// What it takes. Without that it is shown locked.
    pub needs: Option<Needs>,
    /// Whether an empty line takes it.
    #[serde(default)]
    pub default: bool,
    /// Whether no events follow it, unless a table names it in `after`.
    #[serde(default)]
    pub free: bool,
    /// Whether bots leave it alone, as they should one that quits.
    #[serde(default)]
    pub not_for_bots: bool,
    /// A question that the line editor puts first, for an action that cannot be undone.
    pub confirm: Option<String>,
    /// Its paragraph in the help for the menu.
    pub help: Option<Text>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct EventTable {
    /// The chance that the table strikes. By default 100%.
    pub chance: Option<Formula<Chance>>,
    /// When it is rolled at all. By default always.
    pub when: Option<Condition>,
    /// The actions that it follows. By default all that are not `free`. With `[]`, only `events::roll` rolls it.
    pub after: Option<Vec<Spanned<String>>>,
    /// Events of which one is picked, by weight.
    pub pick: Table<Scene>,
    /// Events that are rolled one by one, each with its own chance.
    pub each: Table<Scene>,
    /// Its paragraph in the help for the menu.
    pub help: Option<Text>,
}

impl EventTable {
    pub fn entries(&self) -> impl Iterator<Item = (&Spanned<String>, &Scene)> {
        self.pick.iter().chain(&self.each)
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Puzzle {
    /// Calls `puzzle::solution`, asks its questions, and gives `true` if they were solved. Required.
    pub script: Spanned<Script>,
    /// How likely it is to be drawn. By default 1. With 0, it is only played by name.
    pub weight: Option<Weight>,
    /// Settings, which the script reads with `puzzle::setting`.
    #[serde(default)]
    pub data: Table<Node>,
    /// More settings, in which each value is text just as it is written, even `Yes`, `$5` or `${...}`.
    #[serde(default)]
    pub texts: Table<Node>,
}

/// How a journey ended, in one word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The goal was reached.
    #[default]
    Won,
    /// The journey failed.
    Lost,
    /// The player gave up.
    Quit,
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["won", "lost", "quit"][*self as usize])
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Ending {
    /// `won`, `lost` or `quit`. Required.
    pub outcome: Spanned<Outcome>,
    /// When it holds. Without this, only `game::end` brings it.
    pub when: Option<Condition>,
    /// The id of a picture.
    pub art: Option<Spanned<String>>,
    /// Further reading, offered after the epilogue.
    #[serde(default)]
    pub link: Vec<Link>,
    /// What happened.
    pub says: Option<Text>,
    /// Runs after that. It may still ask, for an epitaph perhaps.
    pub script: Option<Script>,
    /// What the results call those who are alive, in place of `Survivors`.
    pub party_label: Option<String>,
    /// The points that it gives in the hall of fame.
    pub score: Option<Formula<Count>>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Bot"))]
pub struct BotSpec {
    /// Has a function for each question that it answers. The rest are answered at random. Required.
    pub script: Spanned<Script>,
    /// How often it solves a puzzle that its script has no function for. By default 50%.
    pub skill: Option<Chance>,
}
