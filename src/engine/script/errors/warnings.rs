//! Mistakes that stop no game, and show only while it runs.

use std::collections::BTreeMap;

use crate::engine::base::diagnostic::{Diagnostic, Report, Severity};
use crate::engine::base::source::Span;

/// One for each line, and the same one in whatever order the games were played.
#[derive(Debug, Clone, Default)]
pub struct RunWarnings(BTreeMap<(String, usize), Diagnostic>);

impl RunWarnings {
    fn add(&mut self, warning: Diagnostic) {
        let Some(span) = &warning.span else { return };
        let rank = |warning: &Diagnostic| (warning.span.as_ref().map(|span| span.column), warning.message.clone());
        let line = (span.source.name.clone(), span.line);
        if self.0.get(&line).is_none_or(|known| rank(&warning) < rank(known)) {
            self.0.insert(line, warning);
        }
    }

    pub(crate) fn add_mixed_comparison(&mut self, span: &Span, sign: &str, [left, right]: [&str; 2]) {
        // Searching a list for a value compares it with entries of every kind.
        if !written_from(span).starts_with(sign) {
            return;
        }
        let always = sign == "!=";
        let warning = span.warning(format!("this compares {left} with {right}, so it is always {always}"));
        self.add(warning.hint(match [left, right] {
            ["nothing", _] | [_, "nothing"] => {
                "nothing is what a missing key of a map gives, or a function with no result"
            }
            ["a date", _] | [_, "a date"] => "in a script, a date is written as date::of(1847, 10, 1)",
            ["text", _] | [_, "text"] => {
                "a number in quotes or with a unit is text; `parse_int` reads one that was typed"
            }
            _ => "compare values of one kind",
        }));
    }

    pub(crate) fn add_nothing_in_text(&mut self, span: &Span) {
        // `${if tired { "slowly " }}` is meant to give nothing at times.
        let code = written_from(span).trim_start_matches(['$', '{', '(', '+', '=', ' ']);
        if code.starts_with("if ") || code.starts_with("switch ") {
            return;
        }
        let warning = span.warning("this has no result, so it leaves a gap in the text");
        self.add(
            warning.hint("a function gives the value of its last line, and a map gives nothing for a missing key"),
        );
    }

    pub fn absorb(&mut self, other: Self) {
        for warning in other.0.into_values() {
            self.add(warning);
        }
    }

    /// Leaves out the lines that `shown` has warned of already.
    pub fn report(&self, shown: &Report) -> Report {
        let mut new = self.0.clone();
        for span in shown.of(Severity::Warning).filter_map(|warning| warning.span.as_ref()) {
            new.remove(&(span.source.name.clone(), span.line));
        }
        let mut report = Report::default();
        report.extend(new.into_values());
        report
    }
}

fn written_from(span: &Span) -> &str {
    &span.source.text[span.offset()..]
}
