//! Decoding, merging and validating a scenario. Once loaded it is read-only.

mod along;
mod bundle;
pub mod code;
pub mod format;
pub mod glossary;
mod implied;
mod language;
mod layers;
pub mod literal;
mod load;
mod locals;
mod meters;
mod party;
mod request;
mod route;
mod scalars;
mod scripts;
pub mod setting;
mod tokens;
mod validate;
pub mod yaml;

use std::any::Any;
use std::sync::Arc;

use indexmap::IndexMap;

pub use bundle::Bundle;
pub use language::{fill_in_messages, normalised_code};
pub use layers::{Layer, ParsedLayer};
pub use load::assemble;
pub use request::{MessageFile, Request, is_yaml};
pub use scripts::script_file_name;
pub use tokens::rhai_comments;
pub use validate::MAX_PARTY_SIZE;

use crate::engine::base::hash::stable_hash;
use crate::engine::base::source::Source;
use crate::engine::base::text::{capitalised, label_for};
use crate::engine::language::Language;
use crate::engine::world::World;
use crate::engine::world::date::Date;
use crate::engine::world::inventory::{Inventory, MAX_STOCK, Stock};
use crate::engine::world::route::{Place, Route};
use format::{ScenarioSpec, starting_values};

/// A scenario with all its layers merged, and the text of every script it uses.
#[derive(Debug)]
pub struct ScenarioContent {
    pub request: Request,
    /// From the base scenario up to the last mod.
    pub layers: Vec<Layer>,
    pub merged: yaml::Node,
    pub spec: ScenarioSpec,
    /// With each way as long as it is told to be. All that a player learns of the way ahead comes from this one.
    pub route: Route,
    /// The party moves along this one.
    pub true_route: Route,
    pub snippets: Vec<code::Snippet>,
    pub scripts: IndexMap<String, Arc<Source>>,
    /// The names of the scripts that others import.
    pub imported: indexmap::IndexSet<String>,
    language: Arc<Language>,
    /// Those that mods bring, by their paths in `languages/`.
    pub message_files: Vec<(String, Arc<Source>)>,
    /// What it was unpacked from, if not from files, for whoever unpacked it. The engine never looks at it.
    pub container: Option<Arc<dyn Any + Send + Sync>>,
}

impl ScenarioContent {
    /// The scenario's own name, without its mods.
    pub fn name(&self) -> &str {
        self.layers.iter().find(|layer| layer.is_entry).map_or("", |layer| &layer.name)
    }

    /// The mods that were asked for, without what they extend.
    pub fn mod_names(&self) -> Vec<String> {
        self.layers.iter().filter(|layer| layer.is_named && !layer.is_entry).map(|layer| layer.name.clone()).collect()
    }

    pub fn language(&self) -> &Arc<Language> {
        &self.language
    }

    /// Each file, by a name that is the same from any folder.
    fn files(&self) -> impl Iterator<Item = (String, &Arc<Source>)> {
        let layers = self.layers.iter().flat_map(Layer::files);
        let scripts = self.scripts.iter().map(|(name, source)| (name.clone(), source));
        let messages = self.message_files.iter().map(|(path, source)| (format!("languages/{path}"), source));
        layers.chain(scripts).chain(messages)
    }

    /// A hash of each file's text, by its name. Files that share a name have their hashes joined.
    pub fn file_hashes(&self) -> IndexMap<String, String> {
        let mut hashes: IndexMap<String, String> = IndexMap::new();
        for (name, source) in self.files() {
            *hashes.entry(name).or_default() += &format!("{:016x}", stable_hash(source.text.bytes()));
        }
        hashes
    }

    /// The names that only built-in files have.
    pub fn built_in_files(&self) -> Vec<String> {
        let (mut built_in, own): (Vec<_>, Vec<_>) = self.files().partition(|(_, source)| source.is_built_in());
        built_in.retain(|(name, _)| own.iter().all(|(other, _)| other != name));
        built_in.into_iter().map(|(name, _)| name).collect()
    }

    /// The world before anything has been asked. The party is still empty.
    pub fn fresh_world(&self) -> World {
        let spec = &self.spec;
        let stocks = spec.items.iter().map(|(id, item)| Stock {
            id: id.value.clone(),
            count: item.start.0,
            max: item.max.map_or(MAX_STOCK, |max| max.0),
        });
        World {
            date: spec.start.date.value,
            departed: spec.start.date.value,
            cents: spec.start.cash.map(|cash| cash.0),
            inventory: Inventory(stocks.collect()),
            place: self.route.place_at(0),
            vars: starting_values(&spec.vars),
            ..World::default()
        }
    }

    /// The route as a party at this place knows it. The way home holds no secret.
    pub fn route_for(&self, place: &Place) -> &Route {
        if place.homeward { &self.true_route } else { &self.route }
    }

    pub fn stop_id(&self, stop: usize) -> &str {
        self.spec.route.get_index(stop).map_or("", |(id, _)| id)
    }

    pub fn stop_name(&self, stop: usize) -> String {
        self.spec.route[stop].name.clone().unwrap_or_else(|| place_name_for(self.stop_id(stop)))
    }

    /// The name as it stands in a sentence, with "the" where it takes one.
    pub fn stop_full_name(&self, stop: usize) -> String {
        match self.spec.stop_setting(stop, |own| own.article.as_ref(), |kind| kind.article.as_ref()) {
            Some(article) if !article.is_empty() => format!("{article} {}", self.stop_name(stop)),
            _ => self.stop_name(stop),
        }
    }

    pub fn store_rate_at(&self, place: &Place) -> Option<f64> {
        self.spec.store_rate(place.at()?)
    }

    /// `20 kg of rice`.
    pub fn goods_text(&self, item: &str, amount: i64) -> String {
        self.spec.items[item].amount_with_name(item, amount, self.language())
    }

    pub fn distance_text(&self, distance: i64) -> String {
        self.spec.units.distance.counted(distance, self.language())
    }

    pub fn money_text(&self, cents: i64) -> String {
        self.language().money(cents, 0, &self.spec.units.currency)
    }

    pub fn date_text(&self, date: Date) -> String {
        date.format(&self.spec.units.date, self.language())
    }
}

/// The name that a stop gets when none is written: `bay-of-whales` becomes `Bay of Whales`.
fn place_name_for(id: &str) -> String {
    const JOINING_WORDS: [&str; 12] = ["of", "the", "and", "at", "in", "on", "de", "del", "la", "las", "los", "y"];
    let label = label_for(id);
    let words =
        label.split(' ').map(|word| if JOINING_WORDS.contains(&word) { word.into() } else { capitalised(word) });
    words.collect::<Vec<_>>().join(" ")
}
