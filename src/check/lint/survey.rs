//! Every file and snippet that compiled, with how the game uses it.

use std::collections::HashSet;

use super::unit::{Findings, Unit, Usage};
use crate::engine::base::source::Span;
use crate::engine::scenario::code::{Role, Script, Wanted};
use crate::engine::scenario::{ScenarioContent, script_file_name};
use crate::engine::script::ScriptRunner;

const BOT_ONLY_LOOKS: &str = "a bot only looks, and gives its answer";
const FORMULA_ONLY_LOOKS: &str = "conditions, chances and text only look at the game";

/// In the order of the scenario's scripts. None for one that does not compile.
pub fn files<'a>(runner: &'a ScriptRunner, findings: &mut Findings) -> Vec<Option<Unit<'a>>> {
    let content = &runner.host.content;
    let bots = file_names(content, content.spec.bots.values().map(|bot| *bot.script));
    let puzzles = file_names(content, content.spec.puzzles.values().map(|puzzle| *puzzle.script));
    let mut units = Vec::new();
    for ((name, source), file) in content.scripts.iter().zip(&runner.files) {
        let is_puzzle = puzzles.contains(name);
        let usage = Usage {
            only_looks: if bots.contains(name) { Some(BOT_ONLY_LOOKS) } else { None },
            locals: &[],
            wanted: if is_puzzle { Wanted::Flag } else { Wanted::Nothing },
            is_puzzle,
            is_inherited: source.is_built_in() && content.layers.len() > 1,
        };
        units.push(file.as_deref().map(|compiled| Unit::survey(compiled, usage, findings)));
    }
    units
}

/// Those that are written in the YAML.
pub fn snippets<'a>(runner: &'a ScriptRunner, findings: &mut Findings) -> Vec<Unit<'a>> {
    let content = &runner.host.content;
    let puzzles: HashSet<usize> = content.spec.puzzles.values().map(|puzzle| puzzle.script.0.0).collect();
    let mut units = Vec::new();
    for (index, (snippet, compiled)) in content.snippets.iter().zip(&runner.snippets).enumerate() {
        let Some(compiled) = compiled.as_deref() else { continue };
        let only_looks = match snippet.role {
            Role::File => continue,
            Role::Formula => Some(FORMULA_ONLY_LOOKS),
            Role::Statements => None,
        };
        let is_puzzle = puzzles.contains(&index) && snippet.wanted == Wanted::Nothing;
        let usage = Usage {
            only_looks,
            locals: &snippet.locals,
            wanted: if is_puzzle { Wanted::Flag } else { snippet.wanted },
            is_puzzle,
            is_inherited: is_inherited(content, &snippet.span),
        };
        units.push(Unit::survey(compiled, usage, findings));
    }
    units
}

/// What a mod merely inherits is not its author's concern.
pub fn is_inherited(content: &ScenarioContent, span: &Span) -> bool {
    let is_base_of_mods = span.layer() == 0 && content.layers.len() > 1;
    is_base_of_mods || content.layers.get(span.layer()).is_some_and(|layer| !layer.is_named)
}

fn file_names(content: &ScenarioContent, scripts: impl Iterator<Item = Script>) -> HashSet<String> {
    let snippets = scripts.filter_map(|script| content.snippets.get(script.0.0));
    snippets.map(|snippet| script_file_name(&snippet.text)).collect()
}
