//! `trail show`: the merged YAML, and where each changed value came from.

use indexmap::IndexMap;

use crate::engine::base::text::one_line;
use crate::engine::scenario::yaml::Node;
use crate::engine::scenario::{Layer, ScenarioContent};
use crate::tools::yaml_writer::{self};

pub fn merged_yaml(content: &ScenarioContent) -> String {
    let layers: Vec<&str> =
        content.layers.iter().flat_map(Layer::files).map(|(_, source)| source.name.as_str()).collect();
    let mut text = format!("# Merged from: {}\n", one_line(&layers.join(", ")));
    yaml_writer::block(&content.merged, 0, &origin, &mut text);
    text
}

fn origin(value: &Node) -> String {
    let is_nested = value.map().is_some_and(|map| !map.is_empty());
    let origin = match &value.replaced {
        Some(old) => format!("{}, over {}", value.span, old.span),
        None if !is_nested && value.span.layer() > 0 => value.span.to_string(),
        None => return String::new(),
    };
    format!("  # set by {}", one_line(&origin))
}

/// Each path at which two scenarios differ, with the value in each. Scripts count by name.
pub fn differences(one: &ScenarioContent, other: &ScenarioContent) -> Vec<[String; 3]> {
    fn compare(path: &str, one: Option<&Node>, other: Option<&Node>, found: &mut Vec<[String; 3]>) {
        let shown = |node: Option<&Node>| {
            node.map_or("(none)".into(), |node| node.text().map_or_else(|| node.as_written(), String::from))
        };
        if let (Some(ones), Some(others)) = (one.and_then(Node::map), other.and_then(Node::map)) {
            for key in ones.keys().chain(others.keys().filter(|key| !ones.contains_key(*key))) {
                compare(format!("{path}.{}", key.value).trim_start_matches('.'), ones.get(key), others.get(key), found);
            }
        } else if shown(one) != shown(other) && !matches!(path, "title" | "summary" | "intro") {
            found.push([path.to_owned(), shown(one), shown(other)]);
        }
    }
    let mut found = Vec::new();
    compare("", Some(&one.merged), Some(&other.merged), &mut found);
    let scripts: &IndexMap<_, _> = &one.scripts;
    let edited = scripts.iter().filter_map(|(name, mine)| {
        Some((name, mine, other.scripts.get(name).filter(|theirs| theirs.text != mine.text)?))
    });
    found.extend(edited.map(|(name, mine, theirs)| [name.clone(), mine.name.clone(), theirs.name.clone()]));
    found
}
