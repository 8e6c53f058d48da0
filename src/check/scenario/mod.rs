//! Checks on the merged YAML that no single value can make for itself, and that a game is safe without.

mod choices;
mod consequences;
mod data;
mod dates;
mod declared;
pub mod expects;
mod idle_needs;
mod media;
mod mentions;
mod meters;
mod misplaced;
mod needs;
mod party_changes;
mod people;
mod route;
mod scenes;
mod sections;

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::ScenarioContent;

pub fn check(content: &ScenarioContent, report: &mut Report) {
    let ScenarioContent { spec, merged, true_route, .. } = content;
    misplaced::explain(spec, merged, report);
    sections::check(spec, merged, report);
    dates::check(spec, merged, report);
    let passes = [
        media::check,
        people::check,
        meters::check,
        scenes::check,
        choices::check,
        needs::check,
        data::check,
        expects::check,
    ];
    for pass in passes {
        pass(spec, report);
    }
    route::check(spec, true_route, report);
    consequences::check(spec, true_route, report);
    party_changes::check(content, report);
    idle_needs::check(content, report);
}

/// Whether any script or formula has these words in it.
fn is_in_rhai(content: &ScenarioContent, words: &str) -> bool {
    let scripts = content.scripts.values().map(|source| source.text.as_str());
    scripts.chain(content.snippets.iter().map(|snippet| snippet.text.as_str())).any(|text| text.contains(words))
}
