//! Warnings of `needs` that always hold, or never do.

use std::collections::HashSet;

use super::is_in_rhai;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::parse_decimal;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{Needs, ScenarioSpec, Var, VarNeed};
use crate::engine::scenario::yaml::{Id, Node};

pub fn check(content: &ScenarioContent, report: &mut Report) {
    // A value that could not be read stands as 0.
    if report.has_errors() {
        return;
    }
    let spec = &content.spec;
    let has_fixed_start = !is_in_rhai(content, "set_out_on");
    let lowered = lowered_vars(spec);
    for needs in spec.all_needs() {
        check_stocks(spec, needs, report);
        for (id, wanted) in &needs.vars {
            spec.vars.get(id).into_iter().for_each(|var| check_var(id, var, wanted, &lowered, report));
        }
        if let Some(until) = needs.until.as_ref().filter(|until| has_fixed_start && until.value < *spec.start.date) {
            let start = content.date_text(*spec.start.date);
            let warning = until.span.warning(format!("this never holds: the journey only starts on {start}"));
            report.add(warning.hint("change this date, or `start.date`"));
        }
        if let Some(stop) = needs.before.as_ref().filter(|stop| spec.route.get_index_of(*stop) == Some(0)) {
            report.add(stop.span.warning("this never holds: the journey starts at this stop"));
        }
    }
}

fn check_stocks(spec: &ScenarioSpec, needs: &Needs, report: &mut Report) {
    for (id, least) in &needs.items {
        if least.0 == 0 {
            let warning = id.span.warning("this means at least 0, which always holds");
            report.add(warning.hint(format!("for none, write not: {{ items: {{ {}: 1 }} }}", id.value)));
        } else if let Some(item) = spec.items.get(id)
            && let Some(max) = item.max.filter(|max| max.0.max(item.start.0) < least.0 && !spec.store.ignore_max)
        {
            report.add(id.span.warning(format!("this never holds: the party can carry only {}", max.0)));
        }
    }
    if let Some(cash) = needs.cash.as_ref().filter(|cash| cash.0 == 0) {
        let warning = cash.span.warning("this means at least nothing, which always holds");
        report.add(warning.hint("for no money, write not: { cash: $0.01 }"));
    }
}

fn check_var(id: &Id, var: &Var, wanted: &VarNeed, lowered: &HashSet<&str>, report: &mut Report) {
    let (low, high) = match *wanted {
        VarNeed::AtLeast(least) => (least, f64::INFINITY),
        VarNeed::Between(low, high) => (low, high),
        VarNeed::Exactly(_) => return,
    };
    let always_holds = match &var.min {
        Some(min) => low <= min.0,
        None => low == 0.0 && !var.start.as_number().is_some_and(|start| start < 0.0) && !lowered.contains(id.as_str()),
    };
    if var.max.as_ref().is_some_and(|max| max.0 < low) || var.min.as_ref().is_some_and(|min| high < min.0) {
        report.add(id.span.warning(format!("this never holds: it is beyond the `min` or `max` of `{}`", id.value)));
    } else if high.is_infinite() && always_holds {
        let warning = id.span.warning(format!("this means at least {low}, which always holds"));
        report.add(warning.hint(format!("for exactly {low}, write `{low} to {low}`")));
    }
}

/// The variables that some scene sets below 0, or takes a fixed amount from.
fn lowered_vars(spec: &ScenarioSpec) -> HashSet<&str> {
    let is_negative = |node: &Node| node.text().and_then(parse_decimal).is_some_and(|number| number < 0.0);
    let mut lowered = HashSet::new();
    for scene in spec.scenes() {
        let set = scene.set.iter().filter(|(_, node)| is_negative(node)).map(|(id, _)| id);
        let taken = scene.add.iter().filter(|(_, amount)| matches!(amount.0, Formula::Fixed(..0.0))).map(|(id, _)| id);
        lowered.extend(set.chain(taken).map(|id| id.as_str()));
    }
    lowered
}
