//! Ids that a story uses, and that must be declared elsewhere in the scenario.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::Span;
use crate::engine::base::text::{closest, excerpt, suggestion};
use crate::engine::scenario::format::{ScenarioSpec, Table, Var, ids};
use crate::engine::scenario::yaml::Id;

/// The variables of the journey, or those of each member.
#[derive(Clone, Copy)]
pub struct DeclaredVars<'a> {
    declared: &'a Table<Var>,
    section: &'static str,
}

impl<'a> DeclaredVars<'a> {
    pub fn of_journey(spec: &'a ScenarioSpec) -> Self {
        Self { declared: &spec.vars, section: "vars" }
    }

    pub fn of_members(spec: &'a ScenarioSpec) -> Self {
        Self { declared: &spec.party.vars, section: "party.vars" }
    }

    pub fn get_or_report(self, id: &Id, report: &mut Report) -> Option<&'a Var> {
        let var = self.declared.get(id);
        if var.is_none() {
            report_undeclared(report, &id.span, "variable", id, ids(self.declared), (self.section, "{ start: 0 }"));
        }
        var
    }
}

pub fn check_item(spec: &ScenarioSpec, id: &Id, report: &mut Report) {
    if !spec.items.contains_key(id) {
        report_undeclared(report, &id.span, "item", id, ids(&spec.items), ("items", "{ start: 0 }"));
    }
}

pub fn check_ending(spec: &ScenarioSpec, id: &Id, report: &mut Report) {
    if !spec.endings.contains_key(id) {
        report_undeclared(report, &id.span, "ending", id, ids(&spec.endings), ("endings", "{ outcome: lost }"));
    }
}

/// As [`Report::unknown`], for an id that the author may have meant to add, as `example` under the key `section`.
pub fn report_undeclared<'a>(
    report: &mut Report,
    span: &Span,
    what: &str,
    id: &str,
    known: impl Iterator<Item = &'a str> + Clone,
    (section, example): (&str, &str),
) {
    if report.is_full() || closest(id, known.clone()).is_some() {
        return report.unknown(span, what, id, known);
    }
    let error = span.unknown(what, id);
    let id = excerpt(id);
    let hint = format!("to make a new one, write `{id}: {example}` under `{section}`\n{}", suggestion(&id, known));
    report.add(error.hint(hint));
}
