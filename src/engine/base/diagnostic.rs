//! An author's mistake, as data, and its rendering in the manner of rustc.

mod error;
mod report;

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Serialize, Serializer};

pub use error::Error;
pub use report::Report;

use super::invisible;
use super::source::Span;
use super::text::{clean, excerpt, is_unsafe};

/// How much a [`Diagnostic`] matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// The scenario cannot be played until it is mended.
    Error,
    /// It is legal, but unlikely to be meant.
    Warning,
    /// It is only worth knowing.
    Note,
}

/// What sort of mistake it is. Programs look at this, and never at the wording. `docs/reference/checks.md` lists them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the manual has their table")]
pub enum Kind {
    /// A value that is not what its key takes, or that disagrees with another.
    #[default]
    Value,
    File,
    Yaml,
    UnknownKey,
    UnknownId,
    Override,
    Limit,
    Language,
    RhaiSyntax,
    Script,
    Puzzle,
    Unused,
    Runtime,
    Usage,
}

/// One mistake. It displays with its line quoted, and serialises as in `trail check --json`.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    /// Whether it stops the game.
    pub severity: Severity,
    /// What sort of mistake it is.
    pub kind: Kind,
    /// What is wrong, in English.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    pub(crate) span: Option<Span>,
    /// For [`Kind::UnknownId`].
    pub(crate) unknown_id: Option<Box<str>>,
}

/// Where a mistake is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position<'a> {
    /// The path, as [`Files::display`](crate::Files::display) gives it.
    pub file: &'a str,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl Diagnostic {
    /// None for a mistake that is in no file, such as the name of an unknown scenario.
    pub fn position(&self) -> Option<Position<'_>> {
        self.span.as_ref().map(|span| Position { file: &span.source.name, line: span.line, column: span.column })
    }

    pub(crate) fn unplaced(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            kind: Kind::default(),
            message: message.into(),
            span: None,
            hint: None,
            unknown_id: None,
        }
    }

    /// A file is missing, or cannot be read or written.
    pub(crate) fn file(message: impl Into<String>) -> Self {
        Self::unplaced(message).kind(Kind::File)
    }

    pub(crate) fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Gives the diagnostic a place, unless it has a closer one already.
    pub(crate) fn placed(mut self, span: &Span) -> Self {
        self.span.get_or_insert_with(|| span.clone());
        self
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn into_note(self) -> Self {
        Self { severity: Severity::Note, ..self }
    }

    /// What looks right and is refused often has a character in it that cannot be seen.
    fn with_invisible_char_hint(mut self) -> Self {
        let Some(span) = &self.span else { return self };
        let marked = span.source.text[span.offset()..].chars().take(span.length.max(1));
        // The readers of YAML and Rhai name such a character themselves.
        let is_named = matches!(self.kind, Kind::Yaml | Kind::RhaiSyntax);
        if !is_named && let Some((index, what)) = invisible::first_in(marked) {
            let note = format!("there is {what} at column {}; if it is not meant, delete it", span.column + index);
            self.hint = Some(self.hint.map_or(note.clone(), |hint| format!("{note}\n{hint}")));
        }
        self
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut group = Group::with_title(level.primary_title(clean(&self.message)));
        if let Some(span) = &self.span {
            let path = clean(&span.source.name).into_owned();
            let line = span.line_text().replace(|c| c != '\t' && is_unsafe(c), "\u{fffd}");
            let marked = marked_bytes(&line, span);
            group = if line.is_empty() {
                group.element(Origin::path(path).line(span.line).char_column(span.column))
            } else {
                let quoted = Snippet::source(line).line_start(span.line).path(path);
                group.element(quoted.annotation(AnnotationKind::Primary.span(marked)))
            };
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(clean(hint)));
        }
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let span = self.span.as_ref();
        serde_json::json!({
            "severity": self.severity,
            "kind": self.kind,
            "message": self.message,
            "help": self.hint,
            "file": span.map(|span| &span.source.name),
            "line": span.map(|span| span.line),
            "column": span.map(|span| span.column),
            "length": span.map(|span| span.line_text()[marked_bytes(span.line_text(), span)].chars().count()),
        })
        .serialize(serializer)
    }
}

impl Span {
    pub fn unknown(&self, what: &str, id: &str) -> Diagnostic {
        let error = self.error(format!("unknown {what} `{}`", excerpt(id)));
        Diagnostic { kind: Kind::UnknownId, unknown_id: Some(id.into()), ..error }
    }

    /// `this is over the limit of 8 roles`.
    pub fn over_limit(&self, what: &str, limit: impl fmt::Display) -> Diagnostic {
        self.error(format!("{what} over the limit of {limit}")).kind(Kind::Limit)
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::unplaced(message).placed(self)
    }

    pub fn warning(&self, message: impl Into<String>) -> Diagnostic {
        self.error(message).into_warning()
    }
}

fn marked_bytes(line: &str, span: &Span) -> std::ops::Range<usize> {
    let start = line.char_indices().nth(span.column.saturating_sub(1)).map_or(line.len(), |(i, _)| i);
    let rest = line[start..].chars();
    let length = match span.length {
        0 => rest.clone().take_while(|c| c.is_alphanumeric() || *c == '_').count().max(1),
        length => length,
    };
    start..start + rest.take(length).map(char::len_utf8).sum::<usize>()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}
