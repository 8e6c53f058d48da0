//! Where a new or dropped file belongs in a trail's folder.

use super::Workspace;
use super::content::Content;
use super::opening::{Kind, belongs_in_a_trail, check_path, content_of, kind_of};
use crate::engine::base::source::BUILT_IN;
use crate::engine::scenario::yaml::Node;
use crate::mods::built_in;

/// With its last slash.
pub fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// `file` is as a diagnostic names it.
pub fn built_in_text(file: &str) -> Option<String> {
    let source = match file.strip_prefix(BUILT_IN)?.strip_prefix('/')?.split_once('/')? {
        ("scenarios", path) => built_in::yaml_file(path),
        ("scripts", path) => built_in::script(path),
        _ => None,
    };
    Some(source?.text.clone())
}

/// A name with no folder goes where files of its kind are looked for.
pub fn for_name(entry: &str, name: &str) -> Result<String, String> {
    check_path(name)?;
    if name.contains([':', '*', '?', '"', '<', '>', '|']) || name.split('/').any(|part| part.starts_with(['.', '~'])) {
        return Err("a file's name cannot start with . or ~, or hold any of : * ? \" < > |".into());
    }
    let name = if name.contains('.') { name.to_owned() } else { format!("{name}.yaml") };
    // A saved trail leaves these out when it is opened again.
    if !belongs_in_a_trail(&name) {
        return Err("a web page or a zip cannot be part of a trail".into());
    }
    let folder = match name.rsplit('.').next() {
        _ if name.contains('/') => "",
        Some("rhai") => "scripts/",
        Some("ftl") => "languages/",
        Some("yaml" | "yml") => folder_of(entry),
        _ => "",
    };
    Ok(format!("{folder}{name}"))
}

/// Each file's name, with its path and content. A picture that the trail has, or does not ask for, is left out: two
/// photos often have one name.
pub fn place(
    workspace: &mut Workspace,
    files: Vec<(String, Content)>,
) -> Result<Vec<(String, String, Content)>, String> {
    let content = workspace.content().ok();
    let art = content.iter().filter_map(|content| content.merged.get("art")?.map()).flatten();
    let images: Vec<&Node> = art.filter_map(|(_, picture)| picture.get("image")).collect();
    let paths: Vec<String> = workspace.files.iter().map(|(path, _)| path.to_string_lossy().into_owned()).collect();
    let mut placed = Vec::new();
    for (name, content) in files {
        let is_named = |path: &str| path[folder_of(path).len()..] == name;
        let existing = paths.iter().find(|path| is_named(path));
        let path = if kind_of(&name) == Kind::Parts {
            Some(existing.cloned().map_or_else(|| for_name(&workspace.entry, &name), Ok)?)
        } else {
            let own = images.iter().filter(|image| existing.is_none() && !image.span.source.is_built_in());
            let mut asked = own.filter_map(|image| Some(folder_of(&image.span.source.name).to_owned() + image.text()?));
            asked.find(|path| is_named(path) && check_path(path).is_ok())
        };
        if let Some(path) = path {
            let content = content_of(&path, content.into_bytes(), &mut Vec::new());
            placed.push((name, path, content));
        }
    }
    Ok(placed)
}
