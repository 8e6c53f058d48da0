//! `sheets.json`: what each sheet last gave a trail, by which a change to the sheet is told from the author's own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge::Entries;
use crate::engine::base::diagnostic::Diagnostic;
use crate::tools::new::reading::{Reader, Reading};
use crate::tools::table::{Choices, Purpose, Remark};

const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub sheets: BTreeMap<Purpose, SheetRecord>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SheetRecord {
    pub memory: Memory,
    /// By id.
    pub entries: Entries,
    /// Those whose rows are gone. No other entry gets their ids.
    pub removed: Entries,
}

/// The user's choices, with the headings and the rows that they speak of, by which those are found again.
#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    choices: Choices,
    headings: Vec<(usize, String)>,
    rows: BTreeMap<usize, Vec<String>>,
}

impl Record {
    /// From the scenario's folder.
    pub fn path(name: &str) -> String {
        format!("{name}/sheets.json")
    }

    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let error = Diagnostic::unplaced(format!("{path} is damaged, or is from a newer trail"));
        let record = serde_json::from_slice(bytes).ok().filter(|record: &Self| record.format == FORMAT);
        record.ok_or(error.hint("delete it, and rows are matched by their words alone"))
    }

    pub fn text(self) -> String {
        format!("{:#}\n", serde_json::json!(Self { format: FORMAT, ..self }))
    }
}

impl Memory {
    pub fn of(reading: &Reading) -> Self {
        let Choices { header, skip, cells, .. } = &reading.choices;
        let is_named = |line| *header == Some(line) || skip.contains(&line) || cells.iter().any(|cell| cell.0 == line);
        let rows = reading.file_rows.iter().filter(|row| is_named(row.line)).map(|row| (row.line, row.texts()));
        Self { choices: reading.choices.clone(), headings: reading.headings(), rows: rows.collect() }
    }

    /// Reads a sheet by the earlier choices that still fit it, and then by these.
    pub fn read_again(&self, reader: &Reader, given: &Choices) -> Result<Reading, Diagnostic> {
        let earlier = &self.choices;
        let sheet =
            given.sheet.or(earlier.sheet.filter(|number| reader.file.sheets().iter().any(|one| one.number == *number)));
        let rows = reader.read(&Choices { sheet, ..Choices::default() })?.file_rows;
        let moved = |line: usize| {
            let alike = rows.iter().filter(|row| self.rows.get(&line) == Some(&row.texts()));
            alike.map(|row| row.line).min_by_key(|other| other.abs_diff(line))
        };
        let cells =
            earlier.cells.iter().filter_map(|(line, column, text)| Some((moved(*line)?, *column, text.clone())));
        let mut choices = Choices {
            roles: [&earlier.roles[..], &given.roles].concat(),
            sheet,
            header: given.header.or(earlier.header.and_then(|line| if line == 0 { Some(0) } else { moved(line) })),
            skip: earlier.skip.iter().filter_map(|line| moved(*line)).chain(given.skip.clone()).collect(),
            cells: cells.collect(),
        };
        let mut reading = reader.read(&choices)?;
        if reading.headings() != self.headings && !earlier.roles.is_empty() {
            choices.roles.clone_from(&given.roles);
            reading = reader.read(&choices)?;
        }
        for (.., text) in earlier.cells.iter().filter(|cell| moved(cell.0).is_none()) {
            reading.remarks.push(Remark::note("dropped-correction").with("text", text).told(reader.messages));
        }
        Ok(reading)
    }
}
