//! Reading the scripts that a scenario uses, so that the game itself never touches a file.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::code::{Role, Snippet};
use super::tokens::imports;
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::commas;

/// For all of a scenario's Rhai, in files and in the YAML.
const MAX_BYTES: usize = 640 << 10;
const MAX_FILES: usize = 1000;
const MAX_SNIPPETS: usize = 40_000;

/// Returns the script of a name.
pub type ReadScript<'a> = &'a dyn Fn(&str) -> Result<Arc<Source>, Diagnostic>;

/// The one spelling of a script's name: with `/` between folders, and ending in `.rhai`.
pub fn script_file_name(written: &str) -> String {
    let name = written.replace('\\', "/");
    format!("{}.rhai", name.trim_start_matches("./").trim_end_matches(".rhai"))
}

/// Refuses more Rhai in the YAML than can be compiled in the memory that a mod may use.
pub fn check_size(snippets: &[Snippet]) -> Result<(), Diagnostic> {
    let mut bytes = 0;
    for (index, snippet) in snippets.iter().enumerate() {
        bytes += snippet.text.len();
        if bytes > MAX_BYTES || index >= MAX_SNIPPETS {
            let limit = format!("{} KiB and {} pieces", MAX_BYTES >> 10, commas(MAX_SNIPPETS as i64));
            return Err(snippet.span.over_limit("the Rhai in the YAML is", limit));
        }
    }
    Ok(())
}

struct Reference {
    name: String,
    span: Span,
    is_import: bool,
}

/// Returns each script by name, and the names of those that some script imports.
pub fn read_all(
    snippets: &[Snippet],
    read_script: ReadScript,
    report: &mut Report,
) -> (IndexMap<String, Arc<Source>>, IndexSet<String>) {
    let mut wanted = Vec::new();
    for snippet in snippets.iter().rev() {
        if snippet.role == Role::File {
            wanted.push(Reference { name: snippet.text.clone(), span: snippet.span.clone(), is_import: false });
            continue;
        }
        for (name, _) in imports(&snippet.text) {
            wanted.push(Reference { name, span: snippet.span.clone(), is_import: true });
        }
    }
    let mut scripts = IndexMap::new();
    let mut imported = IndexSet::new();
    let mut bytes: usize = snippets.iter().map(|snippet| snippet.text.len()).sum();
    while let Some(Reference { name, span, is_import }) = wanted.pop() {
        let name = script_file_name(&name);
        if is_import {
            imported.insert(name.clone());
        }
        if scripts.contains_key(&name) || report.is_full() {
            continue;
        }
        let source = match read_script(&name) {
            Ok(source) => source,
            Err(diagnostic) => {
                report.add(diagnostic.placed(&span));
                continue;
            }
        };
        bytes += source.text.len();
        if bytes > MAX_BYTES || scripts.len() >= MAX_FILES {
            let limit = format!("{} KiB and {} files", MAX_BYTES >> 10, commas(MAX_FILES as i64));
            report.add(span.over_limit("the scripts are", format!("{limit} in all")));
            break;
        }
        for (name, offset) in imports(&source.text) {
            wanted.push(Reference { name, span: source.at_offset(offset), is_import: true });
        }
        scripts.insert(name, source);
    }
    (scripts, imported)
}
