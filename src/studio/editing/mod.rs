//! What the editor asks: completion, help, the outline, the source of a line, and YAML to add. All but adding runs no
//! script, and works on text with mistakes in it.

mod adding;
mod completion;
mod hover;
mod ids;
mod keys;
mod locate;
mod outline;
mod patch;
mod schema;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use adding::{Addition, add, free_id, new_id, prose};
pub use locate::source_of;
pub use outline::of as outline;
pub use patch::{Yaml, set};

use super::Workspace;
use crate::engine::base::source::Span;
use crate::engine::scenario::ScenarioContent;

#[derive(Deserialize)]
pub struct Position {
    file: String,
    /// In UTF-16 units, as the editor counts.
    offset: usize,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Place {
    file: String,
    line: usize,
    column: usize,
}

impl From<&Span> for Place {
    fn from(span: &Span) -> Self {
        Self { file: span.source.name.clone(), line: span.line, column: span.column }
    }
}

/// A place in the text that is being typed.
struct Cursor<'a> {
    file: &'a str,
    text: &'a str,
    /// In bytes.
    offset: usize,
    /// As it was when it last could be read.
    content: Option<Arc<ScenarioContent>>,
    workspace: &'a Workspace,
}

impl<'a> Cursor<'a> {
    fn new(workspace: &'a mut Workspace, Position { file, offset: units }: &'a Position) -> Self {
        let content = workspace.content_or_earlier();
        let text = workspace.text(file).unwrap_or_default();
        let mut passed = 0;
        let offset = text.find(|c: char| {
            passed += c.len_utf16();
            passed > *units
        });
        Self { file, text, offset: offset.unwrap_or(text.len()), content, workspace }
    }

    fn units_before(&self, offset: usize) -> usize {
        self.text[..offset].encode_utf16().count()
    }

    /// The run of such characters that the cursor is in, or touches.
    fn word(&self, is_part: impl Fn(char) -> bool) -> std::ops::Range<usize> {
        let start = self.text[..self.offset].trim_end_matches(&is_part).len();
        start..self.text.len() - self.text[self.offset..].trim_start_matches(&is_part).len()
    }

    /// In a script, or in a `${...}` that is still open on this line.
    fn is_in_rhai(&self) -> bool {
        let line = self.text[..self.offset].rsplit('\n').next().unwrap_or_default();
        self.file.ends_with(".rhai") || line.rsplit_once("${").is_some_and(|(_, inside)| !inside.contains('}'))
    }
}

pub fn complete(workspace: &mut Workspace, at: &Position) -> impl Serialize + use<> {
    completion::at(&Cursor::new(workspace, at))
}

pub fn hover(workspace: &mut Workspace, at: &Position) -> impl Serialize + use<> {
    hover::at(&Cursor::new(workspace, at))
}

pub fn subject(workspace: &mut Workspace, at: &Position) -> Option<String> {
    outline::subject(&Cursor::new(workspace, at))
}
