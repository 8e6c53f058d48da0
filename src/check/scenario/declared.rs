//! Ids that a story uses, and that must be declared elsewhere in the scenario.

use crate::engine::base::diagnostic::Report;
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
            report.undeclared(&id.span, "variable", id, ids(self.declared), (self.section, "{ start: 0 }"));
        }
        var
    }
}

pub fn check_item(spec: &ScenarioSpec, id: &Id, report: &mut Report) {
    if !spec.items.contains_key(id) {
        report.undeclared(&id.span, "item", id, ids(&spec.items), ("items", "{ start: 0 }"));
    }
}

pub fn check_ending(spec: &ScenarioSpec, id: &Id, report: &mut Report) {
    if !spec.endings.contains_key(id) {
        report.undeclared(&id.span, "ending", id, ids(&spec.endings), ("endings", "{ outcome: lost }"));
    }
}
