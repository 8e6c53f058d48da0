//! Checks on the bounds and levels of variables.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::Span;
use crate::engine::scenario::format::{ScenarioSpec, Var};
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::Id;
use crate::engine::world::value::Value;

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    for (id, var) in spec.vars.iter().chain(&spec.party.vars) {
        if var.start.as_number().is_some() {
            check_number(id, var, report);
        } else if let Some(span) = keys_for_numbers(var).next() {
            let error = span.error(format!("this is only for a number, and `{}` holds {}", id.value, var.start.kind()));
            report.add(error.hint("start it as a number; `levels` can give each number a word"));
        }
    }
    for (id, node) in spec.party.people.values().flat_map(|person| &person.vars) {
        if let Some(var) = spec.party.vars.get(id)
            && let Ok(value) = read_value(node, Some(&var.start))
        {
            check_within(id, var, &value, &node.span, report);
        }
    }
}

fn keys_for_numbers(var: &Var) -> impl Iterator<Item = &Span> {
    let bounds = var.min.iter().chain(&var.max).map(|bound| &bound.span);
    let ids = var.name.iter().chain(var.events()).map(|id| &id.span);
    bounds.chain(ids).chain(var.levels.iter().map(|levels| &levels.span))
}

fn check_number(id: &Id, var: &Var, report: &mut Report) {
    if var.min.iter().chain(&var.max).any(|bound| report.has_error_at(&bound.span)) {
        return;
    }
    if let (Some(min), Some(max)) = (&var.min, &var.max)
        && max.0 < min.0
    {
        return report.add(max.span.error(format!("this is below `min`, which is {}", min.0)));
    }
    check_within(id, var, &var.start, &var.start.span, report);
    for (event, bound, key) in [(&var.at_min, &var.min, "min"), (&var.at_max, &var.max, "max")] {
        if let (Some(event), None) = (event, bound) {
            let error = event.span.error(format!("`{}` has no `{key}`, so this event never comes", id.value));
            report.add(error.hint(format!("give it a `{key}`")));
        }
    }
    if let Some(name) = var.name.as_ref().filter(|name| name.trim().is_empty()) {
        report.add(name.span.error("a meter's name cannot be empty"));
    }
    let levels = var.levels.as_ref().map_or(&[][..], |levels| &levels.0);
    for (index, (from, _)) in levels.iter().enumerate() {
        let is_above = var.max.as_ref().is_some_and(|max| from.value > max.0);
        let next = levels.get(index + 1).map(|(next, _)| next.value);
        let is_below = next.is_some_and(|next| var.min.as_ref().is_some_and(|min| next <= min.0));
        if is_above || is_below {
            let warning = from.span.warning(format!("`{}` is never at this level", id.value));
            report.add(warning.hint("a level holds from its number upwards, within `min` and `max`"));
        }
    }
}

fn check_within(id: &Id, var: &Var, value: &Value, span: &Span, report: &mut Report) {
    let (Some(number), Some(bound)) = (value.as_number(), var.bounded(value.clone()).as_number()) else { return };
    if number != bound {
        let side = if number < bound { "below its `min`" } else { "above its `max`" };
        report.add(span.error(format!("`{}` starts {side}, which is {bound}", id.value)));
    }
}
