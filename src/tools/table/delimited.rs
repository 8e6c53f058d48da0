//! Text whose cells are parted by tabs, semicolons, bars or commas.

use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};

use super::{Cell, MAX_COLUMNS, MAX_ROWS, Recogniser, Row, Shape, Table};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;

/// The less likely to stand in a sentence, the earlier.
const SEPARATORS: [(u8, &str); 4] = [(b'\t', "tab"), (b';', "semicolon"), (b'|', "pipe"), (b',', "comma")];
/// How many rows are split in every way, to find the separator.
const SAMPLE_ROWS: usize = 200;

pub fn table(source: &Arc<Source>, kind: &Recogniser) -> Result<Table, Diagnostic> {
    let declared = declared_separator(&source.text);
    let separator = declared.unwrap_or_else(|| likely_separator(source, kind));
    if let (None, Some(table)) = (declared, (kind.as_prose)(&split(source, separator, SAMPLE_ROWS))) {
        return Ok(table);
    }
    let table = split(source, separator, MAX_ROWS + 1);
    match table.rows.iter().find(|row| row.cells.len() > MAX_COLUMNS) {
        Some(row) => Err(source.at(row.line, 1).error(format!("this row is over the limit of {MAX_COLUMNS} columns"))),
        None => Ok(table),
    }
}

/// Excel's `sep=;`, or Anki's `#separator:tab`.
fn declared_separator(text: &str) -> Option<u8> {
    let first = text.lines().next()?;
    let declared = first.strip_prefix("sep=").or_else(|| first.strip_prefix("#separator:"))?;
    let is_declared = |(mark, name): &(u8, &str)| declared.as_bytes() == [*mark] || declared.eq_ignore_ascii_case(name);
    SEPARATORS.into_iter().find(is_declared).map(|(mark, _)| mark)
}

fn likely_separator(source: &Arc<Source>, kind: &Recogniser) -> u8 {
    let samples = SEPARATORS.map(|(mark, _)| split(source, mark, SAMPLE_ROWS));
    let entries = |table: &Table| table.rows.iter().filter(|row| (kind.is_entry)(row)).count();
    let most = samples.iter().map(entries).max().unwrap_or(0);
    let has_header = |table: &Table| table.find_header(kind.is_header).is_some() && (entries(table) > 0 || most == 0);
    let likely = samples.iter().position(has_header);
    let likely = likely.or_else(|| samples.iter().position(|table| 3 * entries(table) >= 2 * most));
    likely.map_or(b',', |index| SEPARATORS[index].0)
}

fn split(source: &Arc<Source>, separator: u8, max_rows: usize) -> Table {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    let mut rest = source.text.as_str();
    let mut reader = builder.from_reader(rest.as_bytes());
    let mut line = 1;
    let mut read_so_far = 0;
    // The text is UTF-8 and in memory, so reading cannot fail.
    while rows.len() < max_rows && reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let (with_gap, after) = rest.split_at(end - read_so_far);
        let mut written = with_gap.trim_start_matches(['\n', '\u{feff}']);
        line += with_gap[..with_gap.len() - written.len()].matches('\n').count();
        let cells = if let Some(cells) = well_quoted_cells(written, &record, separator) {
            rest = after;
            read_so_far = end;
            cells
        } else {
            // A quote that only starts a sentence is part of it, and must not swallow the rows below.
            let start = with_gap.len() - written.len();
            written = written.split_inclusive('\n').next().unwrap_or(written);
            rest = &rest[start + written.len()..];
            reader = builder.from_reader(rest.as_bytes());
            read_so_far = 0;
            // Some programs write a quote inside quotes as `\"`, and people type a space before a cell's quote.
            let mark = char::from(separator);
            let mended = written.replace("\\\"", "\"\"").replace(&format!("{mark} \""), &format!("{mark}\""));
            let again = builder.from_reader(mended.as_bytes()).into_records().flatten().next();
            let again = again.and_then(|record| well_quoted_cells(&mended, &record, separator));
            again.unwrap_or_else(|| kept_cells(written.split(mark)))
        };
        rows.extend(row_of(line, cells, separator == b'|' && written.starts_with('|')));
        line += written.matches('\n').count();
    }
    Table::new(source, rows, Shape::SplitAt(separator))
}

/// None unless each cell that starts with a quote ends with one.
fn well_quoted_cells(mut written: &str, record: &StringRecord, separator: u8) -> Option<Vec<Cell>> {
    for field in record {
        written = match written.strip_prefix('"') {
            Some(quoted) => {
                let after = quoted.strip_prefix(&field.trim_end().replace('"', "\"\""))?;
                after.trim_start().strip_prefix('"')?.trim_start_matches(' ')
            }
            None if field.starts_with(" \"") && field.matches('"').count() == 1 => return None,
            None => written.strip_prefix(field)?,
        };
        written = written.strip_prefix(char::from(separator)).unwrap_or(written);
    }
    Some(kept_cells(record.iter()))
}

/// Past the limit of columns only one cell is kept, and only if it is filled, to show that the row is too long.
fn kept_cells<'a>(mut fields: impl Iterator<Item = &'a str>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = fields.by_ref().take(MAX_COLUMNS).map(cell).collect();
    cells.extend(fields.find(|field| !field.trim().is_empty()).map(cell));
    cells
}

/// People type a space after a comma, and so before the next cell's quote.
fn cell(field: &str) -> Cell {
    let inside_quotes = field.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
    Cell::new(inside_quotes.unwrap_or(field))
}

/// None for a row that is empty, or only a rule such as `|---|---|`.
fn row_of(line: usize, mut cells: Vec<Cell>, has_outer_bars: bool) -> Option<Row> {
    let is_blank = |cell: &Cell| cell.text.len() != 1 && cell.text.chars().all(|c| "-=_:| ".contains(c));
    if cells.iter().all(is_blank) {
        return None;
    }
    if has_outer_bars {
        cells.remove(0);
    }
    Some(Row { line, cells })
}
