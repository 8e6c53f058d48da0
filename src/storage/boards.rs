//! Which board of the hall of fame a journey goes on.

use serde_json::json;

use crate::engine::base::hash::stable_hash;
use crate::engine::save::{FileHashes, Journey};
use crate::engine::scenario::{Layer, ScenarioContent};
use crate::mods::built_in;
use crate::playthrough::comments::{strip_fluent, strip_rhai, strip_yaml};
use crate::playthrough::released::board_version;
use crate::playthrough::rules::filled_lines;
use crate::records::score::{Board, Score};

/// That of a journey that sets out now. `scores` are all that there are.
pub fn of_scenario(content: &ScenarioContent, scores: &[Score]) -> Board {
    if is_as_shipped(content) { Board::default() } else { find(content, &content.file_hashes(), scores) }
}

/// A journey stays on the board that it set out for, whatever an upgrade has done to the shipped files since.
/// `played` has the rules that it ended by.
pub fn of_journey(journey: &Journey, played: &ScenarioContent, today: &ScenarioContent, scores: &[Score]) -> Board {
    if journey.was_edited {
        Board { variant: Some("rules edited during the journey".into()), rules: None }
    } else if is_as_shipped(today) {
        Board::default()
    } else {
        find(played, &journey.files, scores)
    }
}

/// A board is named after the files of its first journey. Later ones find it by their rules, whatever their comments.
fn find(content: &ScenarioContent, files: &FileHashes, scores: &[Score]) -> Board {
    let changes = mods_and_settings(content);
    let rules = Some(format!("{:016x}", stable_hash(json!([changes, own_texts(content)]).to_string().bytes())));
    if let Some(same) = scores.iter().find(|score| score.scenario == content.name() && score.board.rules == rules) {
        return same.board.clone();
    }
    let version = format!("version {}", board_version(files, content));
    Board { variant: Some([changes, vec![version]].concat().join(", ")), rules }
}

fn is_as_shipped(content: &ScenarioContent) -> bool {
    mods_and_settings(content).is_empty() && own_texts(content).is_empty()
}

fn mods_and_settings(content: &ScenarioContent) -> Vec<String> {
    [content.mod_names(), content.request.settings.clone()].concat()
}

/// Each file that is not as it is shipped, without its comments and blank lines.
fn own_texts(content: &ScenarioContent) -> Vec<String> {
    let yaml = content.layers.iter().flat_map(Layer::files).map(|(path, source)| {
        (strip_yaml(source, &content.snippets), built_in::yaml_file(&path).map(|shipped| strip_yaml(&shipped, &[])))
    });
    let scripts = content.scripts.iter().map(|(name, source)| {
        (strip_rhai(&source.text), built_in::script(name).map(|shipped| strip_rhai(&shipped.text)))
    });
    let messages = content.message_files.iter().map(|(_, source)| (strip_fluent(&source.text), None));
    let is_own = |(text, shipped): &(String, Option<String>)| {
        shipped.as_ref().is_none_or(|shipped| filled_lines(shipped) != filled_lines(text))
    };
    yaml.chain(scripts).chain(messages).filter(is_own).map(|(text, _)| filled_lines(&text).join("\n")).collect()
}
