//! What a new trail starts from: the small trail, or a mod or a copy of a shipped one.

use serde::{Deserialize, Serialize};

use super::content::{Content, Trail};
use super::editing::{Yaml, free_id, prose, set};
use super::opening::content_of;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::one_line;
use crate::engine::game::Scenario;
use crate::engine::scenario::{Request, ScenarioContent, yaml};
use crate::files::MemoryFiles;
use crate::mods::built_in;
use crate::tools::new::{self, ModFile, NEUTRAL_BASE};

#[derive(Serialize)]
pub struct Shipped {
    pub name: String,
    title: String,
    summary: String,
}

#[derive(Deserialize)]
pub struct Starter {
    /// With none, it is the small trail.
    pub base: Option<String>,
    pub is_copy: bool,
    pub title: String,
    /// Of the small trail.
    pub language: String,
}

/// The whole trails, without their mods.
pub fn shipped() -> Vec<Shipped> {
    let read = |name: String| {
        let node = yaml::parse(&built_in::scenario(&name)?, &mut Report::default()).ok()?;
        let text = |key| node.get(key).and_then(yaml::Node::text).map(one_line);
        let is_a_trail = name != NEUTRAL_BASE && text("extends").is_none_or(|base| base == NEUTRAL_BASE);
        is_a_trail.then_some(Shipped { title: text("title")?, summary: text("summary").unwrap_or_default(), name })
    };
    built_in::scenario_names().filter_map(read).collect()
}

pub fn start(starter: &Starter) -> Result<Trail, Error> {
    let request = Request { scenario: starter.base.as_deref().unwrap_or(NEUTRAL_BASE).into(), ..Request::default() };
    let base = Scenario::from_files(&MemoryFiles::default(), &request)?;
    let name = name_for(&starter.title);
    if starter.is_copy {
        let files = copy(base.content(), &format!("scenarios/{name}.yaml"));
        return Ok(titled(name, &starter.title, files, true));
    }
    let language = Some(starter.language.as_str()).filter(|code| starter.base.is_none() && !new::is_english(code));
    let files = new::files(&name, base.content(), language)?;
    Ok(made(name, &starter.title, files))
}

pub fn name_for(title: &str) -> String {
    free_id(title, "trail", |name| built_in::scenario(name).is_some())
}

/// From the files that `trail new` makes. Its schemas are for other editors.
pub fn made(name: String, title: &str, files: Vec<ModFile>) -> Trail {
    let files = files.into_iter().filter(|(path, _)| !path.starts_with("schemas/"));
    titled(name, title, files.map(|(path, text)| (path, Content::Text(text))).collect(), false)
}

fn titled(name: String, title: &str, mut files: Vec<(String, Content)>, is_copy: bool) -> Trail {
    let entry = format!("scenarios/{name}.yaml");
    for (path, content) in &mut files {
        let Content::Text(text) = content else { continue };
        let is_for_other_tools = |line: &str| {
            line.starts_with("# yaml-language-server")
                || (!is_copy
                    && (line == "#"
                        || line.starts_with('#') && (line.contains("  trail ") || line.contains(": trail "))))
        };
        *text = text.lines().filter(|line| !is_for_other_tools(line)).flat_map(|line| [line, "\n"]).collect();
        if *path == entry {
            *text = set(text, &["title"], prose(title).unwrap_or(Yaml::text(&name)), None);
        }
    }
    Trail { name, entry, files }
}

/// Its scripts keep their names, and so take the place of the built-in ones.
fn copy(content: &ScenarioContent, entry: &str) -> Vec<(String, Content)> {
    let name = content.name();
    let main = built_in::scenario(name).map(|source| (entry.to_owned(), Content::Text(source.text.clone())));
    let beside = built_in::files_in(name).into_iter().map(|(path, bytes)| {
        let content = content_of(&path, bytes.to_vec(), &mut Vec::new());
        (format!("scenarios/{path}"), content)
    });
    let own_scripts = content.scripts.iter().filter(|(path, _)| path.starts_with(&format!("{name}/")));
    let scripts = own_scripts.map(|(path, source)| (format!("scripts/{path}"), Content::Text(source.text.clone())));
    main.into_iter().chain(beside).chain(scripts).collect()
}
