//! Warnings of `needs` that always hold, or never do.

use super::is_in_rhai;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::parse_decimal;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{Needs, ScenarioSpec, Var, VarNeed};
use crate::engine::scenario::yaml::Id;

pub fn check(content: &ScenarioContent, report: &mut Report) {
    // A value that could not be read stands as 0.
    if report.has_errors() {
        return;
    }
    let spec = &content.spec;
    let has_fixed_start = !is_in_rhai(content, "set_out_on");
    for needs in spec.all_needs() {
        check_stocks(spec, needs, report);
        for (id, wanted) in &needs.vars {
            spec.vars.get(id).into_iter().for_each(|var| check_var(spec, id, var, wanted, report));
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

fn check_var(spec: &ScenarioSpec, id: &Id, var: &Var, wanted: &VarNeed, report: &mut Report) {
    let (low, high) = match *wanted {
        VarNeed::AtLeast(least) => (least, f64::INFINITY),
        VarNeed::Between(low, high) => (low, high),
        VarNeed::Exactly(_) => return,
    };
    let always_holds = match &var.min {
        Some(min) => low <= min.0,
        None => low == 0.0 && !may_go_below_zero(spec, id, var),
    };
    if var.max.as_ref().is_some_and(|max| max.0 < low) || var.min.as_ref().is_some_and(|min| high < min.0) {
        report.add(id.span.warning(format!("this never holds: it is beyond the `min` or `max` of `{}`", id.value)));
    } else if high.is_infinite() && always_holds {
        let warning = id.span.warning(format!("this means at least {low}, which always holds"));
        report.add(warning.hint(format!("for exactly {low}, write `{low} to {low}`")));
    }
}

fn may_go_below_zero(spec: &ScenarioSpec, id: &Id, var: &Var) -> bool {
    let is_negative = |number: f64| number < 0.0;
    var.start.as_number().is_some_and(is_negative)
        || spec.scenes().iter().any(|placed| {
            let set = placed.scene.set.get(id).and_then(|node| parse_decimal(node.text()?));
            let added = placed.scene.add.get(id).map(|amount| amount.0);
            set.is_some_and(is_negative) || matches!(added, Some(Formula::Fixed(amount)) if is_negative(amount))
        })
}
