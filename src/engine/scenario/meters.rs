//! How a meter reads.

use super::ScenarioContent;
use super::format::{Pronouns, Var};
use crate::engine::language::tr;
use crate::engine::world::{VarSlot, World};

impl ScenarioContent {
    pub fn var_at(&self, slot: VarSlot) -> &Var {
        if slot.member.is_some() { &self.spec.party.vars[slot.index] } else { &self.spec.vars[slot.index] }
    }

    /// The word for a number's level. A member's may have forms that agree with the member: `cansado/cansada`.
    pub fn level_word(&self, world: &World, slot: VarSlot, number: f64) -> Option<&str> {
        let word = self.var_at(slot).levels.as_ref()?.word_for(number)?;
        let Some(member) = slot.member else { return Some(word) };
        let forms: Vec<&str> = word.split('/').map(str::trim).collect();
        Pronouns::pick(self.pronouns_of(&world.party.0[member]), &forms).copied()
    }

    /// `3`, `3 (tired)`, or the word alone where every step has its own.
    pub fn meter_text(&self, world: &World, slot: VarSlot, number: f64) -> String {
        let var = self.var_at(slot);
        let has_a_word_for_each_step = match (&var.min, &var.max, &var.levels) {
            (Some(min), Some(max), Some(levels)) => levels.0.len() as f64 > max.0 - min.0 && number.fract() == 0.0,
            _ => false,
        };
        match self.level_word(world, slot, number) {
            Some(word) if has_a_word_for_each_step => word.to_owned(),
            Some(word) => tr!(self.language(), "meter-level", number = self.meter_number(number), word = word),
            None => self.meter_number(number),
        }
    }

    /// Rounded to two decimals, which hides the error of adding tenths.
    pub fn meter_number(&self, number: f64) -> String {
        match (number * 100.0).round() / 100.0 {
            rounded if rounded.fract() == 0.0 => self.language().number(rounded as i64),
            rounded => self.language().decimal(rounded),
        }
    }
}
