//! `trail check`.

use std::process::ExitCode;

use serde_json::json;

use super::arguments::Named;
use super::{exit_code, fail, print, report};
use crate::check::check;
use crate::disk::Disk;
use crate::engine::base::diagnostic::{Error, Severity};
use crate::engine::base::text::counted;

pub fn as_text(named: &Named) -> Result<(), Error> {
    let scenario = check(&Disk, &named.request())?;
    report(scenario.warnings());
    let (content, warnings) = (scenario.content(), scenario.warnings().of(Severity::Warning).count());
    let sizes = [
        (content.spec.route.len(), "stop"),
        (content.spec.event_ids().count(), "event"),
        (content.scripts.len(), "script"),
        (content.spec.puzzles.len(), "solvable puzzle"),
    ];
    let sized = |(count, noun): (usize, &str)| counted(count as i64, noun, &format!("{noun}s"));
    let but = if warnings > 0 { format!(", but for {}", sized((warnings, "warning"))) } else { String::new() };
    print(&format!(
        "{} is sound{but}: {}.\n",
        content.name(),
        sizes.into_iter().filter(|(count, _)| *count > 0).map(sized).collect::<Vec<_>>().join(", ")
    ))
}

pub fn as_json(named: &Named) -> ExitCode {
    let (code, diagnostics) = match check(&Disk, &named.request()) {
        Ok(scenario) => (ExitCode::SUCCESS, scenario.warnings().clone()),
        Err(error) => (exit_code(&error), error.into_report()),
    };
    let object = json!({ "sound": !diagnostics.has_errors(), "diagnostics": diagnostics });
    print(&format!("{object}\n")).map_or_else(fail, |()| code)
}
