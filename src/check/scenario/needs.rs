//! Checks on every `needs`: that what it names exists, and that it can hold.

use indexmap::IndexSet;

use super::declared::{DeclaredVars, check_item};
use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::format::{Needs, ScenarioSpec, ids};
use crate::engine::scenario::yaml::Id;
use crate::engine::world::money::NO_MONEY;

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    let paths: IndexSet<String> = spec.placed_scenes().into_iter().map(|placed| placed.path).collect();
    for needs in spec.all_needs() {
        for item in needs.items.keys() {
            check_item(spec, item, report);
        }
        if let Some(cash) = &needs.cash
            && spec.has_no_money()
        {
            report.add(cash.span.error(NO_MONEY));
        }
        for path in needs.chose.iter().filter(|path| !paths.contains(path.as_str())) {
            unknown_path(path, &paths, report);
        }
        for stop in needs.past.iter().chain(&needs.before).filter(|stop| !spec.route.contains_key(*stop)) {
            report.unknown(&stop.span, "stop", stop, ids(&spec.route));
        }
        check_vars(spec, needs, report);
        check_spans(spec, needs, report);
    }
}

/// The hint is drawn from the last part of the path that exists.
fn unknown_path(path: &Id, paths: &IndexSet<String>, report: &mut Report) {
    let outer = path.rsplit_once('.').map_or("", |(outer, _)| outer);
    let all = paths.iter().map(String::as_str);
    if paths.contains(outer) {
        let siblings = all.filter(|other| other.rsplit_once('.').is_some_and(|(start, _)| start == outer));
        report.unknown(&path.span, "choice or outcome", path, siblings);
    } else if let Some(whole) =
        all.clone().find(|other| other.strip_suffix(path.as_str()).is_some_and(|start| start.ends_with('.')))
    {
        let error = path.span.error(format!("unknown choice or outcome `{}`", path.value));
        report.add(error.hint(format!("a path starts with its event: did you mean `{whole}`?")));
    } else {
        report.unknown(&path.span, "event, choice or outcome", path, all);
    }
}

fn check_vars(spec: &ScenarioSpec, needs: &Needs, report: &mut Report) {
    for (id, wanted) in &needs.vars {
        if let Some(var) = DeclaredVars::of_journey(spec).get_or_report(id, report)
            && var.start.kind() != wanted.kind()
        {
            let (holds, wanted) = (var.start.kind(), wanted.kind());
            report.add(id.span.error(format!("`{}` holds {holds}, and so is never {wanted}", id.value)));
        }
    }
}

fn check_spans(spec: &ScenarioSpec, needs: &Needs, report: &mut Report) {
    if let (Some(from), Some(until)) = (&needs.from, &needs.until)
        && until.value < from.value
    {
        report.add(until.span.error("this is before `from`, so no day is in the span"));
    }
    if let (Some(past), Some(before)) = (&needs.past, &needs.before)
        && let (Some(first), Some(last)) = (spec.route.get_index_of(past), spec.route.get_index_of(before))
        && last <= first
    {
        report.add(before.span.error(format!("the party cannot be past `{}` and still before this", past.value)));
    }
}
