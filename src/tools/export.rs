//! Filling in `web/page.html`, so that one file holds the page, the engine and a scenario.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use fluent_syntax::ast::Entry;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::checksum;
use crate::engine::base::text::one_line;
use crate::engine::game::Scenario;
use crate::engine::language::Language;

const ENGLISH: &str = include_str!("../../languages/en/page.ftl");

/// What every page has in it. The studio carries one, and passes it in.
#[derive(Serialize, Deserialize)]
pub struct Shell {
    pub template: String,
    pub style: String,
    pub script: String,
    /// Already [`packed`].
    pub engine: String,
}

#[cfg(feature = "cli")]
impl Shell {
    pub fn built_in() -> io::Result<Self> {
        Ok(Self {
            template: include_str!("../../web/page.html").into(),
            style: include_str!("../../web/dist/page.css").into(),
            script: include_str!("../../web/dist/page.js").into(),
            engine: packed(include_bytes!("../../web/dist/engine.wasm"))?,
        })
    }
}

pub fn page(scenario: &Scenario, seed: Option<u64>, shell: &Shell) -> io::Result<String> {
    let language = scenario.content().language();
    let words = words(language);
    let mut parts: IndexMap<&str, String> = words.iter().map(|(id, text)| (id.as_str(), escaped(text))).collect();
    parts.extend([
        ("language", escaped(language.code())),
        ("title", escaped(&one_line(scenario.title()))),
        ("style", shell.style.clone()),
        ("script", shell.script.clone()),
        ("settings", settings(scenario, seed, &words)),
        ("scenario", packed(&serde_json::to_vec(&scenario.bundle())?)?),
        ("engine", shell.engine.clone()),
    ]);
    Ok(checksum::append(filled(&shell.template, &parts), checksum::HTML))
}

fn settings(scenario: &Scenario, seed: Option<u64>, words: &IndexMap<String, String>) -> String {
    let content = scenario.content();
    let seed = seed.map(|seed| seed.to_string());
    let mods = content.layers.iter().filter(|layer| layer.is_named && !layer.is_entry).map(|layer| &layer.name);
    let variant: Vec<&String> = mods.chain(&content.request.settings).collect();
    let settings = json!({ "trail": content.name(), "variant": variant, "seed": seed, "words": words });
    // Inside a script element, only `<` can end it.
    settings.to_string().replace('<', "\\u003c")
}

/// Each message that the English file has for the page, in this language.
fn words(language: &Language) -> IndexMap<String, String> {
    let english = fluent_syntax::parser::parse_runtime(ENGLISH).expect("the page's words are valid Fluent");
    let mut words = IndexMap::new();
    for entry in english.body {
        if let Entry::Message(message) = entry {
            words.insert(message.id.name.to_owned(), language.format(message.id.name, &[]));
        }
    }
    words
}

fn escaped(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).into_owned()
}

pub fn packed(bytes: &[u8]) -> io::Result<String> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(base85(&packer.finish()?))
}

/// Five letters for four bytes, where base 64 would make every page 80 kB larger. The digits run from `(` to `|`, with
/// `~` for `<`, which could end the script element. A short last group gives one letter more than it has bytes.
fn base85(bytes: &[u8]) -> String {
    let mut letters = String::new();
    for group in bytes.chunks(4) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        for place in (4 - group.len() as u32..5).rev() {
            let letter = char::from(b'(' + (u32::from_be_bytes(padded) / 85_u32.pow(place) % 85) as u8);
            letters.push(if letter == '<' { '~' } else { letter });
        }
    }
    letters
}

/// In one pass, so that braces in a part stay as they are.
pub fn filled(template: &str, parts: &IndexMap<&str, String>) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").expect("the template closes its braces");
        page.extend([parts[name].as_str(), rest]);
    }
    page
}
