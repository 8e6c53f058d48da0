//! What a caller asks to have loaded.

use std::path::PathBuf;
use std::sync::Arc;

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Source;

/// Which scenario to load, and what to lay over it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Request {
    /// A name, a YAML file or a mod's folder.
    pub scenario: String,
    /// Mods, each named in the same way. A later one wins.
    pub mods: Vec<String>,
    /// Single values, such as `start.cash=900`. They win over the mods.
    pub settings: Vec<String>,
    /// The folder that names and paths are looked up from. The empty path is the current one.
    pub folder: PathBuf,
}

impl Request {
    /// Asks for a scenario as it is, looked up from the current folder.
    pub fn new(scenario: impl Into<String>) -> Self {
        Self { scenario: scenario.into(), ..Self::default() }
    }
}

/// A file of messages, which is read only if its language is the scenario's.
pub struct MessageFile<'a> {
    /// Its path in `languages/`, such as `es/store.ftl`.
    pub path: String,
    pub read: Box<dyn Fn() -> Result<Arc<Source>, Diagnostic> + 'a>,
}

pub fn is_yaml(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}
