//! Following `extends` and `include`, to find every YAML file of a scenario and the order in which they are laid.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;

use super::find::{Location, find, find_parent};
use super::{built_in, read_source};
use crate::engine::base::diagnostic::{Diagnostic, Error, Report};
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::{closest, excerpt, parse_whole};
use crate::engine::scenario::format::FORMAT;
use crate::engine::scenario::yaml::{self, Node};
use crate::engine::scenario::{Layer, ParsedLayer, Request, is_yaml};
use crate::files::Files;

const MAX_LAYERS: usize = 32;
const MAX_INCLUDED_FILES: usize = 500;
const MAX_INCLUDED_BYTES: usize = 8 << 20;
const MAX_INCLUDE_DEPTH: usize = 8;

/// The layers of a request, from the base scenario up to the last mod, and where each was found.
pub fn gather(
    files: &dyn Files,
    request: &Request,
    report: &mut Report,
) -> Result<(Vec<ParsedLayer>, Vec<Location>), Error> {
    let folder = &request.folder;
    let mut stack = Stack { files, folder, layers: Vec::new(), locations: Vec::new(), spent: Spent::default(), report };
    stack.add(find(files, &request.scenario, folder)?, &mut Vec::new())?;
    if let Some(entry) = stack.layers.last_mut() {
        entry.layer.is_entry = true;
    }
    for name in &request.mods {
        stack.add(find(files, name, folder)?, &mut Vec::new())?;
    }
    Ok((stack.layers, stack.locations))
}

/// Refuses a file from a newer release. `what` names the kind of file.
pub fn check_format(format: Option<Node>, what: &str) -> Result<(), Diagnostic> {
    let Some(format) = format else { return Ok(()) };
    match format.text().and_then(parse_whole).map(u64::try_from) {
        Some(Ok(1..=FORMAT)) => Ok(()),
        Some(Ok(newer @ 1..)) => {
            let message =
                format!("this is {what} format {newer}, and this release of trail reads up to format {FORMAT}");
            Err(format.span.error(message).hint("it needs a newer trail"))
        }
        _ => Err(format.mismatch(&format!("a format number, such as {FORMAT}"))),
    }
}

/// What counts towards the limits that all the layers share.
#[derive(Default)]
struct Spent {
    values: usize,
    included_files: usize,
    included_bytes: usize,
}

struct Stack<'a> {
    files: &'a dyn Files,
    /// Where names are looked up from.
    folder: &'a Path,
    layers: Vec<ParsedLayer>,
    locations: Vec<Location>,
    spent: Spent,
    report: &'a mut Report,
}

impl Stack<'_> {
    /// Adds a layer, after whatever it extends. `children` are the files waiting on it.
    fn add(&mut self, location: Location, children: &mut Vec<Location>) -> Result<(), Error> {
        let name = location.name();
        let source = location.read(self.files)?;
        if self.has(&location, &name, &source) {
            return Ok(());
        }
        let is_named = children.is_empty();
        let mut node = self.parse(&source)?;
        if let Some(extends) = node.take("extends") {
            self.add_parent(&extends, &location, children)?;
        } else if let (Some(base), Some(child)) = (self.layers.first(), children.first()) {
            let child = child.name();
            return Err(Error::Usage(format!("the mod `{child}` is made for `{name}`, not for `{}`", base.layer.name)));
        }
        let mut open = vec![format!("{name}.yaml")];
        let layer = Layer { name, source, included: IndexMap::new(), is_entry: false, is_named };
        let mut parsed = ParsedLayer { layer, nodes: Vec::new() };
        self.add_file(node, &location, &mut open, &mut parsed)?;
        self.layers.push(parsed);
        self.locations.push(location);
        Ok(())
    }

    /// Whether this file is a layer already, or a copy of it is, with copies of all that it includes.
    fn has(&self, location: &Location, name: &str, source: &Source) -> bool {
        let has_copy = |(path, source): (&String, &Arc<Source>)| {
            read_included(self.files, path, location).is_ok_and(|copy| copy.text == source.text)
        };
        let is_copied = |layer: &Layer| {
            layer.name == name && layer.source.text == source.text && layer.included.iter().all(has_copy)
        };
        self.locations.contains(location) || self.layers.iter().any(|parsed| is_copied(&parsed.layer))
    }

    fn parse(&mut self, source: &Arc<Source>) -> Result<Node, Diagnostic> {
        let mut node = yaml::parse_after(self.spent.values, source, self.report)?;
        if node.map().is_none() {
            return Err(node.mismatch("keys such as `title` and `extends`"));
        }
        self.spent.values += node.size();
        check_format(node.take("format"), "scenario")?;
        Ok(node)
    }

    fn add_parent(&mut self, extends: &Node, child: &Location, children: &mut Vec<Location>) -> Result<(), Error> {
        let parent = find_parent(self.files, extends.scalar("the name of a scenario")?, child, self.folder);
        let parent = parent.map_err(|why| extends.span.error(why))?;
        children.push(child.clone());
        if let Some(start) = children.iter().position(|other| *other == parent) {
            let cycle: Vec<String> = children[start..].iter().chain([&parent]).map(Location::name).collect();
            return Err(extends.span.error(format!("`extends` goes in a cycle: {}", cycle.join(" -> "))).into());
        }
        if children.len() + self.layers.len() >= MAX_LAYERS {
            return Err(extends.span.over_limit("this is", format!("{MAX_LAYERS} layers")).into());
        }
        self.add(parent, children)
    }

    /// Adds a file to its layer, after whatever it includes. `open` holds the paths from the layer's own file to it.
    fn add_file(
        &mut self,
        mut node: Node,
        location: &Location,
        open: &mut Vec<String>,
        parsed: &mut ParsedLayer,
    ) -> Result<(), Diagnostic> {
        let include = node.take("include");
        for entry in include.iter().flat_map(Node::as_list) {
            let path = included_path(entry, open)?;
            if parsed.layer.included.contains_key(&path) {
                continue;
            }
            let source = read_included(self.files, &path, location).map_err(|error| error.placed(&entry.span))?;
            self.count_included(&source, &entry.span)?;
            let mut inner = self.parse(&source)?;
            if let Some(extends) = inner.take("extends") {
                let hint = format!("it is a part of {}, so only that file can say this", parsed.layer.source.name);
                return Err(extends.span.error("an included file cannot have `extends`").hint(hint));
            }
            open.push(path.clone());
            self.add_file(inner, location, open, parsed)?;
            open.pop();
            parsed.layer.included.insert(path, source);
        }
        parsed.nodes.push(node);
        Ok(())
    }

    fn count_included(&mut self, source: &Source, span: &Span) -> Result<(), Diagnostic> {
        self.spent.included_files += 1;
        self.spent.included_bytes += source.text.len();
        if self.spent.included_files > MAX_INCLUDED_FILES || self.spent.included_bytes > MAX_INCLUDED_BYTES {
            let limit = format!("{} MiB and {MAX_INCLUDED_FILES} files", MAX_INCLUDED_BYTES >> 20);
            return Err(span.over_limit("the included files are", format!("{limit} in all")));
        }
        Ok(())
    }
}

/// The path from the layer's folder of an entry under `include`, in the last of the `open` files.
fn included_path(entry: &Node, open: &[String]) -> Result<String, Diagnostic> {
    let written = entry.scalar("the path of a YAML file")?.trim();
    let parts: Vec<&str> = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    if written.starts_with(['/', '\\']) || written.contains(':') || parts.contains(&"..") {
        let error = entry.span.error(format!("`{}` is outside this file's folder", excerpt(written)));
        return Err(error.hint("a file includes only what lies beside it or in a folder below"));
    }
    if written.contains('*') {
        return Err(entry.span.error("`include` takes no patterns").hint("list each file, since their order counts"));
    }
    if !is_yaml(written) {
        return Err(entry.mismatch("the path of a YAML file").hint("write it in full, such as people.yaml"));
    }
    let folder = open.last().and_then(|including| including.rsplit_once('/')).map(|(folder, _)| folder);
    let path = folder.into_iter().chain(parts).collect::<Vec<_>>().join("/");
    if let Some(start) = open.iter().position(|other| *other == path) {
        return Err(entry.span.error(format!("`include` goes in a cycle: {} -> {path}", open[start..].join(" -> "))));
    }
    if open.len() > MAX_INCLUDE_DEPTH {
        return Err(entry.span.over_limit("this is", format!("{MAX_INCLUDE_DEPTH} includes inside one another")));
    }
    Ok(path)
}

/// `path` starts at the layer's folder, and has `/` between its parts.
fn read_included(files: &dyn Files, path: &str, layer: &Location) -> Result<Arc<Source>, Diagnostic> {
    let missing = || Diagnostic::file(format!("there is no file `{}` to include", excerpt(path)));
    let Some(folder) = layer.folder() else { return built_in::yaml_file(path).ok_or_else(missing) };
    match files.file_inside(folder, Path::new(path)).map_err(Diagnostic::file)? {
        Some(file) => read_source(files, &file),
        None => Err(missing().hint(hint_for_missing(files, &folder.join(path)))),
    }
}

fn hint_for_missing(files: &dyn Files, missing: &Path) -> String {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let beside = files.entries(missing.parent().unwrap_or(missing));
    let names: Vec<String> = beside.iter().map(|path| name_of(path)).collect();
    match closest(&name_of(missing), names.iter().map(String::as_str)) {
        Some(other) => format!("did you mean `{other}`?"),
        None => format!("it was looked for at {}", files.display(missing)),
    }
}
