//! Days: of the calendar, AD or BC, or of a plain count.

mod parse;

use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::engine::language::{Language, tr};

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

const MAX_YEAR: i64 = 9999;
const MAX_COUNT: i64 = 999_999;
/// In a pattern, the number of a counted day.
pub const COUNT_WORD: &str = "n";
/// In a pattern, it asks for BCE and CE in place of BC and AD.
pub const COMMON_ERA_WORD: &str = "CE";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Date {
    Calendar(NaiveDate),
    /// As in `Day 12`.
    Count(i32),
}

impl Default for Date {
    fn default() -> Self {
        Self::Calendar(NaiveDate::default())
    }
}

/// chrono has a year 0, which is 1 BC.
fn year_of(date: NaiveDate) -> i64 {
    i64::from(date.year()) - i64::from(date.year() < 1)
}

impl Date {
    pub const PATTERN_WORDS: [&str; 7] = ["yyyy", "mm", "dd", "d", "Month", "Mon", COMMON_ERA_WORD];

    /// A year BC is negative: -218 is 218 BC.
    pub fn new(year: i64, month: i64, day: i64) -> Result<Self, String> {
        if year == 0 {
            return Err("there is no year 0: 1 BC is followed by AD 1".into());
        }
        if !(-MAX_YEAR..=MAX_YEAR).contains(&year) {
            return Err(format!("the year must be from 1 to {MAX_YEAR}, not {}", year.unsigned_abs()));
        }
        if !(1..=12).contains(&month) {
            return Err(format!("there is no month {month}"));
        }
        let day_number = u32::try_from(day).unwrap_or(0);
        let date = NaiveDate::from_ymd_opt(year as i32 + i32::from(year < 0), month as u32, day_number);
        let era = if year < 0 { " BC" } else { "" };
        date.map(Self::Calendar)
            .ok_or_else(|| format!("{} {}{era} has no day {day}", MONTHS[month as usize - 1], year.abs()))
    }

    pub fn counted(day: i64) -> Result<Self, String> {
        if !(-MAX_COUNT..=MAX_COUNT).contains(&day) {
            return Err(format!("days are counted up to {MAX_COUNT}"));
        }
        Ok(Self::Count(day as i32))
    }

    pub fn is_count(self) -> bool {
        matches!(self, Self::Count(_))
    }

    /// Refuses a date of another kind than `start`, since the two could not be compared.
    pub fn check_kind(self, start: Self) -> Result<(), String> {
        match (start.is_count(), self.is_count()) {
            (true, false) => Err(format!("this trail counts its days from `{start}`, and `{self}` is of the calendar")),
            (false, true) => Err(format!("this trail goes by the calendar from `{start}`, and `{self}` is a count")),
            _ => Ok(()),
        }
    }

    fn calendar(self) -> Result<NaiveDate, String> {
        match self {
            Self::Calendar(date) => Ok(date),
            Self::Count(_) => Err(format!("`{self}` has no month or year; `.day` gives its number")),
        }
    }

    /// Negative for BC.
    pub fn year(self) -> Result<i64, String> {
        self.calendar().map(year_of)
    }

    pub fn month(self) -> Result<i64, String> {
        Ok(self.calendar()?.month().into())
    }

    /// Of the month, or of the count.
    pub fn day(self) -> i64 {
        match self {
            Self::Calendar(date) => date.day().into(),
            Self::Count(day) => day.into(),
        }
    }

    pub fn days_in_month(self) -> Result<i64, String> {
        Ok(self.calendar()?.num_days_in_month().into())
    }

    pub fn plus_days(self, days: i64) -> Result<Self, String> {
        let Self::Calendar(date) = self else { return Self::counted(self.day().saturating_add(days)) };
        TimeDelta::try_days(days)
            .and_then(|delta| date.checked_add_signed(delta))
            .filter(|date| year_of(*date).abs() <= MAX_YEAR)
            .map(Self::Calendar)
            .ok_or_else(|| format!("{days} days from {self} is outside the years {MAX_YEAR} BC to AD {MAX_YEAR}"))
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        let number = |date| match date {
            Self::Calendar(date) => i64::from(date.num_days_from_ce()),
            Self::Count(day) => day.into(),
        };
        number(self) - number(earlier)
    }

    /// Fills in the [`Self::PATTERN_WORDS`] of a pattern such as `mm-dd-yyyy`, or the [`COUNT_WORD`] of `Day n`.
    pub fn format(self, pattern: &str, language: &Language) -> String {
        let has = |word| pattern_words(pattern).any(|other| other == word);
        let date = match self {
            // A grave may be older than its trail's kind of date.
            _ if self.is_count() != has(COUNT_WORD) => return self.to_string(),
            Self::Count(day) => return fill_in(pattern, |word| (word == COUNT_WORD).then(|| day.to_string())),
            Self::Calendar(date) => date,
        };
        let year = year_of(date);
        let month = &language.months()[date.month0() as usize];
        let text = fill_in(pattern, |word| match word {
            "yyyy" if has("mm") => Some(format!("{:04}", year.abs())),
            "yyyy" => Some(year.abs().to_string()),
            "mm" => Some(format!("{:02}", date.month())),
            "dd" => Some(format!("{:02}", date.day())),
            "d" => Some(date.day().to_string()),
            "Month" => Some(month.clone()),
            "Mon" => Some(month.chars().take(3).collect()),
            COMMON_ERA_WORD if year < 0 => Some(tr!(language, "era-bce")),
            COMMON_ERA_WORD => Some(tr!(language, "era-ce")),
            _ => None,
        });
        match year {
            _ if has(COMMON_ERA_WORD) || !has("yyyy") => text,
            ..0 => tr!(language, "date-bc", date = text),
            ..1000 if !has("mm") => tr!(language, "date-ad", date = text),
            _ => text,
        }
    }
}

pub fn pattern_words(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split(is_pattern_gap).filter(|word| !word.is_empty())
}

/// Chinese and Japanese put their words right beside the numbers.
fn is_pattern_gap(c: char) -> bool {
    !c.is_lowercase() && !c.is_uppercase()
}

fn fill_in(pattern: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut text = String::new();
    for piece in pattern.split_inclusive(is_pattern_gap) {
        let word = piece.trim_end_matches(is_pattern_gap);
        text += value_of(word).as_deref().unwrap_or(word);
        text += &piece[word.len()..];
    }
    text
}

/// The form that is stored, and that programs get: `1847-03-28`, `0218-10-20 BC` or `Day 12`.
impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Calendar(date) if date.year() < 1 => {
                write!(f, "{:04}-{:02}-{:02} BC", -year_of(date), date.month(), date.day())
            }
            Self::Calendar(date) => date.fmt(f),
            Self::Count(day) => write!(f, "Day {day}"),
        }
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
