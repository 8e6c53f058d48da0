//! One version of a scenario's rules: all its text without the comments, as pages, saves and diaries carry it.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::comments;
use super::packing::{pack, unpack};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::source::Source;
use crate::engine::game::Scenario;
use crate::engine::scenario::{Bundle, ScenarioContent};

/// The stored form of a [`Bundle`], which reads the same JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub layers: Vec<RulesLayer>,
    pub settings: Vec<String>,
    pub scripts: IndexMap<String, String>,
    /// Paths in `languages/`, and texts.
    pub messages: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesLayer {
    pub name: String,
    pub text: String,
    pub included: IndexMap<String, String>,
    pub is_entry: bool,
    pub is_named: bool,
}

impl Rules {
    /// Every line keeps its number, so a fault's place is also its place in the author's file.
    pub fn of(content: &ScenarioContent) -> Self {
        let yaml = |source: &Arc<Source>| comments::strip_yaml(source, &content.snippets);
        let layers = content.layers.iter().map(|layer| RulesLayer {
            name: layer.name.clone(),
            text: yaml(&layer.source),
            included: layer.included.iter().map(|(path, source)| (path.clone(), yaml(source))).collect(),
            is_entry: layer.is_entry,
            is_named: layer.is_named,
        });
        let scripts = content.scripts.iter().map(|(name, source)| (name.clone(), comments::strip_rhai(&source.text)));
        let messages =
            content.message_files.iter().map(|(path, source)| (path.clone(), comments::strip_fluent(&source.text)));
        Self {
            layers: layers.collect(),
            settings: content.request.settings.clone(),
            scripts: scripts.collect(),
            messages: messages.collect(),
        }
    }

    /// Sixteen digits that tell these rules from any others. Blank lines and the names of YAML files do not count.
    /// The hash is a cryptographic one, so that nobody can make easier rules that have a teacher's version.
    pub fn version(&self) -> String {
        let yaml = self.layers.iter().flat_map(|layer| layer.included.values().chain([&layer.text]));
        let yaml: Vec<_> = yaml.map(|text| filled_lines(text)).collect();
        let scripts: Vec<_> = self.scripts.iter().map(|(name, text)| (name, filled_lines(text))).collect();
        let messages: Vec<_> = self.messages.iter().map(|(path, text)| (path, filled_lines(text))).collect();
        let hash = hmac_sha256::Hash::hash(json!([yaml, scripts, messages, self.settings]).to_string().as_bytes());
        hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn to_json(&self) -> String {
        json!(self).to_string()
    }

    pub fn packed(&self) -> String {
        pack(&self.to_json())
    }

    pub fn from_packed(packed: &str) -> Option<Self> {
        serde_json::from_str(&unpack(packed)?).ok()
    }

    pub fn content(&self) -> Result<ScenarioContent, Error> {
        serde_json::from_value::<Bundle>(json!(self)).map_err(|error| Error::faulty(error.to_string()))?.content()
    }

    pub fn load(&self) -> Result<Scenario, Error> {
        Ok(Scenario::compile(Arc::new(self.content()?)))
    }
}

/// The lines that hold anything.
pub fn filled_lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}
