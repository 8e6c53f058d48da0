//! Money, always as whole cents.

use crate::engine::base::text::{commas, excerpt, is_digits, parse_whole};
use crate::engine::language::Language;

pub const MAX_CENTS: i64 = 100_000_000_000_000;
pub const NO_MONEY: &str = "this trail has no money; give it `start.cash` first";
pub const SIGNS: [char; 4] = ['$', '£', '€', '¥'];

/// Reads `1600`, `$1,600`, `0.5` or `-$2.50`.
pub fn parse(text: &str) -> Result<i64, String> {
    let shown = excerpt(text);
    let bare = text.replacen(SIGNS, "", 1);
    let bare = bare.trim();
    let size = bare.strip_prefix('-').unwrap_or(bare).trim_start();
    let (whole, fraction) = size.split_once('.').unwrap_or((size, "0"));
    let units = if whole.is_empty() && size.contains('.') { Some(0) } else { parse_whole(whole) };
    let units = match units {
        Some(units) if is_digits(fraction) && !whole.starts_with('-') => units,
        _ => return Err(format!("`{shown}` is not an amount of money; write it like 1,600 or 0.50")),
    };
    if fraction.len() > 2 {
        return Err(format!("`{shown}` has more than two decimals; money is whole cents, and thousands take a comma"));
    }
    let cents: i64 = format!("{fraction:0<2}").parse().unwrap_or(0);
    match units.saturating_mul(100).saturating_add(cents) {
        total if total > MAX_CENTS => Err(format!("`{shown}` is more money than the game can hold")),
        total => Ok(if bare.starts_with('-') { -total } else { total }),
    }
}

/// `$1,600.00`, as [`parse`] reads it.
pub fn format(cents: i64, sign: &str) -> String {
    let minus = if cents < 0 { "-" } else { "" };
    format!("{minus}{sign}{}.{:02}", commas((cents / 100).abs()), (cents % 100).abs())
}

/// A price with a store's rate applied. It is kept exact, so that a purchase is rounded only once.
#[derive(Debug, Clone, Copy)]
pub struct Price {
    ten_thousandths_of_a_cent: i128,
}

impl Price {
    const SCALE: i128 = 10_000;

    pub fn new(cents: i64, rate: f64) -> Self {
        let rate = (rate * Self::SCALE as f64).round() as i64;
        Self { ten_thousandths_of_a_cent: i128::from(cents) * i128::from(rate) }
    }

    /// The cost of so many, rounded half up.
    pub fn times(self, quantity: i64) -> i64 {
        let exact = self.ten_thousandths_of_a_cent.saturating_mul(quantity.into());
        i64::try_from(exact.saturating_add(Self::SCALE / 2) / Self::SCALE).unwrap_or(i64::MAX)
    }

    /// What a store pays, if it buys at this share. It is never above the whole cents of its own price, since a
    /// small purchase may be rounded down to those.
    pub fn buying_price(self, share: f64) -> Self {
        let exact = self.ten_thousandths_of_a_cent;
        let share = (share * Self::SCALE as f64).round() as i128;
        Self { ten_thousandths_of_a_cent: (exact.saturating_mul(share) / Self::SCALE).min(exact - exact % Self::SCALE) }
    }

    /// What so many fetch, rounded down.
    pub fn proceeds(self, quantity: i64) -> i64 {
        i64::try_from(self.ten_thousandths_of_a_cent.saturating_mul(quantity.into()) / Self::SCALE).unwrap_or(i64::MAX)
    }

    /// The largest quantity that these cents pay for.
    pub fn max_quantity_for(self, cents: i64) -> i64 {
        let budget = i128::from(cents.max(0)) * Self::SCALE + Self::SCALE / 2 - 1;
        let most = budget.checked_div(self.ten_thousandths_of_a_cent);
        most.and_then(|most| i64::try_from(most).ok()).unwrap_or(i64::MAX)
    }

    /// With a third decimal where the price has one: `$0.625`.
    pub fn format(self, sign: &str, language: &Language) -> String {
        let tenths = self.times(10);
        language.money(tenths / 10, tenths % 10, sign)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases;

    #[test]
    fn money_is_read_as_people_write_it() {
        for (text, cents) in
            [("$1,600", 160_000), ("0.5", 50), (".05", 5), ("-$2.50", -250), ("$ 3", 300), ("4 €", 400)]
        {
            assert_eq!(parse(text), Ok(cents), "{text}");
        }
        for text in ["", "$", "0,50", "1.600", "0.125", "--1", "ten", "99999999999999999"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_purchase_is_rounded_once_half_up() {
        let price = Price::new(50, 1.25);
        assert_eq!((price.times(3), price.format("$", Language::english()).as_str()), (188, "$0.625"));
        assert_eq!((price.max_quantity_for(188), price.max_quantity_for(187)), (3, 2));
        assert_eq!(Price::new(0, 1.0).max_quantity_for(0), i64::MAX);
    }

    #[test]
    fn any_amount_reads_back_as_it_is_shown() {
        for cents in edge_cases::texts(20_000).iter().filter_map(|text| parse(text).ok()) {
            assert_eq!(parse(&format(cents, "$")), Ok(cents));
        }
    }
}
