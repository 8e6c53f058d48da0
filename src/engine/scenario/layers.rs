//! The YAML files of a scenario, in the order in which they are laid over each other.

use std::sync::Arc;

use indexmap::IndexMap;

use super::yaml::Node;
use crate::engine::base::source::Source;

/// The keys that say how a file is read. They are no part of what is merged.
pub const FILE_KEYS: [&str; 3] = ["format", "extends", "include"];

/// One scenario or mod, with the files that it includes.
#[derive(Debug)]
pub struct Layer {
    pub name: String,
    pub source: Arc<Source>,
    /// By their paths from the layer's folder, in the order in which they are laid.
    pub included: IndexMap<String, Arc<Source>>,
    /// Whether this is the scenario that was asked for.
    pub is_entry: bool,
    /// Whether it was asked for, as the scenario or as a mod, and not only extended.
    pub is_named: bool,
}

impl Layer {
    /// Its files in the order in which they are laid, each by a name that is the same from any folder.
    pub fn files(&self) -> impl Iterator<Item = (String, &Arc<Source>)> {
        let included = self.included.iter().map(|(path, source)| (path.clone(), source));
        included.chain([(format!("{}.yaml", self.name), &self.source)])
    }
}

pub struct ParsedLayer {
    pub layer: Layer,
    /// One for each of [`Layer::files`], without its [`FILE_KEYS`].
    pub nodes: Vec<Node>,
}
