//! An author's mistake, as data, and its rendering in the manner of rustc.

use std::collections::BTreeSet;
use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Serialize, Serializer};

use super::invisible;
use super::source::Span;
use super::text::{clean, excerpt, is_unsafe, suggestion};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

/// What sort of mistake it is. Programs look at this, and never at the wording. `docs/reference/checks.md` lists them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub kind: Kind,
    pub message: String,
    pub span: Option<Span>,
    pub hint: Option<String>,
    /// For [`Kind::UnknownId`].
    pub unknown_id: Option<Box<str>>,
}

impl Diagnostic {
    pub fn unplaced(message: impl Into<String>) -> Self {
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
    pub fn file(message: impl Into<String>) -> Self {
        Self::unplaced(message).kind(Kind::File)
    }

    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Gives the diagnostic a place, unless it has a closer one already.
    pub fn placed(mut self, span: &Span) -> Self {
        self.span.get_or_insert_with(|| span.clone());
        self
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn into_note(self) -> Self {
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

    pub fn render(&self, colour: bool) -> String {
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

/// All that was found wrong with a scenario, a script or a test. It displays as `trail check` prints it.
#[derive(Debug, Clone, Default)]
pub struct Report {
    found: Vec<Diagnostic>,
    errors: usize,
    error_places: BTreeSet<String>,
    /// Ids that are written in a part of a file that could not be read.
    suppressed_ids: BTreeSet<String>,
    /// For what is added with no kind of its own.
    pub(crate) default_kind: Kind,
}

impl Report {
    /// Past this many, more would be neither read nor quick to find.
    const MAX_PER_SEVERITY: usize = 100;

    pub(crate) fn add(&mut self, mut diagnostic: Diagnostic) {
        if diagnostic.kind == Kind::default() {
            diagnostic.kind = self.default_kind;
        }
        let is_error = diagnostic.severity == Severity::Error;
        let of_its_kind = if is_error { self.errors } else { self.found.len() - self.errors };
        // Whatever else is said of a place that has an error is an echo of that error.
        let place = diagnostic.span.as_ref().map(Span::to_string);
        let is_echo = place.as_ref().is_some_and(|place| self.error_places.contains(place));
        if is_echo || of_its_kind >= Self::MAX_PER_SEVERITY || self.follows_from_an_error(&diagnostic) {
            return;
        }
        if is_error {
            self.errors += 1;
            if place.is_some() {
                self.found.retain(|earlier| earlier.span.as_ref().map(Span::to_string) != place);
            }
            self.error_places.extend(place);
        }
        self.found.push(if is_error { diagnostic.with_invisible_char_hint() } else { diagnostic });
    }

    /// Runs one stage of checking, whose diagnostics are of this kind unless they have their own.
    pub(crate) fn of_kind<T>(&mut self, kind: Kind, stage: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.default_kind, kind);
        let result = stage(self);
        self.default_kind = outer;
        result
    }

    pub(crate) fn extend(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            self.add(diagnostic);
        }
    }

    /// After an error that has lost these ids, nothing is to be called wrong for using them.
    pub(crate) fn suppress_unknown_ids<'a>(&mut self, ids: impl IntoIterator<Item = &'a str>) {
        self.suppressed_ids.extend(ids.into_iter().map(String::from));
    }

    fn follows_from_an_error(&self, diagnostic: &Diagnostic) -> bool {
        // A value that stands in for one that could not be read is on no line.
        let is_about_a_stand_in = diagnostic.span.as_ref().is_some_and(|span| span.line == 0);
        let is_suppressed = diagnostic.unknown_id.as_deref().is_some_and(|id| self.suppressed_ids.contains(id));
        self.has_errors() && (is_about_a_stand_in || is_suppressed)
    }

    pub(crate) fn unknown<'a>(&mut self, span: &Span, what: &str, id: &str, known: impl IntoIterator<Item = &'a str>) {
        if !self.is_full() {
            self.add(span.unknown(what, id).hint(suggestion(id, known)));
        }
    }

    /// Takes back the error that this is an unknown key, so that a better one can be given. False if there is none.
    pub(crate) fn retract_unknown_key(&mut self, span: &Span) -> bool {
        if !self.has_error_at(span) {
            return false;
        }
        let place = span.to_string();
        let is_it = |found: &Diagnostic| {
            found.kind == Kind::UnknownKey && found.span.as_ref().is_some_and(|at| at.to_string() == place)
        };
        let Some(index) = self.found.iter().position(is_it) else { return false };
        self.found.remove(index);
        self.error_places.remove(&place);
        self.errors -= 1;
        true
    }

    pub(crate) fn has_error_at(&self, span: &Span) -> bool {
        self.error_places.contains(&span.to_string())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.errors >= Self::MAX_PER_SEVERITY
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.extend(other.found);
        self.suppressed_ids.extend(other.suppressed_ids);
    }

    pub(crate) fn has_error_on_the_line_of(&self, span: &Span) -> bool {
        let mut places = self.of(Severity::Error).filter_map(|error| error.span.as_ref());
        places.any(|place| place.line == span.line && place.source.name == span.source.name)
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub(crate) fn of(&self, severity: Severity) -> impl Iterator<Item = &Diagnostic> {
        self.found.iter().filter(move |found| found.severity == severity)
    }

    /// In the order of their places.
    fn sorted(&self) -> Vec<&Diagnostic> {
        let mut found: Vec<&Diagnostic> = self.found.iter().collect();
        // What has no place sums up the rest, and so comes last.
        found.sort_by_key(|d| {
            (d.span.is_none(), d.span.as_ref().map(|span| (&span.source.name, span.line, span.column)))
        });
        found
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        self.sorted().iter().map(|diagnostic| diagnostic.render(colour)).collect::<Vec<_>>().join("\n\n")
    }
}

/// As the list of `trail check --json`.
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sorted().serialize(serializer)
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.add(diagnostic);
        report
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something was asked for that does not exist or makes no sense, such as an unknown scenario.
    #[error("{0}")]
    Usage(String),
    /// A scenario, script, test or save has mistakes, or a file cannot be read or made.
    #[error("{0}")]
    Faulty(Report),
}

impl Error {
    pub(crate) fn faulty(message: impl Into<String>) -> Self {
        Diagnostic::unplaced(message).into()
    }

    pub(crate) fn into_report(self) -> Report {
        match self {
            Self::Usage(message) => Diagnostic::unplaced(message).kind(Kind::Usage).into(),
            Self::Faulty(report) => report,
        }
    }

    /// The first mistake on one line.
    pub(crate) fn summary(&self) -> String {
        match self {
            Self::Usage(message) => message.clone(),
            Self::Faulty(report) => report.of(Severity::Error).next().map_or_else(String::new, |first| {
                let place = first.span.as_ref().map_or_else(String::new, |span| format!("{span}: "));
                place + first.message.as_str()
            }),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Faulty(diagnostic.into())
    }
}

impl From<Report> for Error {
    fn from(report: Report) -> Self {
        Self::Faulty(report)
    }
}
