//! A number with its unit, as people write one.

use crate::engine::base::text::{is_digits, parse_whole};
use crate::tools::table::{Cell, Stored, WORDS};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LengthUnit {
    Miles,
    Kilometres,
    Feet,
    Metres,
}

impl LengthUnit {
    /// The unit of distance that a heading or a title names, if it names just one.
    pub fn named_in(text: &str) -> Option<Self> {
        match (WORDS.miles.are_in(text), WORDS.kilometres.are_in(text)) {
            (true, false) => Some(Self::Miles),
            (false, true) => Some(Self::Kilometres),
            _ => None,
        }
    }

    pub fn of_word(word: &str) -> Option<Self> {
        if word == "'" {
            return Some(Self::Feet);
        }
        if !word.trim_end_matches('.').chars().all(char::is_alphabetic) {
            return None;
        }
        let place = [&WORDS.miles, &WORDS.kilometres, &WORDS.feet, &WORDS.metres].iter().position(|all| all.has(word));
        Some([Self::Miles, Self::Kilometres, Self::Feet, Self::Metres][place?])
    }

    pub fn is_for_depth(self) -> bool {
        matches!(self, Self::Feet | Self::Metres)
    }

    /// Of a unit of distance.
    pub fn name(self) -> &'static str {
        if self == Self::Miles { "miles" } else { "km" }
    }

    pub fn convert(self, amount: f64, to: Self) -> f64 {
        if self == to { amount } else { amount * self.metres() / to.metres() }
    }

    fn metres(self) -> f64 {
        match self {
            Self::Miles => 1609.344,
            Self::Kilometres => 1000.0,
            Self::Feet => 0.3048,
            Self::Metres => 1.0,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Measurement<'a> {
    pub numeral: &'a str,
    pub unit: Option<LengthUnit>,
    /// A workbook's own number, which leaves no doubt of what a point or a comma means.
    stored: Option<f64>,
}

impl<'a> Measurement<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        match text.split_once(' ').filter(|(first, _)| first.len() < 15 && first.starts_with(char::is_alphabetic)) {
            Some((first, rest)) if WORDS.roughly.has(first) => Self::after_its_word(rest),
            // As in `Mile 40`.
            Some((first, rest)) => Some(Self {
                unit: Some(LengthUnit::of_word(first).filter(|unit| !unit.is_for_depth())?),
                ..Self::after_its_word(rest).filter(|figure| figure.unit.is_none())?
            }),
            None => Self::after_its_word(text),
        }
    }

    fn after_its_word(text: &'a str) -> Option<Self> {
        let text = text.trim_start_matches('~');
        let sign = usize::from(text.starts_with(['-', '+']));
        let length = text[sign..].find(|c: char| !c.is_ascii_digit() && !" .,".contains(c));
        let (numeral, word) = text.split_at(length.map_or(text.len(), |length| sign + length));
        if !numeral.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let unit = if word.is_empty() { None } else { Some(LengthUnit::of_word(word)?) };
        Some(Self { numeral: numeral.trim(), unit, stored: None })
    }

    pub fn of_cell(cell: &'a Cell) -> Option<Self> {
        let figure = Self::parse(&cell.text)?;
        match cell.stored {
            Stored::Number(number) => Some(Self { stored: Some(number), ..figure }),
            Stored::Text => Some(figure),
            Stored::Date | Stored::Fault(_) => None,
        }
    }

    pub fn is_a_depth(self) -> bool {
        self.unit.is_some_and(LengthUnit::is_for_depth)
    }

    /// The decimal mark of whoever wrote this, if it shows: `2,5` and `1.200.000` have a comma, but `1,200` could have either.
    pub fn decimal_mark(self) -> Option<char> {
        match (self.stored, self.with_decimal_mark('.'), self.with_decimal_mark(',')) {
            (None, Some(_), None) => Some('.'),
            (None, None, Some(_)) => Some(','),
            _ => None,
        }
    }

    /// With no decimal mark known, `1,200` is twelve hundred, and `1.200` has no value.
    pub fn value(self, decimal_mark: Option<char>) -> Option<f64> {
        if self.stored.is_some() {
            return self.stored;
        }
        match self.decimal_mark().or(decimal_mark) {
            Some(mark) => self.with_decimal_mark(mark),
            None => parse_whole(self.numeral).map(|whole| whole as f64),
        }
    }

    fn with_decimal_mark(self, mark: char) -> Option<f64> {
        let (whole, fraction) = self.numeral.split_once(mark).unwrap_or((self.numeral, "0"));
        let size = if whole.is_empty() { 0 } else { parse_whole(&whole.replace('.', ","))?.abs() };
        let sign = if whole.starts_with('-') { "-" } else { "" };
        if is_digits(fraction) { format!("{sign}{size}.{fraction}").parse().ok() } else { None }
    }
}

pub fn is_figure(text: &str) -> bool {
    Measurement::parse(text).is_some()
}
