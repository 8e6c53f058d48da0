//! Dates as authors write them.

use super::{COMMON_ERA_WORD, COUNT_WORD, Date, MONTHS};
use crate::engine::base::text::{capitalised, excerpt, folded, is_digits, parse_whole};
use crate::engine::language::Language;

/// Only words for a day: `May 1` and `Week 1` must not pass for counts.
const DAY_WORDS: [&str; 5] = ["day", "sol", "night", "dia", "noche"];

/// Without their dots and spaces, each with the sign of its years.
const ERAS: [(&str, i64); 9] =
    [("bc", -1), ("bce", -1), ("ac", -1), ("adec", -1), ("aec", -1), ("ad", 1), ("ce", 1), ("dc", 1), ("ec", 1)];

/// The month that a name, or three letters or more of it, stands for.
fn month_number(name: &str) -> Option<i64> {
    let start = name.to_lowercase();
    let found = MONTHS.iter().position(|month| month.to_lowercase().starts_with(&start))?;
    if start.len() >= 3 { Some(found as i64 + 1) } else { None }
}

/// The word and the number of `Sol 12`.
fn split_count(text: &str) -> Option<(&str, i64)> {
    let (word, number) = text.trim().split_at(text.trim().find(|c: char| c.is_ascii_digit())?);
    let word = word.trim_end();
    if DAY_WORDS.contains(&folded(word).as_str()) { Some((word, parse_whole(number)?)) } else { None }
}

/// The numbers and month names, and all other letters run together, which should name an era.
fn split_era(text: &str) -> (Vec<&str>, String) {
    let (mut parts, mut era) = (Vec::new(), String::new());
    for part in text.split(|c: char| "-/.,".contains(c) || c.is_whitespace()).filter(|part| !part.is_empty()) {
        let letters =
            if month_number(part).is_some() { "" } else { part.trim_start_matches(|c: char| c.is_ascii_digit()) };
        parts.extend(part.strip_suffix(letters).filter(|rest| !rest.is_empty()));
        era += &letters.to_lowercase();
    }
    (parts, era)
}

fn has_a_negative_number(text: &str) -> bool {
    let mut unsigned = text.split([' ', ',', '/']).filter_map(|word| word.strip_prefix(['-', '−', '–']));
    unsigned.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

impl Date {
    /// Reads a count such as `Day 12` or `Sol 12`, or a date of the calendar.
    pub fn parse(text: &str) -> Result<Self, String> {
        split_count(text).map_or_else(|| Self::parse_calendar(text), |(_, day)| Self::counted(day))
    }

    /// Reads `2001-03-28`, `March 28, 2001`, `28 Mar 2001` or `March 15, 44 BC`. Day and month as numbers before the
    /// year are taken only where they can be read one way alone.
    pub fn parse_calendar(text: &str) -> Result<Self, String> {
        let shown = excerpt(text);
        let unreadable = || {
            format!("`{shown}` is not a date; write it as year-month-day, as `March 15, 44 BC`, or as a count: `Day 1`")
        };
        if has_a_negative_number(text) {
            // To ISO 8601 the year -218 is 219 BC, and to most people it is 218 BC.
            return Err(format!("`{shown}` is ambiguous: write a year BC with no minus sign, as in `March 15, 44 BC`"));
        }
        let (parts, era) = split_era(text);
        let sign = ERAS.iter().find(|(name, _)| *name == era).map(|(_, sign)| *sign);
        let [first, second, third] = parts[..] else { return Err(unreadable()) };
        if sign.is_none() && !era.is_empty() {
            return Err(unreadable());
        }
        let number = |part: &str| part.parse::<i64>().map_err(|_| unreadable());
        let date = |year: &str, month, day| Self::new(number(year)? * sign.unwrap_or(1), month, day);
        let is_clearly_a_year =
            |part: &str| is_digits(part) && (part.len() == 4 || (part.len() == 3 && sign.is_some()));
        if is_clearly_a_year(first) {
            return date(first, month_number(second).map_or_else(|| number(second), Ok)?, number(third)?);
        }
        match (month_number(first), month_number(second)) {
            (Some(_), _) | (_, Some(_)) if sign.is_none() && is_digits(third) && third.len() < 4 => {
                Err(format!("`{shown}` is ambiguous: write the year in full, or as `{third} BC` or `{third} AD`"))
            }
            (Some(month), _) => date(third, month, number(second)?),
            (_, Some(month)) => date(third, month, number(first)?),
            _ if !is_clearly_a_year(third) => Err(unreadable()),
            _ => match (number(first)?, number(second)?) {
                (a, b) if a > 12 || b > 12 || a == b => date(third, a.min(b), a.max(b)),
                (a, b) => {
                    let (one, other) = (date(third, a, b)?, date(third, b, a)?);
                    Err(format!(
                        "`{shown}` is ambiguous: write {one} for {}, or {other} for {}",
                        one.format("Month d", Language::english()),
                        other.format("Month d", Language::english())
                    ))
                }
            },
        }
    }

    /// The pattern that shows dates the way that this one is written: with its word for a day, or with BCE and CE.
    pub fn pattern_like(text: &str, usual: String) -> String {
        match split_count(text) {
            Some((word, _)) => format!("{} {COUNT_WORD}", capitalised(word)),
            None if matches!(split_era(text).1.as_str(), "bce" | "ce" | "aec" | "ec") => {
                format!("{usual} {COMMON_ERA_WORD}")
            }
            None => usual,
        }
    }
}
