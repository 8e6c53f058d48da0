//! `trail scores`.

use indexmap::IndexMap;

use super::arguments::Changes;
use super::lists::fitted;
use crate::disk::Disk;
use crate::disk::home::data_folder;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::{label_for, one_line};
use crate::engine::game::Scenario;
use crate::engine::language::{Language, tr};
use crate::engine::scenario::Request;
use crate::frontends;
use crate::mods::find;
use crate::storage::boards;
use crate::storage::scores::{self, Score};

pub fn scores(scenario: Option<&str>, changes: &Changes) -> Result<String, Error> {
    let (mut wanted, warning) = data_folder().map(|home| scores::all(&home)).unwrap_or_default();
    if let Some(warning) = warning {
        frontends::warn(&warning);
    }
    let request = changes.over(scenario.unwrap_or(find::DEFAULT_SCENARIO));
    if !changes.mods.is_empty() || !changes.settings.is_empty() {
        let loaded = super::load(&request)?;
        let variant = boards::of_scenario(loaded.content(), &wanted).variant;
        wanted.retain(|score| score.scenario == loaded.content().name() && score.board.variant == variant);
    } else if let Some(name) = scenario {
        // A scenario's scores outlive its files, so a name with scores need not be found.
        let has_scores = wanted.iter().any(|score| score.scenario == name);
        let name = if has_scores { name.to_owned() } else { find::find(&Disk, name, &request.folder)?.name() };
        wanted.retain(|score| score.scenario == name);
    }
    if wanted.is_empty() {
        return Ok(tr!(Language::english(), "fame-empty") + "\n");
    }
    let mut boards: IndexMap<(&String, &Option<String>), Vec<&Score>> = IndexMap::new();
    for score in &wanted {
        boards.entry((&score.scenario, &score.board.variant)).or_default().push(score);
    }
    boards.sort_keys();
    let boards = boards.into_iter().map(|((name, variant), scores)| board(name, variant.as_deref(), scores));
    Ok(boards.collect::<Vec<_>>().join("\n"))
}

/// In the scenario's language, if it can still be loaded.
fn board(name: &str, variant: Option<&str>, scores: Vec<&Score>) -> String {
    let scenario = Scenario::load(&Request::new(name));
    let language = scenario.as_ref().map_or(Language::english(), |scenario| scenario.content().language());
    let trail =
        variant.map_or_else(|| name.to_owned(), |variant| format!("{name} ({})", translated(variant, language)));
    let mut text = tr!(language, "fame-heading", trail = trail) + "\n";
    for (score, place) in scores::best(scores).into_iter().zip(1..) {
        text += &format!("{place:>3}. {}\n", sentence(score, language));
    }
    fitted(text)
}

/// A variant is stored in English, since it is also the key of its board.
fn translated(variant: &str, language: &Language) -> String {
    match variant.rsplit_once("version ") {
        Some((changes, version)) => changes.to_owned() + tr!(language, "fame-version", version = version).as_str(),
        None => tr!(language, "fame-edited"),
    }
}

/// A sentence wraps to any width, and reads well aloud.
fn sentence(score: &Score, language: &Language) -> String {
    let mut outcome = tr!(language, "fame-outcome", outcome = score.outcome.to_string());
    // An ending has no name but its id, which is English in the shipped bases.
    if language.is_english() && score.ending != score.outcome.to_string() {
        outcome += &format!(" ({})", label_for(&score.ending).to_lowercase());
    }
    if let Some(points) = score.score {
        outcome = tr!(language, "fame-points", outcome = outcome, points = points);
    }
    tr!(
        language,
        "fame-row",
        leader = one_line(&score.leader),
        outcome = outcome,
        survivors = score.survivors,
        days = score.days,
        seed = score.seed.to_string()
    )
}
