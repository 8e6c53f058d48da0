//! The language that a scenario asks for, with the message files of its mods, and what follows from it.

use std::sync::Arc;

use indexmap::IndexSet;

use super::format::{Noun, Units};
use super::request::MessageFile;
use super::yaml::{Node, NodeKind};
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::excerpt;
use crate::engine::language::{self, DEFAULT_LANGUAGE, Language, built_in_codes, built_in_sources, code_of, tr};
use crate::engine::world::date::{COUNT_WORD, Date, pattern_words};

const MAX_BYTES: usize = 256 << 10;
const MAX_FILES: usize = 100;

/// The language, and the files of the mods that went into it.
pub struct ChosenLanguage {
    pub language: Arc<Language>,
    /// By their paths in `languages/`.
    pub files: Vec<(String, Arc<Source>)>,
}

impl ChosenLanguage {
    /// After a mistake it is English, so that the rest of the scenario can still be checked.
    pub fn new(merged: &Node, found: &[MessageFile], report: &mut Report) -> Self {
        let node = merged.get("language").filter(|node| node.text().is_some());
        let code = normalised_code(node.and_then(Node::text).unwrap_or(DEFAULT_LANGUAGE));
        let mut own_report = Report::default();
        let chosen = Self::read(&code, &node.unwrap_or(merged).span, found, &mut own_report);
        report.absorb(own_report);
        match chosen {
            Ok(chosen) => chosen,
            Err(error) => {
                report.extend(error);
                Self { language: Language::english().clone(), files: Vec::new() }
            }
        }
    }

    /// An error of None has been reported already.
    fn read(code: &str, span: &Span, found: &[MessageFile], report: &mut Report) -> Result<Self, Option<Diagnostic>> {
        let mut known: IndexSet<String> = built_in_codes().into_iter().map(String::from).collect();
        known.extend(found.iter().map(|file| normalised_code(code_of(&file.path))));
        // `es-mx` is laid over `es`, and that over English.
        let base = code.split('-').next().unwrap_or(code);
        if !known.contains(code) && !known.contains(base) {
            let known: Vec<String> = known.iter().map(|code| excerpt(code)).collect();
            let hint = format!("choose from {}, or put its messages in the mod's `languages` folder", known.join(", "));
            return Err(Some(span.error(format!("unknown language `{}`", excerpt(code))).hint(hint)));
        }
        let mut files = Vec::new();
        let mut laid = Vec::new();
        let mut translated_from = 0;
        for layer in IndexSet::from([DEFAULT_LANGUAGE, base, code]) {
            let own = read_files(layer, found, &mut files)?;
            laid.extend(built_in_sources(layer).into_iter().chain(own));
            if layer == DEFAULT_LANGUAGE {
                translated_from = laid.len();
            }
        }
        if files.is_empty()
            && let Some(language) = Language::built_in(base)
        {
            return Ok(Self { language: language.clone(), files });
        }
        language::check(&laid, report);
        if report.has_errors() {
            return Err(None);
        }
        Ok(Self {
            language: Language::of_files(code, &laid[..translated_from], &laid[translated_from..]).into(),
            files,
        })
    }
}

/// `pt_BR` as `pt-br`.
pub fn normalised_code(code: &str) -> String {
    code.trim().to_lowercase().replace('_', "-")
}

/// Returns the mods' files for one language, and adds them to `all`.
fn read_files(
    code: &str,
    found: &[MessageFile],
    all: &mut Vec<(String, Arc<Source>)>,
) -> Result<Vec<Arc<Source>>, Diagnostic> {
    let mut sources = Vec::new();
    for file in found.iter().filter(|file| normalised_code(code_of(&file.path)) == code) {
        let source = (file.read)()?;
        // In a checkout of the project, the folder holds the very files that are built in.
        if language::is_built_in(&file.path, &source.text) {
            continue;
        }
        all.push((file.path.clone(), source.clone()));
        if all.len() > MAX_FILES || all.iter().map(|(_, source)| source.text.len()).sum::<usize>() > MAX_BYTES {
            let limit = format!("{} KiB and {MAX_FILES} files", MAX_BYTES >> 10);
            return Err(source.at(1, 1).over_limit("the message files are", format!("{limit} in all")));
        }
        sources.push(source);
    }
    Ok(sources)
}

/// Gives each value that is only `${game::text("id")}` the words of that message. This serves keys that take no
/// formula, such as an item's `name`. A puzzle's `texts` stay as they are written.
pub fn fill_in_messages(scenario: &mut Node, language: &Language) {
    for (key, node) in entries_mut(scenario) {
        if key != "puzzles" {
            fill_in(node, language);
            continue;
        }
        let of_puzzles = entries_mut(node).flat_map(|(_, puzzle)| entries_mut(puzzle));
        for (_, node) in of_puzzles.filter(|(key, _)| *key != "texts") {
            fill_in(node, language);
        }
    }
}

fn entries_mut(node: &mut Node) -> impl Iterator<Item = (&str, &mut Node)> {
    let entries = if let NodeKind::Map(map) = &mut node.kind { Some(map.iter_mut()) } else { None };
    entries.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

fn fill_in(node: &mut Node, language: &Language) {
    match &mut node.kind {
        NodeKind::Scalar { text, quoted } => {
            if let Some(id) = text.strip_prefix("${game::text(\"").and_then(|rest| rest.strip_suffix("\")}"))
                && let Ok(words) = language.try_format(id, &[])
                && !words.contains("${")
            {
                *text = words;
                *quoted = true;
            }
        }
        NodeKind::List(list) => list.iter_mut().for_each(|entry| fill_in(entry, language)),
        NodeKind::Map(map) => map.values_mut().for_each(|value| fill_in(value, language)),
        NodeKind::Broken | NodeKind::Null => {}
    }
}

pub fn fill_in_units(units: &mut Units, merged: &Node, language: &Language) {
    let is_written = |key| merged.get("units").and_then(|units| units.get(key)).and_then(Node::text).is_some();
    if !is_written("distance") {
        units.distance = Noun::new(&tr!(language, "unit-distance"));
    }
    let start = merged.get("start").and_then(|start| start.get("date")).and_then(Node::text).unwrap_or_default();
    // A base's pattern is of no use to a mod that has another kind of date.
    let is_count = Date::parse(start).is_ok_and(Date::is_count);
    if !is_written("date") || is_count != pattern_words(&units.date).any(|word| word == COUNT_WORD) {
        units.date.value = Date::pattern_like(start, tr!(language, "date-pattern"));
    }
}
