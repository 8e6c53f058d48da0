//! What there is to tell of reading a file. The words are in `en.ftl` and `es.ftl`.

use serde::Serialize;

use super::{Choices, Row};
use crate::engine::base::text::excerpt;
use crate::tools::messages::Messages;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Nothing is made until it is settled.
    Doubt,
    LeftOut,
    Note,
}

pub type Untried = Vec<(&'static str, Choices)>;

#[derive(Debug, Clone)]
pub struct Remark {
    pub level: Level,
    /// The id of its message.
    pub kind: &'static str,
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub values: Vec<(&'static str, String)>,
    /// Choices that might settle a doubt, each after the id of its meaning. None has been tried yet.
    pub ways: Untried,
}

/// A remark in words.
#[derive(Debug, Serialize)]
pub struct Told {
    pub level: Level,
    pub kind: &'static str,
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
    pub help: Option<String>,
    pub ways: Vec<Way>,
}

/// Choices with which the file was read with no doubt.
#[derive(Debug, Serialize)]
pub struct Way {
    pub meaning: String,
    pub choices: Choices,
    /// The first stops or questions, and the last.
    pub gives: Vec<String>,
}

impl Remark {
    pub fn doubt(kind: &'static str) -> Self {
        Self { level: Level::Doubt, kind, row: None, column: None, values: Vec::new(), ways: Vec::new() }
    }

    pub fn note(kind: &'static str) -> Self {
        Self { level: Level::Note, ..Self::doubt(kind) }
    }

    pub fn left_out(kind: &'static str, line: usize) -> Self {
        Self { level: Level::LeftOut, ..Self::doubt(kind).on(line) }
    }

    pub fn on(self, line: usize) -> Self {
        Self { row: Some(line), ..self }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self.with("column", column + 1) }
    }

    /// At a cell, whose text the message may quote.
    pub fn at(self, row: &Row, column: usize) -> Self {
        self.on(row.line).in_column(column).with("text", row.text(column))
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, excerpt(&value.to_string())));
        self
    }

    pub fn ways(mut self, ways: impl IntoIterator<Item = (&'static str, Choices)>) -> Self {
        self.ways.extend(ways);
        self
    }

    pub fn told(&self, messages: &Messages) -> Told {
        let &Self { level, kind, row, column, ref values, .. } = self;
        let help = Some(messages.text(&format!("{kind}-help"), values)).filter(|help| !help.is_empty());
        Told { level, kind, row, column, message: messages.text(kind, values), help, ways: Vec::new() }
    }
}
