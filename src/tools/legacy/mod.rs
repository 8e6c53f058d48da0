//! The rules of journeys of release 0.1, whose saves and diaries know their files only by their hashes.

use std::sync::LazyLock;

use flate2::bufread::GzDecoder;

use crate::engine::game::Scenario;
use crate::engine::save::{FileHashes, SaveFile};
use crate::playthrough::released::is_released;
use crate::playthrough::{Playthrough, Rules};

/// The built-in files of that release that play differently now: `blank`, `oregon-1852` and the quiz.
static SHIPPED: LazyLock<Rules> = LazyLock::new(|| {
    let json = std::io::read_to_string(GzDecoder::new(&include_bytes!("release-0.1.json.gz")[..]));
    serde_json::from_str(&json.expect("the built-in file is gzip")).expect("the built-in file holds rules")
});

/// The scenario with those built-in files as the journey had them. None if it had none, or if that does not load.
pub fn as_released(scenario: &Scenario, files: &FileHashes) -> Option<Scenario> {
    let was_used = |name: &str| files.get(name).is_some_and(|hash| is_released(name, hash));
    let mut old = SHIPPED.clone();
    old.layers.retain(|layer| was_used(&format!("{}.yaml", layer.name)));
    old.scripts.retain(|name, _| was_used(name));
    if old.layers.is_empty() && old.scripts.is_empty() {
        return None;
    }
    let mut rules = Rules::of(scenario.content());
    for old in old.layers {
        let layer = rules.layers.iter_mut().find(|layer| layer.name == old.name)?;
        (layer.text, layer.included) = (old.text, old.included);
    }
    rules.scripts.extend(old.scripts);
    rules.load().ok()
}

/// As [`Playthrough::resume`], but a save of that release finishes its turn by its own rules.
pub fn resume(today: &Scenario, save: SaveFile) -> Result<Playthrough, String> {
    let journey = &save.journey;
    let is_only_upgraded = journey.version.is_none() && journey.edits(today.content()).is_empty();
    let released = is_only_upgraded.then(|| as_released(today, &journey.files)).flatten();
    Playthrough::resume_with(today, released, save)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::hash::stable_hash;

    #[test]
    fn each_file_is_as_it_was_released() {
        let Rules { layers, scripts, .. } = SHIPPED.clone();
        let yaml =
            layers.into_iter().flat_map(|layer| layer.included.into_iter().chain([(layer.name + ".yaml", layer.text)]));
        for (name, text) in yaml.chain(scripts) {
            assert!(is_released(&name, &format!("{:016x}", stable_hash(text.bytes()))), "{name}");
        }
    }
}
