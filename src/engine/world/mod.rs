//! The primitives, and the state of a journey. No Rhai and no I/O.

pub mod chance;
pub mod date;
pub mod diary;
pub mod dice;
pub mod inventory;
pub mod money;
pub mod party;
pub mod route;
pub mod story;
pub mod value;

use indexmap::IndexMap;
use rpds::VectorSync;

use date::Date;
use inventory::Inventory;
use party::Party;
use route::Place;
use story::Story;
use value::Value;

/// Everything that a journey changes. With the scenario and the seed, it decides all that follows.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct World {
    pub date: Date,
    pub departed: Date,
    /// None on a trail with no money.
    pub cents: Option<i64>,
    pub inventory: Inventory,
    pub party: Party,
    pub place: Place,
    pub vars: IndexMap<String, Value>,
    /// Copies of the world share its entries, so that a copy costs no more as a journey grows.
    pub journal: VectorSync<JournalEntry>,
    pub story: Story,
    /// How often each stream of dice has been opened.
    pub streams: IndexMap<String, u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct JournalEntry {
    pub date: Date,
    pub text: String,
}

/// A variable of the journey or of one member, by its place among those declared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct VarSlot {
    pub index: usize,
    pub member: Option<usize>,
}

impl World {
    pub fn var(&self, slot: VarSlot) -> &Value {
        &slot.member.map_or(&self.vars, |member| &self.party.0[member].vars)[slot.index]
    }

    pub fn var_mut(&mut self, slot: VarSlot) -> &mut Value {
        &mut slot.member.map_or(&mut self.vars, |member| &mut self.party.0[member].vars)[slot.index]
    }

    pub fn days_out(&self) -> i64 {
        self.date.days_since(self.departed)
    }

    /// Whether the choice or outcome of this path was taken, or the event of this id has happened.
    pub fn remembers(&self, path: &str) -> bool {
        self.story.chosen.contains(path) || self.runs_of_event(path) > 0
    }

    pub fn remember_event(&mut self, id: &str) {
        self.streams.entry(["event:", id].concat()).or_insert(1);
    }

    pub fn runs_of_event(&self, id: &str) -> u64 {
        self.streams.get(&["event:", id].concat()).copied().unwrap_or(0)
    }

    pub fn write_journal(&mut self, text: String) {
        self.journal.push_back_mut(JournalEntry { date: self.date, text });
    }

    /// Adds or takes money, never going below nothing. Returns the change that was made.
    pub fn change_cash(&mut self, change: i64) -> Result<i64, String> {
        let cents = self.cents.as_mut().ok_or(money::NO_MONEY)?;
        let before = *cents;
        *cents = before.saturating_add(change).clamp(0, money::MAX_CENTS);
        Ok(*cents - before)
    }
}
