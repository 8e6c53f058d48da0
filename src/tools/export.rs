//! Filling in `web/page.html`, so that one file holds the page, the engine and a scenario.

use std::io::{self, Write};
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use fluent_syntax::ast::Entry;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::checksum;
use crate::diary::text_direction;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::one_line;
use crate::engine::game::Scenario;
use crate::engine::language::Language;
use crate::engine::scenario::{ScenarioContent, rhai_comments};
use crate::exported::{ExportedPage, ExportedVersion, History, PAGE_FORMAT, PageScenario, PageSettings, base85};
use crate::files::Files;
use crate::playthrough::Rules;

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
    pub fn built_in() -> Self {
        Self {
            template: include_str!("../../web/page.html").into(),
            style: include_str!("../../web/dist/page.css").into(),
            script: include_str!("../../web/dist/page.js").into(),
            engine: base85::encode(include_bytes!("../../web/dist/engine.wasm.gz")),
        }
    }
}

#[derive(Default)]
pub struct Options<'a> {
    /// Gives everyone the same luck.
    pub seed: Option<u64>,
    /// Lets a page with a quiz be unpacked, answers and all.
    pub allows_editing: bool,
    /// The file that the page is to replace, if there is one.
    pub replaces: Option<&'a [u8]>,
}

pub struct Export {
    pub page: String,
    /// The list of the trail's exports with this one in it, and where among the files it is to be written. A page that
    /// is handed out without that is known only to itself.
    pub history: Option<(PathBuf, String)>,
}

/// `scenario` was loaded from these files.
pub fn export(files: &dyn Files, scenario: &Scenario, options: &Options, shell: &Shell) -> Result<Export, Error> {
    let content = scenario.content();
    let rules = Rules::of(content);
    let mut history = History::read(files, content)?.unwrap_or_default();
    let replaced = options.replaces.and_then(|bytes| ExportedPage::parse(bytes).ok()?.history().ok());
    if let Some(replaced) = replaced.filter(|replaced| replaced.is_of(content)) {
        history.follow(replaced);
    }
    history.note_export(content, ExportedVersion::of(content, &rules));
    let (pictures, may_be_edited) = match ExportedPage::of(content) {
        Some(source) => (source.settings.pictures.clone(), source.may_be_edited()),
        None => {
            refuse_comments_in_settings(content)?;
            (crate::check::pictures::data_urls(files, scenario)?, true)
        }
    };
    let settings = PageSettings {
        format: PAGE_FORMAT,
        trail: content.name().to_owned(),
        variant: [content.mod_names(), content.request.settings.clone()].concat(),
        seed: options.seed.map(|seed| seed.to_string()),
        words: words(content.language()),
        id: history.id.clone(),
        allows_editing: options.allows_editing && may_be_edited,
        pictures,
    };
    let carried = PageScenario { rules, history: Some(history.clone()) };
    let page = page(scenario, &carried, &settings, shell).map_err(|error| Error::faulty(error.to_string()))?;
    Ok(Export { page, history: History::path(files, &content.request).map(|path| (path, history.to_text())) })
}

/// Settings name the page's variant, so they go out as they were typed.
fn refuse_comments_in_settings(content: &ScenarioContent) -> Result<(), Error> {
    let mut in_settings = content.snippets.iter().filter(|snippet| snippet.span.is_setting());
    match in_settings.find(|snippet| !rhai_comments(&snippet.text).is_empty()) {
        Some(snippet) => {
            let error = snippet.span.error("this setting has a comment, which anyone with the page could read");
            Err(error.hint("take the comment out, or put the value in a file and give it with --mod").into())
        }
        None => Ok(()),
    }
}

fn page(scenario: &Scenario, carried: &PageScenario, settings: &PageSettings, shell: &Shell) -> io::Result<String> {
    let language = scenario.content().language().code();
    let mut parts: IndexMap<&str, String> =
        settings.words.iter().map(|(id, text)| (id.as_str(), escaped(text))).collect();
    parts.extend([
        ("language", escaped(language)),
        ("direction", text_direction(language).to_owned()),
        ("title", escaped(&one_line(scenario.title()))),
        ("style", shell.style.clone()),
        ("script", shell.script.clone()),
        // Inside a script element, only `<` can end it.
        ("settings", json!(settings).to_string().replace('<', "\\u003c")),
        ("scenario", packed(&serde_json::to_vec(carried)?)?),
        ("engine", shell.engine.clone()),
    ]);
    Ok(checksum::append(filled(&shell.template, &parts), checksum::HTML))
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
    Ok(base85::encode(&packer.finish()?))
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
