//! Items and stores.

use serde::Deserialize;

use super::{Count, Line, Money, Noun, Remark, Table, Weight};
use crate::engine::base::text::label_for;
use crate::engine::language::{Language, tr};
use crate::engine::scenario::code::{Condition, Formula, Text};
use crate::engine::scenario::scalars::Rate;
use crate::engine::scenario::yaml::Spanned;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Item {
    /// The name that players see. By default made from the id.
    pub name: Option<String>,
    /// What it is counted in, such as `kg` or `rope/ropes`.
    pub unit: Noun,
    /// How many the party has at first. By default 0.
    pub start: Spanned<Count>,
    /// The most that the party can carry.
    pub max: Option<Count>,
    /// The weight of one, for `inventory::weight`.
    pub weight: Weight,
    /// The price of one pack. Stores sell only what has a price.
    pub price: Option<Spanned<Money>>,
    /// How many are in a pack. By default 1.
    pub pack: Option<Spanned<Count>>,
    /// What a pack is called, such as `box/boxes`. By default the unit.
    pub sold_by: Option<Noun>,
    /// The heading that it stands under in a store.
    pub heading: Option<String>,
    /// What it is good for. Part of a store's help.
    pub help: Option<Text>,
}

impl Item {
    pub fn name(&self, id: &str) -> String {
        self.name.clone().unwrap_or_else(|| label_for(id))
    }

    /// `3 ropes`, or `20 kg of rice` where the unit does not name the item.
    pub fn amount_with_name(&self, id: &str, amount: i64, language: &Language) -> String {
        let (name, unit) = (self.name(id).to_lowercase(), self.unit.many.to_lowercase());
        match self.unit.counted(amount, language) {
            _ if unit.is_empty() && amount == 0 => tr!(language, "none-of-item", item = name),
            counted if unit.is_empty() && name.ends_with('s') == (amount != 1) => format!("{counted} {name}"),
            // The name may be in the wrong number, and nothing tells `2 cloak` from `2 gold`.
            counted if unit.is_empty() => tr!(language, "count-of-item", count = counted, item = name),
            counted if name.ends_with(&unit) || unit.contains(&name) => counted,
            // `water barrel`, counted in `barrel/barrels`.
            _ if let Some(start) = name.strip_suffix(&format!(" {}", self.unit.one.to_lowercase())) => {
                language.counted(amount, &name, &format!("{start} {unit}"))
            }
            // `barrel of water`, counted in the same.
            counted
                if let Some(end) =
                    [&self.unit.one, &unit].iter().find_map(|noun| name.strip_prefix(&format!("{noun} "))) =>
            {
                format!("{counted} {end}")
            }
            counted => tr!(language, "amount-of-item", amount = counted, item = name),
        }
    }

    pub fn pack(&self) -> i64 {
        self.pack.as_ref().map_or(1, |pack| pack.0.max(1))
    }

    pub fn pack_noun(&self) -> &Noun {
        self.sold_by.as_ref().unwrap_or(&self.unit)
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Store {
    /// Stores buy what they sell, at this share of what they charge: up to 100%. By default they buy nothing.
    pub buys: Option<Spanned<Rate>>,
    /// Said on going in.
    pub greeting: Option<Text>,
    /// Shown under the goods, beside the cash and the bill.
    pub lines: Table<Line>,
    /// Said under the goods.
    pub warnings: Table<Remark>,
    /// Bounds on how much of an item the party may end up with.
    pub limits: Table<Limit>,
    /// Whether stores sell more than an item's `max`.
    pub ignore_max: bool,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
pub struct Limit {
    /// The item's id. Required.
    pub item: Spanned<String>,
    /// When the limit holds. By default always.
    pub when: Option<Condition>,
    /// The party can neither buy up to fewer than this nor leave with fewer. The money for them is kept back.
    pub least: Option<Formula<Count>>,
    /// The party cannot buy up to more than this.
    pub most: Option<Formula<Count>>,
    /// The reason given for a refusal.
    pub says: Option<Text>,
}
