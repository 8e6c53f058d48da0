//! `inventory::` and `money::`.

use rhai::{Array, Dynamic};

use super::registry::{Api, not_negative};
use crate::engine::script::convert::Str;
use crate::engine::script::data::Data;
use crate::engine::world::money::NO_MONEY;

pub fn register(api: &mut Api) {
    api.module = "inventory";
    functions! { api, host;
        /// How many the party has.
        looks count(item: Str) -> i64 { host.world().inventory.get(&item)?.count }
        /// How many more fit under the item's `max`.
        looks room(item: Str) -> i64 { host.world().inventory.get(&item)?.room() }
        /// The weight of all that is carried, from each item's `weight`. It is a decimal.
        looks weight() -> f64 {
            let stocks = &host.world().inventory.0;
            let items = host.content.spec.items.values();
            stocks.iter().zip(items).map(|(stock, item)| stock.count as f64 * item.weight.0).sum()
        }
        /// The party's stock with its unit, such as `1,200 kg`.
        looks text(item: Str) -> String {
            let count = host.world().inventory.get(&item)?.count;
            host.content.spec.items[item.as_str()].unit.counted(count, host.content.language())
        }
        /// An amount with the item's unit.
        looks text(item: Str, amount: i64) -> String {
            host.content.spec.items[host.world().inventory.index_of(&item)?].unit.counted(amount, host.content.language())
        }
        /// An amount with the item's unit and name, such as `20 kg of rice` or `3 ropes`.
        looks described(item: Str, amount: i64) -> String {
            host.content.spec.items[host.world().inventory.index_of(&item)?].amount_with_name(&item, amount, host.content.language())
        }
        /// The item as a table: `id`, `name`, `max`, `weight`, `price` in cents, and `pack`.
        looks item(item: Str) -> Data { host.tables.items[host.world().inventory.index_of(&item)?].clone() }
        /// All items, each as such a table.
        looks items() -> Array { host.tables.items.iter().cloned().map(Dynamic::from).collect() }
        /// Adds as many as fit, and gives how many that was.
        acts add(item: Str, amount: i64) -> i64 {
            host.world_mut().inventory.get_mut(&item)?.change(not_negative(amount, "use `inventory::take`")?)
        }
        /// Takes as many as there are, and gives how many that was.
        acts take(item: Str, amount: i64) -> i64 {
            -host.world_mut().inventory.get_mut(&item)?.change(-not_negative(amount, "use `inventory::add`")?)
        }
        /// Sets the stock, even above the item's `max`.
        acts set(item: Str, amount: i64) {
            host.world_mut().inventory.get_mut(&item)?.set(not_negative(amount, "no stock goes below 0")?)
        }
        /// Cuts the stock to the item's `max`, and gives how many were left behind.
        acts trim(item: Str) -> i64 {
            let mut world = host.world_mut();
            let stock = world.inventory.get_mut(&item)?;
            -stock.change((stock.max - stock.count).min(0))
        }
    }
    api.module = "money";
    functions! { api, host;
        /// Whether the trail has money at all.
        looks exists() -> bool { host.world().cents.is_some() }
        /// The cash in hand, in cents.
        looks cash() -> i64 { host.world().cents.ok_or(NO_MONEY)? }
        /// The cash in hand as text, such as `$12.50`.
        looks text() -> String { host.content.money_text(host.world().cents.ok_or(NO_MONEY)?) }
        /// Cents as text.
        looks text(cents: i64) -> String { host.content.money_text(cents) }
        /// Adds cents to the cash.
        acts add(cents: i64) { host.world_mut().change_cash(not_negative(cents, "use `money::take`")?).map(drop)? }
        /// Takes as many of these cents as there are, and gives how many that was.
        acts take(cents: i64) -> i64 { -host.world_mut().change_cash(-not_negative(cents, "use `money::add`")?)? }
    }
}
