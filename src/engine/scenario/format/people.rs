//! The party, its people, and the roles that they take in events.

use serde::Deserialize;

use super::amount::Amount;
use super::{Count, Table, Var};
use crate::engine::scenario::code::Text;
use crate::engine::scenario::yaml::{Id, Node, Spanned};
use crate::engine::world::party::Member;

/// Under `members`, it stands for all the living.
pub const EVERYONE: &str = "everyone";
/// The role that `party.after_death` remembers.
pub const FALLEN: &str = "fallen";

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Party"))]
#[serde(default)]
pub struct PartySpec {
    /// How many travel, the leader included: 1 to 50. By default 1.
    pub size: Option<Spanned<Count>>,
    /// The names that are suggested, in order.
    pub names: Vec<Spanned<String>>,
    /// Whether the party takes those names without being asked.
    pub fixed: bool,
    /// Variables that each member has. Scripts read and set them as `member.NAME`.
    pub vars: Table<Var>,
    /// Those who may travel. The seed deals the party from them.
    pub people: Table<Person>,
    /// Has the player choose the companions, from this many whom the seed deals.
    pub choose_from: Option<Spanned<Count>>,
    /// How each trait reads in a sentence, such as `a blacksmith`.
    pub traits: Table<String>,
    /// The id of an event that follows each death. It knows the dead member as `fallen`, if it casts that role.
    pub after_death: Option<Id>,
}

impl PartySpec {
    pub fn size(&self) -> usize {
        self.size.as_ref().map_or(1, |size| size.0 as usize)
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Person {
    /// The name that is suggested. By default made from the id.
    pub name: Option<String>,
    /// A line that introduces them.
    pub about: Option<Text>,
    /// The id of the picture shown when they are introduced.
    pub art: Option<Id>,
    /// Words of your own, which `needs` and `cast` can ask for.
    pub traits: Vec<Id>,
    /// Their own first values of the party's `vars`.
    pub vars: Table<Node>,
    /// Whether they are in every party. The first such person leads it.
    pub always: bool,
    /// With `no`, they are in no party at the start, and come only by `joins`.
    pub dealt: Option<Spanned<bool>>,
    /// `he`, `she` or `they`, for a role's `they`, `them` and `their`. By default `they`.
    pub pronouns: Pronouns,
}

impl Person {
    pub fn is_dealt(&self) -> bool {
        self.dealt.as_ref().is_none_or(|dealt| dealt.value)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
pub enum Pronouns {
    He,
    She,
    #[default]
    They,
}

impl Pronouns {
    pub fn id(self) -> &'static str {
        ["he", "she", "they"][self as usize]
    }

    /// Of forms in the order he, she, they. The first stands in for any that is missing.
    pub fn pick<T>(self, forms: &[T]) -> Option<&T> {
        forms.get(self as usize).or(forms.first())
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Role {
    /// The id of the one person who fits.
    pub person: Option<Id>,
    /// Traits that the member has.
    #[serde(rename = "trait")]
    pub traits: Vec<Id>,
    /// Traits that the member lacks.
    pub without: Vec<Id>,
    /// Whether the member is the leader. By default either will do.
    pub leader: Option<bool>,
    /// Whether the member is dead. By default only the living fit.
    pub dead: bool,
    /// Whether the member is one who has left the party. By default only those in it fit.
    pub left: bool,
    /// A question by which the player picks among those who fit. Without it, chance does.
    pub ask: Option<Text>,
}

impl Role {
    pub fn fits(&self, index: usize, member: &Member) -> bool {
        member.is_alive() != self.dead
            && member.left.is_some() == self.left
            && self.leader.is_none_or(|leader| leader == (index == 0))
            && self.matches_person_and_traits(member)
    }

    /// Whether the member is the person, and has the traits, whether alive or dead.
    pub fn matches_person_and_traits(&self, member: &Member) -> bool {
        self.person.as_ref().is_none_or(|person| member.person.as_ref() == Some(&person.value))
            && self.traits.iter().all(|id| member.has_trait(id))
            && !self.without.iter().any(|id| member.has_trait(id))
    }

    /// Whether any living member fits.
    pub fn takes_anyone(&self) -> bool {
        self.person.is_none()
            && self.traits.is_empty()
            && self.without.is_empty()
            && self.leader.is_none()
            && !self.dead
            && !self.left
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MemberChange {
    /// New values for the member's variables.
    pub set: Table<Node>,
    /// Amounts to add to them.
    pub add: Table<Amount>,
    /// Traits that the member gains.
    pub gains: Vec<Id>,
    /// Traits that the member loses.
    pub loses: Vec<Id>,
    /// What the member dies of, such as `a fever`.
    pub dies: Option<Text>,
    /// The member leaves the party. These words follow the name, such as `goes home`.
    pub leaves: Option<Spanned<Text>>,
}
