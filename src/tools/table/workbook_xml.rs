//! Calamine drops superscripts, hidden rows and formulas that have no value. So a workbook is unpacked, within its
//! limit, and packed again with those written into its cells.

use std::io::{Cursor, Write};

use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::tools::archive::Archive;

pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// The text of a cell that is added at the end of a hidden row. Unicode keeps these characters for such uses.
pub const HIDDEN_ROW: &str = "\u{fdd0}";
/// The text of a formula's cell that holds no value.
pub const NO_VALUE: &str = "\u{fdd1}";

type Failure = Box<dyn std::error::Error>;

/// None if it is over the limit.
pub fn repacked(workbook: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
    let mut archive = Archive::new(workbook)?;
    let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = MAX_UNPACKED_BYTES;
    for part in archive.list() {
        let (bytes, name) = (archive.read(&part, room as u64)?, part.path);
        let Some(left) = room.checked_sub(bytes.len().max(size_as_styles(&bytes))) else { return Ok(None) };
        room = left;
        let has_cells = name.ends_with(".xml") && (name.contains("sheet") || name.to_lowercase().contains("strings"));
        packed.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        packed.write_all(&if has_cells { rewritten(&bytes)? } else { bytes })?;
    }
    Ok(Some(packed.finish()?.into_inner()))
}

/// Each style gets its own copy of its font and number format, which are no longer than the longest tag.
fn size_as_styles(xml: &[u8]) -> usize {
    const STYLE_BYTES: usize = 300;
    let tags = || xml.split(|byte| *byte == b'<');
    let is_style = |tag: &&[u8]| {
        let name = tag.split(|byte| byte.is_ascii_whitespace() || b"/>".contains(byte)).next().unwrap_or_default();
        name == b"xf" || name.ends_with(b":xf")
    };
    tags().filter(is_style).count().saturating_mul(STYLE_BYTES + tags().map(<[u8]>::len).max().unwrap_or(0))
}

fn rewritten(xml: &[u8]) -> Result<Vec<u8>, Failure> {
    let (mut reader, mut out) = (Reader::from_reader(xml), Writer::new(Vec::new()));
    let attribute = |tag: &BytesStart, key| Some(tag.try_get_attribute(key).ok()??.value.into_owned());
    let (mut is_hidden, mut has_formula, mut has_value) = (false, false, false);
    let (mut open, mut alignment) = (String::new(), String::new());
    loop {
        let mut event = reader.read_event()?;
        match &event {
            Event::Eof => return Ok(out.into_inner()),
            Event::Start(tag) | Event::Empty(tag) => {
                tag.local_name().as_ref().clone_into(&mut open);
                match open.as_str() {
                    "row" => is_hidden = matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")),
                    // A formula may well give the empty text.
                    "c" => (has_formula, has_value) = (false, attribute(tag, "t").as_deref() == Some("str")),
                    "f" => has_formula = true,
                    "vertAlign" => alignment = attribute(tag, "val").unwrap_or_default(),
                    _ => {}
                }
            }
            Event::Text(text) if open == "t" && alignment.ends_with("script") => {
                let text = shifted(&text.xml10_content(), alignment == "superscript");
                event = Event::Text(BytesText::from_escaped(text));
            }
            Event::Text(_) if open == "v" || open == "t" => has_value = true,
            Event::End(tag) => {
                open.clear();
                match tag.local_name().as_ref() {
                    "r" => alignment.clear(),
                    "c" if has_formula && !has_value => write!(out.get_mut(), "<is><t>{NO_VALUE}</t></is>")?,
                    "row" if is_hidden => write!(out.get_mut(), "<c><is><t>{HIDDEN_ROW}</t></is></c>")?,
                    _ => {}
                }
            }
            _ => {}
        }
        out.write_event(event)?;
    }
}

/// In Unicode's raised or lowered characters where it has them, and else as in `2^(x+1)`. `19th` stays so.
fn shifted(text: &str, is_raised: bool) -> String {
    let (small, sign) = if is_raised {
        ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ", '^')
    } else {
        ("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ ", '_')
    };
    let shift = |c| small.chars().nth("0123456789+-−=()n ".chars().position(|plain| plain == c)?);
    match text.chars().map(shift).collect() {
        Some(shifted) => shifted,
        None if ["st", "nd", "rd", "th", "er", "º", "ª"].contains(&text.trim()) => text.to_owned(),
        None if text.chars().count() == 1 => format!("{sign}{text}"),
        None => format!("{sign}({text})"),
    }
}
