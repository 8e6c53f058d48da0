//! What a save holds that its scenario has no place for any more.

use indexmap::IndexSet;

/// Each holds an id.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Loss {
    Item(String),
    Variable(String),
    /// Where the party was.
    Stop(String),
    /// The way that was taken from this fork.
    Way(String),
    /// It was still to come.
    Event(String),
    /// An event that was to come at a stop that is gone.
    StopOfEvent(String),
    /// The value of a variable that now holds another kind.
    Value(String),
}

pub type Losses = IndexSet<Loss>;
