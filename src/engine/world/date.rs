//! Days of the calendar.

use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::engine::base::text::{excerpt, is_digits};
use crate::engine::language::Language;

/// As an author writes them, in a scenario of any language.
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The month that a name, or three letters or more of it, stands for.
fn month_number(name: &str) -> Option<i64> {
    let start = name.trim_end_matches('.').to_lowercase();
    let found = MONTHS.iter().position(|month| month.to_lowercase().starts_with(&start))?;
    if start.len() >= 3 { Some(found as i64 + 1) } else { None }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(NaiveDate);

impl Date {
    pub fn new(year: i64, month: i64, day: i64) -> Result<Self, String> {
        if !(1..=9999).contains(&year) {
            return Err(format!("the year must be from 1 to 9999, not {year}"));
        }
        if !(1..=12).contains(&month) {
            return Err(format!("there is no month {month}"));
        }
        let day_number = u32::try_from(day).unwrap_or(0);
        let date = NaiveDate::from_ymd_opt(year as i32, month as u32, day_number);
        date.map(Self).ok_or_else(|| format!("{} {year} has no day {day}", MONTHS[month as usize - 1]))
    }

    /// Reads `2001-03-28`, `March 28, 2001` or `28 Mar 2001`. Day and month as numbers before the
    /// year are taken only where they can be read one way alone.
    pub fn parse(text: &str) -> Result<Self, String> {
        let unreadable = || format!("`{}` is not a date; write it as year-month-day", excerpt(text));
        let parts: Vec<&str> = text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty()).collect();
        let [first, second, third] = parts[..] else { return Err(unreadable()) };
        let number = |part: &str| match part.parse::<i64>() {
            Ok(number) if is_digits(part) => Ok(number),
            _ => Err(unreadable()),
        };
        if first.len() == 4 && is_digits(first) {
            return Self::new(number(first)?, month_number(second).map_or_else(|| number(second), Ok)?, number(third)?);
        }
        if third.len() != 4 {
            return Err(unreadable());
        }
        let year = number(third)?;
        match (month_number(first), month_number(second)) {
            (Some(month), _) => Self::new(year, month, number(second)?),
            (_, Some(month)) => Self::new(year, month, number(first)?),
            _ => match (number(first)?, number(second)?) {
                (a, b) if a > 12 || b > 12 || a == b => Self::new(year, a.min(b), a.max(b)),
                (a, b) => {
                    let one = Self::new(year, a, b)?;
                    let other = Self::new(year, b, a)?;
                    Err(format!(
                        "`{text}` is ambiguous: write {one} for {}, or {other} for {}",
                        one.format("Month d", Language::english()),
                        other.format("Month d", Language::english())
                    ))
                }
            },
        }
    }

    pub fn year(self) -> i64 {
        self.0.year().into()
    }

    pub fn month(self) -> i64 {
        self.0.month().into()
    }

    pub fn day(self) -> i64 {
        self.0.day().into()
    }

    pub fn days_in_month(self) -> i64 {
        self.0.num_days_in_month().into()
    }

    pub fn plus_days(self, days: i64) -> Result<Self, String> {
        TimeDelta::try_days(days)
            .and_then(|delta| self.0.checked_add_signed(delta))
            .filter(|date| (1..=9999).contains(&date.year()))
            .map(Self)
            .ok_or_else(|| format!("{days} days from {self} is outside the years 1 to 9999"))
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_days()
    }

    pub const PATTERN_WORDS: [&str; 6] = ["yyyy", "mm", "dd", "d", "Month", "Mon"];

    /// Fills in the [`Self::PATTERN_WORDS`] of a pattern such as `mm-dd-yyyy`.
    pub fn format(self, pattern: &str, language: &Language) -> String {
        let name = &language.months()[self.0.month0() as usize];
        let mut text = String::new();
        for piece in pattern.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
            let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
            text += &match word {
                "yyyy" => format!("{:04}", self.year()),
                "mm" => format!("{:02}", self.month()),
                "dd" => format!("{:02}", self.day()),
                "d" => self.day().to_string(),
                "Month" => name.to_owned(),
                "Mon" => name.chars().take(3).collect(),
                other => other.to_owned(),
            };
            text += &piece[word.len()..];
        }
        text
    }
}

impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases;

    #[test]
    fn every_unambiguous_form_gives_the_same_day() {
        for text in ["1847-03-28", "1847/3/28", "March 28, 1847", "28 Mar 1847", "03-28-1847", "28.03.1847"] {
            assert_eq!(Date::parse(text), Date::new(1847, 3, 28), "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_or_impossible_says_why() {
        let error = |text| Date::parse(text).unwrap_err();
        assert_eq!(
            error("03/04/1847"),
            "`03/04/1847` is ambiguous: write 1847-03-04 for March 4, or 1847-04-03 for April 3"
        );
        assert_eq!(error("1847-04-31"), "April 1847 has no day 31");
        assert!(error("3/28/47").contains("is not a date"));
    }

    #[test]
    fn days_cross_month_ends_leap_days_and_new_year() {
        let after = |text, days| Date::parse(text).unwrap().plus_days(days).unwrap().to_string();
        assert_eq!(after("1847-02-28", 1), "1847-03-01");
        assert_eq!(after("1848-02-28", 1), "1848-02-29");
        assert_eq!(after("1911-12-31", 26), "1912-01-26");
        assert!(Date::default().plus_days(i64::MAX).is_err());
    }

    #[test]
    fn any_date_reads_back_as_it_is_shown() {
        let texts =
            edge_cases::texts_of(&["1847-", "1-", "12-", "28", "1", "0", "March ", "apr ", ", 1847", " ", "/"], 20_000);
        let dates: Vec<Date> =
            [texts, edge_cases::texts(20_000)].concat().iter().filter_map(|text| Date::parse(text).ok()).collect();
        assert!(dates.len() > 10);
        for date in dates {
            for pattern in ["yyyy-mm-dd", "Month d, yyyy", "d Mon yyyy"] {
                assert_eq!(Date::parse(&date.format(pattern, Language::english())), Ok(date));
            }
        }
    }
}
