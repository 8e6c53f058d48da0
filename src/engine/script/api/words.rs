//! Numbers and lists as they read in a sentence.

use std::collections::HashSet;

use rhai::{Array, Dynamic};
use unicode_width::UnicodeWidthStr;

use super::registry::Api;
use crate::engine::base::text;
use crate::engine::script::convert::{Number, Words, as_whole, display, id_of, texts_of};

pub fn register(api: &mut Api) {
    api.readable::<Array>();
    api.readable::<rhai::Map>();
    functions! { api, host;
        /// Rounds to the nearest whole number, half up.
        looks whole(number: f64) -> i64 { as_whole((number + 0.5).floor()).ok_or("the number is too large")? }
        /// The number, or `low` or `high` if it lies beyond one.
        looks clamp(number: Number, low: Number, high: Number) -> Dynamic {
            if number.size < low.size { low.given } else if number.size > high.size { high.given } else { number.given }
        }
        /// `1600` as `1,600`.
        looks commas(number: i64) -> String { host.content.language().number(number) }
        /// `0.4` as `40%`.
        looks percent(fraction: f64) -> String { host.content.language().percent(fraction) }
        /// `plural(3, "day", "days")` is `3 days`.
        looks plural(count: i64, one: Words, many: Words) -> String { host.content.language().counted(count, &one.0, &many.0) }
        /// `["a", "b", "c"]` as `a, b and c`. Members and stops read as their names.
        looks listing(things: Array) -> String {
            host.content.language().and(&texts_of(&things, host, display)?)
        }
        /// The same, with another word than `and`. `"or"` is put into the scenario's language.
        looks listing(things: Array, joint: Words) -> String {
            let texts = texts_of(&things, host, display)?;
            if joint.0 == "or" { host.content.language().or(&texts) } else { text::listing(&texts, &joint.0) }
        }
        /// The entries of a list that a second list does not have. It is quick however long they are.
        looks except(things: Array, others: Array) -> Array {
            let others: HashSet<String> = others.iter().map(|other| id_of(other, host)).collect();
            things.into_iter().filter(|thing| !others.contains(&id_of(thing, host))).collect::<Array>()
        }
        /// `otter` as `an otter`, and `hare` as `a hare`, by its spelling alone.
        looks with_article(noun: Words) -> String { host.content.language().with_article(&noun.0) }
        /// Whether two values read alike, leaving aside case, accents, spacing and punctuation.
        looks reads_as(one: Words, other: Words) -> bool {
            let is_negative = |words: &Words| words.0.trim_start().starts_with('-');
            text::id_for(&text::folded(&one.0)) == text::id_for(&text::folded(&other.0)) && is_negative(&one) == is_negative(&other)
        }
        /// Whether a typed answer counts as the key. It forgives [a short list](spreadsheets.md#typed-answers) of things.
        looks is_same_answer(typed: Words, key: Words) -> bool { host.content.language().is_same_answer(&typed.0, &key.0) }
        /// The text with a capital first letter.
        looks capitalised(words: Words) -> String { text::capitalised(&words.0) }
        /// The text cut or padded to exactly this many columns, for a picture.
        looks centred(words: Words, width: i64) -> String {
            let width = width.clamp(0, 200) as usize;
            let mut line: String = text::one_line(&words.0).chars().take(2 * width).collect();
            while line.width() > width {
                line.pop();
            }
            let spare = width - line.width();
            format!("{}{line}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
        }
    }
}
