//! Telling what kind of file this is, and picking the one table in it that is wanted.

use std::path::Path;
use std::sync::Arc;

use super::columns::ColumnChoices;
use super::remarks::Remarks;
use super::workbook::{self, Sheet};
use super::{Row, Table, delimited};
use crate::disk::Disk;
use crate::disk::shown_path;
use crate::engine::base::decode::decode;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::engine::base::text::{commas, excerpt, listing};
use crate::mods::read_bytes;

const MAX_BYTES: u64 = 4 << 20;
/// Empty ones included. A question in the Aiken format takes several.
const MAX_LINES: usize = 50_000;

const SAVE_AS: &str = "open it, and use Save As or Download to make an Excel workbook (.xlsx) or a CSV file (UTF-8)";
const COPY_OUT: &str = "copy its table into a spreadsheet, and save that as .xlsx or as CSV (UTF-8)";

/// A format that is not read: its extensions, what its files start with, its name, and what to do.
type OtherFormat = (&'static [&'static str], &'static [&'static [u8]], &'static str, &'static str);

const OTHER_FORMATS: [OtherFormat; 14] = [
    (&["ods", "fods"], &[], "an OpenDocument spreadsheet (.ods)", SAVE_AS),
    (&["numbers"], &[], "a Numbers spreadsheet", "open it, and use File, Export To, Excel or CSV"),
    (&["xlsb"], &[], "a binary Excel workbook (.xlsb)", SAVE_AS),
    (&["gsheet"], &[], "a link to a Google Sheet", SAVE_AS),
    (&["doc", "docx"], &[], "a Word document", COPY_OUT),
    (&["odt", "pages", "ppt", "pptx"], &[], "a document or a presentation", COPY_OUT),
    (&["apkg", "colpkg"], &[], "an Anki package", "in Anki, use File, Export, Notes in Plain Text"),
    (&["gift"], &[], "in Moodle's GIFT format", "in Moodle, export the questions in the Aiken format"),
    (&["json"], &[b"{\"", b"[{"], "JSON", COPY_OUT),
    (&[], &[b"\xd0\xcf\x11\xe0"], "an old Excel workbook (.xls), or one with a password", SAVE_AS),
    (&["pdf"], &[b"%PDF"], "a PDF", COPY_OUT),
    (&["rtf"], &[b"{\\rtf"], "rich text (.rtf)", COPY_OUT),
    (&["html", "htm", "xml"], &[b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html"], "HTML or XML", COPY_OUT),
    (&[], &[b"\x89PNG", b"\xff\xd8\xff"], "a picture", "type its table into a spreadsheet, and save that as .xlsx"),
];

pub enum TableFile {
    Text(Arc<Source>),
    Workbook(Vec<Sheet>),
}

impl TableFile {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::from_bytes(shown_path(path), &read_bytes(&Disk, path, MAX_BYTES + 1)?)
    }

    pub fn from_bytes(name: String, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let extension = name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase());
        for (extensions, starts, format, advice) in OTHER_FORMATS {
            if extensions.contains(&extension.as_str()) || starts.iter().any(|start| bytes.starts_with(start)) {
                return Err(Diagnostic::unplaced(format!("{name} is {format}, which trail does not read")).hint(advice));
            }
        }
        if bytes.len() as u64 > MAX_BYTES {
            let error = Diagnostic::unplaced(format!("{name} is over the limit of {} MiB", MAX_BYTES >> 20));
            return Err(error.hint("copy the rows that you want, without pictures, into a new file"));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return workbook::sheets(&name, bytes).map(Self::Workbook);
        }
        let save_again = "in a spreadsheet, use Save As and pick CSV UTF-8 or .xlsx; in an editor, pick UTF-8";
        let source = decode(name.clone(), bytes).map_err(|error| error.hint(save_again))?;
        if source.text.contains('\0') {
            return Err(Diagnostic::unplaced(format!("{name} is neither UTF-8 text nor a workbook")).hint(save_again));
        }
        if source.text.trim_end().lines().count() > MAX_LINES {
            let error = format!("{name} is over the limit of {} lines", commas(MAX_LINES as i64));
            return Err(Diagnostic::unplaced(error).hint("copy the rows that you want into a new file"));
        }
        Ok(Self::Text(source))
    }

    /// The sheet, or the way of splitting the text, that has a header, or else the most entries.
    pub fn table(
        self,
        choices: &ColumnChoices,
        is_header: impl Fn(&Row) -> bool,
        is_entry: impl Fn(&Row) -> bool,
        remarks: &mut Remarks,
    ) -> Result<Table, Diagnostic> {
        let table = match self {
            Self::Text(source) if choices.sheet.is_some() => {
                Err(Diagnostic::unplaced(format!("`--columns` names a sheet, but {} is no workbook", source.name)))
            }
            Self::Text(source) => delimited::table(&source, &is_header, &is_entry),
            Self::Workbook(sheets) => pick_sheet(sheets, choices, &is_header, remarks),
        }?;
        if choices.header.is_none()
            && table.find_header(&is_header).is_some_and(|header| header + 1 == table.rows.len())
        {
            return Err(Diagnostic::unplaced(format!("{} has headings, but no rows under them", table.source.name)));
        }
        Ok(table)
    }
}

fn pick_sheet(
    sheets: Vec<Sheet>,
    choices: &ColumnChoices,
    is_header: &dyn Fn(&Row) -> bool,
    remarks: &mut Remarks,
) -> Result<Table, Diagnostic> {
    let filled: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.is_empty()).collect();
    let mut likely: Vec<&Sheet> = filled.iter().copied().filter(|sheet| !sheet.is_hidden).collect();
    if likely.len() > 1 {
        likely.retain(|sheet| sheet.table.as_ref().is_ok_and(|table| table.find_header(is_header).is_some()));
    }
    let picked = match (choices.sheet, &likely[..]) {
        (Some(number), _) => filled.iter().find(|sheet| sheet.number == number),
        (None, [only]) => Some(only),
        (None, _) => None,
    };
    let named = |sheet: &&Sheet| format!("{} (`{}`)", sheet.number, excerpt(&sheet.name));
    let Some(picked) = picked else {
        let Some(first) = likely.first().or(filled.first()) else {
            return Err(Diagnostic::unplaced(format!("the workbook for {} is empty", choices.purpose.flag())));
        };
        let all = listing(&filled.iter().map(named).collect::<Vec<_>>(), "and");
        let error = format!("it is not clear which sheet to read for {}; there are {all}", choices.purpose.flag());
        let settled = format!("--columns {}={}", choices.key("sheet"), first.number);
        return Err(Diagnostic::unplaced(error).hint(format!("say which, as in: {settled}")));
    };
    for other in filled.iter().filter(|sheet| sheet.number != picked.number) {
        remarks.say(format!("Sheet {} was not read for {}.", named(other), choices.purpose.flag()));
    }
    picked.table.clone()
}
