//! Reading one file by the user's choices, and trying each way out of a doubt before it is offered.

use std::sync::Arc;

use serde::Serialize;

use super::questions::{self, Question};
use super::stops::{self, LengthUnit, Stop, Target};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;
use crate::tools::messages::Messages;
use crate::tools::table::{Choices, Level, Purpose, Remark, Role, Row, Shape, TableFile, Told, Untried, Way};

/// How many entries show what a way would give.
const PREVIEWED: usize = 3;
const MAX_WAYS: usize = 6;

/// All that was made of one file.
#[derive(Debug, Serialize)]
pub struct Reading {
    pub purpose: Purpose,
    /// How the file was split, in a sentence.
    pub summary: String,
    pub choices: Choices,
    /// The numbers and names of a workbook's sheets.
    pub sheets: Vec<(usize, String)>,
    /// The one that was read.
    pub sheet: Option<usize>,
    /// Each row's number and cells.
    pub rows: Vec<(usize, Vec<String>)>,
    pub header: Option<usize>,
    /// Those that have a heading, a role or something in them.
    pub columns: Vec<Column>,
    /// What a column could be, each with its words.
    pub roles: Vec<(Role, String)>,
    pub stops: Vec<Stop>,
    pub unit: String,
    pub questions: Vec<Question>,
    pub remarks: Vec<Told>,
    #[serde(skip)]
    pub length_unit: Option<LengthUnit>,
    #[serde(skip)]
    pub source: Arc<Source>,
    /// The rows as the file has them, with no corrections.
    #[serde(skip)]
    pub file_rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    /// Its heading, or with no headings its first cell.
    pub label: String,
    pub role: Option<Role>,
    pub is_filled: bool,
}

pub struct Reader<'a> {
    pub file: &'a TableFile,
    pub purpose: Purpose,
    pub target: &'a Target<'a>,
    pub messages: &'a Messages,
}

impl Reading {
    pub fn doubts(&self) -> impl Iterator<Item = &Told> {
        self.remarks.iter().filter(|remark| remark.level == Level::Doubt)
    }

    pub fn headings(&self) -> Vec<(usize, String)> {
        let filled = self.columns.iter().filter(|column| column.is_filled);
        filled.map(|column| (column.index, column.heading.clone())).collect()
    }

    /// The first stops or questions and the last, as they will play. A right answer is in brackets.
    pub fn preview(&self) -> Vec<String> {
        let stops = self.stops.iter().map(|stop| format!("{}, {} {}", stop.name, stop.distance, self.unit));
        let mut lines: Vec<String> = stops.chain(self.questions.iter().map(Question::summary)).collect();
        if lines.len() > PREVIEWED + 2 {
            lines.splice(PREVIEWED..lines.len() - 1, ["...".to_owned()]);
        }
        lines
    }
}

impl Reader<'_> {
    /// The first doubt comes with the ways that settle it.
    pub fn read(&self, choices: &Choices) -> Result<Reading, Diagnostic> {
        let (mut reading, untried) = self.attempt(choices)?;
        if let Some(doubt) = reading.remarks.iter_mut().find(|remark| remark.level == Level::Doubt) {
            doubt.ways = self.working(untried, true);
        }
        Ok(reading)
    }

    /// A way that leads to another doubt is followed one step further. If none settles all, those that read most rows
    /// are given, so that one mistyped cell does not hide the way out.
    fn working(&self, untried: Untried, goes_further: bool) -> Vec<Way> {
        let (mut ways, mut partial) = (Vec::new(), Vec::new());
        for (kind, choices) in untried.into_iter().take(MAX_WAYS) {
            let Ok((reading, further)) = self.attempt(&choices) else { continue };
            let way =
                || Way { meaning: self.messages.text(kind, &[]), choices: choices.clone(), gives: reading.preview() };
            if goes_further && reading.stops.len() + reading.questions.len() > reading.doubts().count() {
                partial.push(way());
            }
            let found = match reading.doubts().next() {
                None => vec![way()],
                Some(doubt) if goes_further && doubt.kind != "no-answer-fits" => {
                    self.working(further.into_iter().filter(|(kind, _)| *kind != "way-skip").collect(), false)
                }
                Some(_) => continue,
            };
            // Answers that all name an option do not do so by chance.
            if kind == "way-options" && !found.is_empty() {
                return found;
            }
            ways.extend(found);
        }
        if ways.is_empty() { partial } else { ways }
    }

    /// Also gives the ways that might settle the first doubt.
    fn attempt(&self, choices: &Choices) -> Result<(Reading, Untried), Diagnostic> {
        let choices = Choices { roles: Vec::new(), ..choices.clone() }.with(choices.roles.clone());
        let kind = if self.purpose == Purpose::Route { &stops::RECOGNISER } else { &questions::RECOGNISER };
        let (mut table, mut remarks) = self.file.table(&choices, kind)?;
        remarks.extend((kind.tidy)(&mut table));
        let file_rows = table.rows.clone();
        table.correct(&choices);
        let mut layout = (kind.layout)(&table, &choices);
        let read = layout.check().and_then(|()| match self.purpose {
            Purpose::Route => Ok((stops::read(&mut layout, self.target)?, Vec::new())),
            Purpose::Quiz => Ok(((Vec::new(), None), questions::read(&mut layout)?)),
        });
        let ((stops, length_unit), questions) = layout.noting(read).unwrap_or_default();
        remarks.append(&mut layout.remarks);
        let doubts: Vec<&Remark> = remarks.iter().filter(|remark| remark.level == Level::Doubt).collect();
        let mut untried = doubts.first().map_or_else(Vec::new, |doubt| doubt.ways.clone());
        // The first row may describe the columns.
        if let (Some(first), [only]) = (layout.body.first(), &doubts[..])
            && only.row == Some(first.line)
            && ["not-an-option", "no-options", "not-a-distance", "no-name"].contains(&only.kind)
            && only.column.is_some_and(|column| only.kind == "no-name" || first.text(column).contains(' '))
            && !first.joined().contains('?')
        {
            let skip = [&choices.skip[..], &[first.line]].concat();
            untried.push(("way-skip", Choices { skip, ..choices.clone() }));
        }
        let word = |id: &str, values: &[(&str, String)]| self.messages.text(id, values);
        let header = layout.header.as_ref().map(|row| row.line);
        let shape = match table.shape {
            Shape::Sheet => String::new(),
            Shape::SplitAt(b'\t') => word("shape-tabs", &[]),
            Shape::SplitAt(mark) => word("shape-split", &[("mark", char::from(mark).into())]),
            Shape::Prose(kind, _) => word(kind, &[]),
        };
        let values = [("file", table.source.name.clone()), ("shape", shape), ("row", header.unwrap_or(0).to_string())];
        let mut rows: Vec<_> = table.rows.iter().chain(&table.hidden_rows).map(|row| (row.line, row.texts())).collect();
        rows.sort();
        let column = |index: usize| {
            let (heading, is_filled) = (layout.heading(index).to_owned(), layout.filled.contains(&index));
            let mut texts = layout.header.iter().chain(layout.body.iter().copied()).map(|row| row.text(index));
            let label = texts.find(|text| !text.is_empty()).unwrap_or_default().to_owned();
            Column { index, heading, label, role: layout.role_of(index), is_filled }
        };
        let is_shown = |column: &Column| column.is_filled || column.role.is_some() || !column.heading.is_empty();
        let roles = self.purpose.roles().iter().chain(&[Role::Unused]);
        let own_unit = self.target.free_unit.and(length_unit).map(LengthUnit::name);
        let reading = Reading {
            purpose: self.purpose,
            summary: word(header.map_or("read-without-headings", |_| "read-with-headings"), &values),
            choices: choices.clone(),
            sheets: self.file.sheets().iter().map(|sheet| (sheet.number, sheet.name.clone())).collect(),
            sheet: self.file.sheets().iter().find(|sheet| sheet.holds(&table)).map(|sheet| sheet.number),
            rows,
            header,
            columns: (0..table.width()).map(column).filter(is_shown).collect(),
            roles: roles.map(|role| (*role, word(&format!("role-{}", role.key()), &[]))).collect(),
            stops,
            unit: own_unit.unwrap_or(&self.target.base.units.distance.many).to_owned(),
            questions,
            remarks: remarks.iter().map(|remark| remark.told(self.messages)).collect(),
            length_unit,
            source: table.source.clone(),
            file_rows,
        };
        Ok((reading, untried))
    }
}
