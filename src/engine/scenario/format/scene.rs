//! An event, a choice or an outcome. All three take the same effects.

use serde::Deserialize;

use super::amount::Amount;
use super::media::Link;
use super::needs::Needs;
use super::people::{MemberChange, Role};
use super::{Chance, Count, Remark, Table, Weight};
use crate::engine::scenario::code::{CashChange, Condition, Formula, Increment, Script, Text};
use crate::engine::scenario::yaml::{Id, Node, Spanned, decode, written_as};

/// The outcomes of a scene with a `puzzle`.
pub const SOLVED: &str = "solved";
pub const FAILED: &str = "failed";
/// Three chances of 33.3% are meant to make a whole.
pub const ROUNDING: f64 = 0.005;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Event"))]
#[serde(default, expecting = "write its keys under it, indented, such as `label: Run away` and `says: You run.`")]
pub struct Scene {
    /// Of a choice: its line among the options. Of an outcome: what `help` calls it. By default made from the id.
    pub label: Option<Text>,
    /// Of an event under `pick`: how likely it is against the others. By default 1.
    pub weight: Option<Spanned<Formula<Weight>>>,
    /// Of an event under `each`: its chance, by default 100%. Of an outcome: its chance, by default the rest.
    pub chance: Option<Spanned<Formula<Chance>>>,
    /// When it can happen. By default always.
    pub when: Option<Condition>,
    /// What it takes. Without that a choice is shown locked, and an event or outcome does not come up.
    pub needs: Option<Box<Needs>>,
    /// Whether it happens at most once in a journey. Such a choice is not offered again.
    pub once: bool,
    /// Of a choice: whether an empty line takes it.
    pub default: bool,
    /// Of a choice, or of all those that it asks: whether costs, risks and odds are kept from the player.
    pub secret: bool,
    /// Of a choice: what companions say of it before the question, by person, trait or role.
    pub advice: Table<Advice>,
    /// The roles that members of the party take in it. Its text knows each by name.
    pub cast: Table<Role>,
    /// The id of a picture.
    pub art: Option<Id>,
    /// Said first, and written in the journal.
    pub says: Option<Text>,
    /// Written in the journal in place of `says`.
    pub journal: Option<Text>,
    /// Further reading, offered after `says`.
    pub link: Vec<Link>,
    /// A question that the player answers in a paragraph, before any `choices`. The diary keeps the answer.
    pub write: Option<Text>,
    /// Changes to the stock, by item. The game says what was gained or lost.
    pub items: Table<Increment>,
    /// A change to the cash: `-$5`, or a formula in cents.
    pub cash: Option<Spanned<CashChange>>,
    /// Days lost. The date moves, and `each_day` runs for each.
    pub days: Option<Spanned<Increment>>,
    /// New values for variables.
    pub set: Table<Node>,
    /// Amounts to add to variables.
    pub add: Table<Amount>,
    /// The ids of people who join the party.
    pub joins: Vec<Id>,
    /// Changes to members, by role, or under `everyone` to all the living.
    pub members: Table<MemberChange>,
    /// Events to come.
    pub later: Vec<Spanned<Later>>,
    /// Runs after those changes.
    pub script: Option<Script>,
    /// The id of a puzzle to play. The `outcomes` are then `solved` and `failed`.
    pub puzzle: Option<Id>,
    /// One of them happens, by chance.
    pub outcomes: Table<Scene>,
    /// The words that ask for one of the `choices`.
    pub question: Option<Text>,
    /// The player picks one of them.
    pub choices: Table<Scene>,
    /// The id of an event to go straight on to.
    pub goto: Option<Id>,
    /// The id of an ending, with which the journey is over.
    pub ending: Option<Id>,
}

impl Scene {
    /// The items that it takes in fixed amounts, each with how many. A choice needs them.
    pub fn item_costs(&self) -> impl Iterator<Item = (&Id, i64)> {
        self.items.iter().filter_map(|(id, change)| Some((id, fixed_loss(change.0)?)))
    }

    /// The cents that it takes, if that is a fixed amount. A choice needs them.
    pub fn cash_cost(&self) -> Option<i64> {
        fixed_loss(self.cash.as_ref()?.0)
    }

    /// Adds this scene to the list, and all that is inside it.
    pub fn collect_into<'a>(&'a self, all: &mut Vec<&'a Self>) {
        all.push(self);
        self.outcomes.values().chain(self.choices.values()).for_each(|inner| inner.collect_into(all));
    }
}

fn fixed_loss(change: Formula<i64>) -> Option<i64> {
    if let Formula::Fixed(change @ ..0) = change { Some(change.saturating_neg()) } else { None }
}

/// A remark, or just its words.
#[derive(Debug, Default)]
pub struct Advice(pub Remark);

written_as!(Advice, "text, or when and says", ["string", "object"], |node| match node.map() {
    Some(_) => Ok(Self(decode(node))),
    None => Ok(Self(Remark { when: None, says: decode(node) })),
});

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(expecting = "write which event, and when: { event: thanks, stops: 2 }")]
pub struct Later {
    /// The event's id. Required.
    pub event: Id,
    /// It comes on reaching this many more stops.
    pub stops: Option<Spanned<Count>>,
    /// It comes once this many days have passed.
    pub days: Option<Spanned<Count>>,
    /// It comes on reaching this stop.
    pub at: Option<Id>,
}

/// A paragraph of the epilogue.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Paragraph {
    /// When it is said. By default always.
    pub when: Option<Condition>,
    /// What it takes.
    pub needs: Option<Needs>,
    /// The members that it names. It is not said if nobody fits a role.
    #[serde(default)]
    pub cast: Table<Role>,
    /// The words. Required.
    pub says: Spanned<Text>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SceneKind {
    Event,
    Choice,
    Outcome,
}

/// A scene, with where it stands in its event.
pub struct PlacedScene<'a> {
    pub path: String,
    pub id: &'a Id,
    pub scene: &'a Scene,
    pub kind: SceneKind,
    /// The event that it is, or is part of.
    pub event: (&'a Id, &'a Scene),
    /// The roles that were cast on the way to it.
    pub outer_roles: Vec<&'a Id>,
}

impl<'a> PlacedScene<'a> {
    pub fn of_event(event @ (id, scene): (&'a Id, &'a Scene)) -> Self {
        Self { path: id.value.clone(), id, scene, kind: SceneKind::Event, event, outer_roles: Vec::new() }
    }

    /// Those cast on the way to it, and its own.
    pub fn roles(&self) -> impl Iterator<Item = &'a Id> {
        self.outer_roles.iter().copied().chain(self.scene.cast.keys())
    }

    /// Adds this scene to the list, and all that is inside it.
    pub fn collect_into(self, all: &mut Vec<Self>) {
        let (outer_path, outer, event) = (self.path.clone(), self.scene, self.event);
        let roles: Vec<&Id> = self.roles().collect();
        all.push(self);
        for (kind, inner) in [(SceneKind::Outcome, &outer.outcomes), (SceneKind::Choice, &outer.choices)] {
            for (id, scene) in inner {
                let path = path_of(&outer_path, id);
                Self { path, id, scene, kind, event, outer_roles: roles.clone() }.collect_into(all);
            }
        }
    }
}

pub fn path_of(outer: &str, id: &str) -> String {
    [outer, ".", id].concat()
}
