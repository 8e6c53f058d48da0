//! One function name with two meanings. Rhai remembers a function by its name and number of arguments,
//! not by its file, so a helper and a script that calls it would silently get each other's.

use std::collections::{HashMap, HashSet};
use std::ptr;

use rhai::Position;

use super::linter::{Helper, Linter};
use super::unit::Unit;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::scenario::format::ids;

impl<'a> Linter<'a> {
    pub(super) fn clashes(&mut self, units: &[&'a Unit<'a>]) {
        let helpers = self.all_helpers(units);
        // A call with `::` goes straight to its file, so only the plain calls within a helper are at risk.
        let mut callers: HashMap<(&str, usize), Vec<&Unit>> = HashMap::new();
        let mut passed_by_name = HashSet::new();
        for helper in units.iter().filter(|unit| helpers.contains(&ptr::from_ref(**unit))) {
            for (name, count) in &helper.names.plain_calls {
                callers.entry((name, *count)).or_default().push(helper);
            }
            passed_by_name.extend(helper.names.globals.iter().map(String::as_str));
        }
        for unit in units {
            let uses_a_helper =
                unit.names.modules.iter().any(|name| !matches!(self.helper(unit, name), Helper::Unknown));
            if uses_a_helper || helpers.contains(&ptr::from_ref(*unit)) {
                self.called_clashes(unit, &callers);
                self.passed_clashes(unit, &passed_by_name);
            }
        }
    }

    /// The files that `helpers` names, or that something imports.
    fn all_helpers(&self, units: &[&Unit]) -> HashSet<*const Unit<'a>> {
        let mut helpers = Vec::new();
        for unit in units {
            helpers.extend(unit.names.aliases.keys().map(|alias| self.helper(unit, alias)));
        }
        helpers.extend(ids(&self.runner.host.content.spec.helpers).map(|id| self.declared_helper(id)));
        helpers.into_iter().filter_map(Helper::found).map(ptr::from_ref).collect()
    }

    fn called_clashes(&mut self, unit: &'a Unit<'a>, callers: &HashMap<(&str, usize), Vec<&'a Unit<'a>>>) {
        let mut calls: Vec<(&str, usize)> =
            unit.names.plain_calls.iter().map(|(name, count)| (name.as_str(), *count)).collect();
        // The host calls a bot's functions by name.
        if unit.usage.only_looks.is_some() {
            calls.extend(unit.functions.keys());
        }
        for (name, count) in calls {
            if self.report.is_full() {
                return;
            }
            let mut others = callers.get(&(name, count)).into_iter().flatten().filter(|other| !ptr::eq(**other, unit));
            if unit.defines(name, count) {
                if let Some(helper) = others.next() {
                    self.report.add(self.clash(unit, helper, name));
                }
            } else if self.library.has_function(name)
                && let Some(helper) = others.find(|helper| helper.defines(name, count))
            {
                self.report.add(self.clash(helper, unit, name));
            }
        }
    }

    /// In a helper's `list.map(one)`, Rhai takes the `one` of whoever called the helper.
    fn passed_clashes(&mut self, unit: &'a Unit<'a>, passed_by_name: &HashSet<&str>) {
        for (name, _) in unit.functions.keys().filter(|(name, _)| passed_by_name.contains(name)) {
            let passes_its_own = |helper: &&Unit| helper.names.globals.contains(*name) && helper.defines_name(name);
            if !self.is_at_warning_limit()
                && let Some(helper) = self.helpers_reached(unit).into_iter().find(passes_its_own)
            {
                self.add_warning(self.clash(unit, helper, name));
            }
        }
    }

    /// The helpers that a script calls, and those that they call.
    fn helpers_reached(&self, unit: &'a Unit<'a>) -> Vec<&'a Unit<'a>> {
        let mut seen = HashSet::from([ptr::from_ref(unit)]);
        let mut reached = Vec::new();
        let mut waiting = vec![unit];
        while let Some(caller) = waiting.pop() {
            for helper in caller.names.modules.iter().filter_map(|name| self.helper(caller, name).found()) {
                if seen.insert(ptr::from_ref(helper)) {
                    reached.push(helper);
                    waiting.push(helper);
                }
            }
        }
        reached
    }

    fn clash(&self, owner: &Unit, other: &Unit, name: &str) -> Diagnostic {
        let file = &self.span(other, Position::NONE).source.name;
        self.definition(owner.compiled, name)
            .error(format!("`{name}` means another function in {file}, and Rhai would confuse the two"))
            .hint("give this one another name")
    }
}
