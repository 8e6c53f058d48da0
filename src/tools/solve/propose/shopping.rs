//! Other shopping lists.

use super::Proposer;
use crate::engine::world::inventory::MAX_STOCK;
use crate::tools::solve::catalogue::QuestionFacts;
use crate::tools::solve::game::GameRecord;
use crate::tools::solve::strategy::{Change, Edit, LISTS, Purchase, SELL_PROMPT, STORE_PROMPT, Situation};
use crate::tools::stats::rounded;

/// Factors for a stock, each with its weight. A bold step shows its worth in fewer games than a timid one.
const CUTS: [(f64, f64); 3] = [(0.0, 5.0), (0.5, 3.0), (0.75, 1.5)];
const RISES: [(f64, f64); 3] = [(1.35, 1.5), (2.0, 2.0), (4.0, 1.0)];
const SURPLUS_WEIGHT: f64 = 12.0;
/// How much likelier a rise is to pay if the item has run out in every lost game.
const SHORTAGE_BOOST: f64 = 8.0;
const RESERVE_SHARES: [f64; 4] = [0.0, 0.04, 0.12, 0.3];
const RESERVE_WEIGHT: f64 = 1.5;
const ORDER_WEIGHT: f64 = 1.0;
const UNLOCKING_WEIGHT: f64 = 4.0;
/// The shares of a stock that are kept when the rest is sold.
const KEPT_SHARES: [f64; 3] = [0.0, 0.5, 0.8];
const SELLING_WEIGHT: f64 = 3.0;

/// What the baseline's games did with an item.
struct ItemUse {
    /// How much was never touched, in nearly every game.
    surplus: i64,
    /// The share of the lost games that ended with none.
    shortage: f64,
}

impl Proposer<'_> {
    pub(super) fn propose_purchases(&mut self) {
        if !self.survey.catalogue.questions.contains_key(STORE_PROMPT) {
            return;
        }
        for purchase in &self.strategy.purchases {
            let usage = self.usage(purchase);
            let reached = self.reached(purchase);
            let boost = 1.0 + SHORTAGE_BOOST * usage.shortage;
            for (factor, weight) in CUTS.into_iter().chain(RISES.map(|(factor, weight)| (factor, weight * boost))) {
                // A stock that was never reached is no measure to cut from.
                let from = |list: usize| if factor < 1.0 { reached[list] } else { purchase.up_to[list] };
                let edits = LISTS.map(|list| self.scaled(purchase, list, from(list), factor));
                for edit in &edits {
                    self.add(weight, edit.clone());
                }
                // What is saved at the start would otherwise be spent on the same thing at the next store.
                self.add(weight, Change(edits.into()));
            }
            if usage.surplus > 0 {
                let edits = LISTS.map(|list| self.scaled(purchase, list, (reached[list] - usage.surplus).max(0), 1.0));
                self.add(SURPLUS_WEIGHT, Change(edits.into()));
            }
            self.add(ORDER_WEIGHT, Edit::BuyLast { item: purchase.item });
            if reached != purchase.up_to {
                self.add(ORDER_WEIGHT, Edit::BuyFirst { item: purchase.item });
            }
            self.propose_unlocking(purchase.item);
            self.propose_selling(purchase);
        }
        for list in LISTS {
            for share in RESERVE_SHARES {
                let cents = rounded(share * self.survey.catalogue.cash_at_the_store as f64) as i64;
                self.add(RESERVE_WEIGHT, Edit::Reserve { list, cents });
            }
        }
    }

    /// A sale alone, and with the answers that the cash might then pay for.
    fn propose_selling(&mut self, purchase: &Purchase) {
        if self.survey.catalogue.option(SELL_PROMPT, &purchase.id).is_none() {
            return;
        }
        let item = purchase.item;
        let at_stores = self.seen.values().flatten().filter(|situation| !situation.prices.is_empty());
        let most = at_stores.map(|situation| situation.numbers[item]).fold(0.0, f64::max);
        self.add(SELLING_WEIGHT, Edit::Sell { item, keep: None });
        for share in KEPT_SHARES {
            let keep = rounded(most * share) as i64;
            let mut edits = vec![Edit::Sell { item, keep: Some(keep) }];
            for list in LISTS.into_iter().filter(|list| purchase.up_to[*list] > keep) {
                edits.push(Edit::Stock { item, list, up_to: keep.max(self.survey.least_of(item, list)) });
            }
            self.add(SELLING_WEIGHT, Change(edits.clone()));
            edits.extend(self.answers_that_need_cash());
            self.add(SELLING_WEIGHT, Change(edits));
        }
    }

    /// The options that have only ever been on offer with more cash than the least at their question.
    fn answers_that_need_cash(&self) -> Vec<Edit> {
        let edit = |(question, facts): (&str, &QuestionFacts)| {
            let (option, _) = facts.options.iter().find(|(_, option)| option.least_cash > facts.least_cash)?;
            Some(self.ranked(question, option, 0))
        };
        self.survey.catalogue.decisions().filter_map(edit).collect()
    }

    /// For each list, as much of its stock of an item as the party was ever able to buy.
    fn reached(&self, purchase: &Purchase) -> [i64; 2] {
        LISTS.map(|list| {
            let in_the_store =
                self.seen.get(STORE_PROMPT).into_iter().flatten().filter(|situation| situation.list() == list);
            let stocks = in_the_store.map(|situation| situation.numbers[purchase.item] as i64);
            stocks.max().unwrap_or(i64::MAX).min(purchase.up_to[list])
        })
    }

    fn usage(&self, purchase: &Purchase) -> ItemUse {
        let stock = |situation: &Situation| situation.numbers[purchase.item] as i64;
        let lowest = |game: &GameRecord| {
            let on_the_way = game.situations.iter().filter(|situation| situation.travelled > 0);
            on_the_way.map(stock).fold(game.stocks[purchase.item], i64::min)
        };
        let mut lows: Vec<i64> = self.games.iter().map(lowest).collect();
        lows.sort_unstable();
        let lost: Vec<&GameRecord> = self.games.iter().filter(|game| !game.is_won).collect();
        let ran_out = lost.iter().filter(|game| game.stocks[purchase.item] == 0).count();
        let shortage = if purchase.up_to == [0; 2] { 0.0 } else { ran_out as f64 / lost.len().max(1) as f64 };
        ItemUse { surplus: lows[lows.len() / 16], shortage }
    }

    fn scaled(&self, purchase: &Purchase, list: usize, present: i64, factor: f64) -> Edit {
        let packs = (present as f64 / purchase.pack as f64).ceil();
        let packs = match present {
            0 if factor > 1.0 => (self.modest_stock(purchase) / purchase.pack) as f64 * (factor - 1.0),
            _ => packs * factor,
        };
        let packs = if factor >= 1.0 { rounded(packs).ceil() } else { rounded(packs).floor() };
        let most = self.most_of(purchase.item);
        let up_to =
            (packs as i64).saturating_mul(purchase.pack).min(most).max(self.survey.least_of(purchase.item, list));
        Edit::Stock { item: purchase.item, list, up_to }
    }

    /// What a twentieth of the cash buys, and at least one pack.
    pub(super) fn modest_stock(&self, purchase: &Purchase) -> i64 {
        let item = &self.features.content.spec.items[purchase.item];
        let price = item.price.as_ref().map_or(1, |price| price.0.max(1));
        let packs = rounded((self.survey.catalogue.cash_at_the_store / 20 / price).max(1) as f64) as i64;
        packs.saturating_mul(purchase.pack).min(self.most_of(purchase.item))
    }

    fn most_of(&self, item: usize) -> i64 {
        self.features.content.spec.items[item].max.map_or(MAX_STOCK, |max| max.0)
    }

    /// The edits that put this much of an item on each list that has less, and that get it bought if the cash has
    /// been running out first.
    pub(super) fn at_least(&self, item: usize, stock: i64) -> Vec<Edit> {
        let Some(purchase) = self.strategy.purchases.iter().find(|purchase| purchase.item == item) else {
            return Vec::new();
        };
        let stock = stock.min(self.most_of(item));
        let short = LISTS.into_iter().filter(|list| purchase.up_to[*list] < stock);
        let mut edits: Vec<Edit> = short.map(|list| Edit::Stock { item, list, up_to: stock }).collect();
        if self.reached(purchase)[0] < stock {
            edits.push(Edit::BuyFirst { item });
        }
        edits
    }

    /// An item, with every option that it opens.
    fn propose_unlocking(&mut self, item: usize) {
        let mut edits = Vec::new();
        let mut enough = 0;
        for (question, facts) in self.survey.catalogue.decisions() {
            let opened = facts.options.iter().find_map(|(id, option)| {
                let (_, least) = facts.needs(option).find(|(needed, _)| *needed == item)?;
                Some((id, least))
            });
            if let Some((option, least)) = opened {
                edits.push(self.ranked(question, option, 0));
                enough = enough.max(least);
            }
        }
        let purchases = self.at_least(item, enough);
        if !purchases.is_empty() {
            self.add(UNLOCKING_WEIGHT, Change([purchases, edits].concat()));
        }
    }
}
