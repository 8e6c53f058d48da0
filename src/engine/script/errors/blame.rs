//! When an inherited script fails, the mistake is usually in a value that a mod has given it.

use std::collections::{HashMap, HashSet};

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Span;
use crate::engine::base::text::{code_words, excerpt};
use crate::engine::scenario::yaml::Node;
use crate::engine::scenario::{ScenarioContent, script_file_name};

const MAX_SUSPECTS: usize = 3;
/// The parts of a scenario that scripts read.
const PARTS: [&str; 6] = ["rules", "puzzles", "route", "vars", "party", "items"];

struct Suspect<'a> {
    /// How many lines lie between the fault and the nearest use of its name.
    distance: usize,
    path: String,
    value: &'a Node,
}

/// Names the values from later layers whose keys are written nearest to the fault.
pub fn with_suspects(fault: Diagnostic, content: &ScenarioContent) -> Diagnostic {
    let Some(span) = &fault.span else { return fault };
    if content.layers.len() < 2 && content.request.settings.is_empty() {
        return fault;
    }
    let layer = layer_of(span, content);
    let mut suspects = Vec::new();
    let words_of_scripts: HashSet<&str> =
        content.scripts.values().flat_map(|source| code_words(&source.text)).collect();
    let distances = distances_from(span, content);
    // A use in another script, from which the value may have been handed on, is further than any.
    let distance_to = |name: &str| distances.get(name).copied().or(words_of_scripts.get(name).map(|_| usize::MAX));
    for part in PARTS {
        let Some(node) = content.merged.get(part) else { continue };
        visit_values(node, &mut vec![part], &mut |path, value| {
            if value.span.layer() > layer
                && let Some(distance) = name_in_scripts(path).and_then(distance_to)
            {
                suspects.push(Suspect { distance, path: path.join("."), value });
            }
        });
    }
    suspects.sort_by_key(|suspect| suspect.distance);
    if suspects.first().is_some_and(|nearest| nearest.distance == 0) {
        suspects.retain(|suspect| suspect.distance == 0);
    }
    let mut lines: Vec<String> = fault.hint.iter().cloned().collect();
    for Suspect { path, value, .. } in suspects.iter().take(MAX_SUSPECTS) {
        let to = value.text().map_or(String::new(), |text| format!(" to `{}`", excerpt(text)));
        lines.push(format!("the cause may be `{path}`, which is set{to} at {}", value.span));
    }
    if lines.is_empty() { fault } else { fault.hint(lines.join("\n")) }
}

/// A script is of the first layer that names it.
fn layer_of(fault: &Span, content: &ScenarioContent) -> usize {
    let Some((name, _)) = content.scripts.iter().find(|(_, source)| source.name == fault.source.name) else {
        return fault.layer();
    };
    let naming = content.snippets.iter().filter(|snippet| script_file_name(&snippet.text) == *name);
    naming.map(|snippet| snippet.span.layer()).min().unwrap_or(0)
}

fn visit_values<'a>(node: &'a Node, path: &mut Vec<&'a str>, visit: &mut impl FnMut(&[&str], &'a Node)) {
    let Some(map) = node.map() else { return visit(path, node) };
    for (key, inner) in map {
        path.push(key.as_str());
        visit_values(inner, path, visit);
        path.pop();
    }
}

/// The word by which a script would ask for the value.
fn name_in_scripts<'a>(path: &[&'a str]) -> Option<&'a str> {
    match path {
        ["rules", .., key] | ["puzzles" | "route", _, "data", .., key] => Some(key),
        ["vars", id, "start", ..] | ["party", "vars", id, "start", ..] => Some(id),
        ["items", _, key @ ("max" | "weight" | "price" | "pack")] => Some(key),
        _ => None,
    }
}

/// Each word of the script that failed, or of the line if it is in the YAML, with its distance in lines.
fn distances_from<'a>(fault: &'a Span, content: &ScenarioContent) -> HashMap<&'a str, usize> {
    let mut distances: HashMap<&str, usize> = code_words(fault.line_text()).map(|word| (word, 0)).collect();
    if content.scripts.values().any(|source| source.name == fault.source.name) {
        for (number, line) in (1..).zip(fault.source.text.lines()) {
            let distance = fault.line.abs_diff(number);
            for word in code_words(line) {
                distances.entry(word).and_modify(|nearest| *nearest = distance.min(*nearest)).or_insert(distance);
            }
        }
    }
    distances
}
