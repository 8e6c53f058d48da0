//! The table as CSV, as Excel reads it: UTF-8 with a byte order mark, and text that stays text.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::journey::{Figures, outcome_word};
use super::questions::question_of;
use super::report::{ClassReport, heading_for};
use super::row::PupilRow;
use crate::engine::base::text::{is_digits, one_line};
use crate::engine::language::Language;
use crate::engine::world::money;

const BEFORE_RESULTS: [&str; 11] =
    ["File", "Verified", "Leader", "Outcome", "Ending", "Score", "Survivors", "Party", "Days", "Distance", "Seed"];
/// Only for a trail with a quiz.
const QUIZ: [&str; 3] = ["Right", "Asked", "Would gain"];
const AFTER_RESULTS: [&str; 5] = ["Player", "Attempt", "Version", "Remarks", "Notes"];
/// Excel shows a longer number as 1.2E+11, and past 15 digits it changes it.
const MAX_DIGITS: usize = 11;
/// A cell of Excel's holds 32,767 UTF-16 units.
const MAX_CELL_CHARS: usize = 16_000;

impl ClassReport {
    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut builder = WriterBuilder::new();
        builder.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
        let mut writer = builder.from_writer("\u{feff}".as_bytes().to_vec());
        let labels = self.result_labels();
        let own = [&BEFORE_RESULTS[..], &QUIZ, &AFTER_RESULTS].concat();
        let quiz = if self.figures().any(|figures| !figures.quiz.is_empty()) { &QUIZ[..] } else { &[] };
        let mut headings = Vec::from(BEFORE_RESULTS.map(String::from));
        headings.extend(labels.iter().map(|label| text_cell(&heading_for(label, &own))));
        headings.extend(quiz.iter().chain(&AFTER_RESULTS).map(|heading| (*heading).to_owned()));
        headings.extend(self.writing.iter().map(|written| text_cell(&written.question)));
        writer.write_record(headings)?;
        for row in &self.rows {
            let verified = if row.verified { "yes" } else { "no" };
            let mut cells = vec![text_cell(&row.file), verified.to_owned(), optional_cell(&row.leader)];
            if let Some(figures) = &row.figures {
                cells.extend(journey_cells(figures));
                let results = labels.iter().map(|label| figures.results.get(*label));
                cells
                    .extend(results.map(|text| text.map(|text| figure_cell(text, &self.language)).unwrap_or_default()));
                let right = figures.quiz.iter().filter(|answer| answer.right).count();
                if !figures.quiz.is_empty() {
                    cells.extend([right, figures.quiz.len(), figures.gains()].map(|count| count.to_string()));
                }
            }
            cells.resize(BEFORE_RESULTS.len() + labels.len() + quiz.len(), String::new());
            cells.extend(closing_cells(row));
            cells.extend((0..self.writing.len()).map(|place| {
                let written = row.figures.iter().flat_map(|figures| &figures.writing);
                let own = written.filter(|own| question_of(own, &self.writing) == Some(place));
                text_cell(&own.map(|own| own.text.as_str()).collect::<Vec<_>>().join(" | "))
            }));
            writer.write_record(cells)?;
        }
        writer.into_inner().map_err(|error| error.into_error())
    }
}

fn journey_cells(figures: &Figures) -> [String; 8] {
    [
        outcome_word(figures.outcome),
        optional_cell(&figures.ending),
        figures.score.map(|score| score.to_string()).unwrap_or_default(),
        figures.survivors.to_string(),
        figures.party.to_string(),
        figures.days.to_string(),
        figures.distance.to_string(),
        figure_cell(&figures.seed.to_string(), Language::english()),
    ]
}

fn closing_cells(row: &PupilRow) -> [String; 5] {
    let remarks: Vec<&str> = row.reason.iter().chain(&row.remarks).map(String::as_str).collect();
    [
        optional_cell(&row.player),
        row.attempt.map(|attempt| attempt.to_string()).unwrap_or_default(),
        row.rules.map(|origin| origin.word().to_owned()).unwrap_or_default(),
        text_cell(&remarks.join("; ")),
        text_cell(&row.notes.join(" | ")),
    ]
}

fn optional_cell(text: &Option<String>) -> String {
    text_cell(text.as_deref().unwrap_or_default())
}

/// A number or a sum of money goes in bare, since a spreadsheet would read its marks by its own language. Anything
/// else stays text.
fn figure_cell(text: &str, language: &Language) -> String {
    let bare = text.replacen(money::SIGNS, "", 1);
    let (number, percent) = bare.trim().strip_suffix('%').map_or((bare.trim(), ""), |number| (number.trim(), "%"));
    let (sign, number) = number.strip_prefix('-').map_or(("", number), |number| ("-", number));
    let (whole, fraction) = number.split_once(&language.format("decimal-mark", &[])).unwrap_or((number, "0"));
    let is_plain = whole.starts_with(|c: char| c.is_ascii_digit()) && (whole == "0" || !whole.starts_with('0'));
    match language.parse_whole(whole).map(|whole| whole.to_string()) {
        Some(whole) if is_plain && is_digits(fraction) && whole.len() <= MAX_DIGITS => {
            let decimals = format!(".{fraction}");
            format!("{sign}{whole}{}{percent}", decimals.trim_end_matches('0').trim_end_matches('.'))
        }
        _ => text_cell(text),
    }
}

/// Puts an apostrophe before what a spreadsheet would run as a formula, or turn into a number, a date or a flag.
fn text_cell(text: &str) -> String {
    let mut text = one_line(text);
    if let Some((end, _)) = text.char_indices().nth(MAX_CELL_CHARS) {
        text.replace_range(end.., "...");
    }
    let is_formula = text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠']);
    if is_formula || reads_as_a_value(&text) { format!("'{text}") } else { text }
}

fn reads_as_a_value(text: &str) -> bool {
    let lower = text.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let belongs_in_a_value =
        |word: &str| matches!(word, "e" | "a" | "p" | "am" | "pm" | "sept") || word.parse::<chrono::Month>().is_ok();
    matches!(lower.as_str(), "true" | "false") || (lower.contains(char::is_numeric) && words.all(belongs_in_a_value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_marked_as_text() {
        for name in ["=1+1", "+A1", "-x", "@SUM(A1)", " =A1", "007", "1e5", "3/5", "May 5", "1-Mar", "TRUE", "#N/A"] {
            assert_eq!(text_cell(name), format!("'{}", name.trim()));
        }
        for name in ["May", "Zoë 李", "Ada 2", "7 of 10", "O'Neil", "a=b", ""] {
            assert_eq!(text_cell(name), name);
        }
    }

    #[test]
    fn a_figure_stays_a_number_unless_it_would_be_misread() {
        let (english, spanish) = (Language::english(), Language::built_in("es").unwrap());
        for (figure, cell) in [
            ("-3", "-3"),
            ("1,600", "1600"),
            ("-$12.50", "-12.5"),
            ("$0.00", "0"),
            ("70%", "70%"),
            ("545 lb", "545 lb"),
        ] {
            assert_eq!(figure_cell(figure, english), cell);
        }
        assert_eq!(["1.600", "12,50 €"].map(|figure| figure_cell(figure, spanish)), ["1600", "12.5"]);
        for figure in ["3/5", "3-5", "-1+A1", "12977742498151"] {
            assert_eq!(figure_cell(figure, english), format!("'{figure}"));
        }
    }
}
