//! What a journey's diary holds besides its journal. No rule of a game can see it.

use super::date::Date;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    pub date: Date,
    /// How many answers had been given.
    pub answers: usize,
    /// How many entries the journal had.
    pub entries: usize,
}

/// The player's own words.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub moment: Moment,
    pub text: String,
}

/// The answer to a choice that is not the turn's menu, a store's or a puzzle's.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub moment: Moment,
    pub question: String,
    pub label: String,
}

/// One thing in a journey's record.
pub enum Recorded<'a> {
    Journal(&'a str),
    Note(&'a Note),
    Decision(&'a Decision),
}
