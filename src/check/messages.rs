//! Warnings about a mod's message files: the messages that they lack, and those that nothing uses.

use std::collections::HashSet;

use fluent_syntax::parser::parse_runtime;

use crate::engine::base::diagnostic::{Diagnostic, Kind, Report};
use crate::engine::base::text::{closest, counted, excerpt};
use crate::engine::language::{
    DEFAULT_LANGUAGE, Definitions, MessageDefinition, built_in_ids, built_in_texts, code_of, entries_in, span_of,
};
use crate::engine::scenario::{Layer, ScenarioContent, normalised_code};

/// Each search reads all of the scenario's text.
const MAX_SEARCHES: usize = 300;

pub fn check(content: &ScenarioContent, report: &mut Report) {
    if !content.message_files.is_empty() {
        report.extend(untranslated(content));
        report.extend(unused(content));
    }
}

impl ScenarioContent {
    /// The mods' own first.
    pub fn message_ids(&self) -> impl Iterator<Item = &str> {
        let own = self.message_files.iter().flat_map(|(_, source)| entries_in(&source.text));
        own.map(|entry| entry.id).chain(built_in_ids(DEFAULT_LANGUAGE).collect::<Vec<&str>>())
    }
}

/// A warning that lists the English of each message that the language lacks, ready to be copied.
fn untranslated(content: &ScenarioContent) -> Option<Diagnostic> {
    if content.language().is_english() {
        return None;
    }
    let code = content.language().code();
    let own = content.message_files.iter().filter(|(path, _)| normalised_code(code_of(path)) != DEFAULT_LANGUAGE);
    let mut present: HashSet<&str> = own.flat_map(|(_, file)| entries_in(&file.text)).map(|entry| entry.id).collect();
    for id in built_in_ids(base_code(content)).chain(built_in_ids(code)) {
        present.insert(id);
    }
    let absent: Vec<_> =
        built_in_texts(DEFAULT_LANGUAGE).flat_map(entries_in).filter(|entry| !present.contains(entry.id)).collect();
    if absent.is_empty() {
        return None;
    }
    let lines = absent.iter().flat_map(|entry| entry.text.lines());
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let count = counted(absent.len() as i64, "message", "messages");
    let message = format!("the language `{code}` lacks {count}, which will be shown in English");
    let hint = format!("translate these, with each id at the start of its line:\n{}", lines.join("\n"));
    Some(content.merged.get("language")?.span.warning(message).hint(hint).kind(Kind::Language))
}

/// A warning for each message that neither the game, another message, the YAML nor a script asks for.
fn unused(content: &ScenarioContent) -> Vec<Diagnostic> {
    let files = content.message_files.iter().map(|(_, file)| file);
    let resources: Vec<_> = files.clone().filter_map(|file| parse_runtime(file.text.as_str()).ok()).collect();
    let entries = resources.iter().flat_map(|resource| &resource.body);
    let texts = built_in_texts(DEFAULT_LANGUAGE).chain(built_in_texts(base_code(content)));
    let built_in: Vec<_> = texts.filter_map(|text| parse_runtime::<&str>(text).ok()).collect();
    let definitions = Definitions::of(built_in.iter().flat_map(|resource| &resource.body).chain(entries.clone()));
    let patterns = entries.filter_map(MessageDefinition::of).flat_map(|definition| definition.patterns);
    let expansions = patterns.filter_map(|(_, pattern)| definitions.expand(pattern).ok());
    let referred_to: HashSet<&str> = expansions.flat_map(|expansion| expansion.references).collect();

    let of_the_game: Vec<&str> = built_in_ids(DEFAULT_LANGUAGE).collect();
    let ids = files.flat_map(|file| entries_in(&file.text).into_iter().map(move |entry| (file, entry.id)));
    let own = ids.filter(|(_, id)| !id.starts_with('-') && !referred_to.contains(id) && !of_the_game.contains(id));
    let unused = own.take(MAX_SEARCHES).filter(|(_, id)| !is_mentioned(id, content));
    let warnings = unused.map(|(file, id)| {
        let hint = match closest(id, of_the_game.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "the game has no such message, and no script asks for it with `game::text`".to_owned(),
        };
        span_of(file, id).warning(format!("nothing uses the message `{}`", excerpt(id))).hint(hint).kind(Kind::Unused)
    });
    warnings.collect()
}

fn is_mentioned(id: &str, content: &ScenarioContent) -> bool {
    // A script may put an id together, as in `"day-" + number`.
    let stem = id.rsplit_once('-').map_or(id, |(stem, _)| stem);
    let mentions = [id.to_owned(), format!("\"{stem}-\""), format!("`{stem}-$")];
    let yaml = content.layers.iter().flat_map(Layer::files).map(|(_, source)| source);
    yaml.chain(content.scripts.values()).any(|source| mentions.iter().any(|mention| source.text.contains(mention)))
}

/// `es` for `es-mx`.
fn base_code(content: &ScenarioContent) -> &str {
    content.language().code().split('-').next().unwrap_or_default()
}
