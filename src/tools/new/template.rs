//! Filling in the `{{key}}`s of the files that a new mod starts with.

use indexmap::IndexMap;

use super::stops::LengthUnit;
use super::update::food_for;
use super::{ModFile, Reading, has_placeholder_route};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::{capitalised, excerpt};
use crate::engine::language::DEFAULT_LANGUAGE;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::money;
use crate::mods::built_in;
use crate::tools::reference;
use crate::tools::shell::shell_word;
use crate::tools::table::Purpose;
use crate::tools::yaml_writer::scalar;

/// The length of the route in `trail-route.yaml`.
const SAMPLE_DISTANCE: i64 = 240;

#[derive(Clone)]
pub struct Template {
    /// Spanish counts in kilometres, and writes 1,200 as `1.200`.
    pub is_spanish: bool,
    words: IndexMap<String, String>,
}

/// `es` for `es-MX`.
fn without_region(code: &str) -> String {
    code.split(['-', '_']).next().unwrap_or(code).trim().to_lowercase()
}

pub fn is_english(code: &str) -> bool {
    without_region(code) == DEFAULT_LANGUAGE
}

pub(super) fn by_language() -> IndexMap<String, IndexMap<String, String>> {
    serde_yaml::from_str(include_str!("templates/words.yaml")).expect("words.yaml fits its types")
}

pub fn check_name(name: &str, base: &ScenarioContent) -> Result<(), Error> {
    let has_plain_characters = name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    if !has_plain_characters || !name.starts_with(char::is_alphanumeric) || name.ends_with(' ') {
        return Err(Error::Usage("a mod's name has letters, digits, spaces, `-` and `_`, such as my-trail".into()));
    }
    if built_in::scenario(name).is_some() || base.layers.iter().any(|layer| layer.name == name) {
        let error = format!("`{name}` is the name of a scenario already, and the mod would hide it; pick another");
        return Err(Error::Usage(error));
    }
    Ok(())
}

impl Template {
    /// With no language asked for, it is in that of the base if it can be.
    pub fn new(language: Option<&str>, base: &ScenarioContent) -> Result<Self, Error> {
        let mut all = by_language();
        let inherited = base.merged.get("language").and_then(|node| node.text()).map(without_region);
        let inherited = inherited.filter(|code| all.contains_key(code)).unwrap_or(DEFAULT_LANGUAGE.into());
        let code = language.map_or(inherited, without_region);
        let known = all.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
        let unknown = || Error::Usage(format!("there is no language `{}`; choose from {known}", excerpt(&code)));
        let mut words = all.shift_remove(&code).ok_or_else(unknown)?;
        words.insert("language".into(), language.map_or(String::new(), |code| format!("language: {}\n", scalar(code))));
        Ok(Self { is_spanish: code == "es", words })
    }

    /// The scenario's own file is the first. Where there are readings, it has nothing that they would replace.
    pub fn files(
        &self,
        name: &str,
        base: &ScenarioContent,
        readings: &[Reading],
        free_unit: Option<LengthUnit>,
    ) -> Vec<ModFile> {
        let (is_whole, is_sample) = (has_placeholder_route(base), readings.is_empty());
        let route = readings.iter().find(|reading| reading.purpose == Purpose::Route);
        let length = route.and_then(|route| route.stops.last()).map_or(SAMPLE_DISTANCE, |stop| stop.distance);
        let unit = free_unit.and(route.map_or(free_unit, |route| route.length_unit));
        let summary = match (is_whole || route.is_some(), is_sample) {
            (true, _) => self.word("trail_summary").to_owned(),
            (false, _) => self.word("mod_summary").replace("{{base_name}}", base.name()),
        } + if is_sample { self.word("how_hard") } else { "" };
        let cash = base.spec.start.cash.map(|cash| money::format(cash.0, "").trim_end_matches(".00").to_owned());
        // The bundle holds a little of whatever the party can carry most of.
        let roomiest = base.spec.items.iter().rev().max_by_key(|(_, item)| item.max.map_or(0, |max| max.0));
        let fields = [
            ("base", Some(scalar(base.name()))),
            ("folder", Some(shell_word(name))),
            ("name", Some(scalar(name))),
            ("title", Some(scalar(&name.split(['-', '_', ' ']).map(capitalised).collect::<Vec<_>>().join(" ")))),
            ("summary", Some(scalar(&summary))),
            ("units", (unit == Some(LengthUnit::Kilometres)).then(|| "units: { distance: km }\n".into())),
            ("cash", cash.clone()),
            ("find", roomiest.map(|(id, _)| format!("        items: {{ {}: 10 }}\n", scalar(id)))),
            ("food", Some(food_for(length))),
            ("ford_event", is_sample.then(|| ", event: stuck-cart".into())),
        ];
        let mut all = self.clone();
        all.words.extend(fields.map(|(key, value)| (key.to_owned(), value.unwrap_or_default())));
        let parts = [
            (is_whole, include_str!("templates/trail.yaml")),
            (!is_whole, include_str!("templates/mod.yaml")),
            (!is_whole && cash.is_some(), include_str!("templates/mod-cash.yaml")),
            (is_whole && is_sample, "  rope: { {{rope}}, price: $8 }\n\nintro: {{sample_intro}}\n"),
            (!is_sample && (is_whole || route.is_some()), "\nintro: >\n  {{intro}}\n"),
            (route.is_some() && base.spec.art.contains_key("title"), include_str!("templates/mod-art.yaml")),
            (is_whole && route.is_none(), include_str!("templates/trail-route.yaml")),
            (is_whole && is_sample, include_str!("templates/trail-story.yaml")),
            (!is_whole && is_sample, include_str!("templates/mod-events.yaml")),
        ];
        let scenario: String = parts.into_iter().filter_map(|(is_wanted, text)| is_wanted.then_some(text)).collect();
        let has_quiz = readings.iter().any(|reading| reading.purpose == Purpose::Quiz);
        let files = [
            (true, format!("scenarios/{name}.yaml"), scenario.as_str()),
            (is_sample && !is_whole, "scripts/lost-stranger.rhai".into(), include_str!("templates/lost-stranger.rhai")),
            (is_sample && !is_whole, format!("tests/{name}.yaml"), include_str!("templates/mod-tests.yaml")),
            (is_sample && is_whole, format!("tests/{name}.yaml"), include_str!("templates/trail-tests.yaml")),
            (!is_sample, format!("tests/{name}.yaml"), include_str!("templates/sheet-tests.yaml")),
            (has_quiz, format!("tests/{name}-quiz.yaml"), include_str!("templates/quiz-tests.yaml")),
        ];
        let files = files.into_iter().filter(|file| file.0).map(|(_, path, text)| (path, all.fill(text)));
        let schemas = [("scenario", reference::scenario_schema()), ("test", reference::test_schema())];
        files.chain(schemas.map(|(name, schema)| (format!("schemas/{name}.json"), format!("{schema:#}\n")))).collect()
    }

    pub fn word(&self, key: &str) -> &str {
        &self.words[key]
    }

    /// In one pass, so that a `{{key}}` in someone's own text stays as it is. So does one that is not known.
    fn fill(&self, text: &str) -> String {
        let mut pieces = text.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once("}}").and_then(|(key, after)| Some((self.words.get(key)?, after))) {
                Some((value, after)) => filled.extend([value, after]),
                None => filled.extend(["{{", piece]),
            }
        }
        filled
    }
}
