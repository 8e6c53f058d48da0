//! An author's mistake, as data, and its rendering in the manner of rustc.

use std::collections::BTreeSet;
use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::invisible;
use super::source::Span;
use super::text::{clean, closest, excerpt, is_unsafe, suggestion};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub span: Option<Span>,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn unplaced(message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), span: None, hint: None }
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
        let is_named = self.hint.iter().chain([&self.message]).any(|said| said.contains("U+"));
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

impl Span {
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
}

impl Report {
    /// Past this many, more would be neither read nor quick to find.
    const MAX_PER_SEVERITY: usize = 100;

    pub(crate) fn add(&mut self, diagnostic: Diagnostic) {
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
        let first_quoted = diagnostic.message.split('`').nth(1).unwrap_or_default();
        let is_excused = diagnostic.message.starts_with("unknown ")
            && !diagnostic.message.starts_with("unknown key")
            && self.suppressed_ids.contains(first_quoted);
        self.has_errors() && (is_about_a_stand_in || is_excused)
    }

    pub(crate) fn unknown<'a>(&mut self, span: &Span, what: &str, id: &str, known: impl IntoIterator<Item = &'a str>) {
        if !self.is_full() {
            self.add(span.error(format!("unknown {what} `{}`", excerpt(id))).hint(suggestion(id, known)));
        }
    }

    /// As [`Self::unknown`], for an id that the author may have meant to add, as `example` under the key `section`.
    pub(crate) fn undeclared<'a>(
        &mut self,
        span: &Span,
        what: &str,
        id: &str,
        known: impl Iterator<Item = &'a str> + Clone,
        (section, example): (&str, &str),
    ) {
        if self.is_full() || closest(id, known.clone()).is_some() {
            return self.unknown(span, what, id, known);
        }
        let id = excerpt(id);
        let hint = format!("to make a new one, write `{id}: {example}` under `{section}`\n{}", suggestion(&id, known));
        self.add(span.error(format!("unknown {what} `{id}`")).hint(hint));
    }

    /// Takes back the error that this is an unknown key, so that a better one can be given. False if there is none.
    pub(crate) fn retract_unknown_key(&mut self, span: &Span) -> bool {
        if !self.has_error_at(span) {
            return false;
        }
        let place = span.to_string();
        let is_it = |found: &Diagnostic| {
            found.message.starts_with("unknown key") && found.span.as_ref().is_some_and(|at| at.to_string() == place)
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

    pub(crate) fn render(&self, colour: bool) -> String {
        let mut found: Vec<&Diagnostic> = self.found.iter().collect();
        // What has no place sums up the rest, and so comes last.
        found.sort_by_key(|d| {
            (d.span.is_none(), d.span.as_ref().map(|span| (&span.source.name, span.line, span.column)))
        });
        found.iter().map(|diagnostic| diagnostic.render(colour)).collect::<Vec<_>>().join("\n\n")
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
            Self::Usage(message) => Diagnostic::unplaced(message).into(),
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
