//! Telling what kind of file this is, and picking the one table in it that is wanted.

use std::sync::Arc;

use super::workbook::{self, Sheet};
use super::{Choices, Layout, MAX_ROWS, Remark, Row, Table, delimited, over_the_limit};
use crate::engine::base::decode::decode;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;

pub const MAX_BYTES: usize = 4 << 20;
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

/// How to know the table of one kind of file.
pub struct Recogniser {
    pub is_header: fn(&Row) -> bool,
    pub is_entry: fn(&Row) -> bool,
    /// Given the top of a text as it splits best. Makes a table of the whole text, if that has no columns after all.
    pub as_prose: fn(&Table) -> Option<Table>,
    /// Takes out what is no part of the cells.
    pub tidy: fn(&mut Table) -> Option<Remark>,
    pub layout: for<'a> fn(&'a Table, &'a Choices) -> Layout<'a>,
}

impl TableFile {
    pub fn new(name: &str, bytes: &[u8], is_spanish: bool) -> Result<Self, Diagnostic> {
        let extension = name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase());
        for (extensions, starts, format, advice) in OTHER_FORMATS {
            if extensions.contains(&extension.as_str()) || starts.iter().any(|start| bytes.starts_with(start)) {
                return Err(Diagnostic::unplaced(format!("{name} is {format}, which trail does not read")).hint(advice));
            }
        }
        if bytes.len() > MAX_BYTES {
            return Err(over_the_limit(name, MAX_BYTES >> 20, "MiB"));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return workbook::sheets(name, bytes, is_spanish).map(Self::Workbook);
        }
        let save_again = "in a spreadsheet, use Save As and pick CSV UTF-8 or .xlsx; in an editor, pick UTF-8";
        let source = decode(name.to_owned(), bytes).map_err(|error| error.hint(save_again))?;
        if source.text.contains('\0') {
            return Err(Diagnostic::unplaced(format!("{name} is neither UTF-8 text nor a workbook")).hint(save_again));
        }
        if source.text.trim_end().lines().count() > MAX_LINES {
            return Err(over_the_limit(name, MAX_LINES, "lines"));
        }
        Ok(Self::Text(source))
    }

    pub fn sheets(&self) -> &[Sheet] {
        if let Self::Workbook(sheets) = self { sheets } else { &[] }
    }

    /// The sheet, or the way of splitting the text, that has a header, or else the most entries.
    pub fn table(&self, choices: &Choices, kind: &Recogniser) -> Result<(Table, Vec<Remark>), Diagnostic> {
        let (Self::Text(source), None) = (self, choices.sheet) else { return pick_sheet(self.sheets(), choices, kind) };
        let table = delimited::table(source, kind)?;
        if table.rows.len() > MAX_ROWS {
            return Err(over_the_limit(&source.name, MAX_ROWS, "rows"));
        }
        Ok((table, Vec::new()))
    }
}

fn pick_sheet(sheets: &[Sheet], choices: &Choices, kind: &Recogniser) -> Result<(Table, Vec<Remark>), Diagnostic> {
    let has_header =
        |sheet: &Sheet| sheet.table.as_ref().is_ok_and(|table| table.find_header(kind.is_header).is_some());
    let rank = |sheet: &Sheet| (!sheet.is_hidden, has_header(sheet));
    let best = sheets.iter().map(rank).max();
    let is_likely = |sheet: &&Sheet| choices.sheet.map_or(Some(rank(sheet)) == best, |number| number == sheet.number);
    let likely: Vec<&Sheet> = sheets.iter().filter(is_likely).collect();
    let which = choices.sheet.map_or_else(String::new, |number| format!(" {number}"));
    let picked =
        likely.first().ok_or_else(|| Diagnostic::unplaced(format!("the file has no sheet{which} with cells")))?;
    let ways = likely.iter().map(|sheet| ("way-sheet", Choices { sheet: Some(sheet.number), ..choices.clone() }));
    Ok((picked.table.clone()?, Vec::from_iter((likely.len() > 1).then(|| Remark::doubt("which-sheet").ways(ways)))))
}
