//! Reading the tables that people keep, as text or as a workbook, and telling their columns apart.

mod choices;
mod delimited;
mod file;
mod layout;
mod remarks;
mod words;
mod workbook;
mod workbook_xml;

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub use choices::{Choices, Purpose, Role};
pub use file::{MAX_BYTES, Recogniser, TableFile};
pub use layout::Layout;
pub use remarks::{Level, Remark, Told, Untried, Way};
pub use words::{WORDS, mark_in};

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::engine::base::text::{commas, one_line};
use crate::tools::messages::Translations;

pub const MESSAGES: Translations = [include_str!("en.ftl"), include_str!("es.ftl")];
/// Of rows with something in them.
const MAX_ROWS: usize = 5_000;
const MAX_COLUMNS: usize = 100;
/// How far down a header is looked for.
const MAX_ROWS_ABOVE_HEADER: usize = 50;
const COPY_ROWS: &str = "copy the rows that you want, without pictures, into a new file";

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Stored {
    #[default]
    Text,
    Number(f64),
    Date,
    /// Something that must be mended before it is used, with the id of the message that says why.
    Fault(&'static str),
}

#[derive(Debug, Clone, Default)]
pub struct Cell {
    /// As a spreadsheet shows it, on one line.
    pub text: String,
    /// With its line breaks.
    pub written: String,
    pub stored: Stored,
}

#[derive(Debug, Clone)]
pub struct Row {
    /// The line of the file, or the row of the sheet, counted from 1.
    pub line: usize,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Sheet,
    SplitAt(u8),
    /// Text with no columns of its own: the id of the message that says how it was read, and the columns made of it.
    Prose(&'static str, &'static [(Role, usize)]),
}

#[derive(Debug, Clone)]
pub struct Table {
    /// For a sheet, this is text with a line for each row, so that a diagnostic can quote it.
    pub source: Arc<Source>,
    /// Without the empty ones.
    pub rows: Vec<Row>,
    pub hidden_rows: Vec<Row>,
    pub shape: Shape,
}

impl Cell {
    pub fn new(written: &str) -> Self {
        let text: String = one_line(written).nfc().collect();
        // `#REF!`, `#¿NOMBRE?` and `#N/A` stay in a sheet that is saved as text.
        let is_code = text.starts_with('#') && !text.contains(|c: char| c.is_lowercase() || c == ' ');
        let is_error = is_code && (text.ends_with(['!', '?']) || text.starts_with("#N/") || text.starts_with("####"));
        let stored = if is_error && text.len() > 3 { Stored::Fault("formula-error") } else { Stored::Text };
        Self { text, written: written.to_owned(), stored }
    }
}

impl Row {
    pub fn new<'a>(line: usize, texts: impl IntoIterator<Item = &'a str>) -> Self {
        Self { line, cells: texts.into_iter().map(Cell::new).collect() }
    }

    /// Empty beyond the end of the row.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> Vec<String> {
        self.cells.iter().map(|cell| cell.text.clone()).collect()
    }

    pub fn set(&mut self, column: usize, cell: Cell) {
        self.cells.resize_with(self.cells.len().max(column + 1), Cell::default);
        self.cells[column] = cell;
    }

    /// Each cell with something in it, after its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| cell.text.as_str()).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub fn joined(&self) -> String {
        self.filled().map(|(_, text)| text).collect::<Vec<_>>().join(", ")
    }
}

impl Table {
    pub fn new(source: &Arc<Source>, rows: Vec<Row>, shape: Shape) -> Self {
        Self { source: source.clone(), rows, hidden_rows: Vec::new(), shape }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Types the user's corrections into their cells.
    pub fn correct(&mut self, choices: &Choices) {
        for (line, column, text) in choices.cells.iter().filter(|(_, column, _)| *column < MAX_COLUMNS) {
            if let Some(row) = self.rows.iter_mut().find(|row| row.line == *line) {
                row.set(*column, Cell::new(text));
                row.cells.truncate(row.filled().last().map_or(0, |(last, _)| last + 1));
            }
        }
    }

    /// The index of the first of the top rows that passes the test, unless that is a title and the next passes too.
    pub fn find_header(&self, is_header: fn(&Row) -> bool) -> Option<usize> {
        let passes = |index: usize| self.with_subheadings(index).is_some_and(|row| is_header(&row));
        let first = self.rows.iter().take(MAX_ROWS_ABOVE_HEADER).position(is_header);
        let first = first.map(|first| first + usize::from(self.rows.get(first + 1).is_some_and(is_header)));
        first.or_else(|| (0..MAX_ROWS_ABOVE_HEADER).find(|index| passes(*index)))
    }

    /// A heading that is merged over several columns has theirs in the next row. This gives the two rows as one.
    fn with_subheadings(&self, index: usize) -> Option<Row> {
        let (mut header, below) = (self.rows.get(index)?.clone(), self.rows.get(index + 1)?);
        let is_heading = |text| WORDS.quiz_headings.role_of(text).or(WORDS.route_headings.role_of(text)).is_some();
        let is_merged = below.filled().any(|(column, _)| header.text(column).is_empty());
        let is_indented = below.filled().next()?.0 > header.filled().next()?.0;
        let are_headings = is_merged && is_indented && below.filled().all(|(_, text)| is_heading(text));
        below.filled().for_each(|(column, text)| header.set(column, Cell::new(text)));
        are_headings.then_some(header)
    }
}

/// Whether a column counts up by one from row to row.
pub fn numbers_the_rows(rows: &[&Row], column: usize) -> bool {
    let cells = rows.iter().map(|row| row.text(column).trim_end_matches(['.', ')']));
    let numbers: Option<Vec<u32>> = cells.map(|text| text.parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        numbers.first().is_some_and(|first| *first <= 1) && numbers.is_sorted_by(|one, next| one + 1 == *next)
    })
}

fn over_the_limit(name: &str, limit: usize, of: &str) -> Diagnostic {
    Diagnostic::unplaced(format!("{name} is over the limit of {} {of}", commas(limit as i64))).hint(COPY_ROWS)
}
