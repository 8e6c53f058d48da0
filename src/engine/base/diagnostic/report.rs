//! Gathering diagnostics, and leaving out those that only follow from another.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Diagnostic, Kind, Severity};
use crate::engine::base::source::Span;
use crate::engine::base::text::suggestion;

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

    /// The errors, warnings and notes, in the order of their places.
    pub fn diagnostics(&self) -> Vec<&Diagnostic> {
        let mut found: Vec<&Diagnostic> = self.found.iter().collect();
        // What has no place sums up the rest, and so comes last.
        found.sort_by_key(|d| {
            (d.span.is_none(), d.span.as_ref().map(|span| (&span.source.name, span.line, span.column)))
        });
        found
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        self.diagnostics().iter().map(|diagnostic| diagnostic.render(colour)).collect::<Vec<_>>().join("\n\n")
    }
}

/// As the list of `trail check --json`.
impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.diagnostics().serialize(serializer)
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
