//! A row's options, and which of them its answer names: by repeating their words, or by their numbers or letters.

use std::collections::HashSet;

use crate::engine::base::prompt::MAX_TEXT_CHARS;
use crate::engine::base::text::{folded, is_digits};
use crate::tools::table::{Layout, Role, Row, WORDS, mark_in};

/// In each of the answers of `France or Napoleon`. A longer text is a sentence.
const MAX_ALTERNATIVE_WORDS: usize = 3;

type Places = Option<Vec<usize>>;

/// For each answer that can only be an option's letter or number, whether it is a number.
pub struct KeyStyles(HashSet<bool>);

impl KeyStyles {
    pub fn of<'a>(rows: impl Iterator<Item = (&'a str, &'a Options)>) -> Self {
        let keys = rows.filter(|(answer, own)| own.by_text(answer).is_none() && own.by_number(answer).is_some());
        Self(keys.map(|(answer, _)| answer.contains(char::is_numeric)).collect())
    }

    /// Where the other rows name options by letters, `1` is no option's number.
    pub fn fits(&self, answer: &str) -> bool {
        self.0.is_empty() || self.0.contains(&answer.contains(char::is_numeric))
    }

    /// What the answer names by its words, and what as a letter or number.
    pub fn read(&self, answer: &str, options: &Options) -> (Places, Places) {
        let by_text = options.by_text(answer);
        let by_number = options.by_number(answer).filter(|_| by_text.is_none() || self.fits(answer));
        (by_text, by_number)
    }
}

/// What a pupil may type for `France or Napoleon`, `France (or Napoleon)` or `Jefferson (third president)`.
pub fn typed_answers(answer: &str) -> Vec<String> {
    let bracketed = answer.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
    let unbracketed = bracketed.map_or(answer.to_owned(), |(head, aside)| format!("{head} {aside}"));
    let words: Vec<&str> = unbracketed.split(' ').collect();
    let parts: Vec<&[&str]> = words.split(|word| matches!(*word, "or" | "o")).collect();
    let is_short = |part: &&[&str]| (1..=MAX_ALTERNATIVE_WORDS).contains(&part.len());
    let is_aside = |text: &str| text.contains(char::is_lowercase) && text.len() > 3;
    match bracketed {
        _ if answer.chars().count() > MAX_TEXT_CHARS => vec![answer.to_owned()],
        Some((head, aside)) if is_aside(aside) && !aside.starts_with("or ") && !aside.starts_with("o ") => {
            vec![head.to_owned(), answer.to_owned()]
        }
        _ if parts.len() > 1 && parts.iter().all(is_short) && !answer.contains([',', '=']) => {
            parts.iter().map(|part| part.join(" ")).collect()
        }
        _ => vec![answer.to_owned()],
    }
}

#[derive(Default)]
pub struct Options {
    /// The empty ones too, since they keep their numbers.
    pub texts: Vec<String>,
    /// The letter or number of each, in lower case. Empty if the sheet gives none.
    marks: Vec<String>,
}

impl Options {
    /// Those in the row's columns of this role. If there is only one column, its cell may list several.
    pub fn of(row: &Row, role: Role, layout: &Layout) -> Self {
        let columns = layout.columns(role);
        let texts: Vec<&str> = columns.iter().map(|column| row.text(*column)).collect();
        if let [column] = columns[..] {
            let written = row.cells.get(column).map_or("", |cell| cell.written.trim());
            let is_list = role == Role::Options || layout.heading(column).ends_with('s');
            let separator = ["\n", "|", ";", " / ", ", "].into_iter().find(|mark| is_list && written.contains(mark));
            let split = separator.map(|mark| Row::new(0, written.split(mark)).texts());
            let unmarked = || Self { texts: split.unwrap_or_else(|| vec![texts[0].to_owned()]), marks: Vec::new() };
            return Self::marked_in(texts[0]).unwrap_or_else(unmarked);
        }
        let marks: Vec<String> =
            columns.iter().filter_map(|column| Some(mark_in(layout.heading(*column))?.1)).collect();
        let are_distinct = marks.iter().collect::<HashSet<_>>().len() == columns.len();
        // `A. Lincoln` is a name, unless the others are lettered on from it.
        let unlettered = |(place, text): (usize, &&str)| match lettered(text) {
            None if text.is_empty() => Some(String::new()),
            own => own.filter(|own| own.0 == place).map(|own| own.1.to_owned()),
        };
        let unlettered: Option<Vec<String>> = texts.iter().enumerate().map(unlettered).collect();
        let texts = unlettered.unwrap_or_else(|| texts.into_iter().map(String::from).collect());
        Self { texts, marks: if are_distinct { marks } else { Vec::new() } }
    }

    /// `A) Ohio B) Platte`, or `1. Ohio 2. Platte`.
    fn marked_in(text: &str) -> Option<Self> {
        let at = text.find(|c: char| c != '(').filter(|at| text[*at..].starts_with(['A', 'a', '1']))?;
        let closer = [")", ". ", ": "].into_iter().find(|closer| text[at + 1..].starts_with(closer))?;
        let (mut options, mut rest) = (Self::default(), &text[at + 1 + closer.len()..]);
        for mark in (text.as_bytes()[at]..=b'z').map(char::from) {
            let next = rest.split_once(&format!(" {}{}{closer}", &text[..at], char::from(mark as u8 + 1)));
            options.marks.push(mark.to_lowercase().collect());
            options.texts.push(next.map_or(rest, |(own, _)| own).trim_matches([' ', ',', ';', '|']).to_owned());
            let Some((_, after)) = next else { break };
            rest = after;
        }
        (options.texts.len() > 1).then_some(options)
    }

    pub fn filled(&self) -> Vec<String> {
        self.texts.iter().filter(|text| !text.is_empty()).cloned().collect()
    }

    /// Puts its letter or number before each option, if one of them speaks of others by theirs.
    pub fn show_marks_if_named(&mut self) {
        let Some(naming) = self.texts.iter().find(|text| WORDS.refers_to_marks.are_in(text)) else { return };
        let words = naming.split(|c: char| !c.is_alphanumeric());
        let places: Vec<usize> = words.clone().filter_map(|word| self.place_named(word)).collect();
        let has_letters = !words.into_iter().any(is_digits);
        // Options are shown numbered from 1, and that may be enough.
        let is_renumbered = self.marks.first().is_some_and(|mark| mark == "0")
            || self.texts.iter().take_while(|text| !text.is_empty()).count() < self.filled().len();
        if places.iter().any(|place| *place >= self.texts.len()) || !(has_letters || is_renumbered) {
            return;
        }
        for (place, text) in self.texts.iter_mut().enumerate().take(26).filter(|(_, text)| !text.is_empty()) {
            let own =
                self.marks.get(place).filter(|mark| is_digits(mark) != has_letters).map(|mark| mark.to_uppercase());
            let usual = if has_letters { char::from(b'A' + place as u8).to_string() } else { (place + 1).to_string() };
            *text = format!("{}) {text}", own.unwrap_or(usual));
        }
    }

    /// The places of the options whose words the answer repeats.
    fn by_text(&self, answer: &str) -> Places {
        let place_of = |text: &str| {
            let mut alike = (0..self.texts.len()).filter(|place| plain(&self.texts[*place]) == plain(text));
            let only_alike = || alike.next().filter(|_| alike.next().is_none());
            self.texts.iter().position(|option| option == text).or_else(only_alike).filter(|_| !text.is_empty())
        };
        let places = |mark| answer.split(mark).map(|part| place_of(part.trim())).collect::<Option<Vec<usize>>>();
        ['\n', ';', '|', ','].into_iter().find_map(places).map(in_order)
    }

    /// The places that are named as in `2`, `B`, `b)`, `1,4`, `A and C`, `Option 2` or `B) Platte`.
    fn by_number(&self, answer: &str) -> Places {
        if let Some((place, text)) = lettered(answer) {
            return (self.texts.get(place)? == text).then_some(vec![place]);
        }
        let parts =
            answer.split([',', ';', ' ', '&']).map(|part| part.trim_start_matches('(').trim_end_matches([')', '.']));
        let parts = parts.filter(|part| !part.is_empty() && !WORDS.joints.has(part));
        let places: Vec<usize> = parts.map(|part| self.place_named(part)).collect::<Option<_>>()?;
        let is_an_option = |place: &usize| self.texts.get(*place).is_some_and(|option| !option.is_empty());
        (!places.is_empty() && places.iter().all(is_an_option)).then(|| in_order(places))
    }

    /// Whether the answer is the letter or number of an option that is left empty. One cell could list any number.
    pub fn has_place_for(&self, answer: &str) -> bool {
        let count = if self.texts.len() > 1 { self.texts.len() } else { 5 };
        answer.len() == 1 && self.place_named(answer).is_some_and(|place| place < count)
    }

    fn place_named(&self, word: &str) -> Option<usize> {
        // A program that takes the column for decimals writes 2 as 2.0.
        let word = word.strip_suffix(".0").unwrap_or(word).to_lowercase();
        match word.as_bytes() {
            _ if self.marks.iter().any(|mark| is_digits(mark) == is_digits(&word)) => {
                self.marks.iter().position(|mark| *mark == word)
            }
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => word.parse::<usize>().ok().filter(|_| is_digits(&word))?.checked_sub(1),
        }
    }
}

/// A word processor curls the quotes of one cell, and not of another.
fn plain(text: &str) -> String {
    folded(text).replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace(['–', '—'], "-")
}

fn in_order(mut places: Vec<usize>) -> Vec<usize> {
    places.sort_unstable();
    places.dedup();
    places
}

/// `B) Platte`, `(B) Platte` and `B. Platte` as the place 1 and `Platte`.
pub fn lettered(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix('(').filter(|rest| rest.get(1..2) == Some(")")).unwrap_or(text);
    match text.as_bytes() {
        [letter, b')', _, ..] | [letter, b'.', b' ' | b'\t', ..] if letter.is_ascii_alphabetic() => {
            Some((usize::from(letter.to_ascii_lowercase() - b'a'), text[2..].trim_start()))
        }
        _ => None,
    }
}
