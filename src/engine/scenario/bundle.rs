//! All the text of a loaded scenario as one value, from which it loads again with no files.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::ScenarioContent;
use super::layers::{FILE_KEYS, Layer, ParsedLayer};
use super::load::assemble;
use super::request::{MessageFile, Request};
use super::yaml;
use crate::engine::base::diagnostic::{Diagnostic, Error, Report};
use crate::engine::base::source::Source;

/// A scenario with its mods, settings and scripts, for playing where there is no disk. It serialises with serde,
/// holds no path of the machine that made it, and is meant for the release that made it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    layers: Vec<BundledLayer>,
    settings: Vec<String>,
    scripts: IndexMap<String, String>,
    /// Paths in `languages/`, and texts. Two mods may use one path.
    messages: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct BundledLayer {
    name: String,
    text: String,
    included: IndexMap<String, String>,
    is_entry: bool,
    is_named: bool,
}

impl Bundle {
    pub(crate) fn of(content: &ScenarioContent) -> Self {
        let layers = content.layers.iter().map(|layer| BundledLayer {
            name: layer.name.clone(),
            text: layer.source.text.clone(),
            included: layer.included.iter().map(|(path, source)| (path.clone(), source.text.clone())).collect(),
            is_entry: layer.is_entry,
            is_named: layer.is_named,
        });
        Self {
            layers: layers.collect(),
            settings: content.request.settings.clone(),
            scripts: content.scripts.iter().map(|(name, source)| (name.clone(), source.text.clone())).collect(),
            messages: content.message_files.iter().map(|(path, source)| (path.clone(), source.text.clone())).collect(),
        }
    }

    /// The content that was bundled. Its files go by their own names, with no folders.
    pub(crate) fn content(&self) -> Result<ScenarioContent, Error> {
        let mut report = Report::default();
        let layers = self.layers.iter().map(|layer| layer.parse(&mut report)).collect::<Result<_, _>>()?;
        let mut named = self.layers.iter().filter(|layer| layer.is_named).map(|layer| layer.name.clone());
        let scenario = named.next().ok_or_else(|| Error::faulty("the bundle holds no scenario"))?;
        let request =
            Request { scenario, mods: named.collect(), settings: self.settings.clone(), ..Request::default() };
        let read_script = |name: &str| match self.scripts.get(name) {
            Some(text) => Ok(Source::new(name, text)),
            None => Err(Diagnostic::unplaced(format!("the bundle lacks the script `{name}`"))),
        };
        let message_file = |(path, text): &(String, String)| {
            let source = Source::new(format!("languages/{path}"), text);
            MessageFile { path: path.clone(), read: Box::new(move || Ok(source.clone())) }
        };
        let messages: Vec<MessageFile> = self.messages.iter().map(message_file).collect();
        let content = assemble(&request, layers, &read_script, &messages, &mut report)?;
        if report.has_errors() { Err(report.into()) } else { Ok(content) }
    }
}

impl BundledLayer {
    fn parse(&self, report: &mut Report) -> Result<ParsedLayer, Diagnostic> {
        let layer = Layer {
            name: self.name.clone(),
            source: Source::new(format!("{}.yaml", self.name), &self.text),
            included: self.included.iter().map(|(path, text)| (path.clone(), Source::new(path, text))).collect(),
            is_entry: self.is_entry,
            is_named: self.is_named,
        };
        let mut nodes = Vec::new();
        for (_, source) in layer.files() {
            let mut node = yaml::parse(source, report)?;
            for key in FILE_KEYS {
                node.take(key);
            }
            nodes.push(node);
        }
        Ok(ParsedLayer { layer, nodes })
    }
}
