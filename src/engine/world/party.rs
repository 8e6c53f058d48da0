//! The travellers.

use indexmap::IndexMap;

use super::value::Value;
use crate::engine::base::text::is_accent;
use crate::engine::language::{Language, tr};

const MAX_NAME_CHARS: usize = 30;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Member {
    /// Which of the scenario's people this is, if any.
    pub person: Option<String>,
    pub name: String,
    /// What the member died of; None for the living.
    pub fate: Option<String>,
    /// The words with which the member left the party, alive; None for those in it, and for the dead.
    pub left: Option<String>,
    pub traits: Vec<String>,
    pub vars: IndexMap<String, Value>,
}

impl Member {
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// Alive, and in the party.
    pub fn is_present(&self) -> bool {
        self.is_alive() && self.left.is_none()
    }

    pub fn has_trait(&self, id: &str) -> bool {
        self.traits.iter().any(|own| own == id)
    }

    /// What the member is known by in an answer. A person's id outlasts a renaming.
    pub fn id(&self) -> &str {
        self.person.as_ref().unwrap_or(&self.name)
    }
}

/// The leader first. The dead and those who have left keep their places.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Party(pub Vec<Member>);

impl Party {
    /// Without those who have left.
    pub fn living(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().filter(|member| member.is_present())
    }

    /// The living and the dead, without those who have left.
    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().filter(|member| member.left.is_none())
    }

    pub fn place_of(&self, person: &str) -> Option<usize> {
        self.0.iter().position(|member| member.person.as_deref() == Some(person))
    }

    /// Says why a newcomer cannot have this name, if so.
    pub fn check_name(&self, name: &str) -> Result<(), NameFault> {
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(NameFault::TooLong);
        }
        let looks = confusable_skeleton(name);
        if !looks.contains(char::is_alphanumeric) {
            return Err(NameFault::Empty);
        }
        match self.0.iter().find(|member| confusable_skeleton(&member.name) == looks) {
            Some(twin) => Err(NameFault::Taken(twin.name.clone())),
            None => Ok(()),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum NameFault {
    TooLong,
    Empty,
    /// By the member of this name.
    Taken(String),
}

impl NameFault {
    pub fn text(&self, language: &Language) -> String {
        match self {
            Self::TooLong => tr!(language, "name-too-long", max = MAX_NAME_CHARS),
            Self::Empty => tr!(language, "name-empty"),
            Self::Taken(name) => tr!(language, "name-taken", name = name),
        }
    }
}

/// For an author.
impl From<NameFault> for String {
    fn from(fault: NameFault) -> Self {
        fault.text(Language::english())
    }
}

/// What is left of a name without case, spacing, punctuation, invisible characters and the
/// difference between look-alike letters of different scripts.
fn confusable_skeleton(name: &str) -> String {
    let is_filler = |c: &char| matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let mut looks = String::new();
    for c in name.chars().filter(|c| (c.is_alphanumeric() || is_accent(*c)) && !is_filler(c)) {
        if c.is_ascii() {
            looks.push(c.to_ascii_lowercase());
        } else {
            looks.extend(unicode_security::skeleton(&c.to_string()).flat_map(char::to_lowercase));
        }
    }
    looks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_members_cannot_be_confused() {
        let member = |name: &str| Member { name: name.into(), ..Member::default() };
        let party = Party(vec![member("Mary Ann"), member("Zoë 李")]);
        for twin in ["mary ann", "MaryAnn", "Mary \u{410}nn", "Mary\u{200b} Ann", "Zoe\u{308} 李", "\u{200b}", "..."] {
            assert!(party.check_name(twin).is_err(), "{twin}");
        }
        for other in ["Mary", "Zoe 李", "李", "1848"] {
            assert_eq!(party.check_name(other), Ok(()), "{other}");
        }
    }
}
