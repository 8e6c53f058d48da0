//! What a store sells at this moment, and on what terms.

use crate::engine::game::screens::{Figure, Goods, GoodsRow};
use crate::engine::game::state::GameState;
use crate::engine::language::{Language, tr};
use crate::engine::scenario::code::Text;
use crate::engine::scenario::format::Item;
use crate::engine::script::GameResult;
use crate::engine::world::inventory::MAX_STOCK;
use crate::engine::world::money::Price;

/// The terms on which one item is sold at this moment. Quantities are in packs.
pub struct Offer<'a> {
    pub id: &'a str,
    pub item: &'a Item,
    pub price: Price,
    pub owned: i64,
    /// What must still be bought, with the scenario's reason.
    pub needed: (i64, Option<&'a Text>),
    /// What may still be bought, money aside, with the scenario's reason.
    pub allowed: (i64, Option<&'a Text>),
    /// The cash that other items need.
    pub kept_back: i64,
    /// What the store pays, if it buys.
    pub pays: Option<Price>,
    /// How much the party may sell.
    pub spare: i64,
}

impl Offer<'_> {
    pub fn most(&self, cash: i64) -> i64 {
        self.allowed.0.min(self.price.max_quantity_for(cash - self.kept_back))
    }

    pub fn can_be_sold(&self) -> bool {
        self.pays.is_some_and(|pays| pays.proceeds(self.spare) > 0)
    }

    /// What a price is for, such as `kg` or `box of 20`. It may be empty.
    pub fn per(&self, language: &Language) -> String {
        let per = match self.item.pack() {
            1 => self.item.pack_noun().one.clone(),
            size => tr!(language, "store-pack", pack = self.item.pack_noun().one, size = size),
        };
        per.trim().to_owned()
    }

    pub fn packs(&self, packs: i64, language: &Language) -> String {
        self.item.pack_noun().counted(packs, language)
    }
}

impl GameState {
    pub fn cash(&self) -> i64 {
        self.world().cents.unwrap_or(0)
    }

    pub fn offers(&self) -> GameResult<Vec<Offer<'_>>> {
        let spec = self.spec();
        let rate = self.content().store_rate_at(&self.world().place);
        let rate = rate.ok_or("there is no store here; give the stop a `store`, or check `store::is_here()` first")?;
        let mut offers = Vec::new();
        for ((id, item), stock) in spec.items.iter().zip(&self.world().inventory.0) {
            let Some(price) = &item.price else { continue };
            let room = if spec.store.ignore_max { MAX_STOCK - stock.count } else { stock.room() };
            let price = Price::new(price.0, rate);
            let allowed = (room / item.pack(), None);
            let pays = spec.store.buys.as_ref().map(|share| price.buying_price(share.0));
            let (owned, spare) = (stock.count, stock.count / item.pack());
            offers.push(Offer { id, item, price, owned, needed: (0, None), allowed, kept_back: 0, pays, spare });
        }
        for limit in spec.store.limits.values() {
            let Some(offer) = offers.iter_mut().find(|offer| offer.id == limit.item.as_str()) else { continue };
            if !self.runner.holds(&limit.when)? {
                continue;
            }
            let owned = offer.owned;
            let pack = offer.item.pack();
            let above_owned = |bound| self.runner.count(bound).map(|count| (count - owned).clamp(0, MAX_STOCK));
            if let Some(least) = limit.least.as_ref().map(|least| self.runner.count(least)).transpose()? {
                let needed = ((least - owned).clamp(0, MAX_STOCK) + pack - 1) / pack;
                offer.needed = std::cmp::max_by_key(offer.needed, (needed, limit.says.as_ref()), |(packs, _)| *packs);
                offer.spare = offer.spare.min(owned.saturating_sub(least).max(0) / pack);
            }
            if let Some(most) = limit.most.as_ref().map(above_owned).transpose()? {
                offer.allowed =
                    std::cmp::min_by_key((most / pack, limit.says.as_ref()), offer.allowed, |(packs, _)| *packs);
            }
        }
        // Nothing is required that cannot be had, or a poor party would be trapped in the store.
        let mut spare = self.cash();
        for offer in &mut offers {
            offer.needed.0 = offer.needed.0.min(offer.most(spare));
            spare -= offer.price.times(offer.needed.0);
        }
        let reserved = self.cash() - spare;
        for offer in &mut offers {
            offer.kept_back = reserved - offer.price.times(offer.needed.0);
        }
        Ok(offers)
    }

    pub fn goods(&self) -> GameResult<Goods> {
        let content = self.content();
        let language = self.language();
        let cash = self.cash();
        let row = |offer: &Offer| {
            let item = offer.item;
            GoodsRow {
                id: offer.id.to_owned(),
                heading: item.heading.clone(),
                name: item.name(offer.id),
                price: offer.price.format(&content.spec.units.currency, language),
                pays: offer.pays.map(|pays| pays.format(&content.spec.units.currency, language)),
                per: offer.per(language),
                owned: item.unit.counted(offer.owned, language),
                most: offer.packs(offer.most(cash), language),
                needed: offer.needed.0,
            }
        };
        let rows = self.offers()?.iter().map(row).collect();
        let bill = self.run_state().bill.unwrap_or(0);
        let mut panel = self.panel(&content.spec.store.lines, &content.spec.store.warnings)?;
        let money = [(tr!(language, "label-cash"), cash), (tr!(language, "label-bill"), bill)];
        panel.lines.splice(0..0, money.map(|(label, cents)| Figure::new(label, content.money_text(cents))));
        Ok(Goods { rows, panel })
    }
}
