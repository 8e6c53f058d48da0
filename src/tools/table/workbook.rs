//! Excel workbooks. They are read a cell at a time, so that memory follows what they hold and not what they claim.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions, Locale};

use super::workbook_xml::{HIDDEN_ROW, MAX_UNPACKED_BYTES, NO_VALUE, repacked};
use super::{Cell, MAX_COLUMNS, MAX_ROWS, Row, Shape, Stored, Table, WORDS, over_the_limit};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::engine::base::text::excerpt;

/// In all sheets. Many cells can share one long text.
const MAX_TEXT_BYTES: usize = 4 << 20;
const MAX_CELLS: usize = 500_000;
const MAX_SHEETS: usize = 50;
const LAST_ROW: usize = 50_000;
/// LibreOffice claims half of this for a sheet in which a whole column has a format.
const MAX_CLAIMED_CELLS: u64 = 1 << 31;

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
    pub fn holds(&self, table: &Table) -> bool {
        self.table.as_ref().is_ok_and(|own| own.source.name == table.source.name)
    }
}

/// Reads sheets, and counts towards the limits that they share.
struct SheetReader {
    workbook: Xlsx<Cursor<Vec<u8>>>,
    is_spanish: bool,
    text_bytes: usize,
    cells: usize,
}

/// The sheets that have something in them. Numbers and dates are shown as on a computer in English, or in Spanish.
pub fn sheets(file: &str, bytes: &[u8], is_spanish: bool) -> Result<Vec<Sheet>, Diagnostic> {
    let bytes = repacked(bytes).map_err(|error| damaged(file, error))?;
    let bytes = bytes.ok_or_else(|| over_the_limit(file, MAX_UNPACKED_BYTES >> 20, "MiB when unpacked"))?;
    let workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(file, error))?;
    let listed = workbook.sheets_metadata().to_vec();
    if listed.len() > MAX_SHEETS {
        return Err(over_the_limit(file, MAX_SHEETS, "sheets"));
    }
    let mut reader = SheetReader { workbook, is_spanish, text_bytes: 0, cells: 0 };
    let mut sheets = Vec::new();
    for (number, sheet) in (1..).zip(listed).filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet) {
        let table = reader.read(&sheet.name, &format!("{file} [{}]", excerpt(&sheet.name)));
        if reader.text_bytes > MAX_TEXT_BYTES || reader.cells > MAX_CELLS {
            return Err(over_the_limit(file, MAX_CELLS, &format!("cells and {} MiB of text", MAX_TEXT_BYTES >> 20)));
        }
        if !table.as_ref().is_ok_and(|table| table.rows.is_empty()) {
            sheets.push(Sheet { number, is_hidden: sheet.visible != SheetVisible::Visible, name: sheet.name, table });
        }
    }
    Ok(sheets)
}

impl SheetReader {
    fn read(&mut self, name: &str, shown_name: &str) -> Result<Table, Diagnostic> {
        let date_system = if self.workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let too_wide = || over_the_limit(shown_name, LAST_ROW, &format!("rows and {MAX_COLUMNS} columns"));
        let mut reader = self.workbook.worksheet_cells_reader(name).map_err(|error| damaged(shown_name, error))?;
        let (last_row, last_column) = reader.dimensions().end;
        if u64::from(last_row) * u64::from(last_column) > MAX_CLAIMED_CELLS {
            return Err(too_wide());
        }
        let (mut rows, mut hidden) = (BTreeMap::new(), BTreeSet::new());
        while self.text_bytes <= MAX_TEXT_BYTES && self.cells <= MAX_CELLS {
            let next = reader.next_cell_with_style_id().map_err(|error| damaged(shown_name, error))?;
            let Some((found, style)) = next else { break };
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or((None, "General"), |format| (format.format_id, format.format_code.as_str()));
            let cell = shown(found.get_value(), format, date_system, self.is_spanish);
            let (line, column) = (found.get_position().0 as usize + 1, found.get_position().1 as usize);
            self.text_bytes += cell.written.len();
            if cell.text == HIDDEN_ROW {
                hidden.insert(line);
            } else if !cell.text.is_empty() {
                if line > LAST_ROW || column >= MAX_COLUMNS {
                    return Err(too_wide());
                }
                let row = rows.entry(line).or_insert_with(|| Row::new(line, []));
                self.cells += (column + 1).saturating_sub(row.cells.len());
                row.set(column, cell);
            }
            if rows.len() > MAX_ROWS {
                return Err(over_the_limit(shown_name, MAX_ROWS, "rows"));
            }
        }
        let text_of = |line| rows.get(&line).map_or_else(String::new, |row| row.texts().join(" | "));
        let lines: Vec<String> = (1..=rows.keys().last().copied().unwrap_or(0)).map(text_of).collect();
        let (hidden_rows, rows) = rows.into_values().partition(|row| hidden.contains(&row.line));
        Ok(Table { source: Source::new(shown_name, &lines.join("\n")), rows, hidden_rows, shape: Shape::Sheet })
    }
}

/// What the spreadsheet shows for a value: `45%` for 0.45, and `$5` for 5.
fn shown(value: &DataRef, format: Format, date_system: DateSystem, is_spanish: bool) -> Cell {
    let cell = |text: &str, stored| Cell { stored, ..Cell::new(text) };
    let number = |number: f64, stored| cell(&formatted(number, format, date_system, is_spanish), stored);
    match value {
        DataRef::Empty => Cell::default(),
        DataRef::String(text) if text == NO_VALUE => cell("=", Stored::Fault("formula-without-value")),
        DataRef::String(text) => Cell::new(text),
        DataRef::SharedString(text) => Cell::new(text),
        DataRef::Bool(flag) => Cell::new(&WORDS.true_and_false[usize::from(is_spanish)][usize::from(!flag)]),
        DataRef::Int(whole) => number(*whole as f64, Stored::Number(*whole as f64)),
        DataRef::Float(decimal) => number(*decimal, Stored::Number(*decimal)),
        DataRef::DateTime(date) if (0.0..3e6).contains(&date.as_f64()) => number(date.as_f64(), Stored::Date),
        DataRef::DateTime(_) => Cell::new("#####"),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => cell(text, Stored::Date),
        DataRef::Error(error) => cell(&error.to_string(), Stored::Fault("formula-error")),
    }
}

fn formatted(number: f64, (id, code): Format, date_system: DateSystem, is_spanish: bool) -> String {
    const MAX_CODE_BYTES: usize = 100;
    // With more, `ssfmt` overflows.
    const MAX_DECIMALS: usize = 9;
    let is_extreme = number != 0.0 && !(1e-9..1e15).contains(&number.abs());
    // The look of these built-in formats follows the settings of the computer, so the file does not hold it.
    let code = match (id, code) {
        (Some(5 | 6), "General") => "$#,##0",
        (Some(7 | 8), "General") => "$#,##0.00",
        (Some(14 | 27..=36 | 50..=58), _) => {
            if is_spanish {
                "dd/mm/yyyy"
            } else {
                "yyyy-mm-dd"
            }
        }
        _ => code,
    };
    let decimals = |section: &str| section.split_once('.').map_or(0, |(_, rest)| rest.matches(['0', '#', '?']).count());
    let is_usable = code.len() <= MAX_CODE_BYTES && code.split(';').all(|section| decimals(section) <= MAX_DECIMALS);
    let has_exponent = code.starts_with('0') && code.ends_with("E+00") && code.chars().all(|c| "0.E+".contains(c));
    let text = if is_usable && !matches!(code, "General" | "@") && (!is_extreme || has_exponent) {
        // 1.005 is stored as a little less, and a spreadsheet still rounds it up.
        let nudged = if number.fract() == 0.0 { number } else { number * (1.0 + 4.0 * f64::EPSILON) };
        let names_spanish = code.contains("0A]") || code.contains("[$-es");
        ssfmt::format(nudged, code, &FormatOptions { date_system, locale: locale(is_spanish, names_spanish) }).ok()
    } else {
        None
    };
    // A spreadsheet shows 15 digits, and so hides the error in 0.1 + 0.2.
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    let plain =
        if is_extreme { format!("{rounded:E}").replace('E', "E+").replace("+-", "-") } else { rounded.to_string() };
    match text {
        Some(text) if !has_exponent => text,
        text => text.unwrap_or(plain).replace('.', if is_spanish { "," } else { "." }),
    }
}

/// A date's format may name a language of its own.
fn locale(is_spanish: bool, names_spanish: bool) -> Locale {
    let mut locale = Locale::en_us();
    if is_spanish {
        (locale.decimal_separator, locale.thousands_separator) = (',', '.');
    }
    if is_spanish || names_spanish {
        locale.month_names_full = WORDS.spanish_months.each_ref().map(String::as_str);
        locale.month_names_short = locale.month_names_full.map(|name| &name[..3]);
        locale.day_names_full = ["domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"];
        locale.day_names_short = ["dom", "lun", "mar", "mié", "jue", "vie", "sáb"];
    }
    locale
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
                let text = formatted(number, (None, &code), DateSystem::Date1900, true);
                assert!(text.len() < 1_000, "{number} as {code}");
            }
        }
    }
}
