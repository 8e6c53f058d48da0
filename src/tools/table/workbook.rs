//! Excel workbooks. They are read a cell at a time, so that memory follows what they hold and not what they claim.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};
use zip::ZipArchive;

use super::{Cell, MAX_COLUMNS, MAX_ROWS, Row, Stored, Table, too_many_rows};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::engine::base::text::{commas, excerpt, one_line};

const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// In all sheets. Many cells can share one long text.
const MAX_TEXT_BYTES: usize = 4 << 20;
const MAX_CELLS: usize = 500_000;
const MAX_SHEETS: usize = 50;
const LAST_ROW: u32 = 50_000;
/// LibreOffice claims half of this for a sheet in which a whole column has a format.
const MAX_CLAIMED_CELLS: u64 = 1 << 31;

const COPY_OUT: &str = "copy the rows that you want into a new workbook, or save the sheet as CSV (UTF-8)";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// A number format's id, and its code.
type Format<'a> = (Option<u32>, &'a str);

pub struct Sheet {
    /// Counted from 1.
    pub number: usize,
    pub name: String,
    pub is_hidden: bool,
    /// A sheet that is too long spoils no other.
    pub table: Result<Table, Diagnostic>,
}

impl Sheet {
    pub fn is_empty(&self) -> bool {
        self.table.as_ref().is_ok_and(|table| table.rows.is_empty())
    }
}

/// What counts towards the limits that all sheets share.
#[derive(Default)]
struct Unpacked {
    text_bytes: usize,
    cells: usize,
}

pub fn sheets(file: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    check_unpacked_size(file, bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    let listed = workbook.sheets_metadata().to_vec();
    if listed.len() > MAX_SHEETS {
        return Err(over_the_limit(file, &format!("{MAX_SHEETS} sheets")));
    }
    let mut spent = Unpacked::default();
    let mut sheets = Vec::new();
    for (number, sheet) in (1..).zip(listed).filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet) {
        let shown_name = format!("{file} [{}]", excerpt(&sheet.name));
        let table = read_sheet(&mut workbook, &sheet.name, &shown_name, &mut spent);
        if spent.text_bytes > MAX_TEXT_BYTES || spent.cells > MAX_CELLS {
            let limit = format!("{} MiB of text and {} cells", MAX_TEXT_BYTES >> 20, commas(MAX_CELLS as i64));
            return Err(over_the_limit(file, &limit));
        }
        sheets.push(Sheet { number, is_hidden: sheet.visible != SheetVisible::Visible, name: sheet.name, table });
    }
    Ok(sheets)
}

/// The sizes that an archive declares could be untrue, so each part is unpacked.
fn check_unpacked_size(file: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    let mut room = MAX_UNPACKED_BYTES;
    let mut unpacked = Vec::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(file, error))?;
        unpacked.clear();
        part.take(room as u64 + 1).read_to_end(&mut unpacked).map_err(|error| damaged(file, error))?;
        if unpacked.starts_with(b"application/vnd.oasis.opendocument") {
            let error = Diagnostic::unplaced(format!("{file} is an OpenDocument file, which trail does not read"));
            return Err(error.hint("open it, and use Save As to make an Excel workbook (.xlsx) or a CSV file (UTF-8)"));
        }
        let too_large = || over_the_limit(file, &format!("{} MiB when unpacked", MAX_UNPACKED_BYTES >> 20));
        room = room.checked_sub(unpacked.len().max(size_as_styles(&unpacked))).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Each style gets its own copy of its font and number format, which are no longer than the longest tag.
fn size_as_styles(xml: &[u8]) -> usize {
    const STYLE_BYTES: usize = 300;
    let tags = || xml.split(|byte| *byte == b'<');
    let is_style = |tag: &&[u8]| {
        let name = tag.split(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte)).next().unwrap_or_default();
        name == b"xf" || name.ends_with(b":xf")
    };
    match tags().filter(is_style).count() {
        0 => 0,
        styles => styles.saturating_mul(STYLE_BYTES + tags().map(<[u8]>::len).max().unwrap_or(0)),
    }
}

fn read_sheet(
    workbook: &mut Workbook,
    name: &str,
    shown_name: &str,
    spent: &mut Unpacked,
) -> Result<Table, Diagnostic> {
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let too_wide =
        || over_the_limit(shown_name, &format!("{MAX_COLUMNS} columns and {} rows", commas(LAST_ROW.into())));
    let mut reader = workbook.worksheet_cells_reader(name).map_err(|error| damaged(shown_name, error))?;
    let (last_row, last_column) = reader.dimensions().end;
    if u64::from(last_row) * u64::from(last_column) > MAX_CLAIMED_CELLS {
        return Err(too_wide());
    }
    let mut rows: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
    while spent.text_bytes <= MAX_TEXT_BYTES && spent.cells <= MAX_CELLS {
        let next = reader.next_cell_with_style_id().map_err(|error| damaged(shown_name, error))?;
        let Some((found, style)) = next else { break };
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.map(|format| (format.format_id, format.format_code.as_str()));
        let (text, stored) = shown(found.get_value(), format, &options);
        spent.text_bytes += text.len();
        let text = one_line(&text);
        if text.is_empty() {
            continue;
        }
        let (row, column) = found.get_position();
        let column = column as usize;
        if row >= LAST_ROW || column >= MAX_COLUMNS {
            return Err(too_wide());
        }
        let cells = rows.entry(row).or_default();
        if cells.len() <= column {
            spent.cells += column + 1 - cells.len();
            cells.resize_with(column + 1, Cell::default);
        }
        cells[column] = Cell { text, stored };
        if rows.len() > MAX_ROWS {
            return Err(too_many_rows(shown_name));
        }
    }
    let rows: Vec<Row> = rows.into_iter().map(|(index, cells)| Row { line: index as usize + 1, cells }).collect();
    Ok(Table { source: Source::new(shown_name, &as_lines(&rows)), rows, separator: None })
}

/// What the spreadsheet shows for a value: `45%` for 0.45, and `$5` for 5.
fn shown(value: &DataRef, format: Option<Format>, options: &FormatOptions) -> (String, Stored) {
    match value {
        DataRef::Empty => (String::new(), Stored::Text),
        DataRef::SharedString(text) => ((*text).to_owned(), Stored::Text),
        DataRef::String(text) => (text.clone(), Stored::Text),
        DataRef::Bool(flag) => (flag.to_string().to_uppercase(), Stored::Text),
        DataRef::Int(number) => (formatted(*number as f64, format, options), Stored::Number(*number as f64)),
        DataRef::Float(number) => (formatted(*number, format, options), Stored::Number(*number)),
        DataRef::DateTime(date) if (0.0..3e6).contains(&date.as_f64()) => {
            (formatted(date.as_f64(), format, options), Stored::Date)
        }
        DataRef::DateTime(_) => ("#####".into(), Stored::Error),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.clone(), Stored::Date),
        DataRef::Error(error) => (error.to_string(), Stored::Error),
    }
}

fn formatted(number: f64, format: Option<Format>, options: &FormatOptions) -> String {
    const MAX_CODE_BYTES: usize = 100;
    // With more, `ssfmt` overflows.
    const MAX_DECIMALS: usize = 9;
    // A spreadsheet shows 15 digits, and so hides the error in 0.1 + 0.2.
    let plain = || format!("{number:.14e}").parse().unwrap_or(number).to_string();
    // The look of these built-in formats follows the settings of the computer, so the file does not hold it.
    let code = match format {
        Some((Some(5 | 6), "General")) => "$#,##0",
        Some((Some(7 | 8), "General")) => "$#,##0.00",
        Some((Some(14 | 27..=36 | 50..=58), _)) => "yyyy-mm-dd",
        Some((_, "General" | "@")) | None => return plain(),
        Some((_, code)) => code,
    };
    let decimals = |section: &str| section.split_once('.').map_or(0, |(_, rest)| rest.matches(['0', '#', '?']).count());
    let has_too_many_decimals = code.split(';').any(|section| decimals(section) > MAX_DECIMALS);
    if code.len() > MAX_CODE_BYTES || has_too_many_decimals || !(-1e15..1e15).contains(&number) {
        return plain();
    }
    ssfmt::format(number, code, options).unwrap_or_else(|_| plain())
}

fn as_lines(rows: &[Row]) -> String {
    let mut lines = vec![String::new(); rows.last().map_or(0, |row| row.line)];
    for row in rows {
        lines[row.line - 1] = row.cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" | ");
    }
    lines.join("\n")
}

fn over_the_limit(name: &str, limit: &str) -> Diagnostic {
    Diagnostic::unplaced(format!("{name} is over the limit of {limit}")).hint(COPY_OUT)
}

fn damaged(name: &str, cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::unplaced(format!("{name} is damaged, or is no Excel workbook: {}", excerpt(&cause.to_string())))
        .hint("open it in a spreadsheet, and save it as .xlsx or as CSV (UTF-8)")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases;

    #[test]
    fn any_number_format_gives_a_short_text() {
        let pieces = r##"0 # ? . , % / ; " \ _ * @ E+ [ ] [Red] [$€-407] [>9] [h] yyyy mmm mmmmm d dddd hh ss AM/PM é 16 0000000000 B2"##;
        for code in edge_cases::texts_of(&pieces.split(' ').collect::<Vec<_>>(), 20_000) {
            for number in [0.0, 0.45, -3.5, 1e-12, 59.0, 44_000.999_999, 2_999_999.0, 9.9e14] {
                let text = formatted(number, Some((None, &code)), &FormatOptions::default());
                assert!(text.len() < 1_000, "{number} as {code}");
            }
        }
    }
}
