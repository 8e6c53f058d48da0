//! Checks on the merged YAML that no single value can make for itself, and that a game is safe without.

mod actions;
mod choices;
pub mod expects;
mod idle_needs;
mod meters;
mod party_changes;

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::ScenarioContent;

pub fn check(content: &ScenarioContent, report: &mut Report) {
    for pass in [meters::check, actions::check, choices::check, expects::check] {
        pass(&content.spec, report);
    }
    party_changes::check(content, report);
    idle_needs::check(content, report);
}

/// Whether any script or formula has these words in it.
fn is_in_rhai(content: &ScenarioContent, words: &str) -> bool {
    let scripts = content.scripts.values().map(|source| source.text.as_str());
    scripts.chain(content.snippets.iter().map(|snippet| snippet.text.as_str())).any(|text| text.contains(words))
}
