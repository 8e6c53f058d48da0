//! What all the checks share: the scenario, the report, and ways to find a place or a helper.

use std::cell::OnceCell;
use std::collections::HashSet;

use indexmap::IndexSet;
use rhai::{Expr, FnCallExpr, Position, Stmt};

use super::library::Library;
use super::own_values::OwnValues;
use super::syntax::module_of;
use super::unit::{Findings, Unit};
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::Span;
use crate::engine::scenario::format::ids;
use crate::engine::scenario::script_file_name;
use crate::engine::script::cache::compiled::Compiled;
use crate::engine::script::{Function, ScriptRunner};

/// A report holds no more. Finding a place and a near miss takes time, which would be wasted.
const MAX_WARNINGS: usize = 100;

pub struct Linter<'a> {
    pub runner: &'a ScriptRunner,
    pub report: &'a mut Report,
    pub findings: Findings,
    pub library: Library,
    pub events: HashSet<&'a str>,
    /// In the order of the scenario's scripts. None for one that does not compile.
    files: &'a [Option<Unit<'a>>],
    own_values: OnceCell<OwnValues<'a>>,
    /// The places of the warnings so far.
    warned: HashSet<Option<String>>,
}

/// What a name before `::` stands for, if it is not built in.
pub enum Helper<'a> {
    Unknown,
    /// It is missing or does not compile, which has been reported.
    Broken,
    Found(&'a Unit<'a>),
}

impl<'a> Helper<'a> {
    pub fn found(self) -> Option<&'a Unit<'a>> {
        if let Self::Found(helper) = self { Some(helper) } else { None }
    }
}

impl<'a> Linter<'a> {
    pub fn new(
        runner: &'a ScriptRunner,
        files: &'a [Option<Unit<'a>>],
        findings: Findings,
        report: &'a mut Report,
    ) -> Self {
        let library = Library::of(&runner.rhai.engine.borrow());
        let events = runner.host.content.spec.event_ids().collect();
        Self { runner, report, findings, library, events, files, own_values: OnceCell::new(), warned: HashSet::new() }
    }

    pub fn span(&self, unit: &Unit, at: Position) -> Span {
        unit.compiled.origin.span(&self.runner.host.content, at)
    }

    /// Where a function is defined. Rhai keeps no position for it.
    pub fn definition(&self, code: &Compiled, name: &str) -> Span {
        let start = code.origin.span(&self.runner.host.content, Position::NONE);
        let offset = start.offset();
        match start.source.text[offset..].find(&format!("fn {name}(")) {
            Some(found) => start.source.at_offset(offset + found + "fn ".len()),
            None => start,
        }
    }

    pub fn error(&mut self, unit: &Unit, at: Position, diagnostic: impl FnOnce(&Span) -> Diagnostic) {
        let span = self.span(unit, at);
        self.report.add(diagnostic(&span));
    }

    pub fn is_at_warning_limit(&self) -> bool {
        self.warned.len() >= MAX_WARNINGS
    }

    pub fn warning(&mut self, unit: &Unit, at: Position, message: impl Into<String>, hint: impl Into<String>) {
        if self.is_at_warning_limit() {
            return;
        }
        let span = self.span(unit, at);
        let mut hints = vec![hint.into()];
        if unit.usage.is_inherited {
            let own = self.own_values.get_or_init(|| OwnValues::of(&self.runner.host.content));
            hints.extend(own.named_in(span.line_text()));
        }
        self.add_warning(span.warning(message).hint(hints.join("\n")));
    }

    /// One warning is enough for a place, which a YAML anchor can make part of many snippets.
    pub fn add_warning(&mut self, warning: Diagnostic) {
        if self.warned.insert(warning.span.as_ref().map(Span::to_string)) {
            self.report.add(warning.into_warning());
        }
    }

    pub fn helper(&self, unit: &Unit, name: &str) -> Helper<'a> {
        match unit.names.aliases.get(name) {
            Some(file) => self.file(file),
            None => self.declared_helper(name),
        }
    }

    /// One of the scenario's `helpers`.
    pub fn declared_helper(&self, id: &str) -> Helper<'a> {
        let content = &self.runner.host.content;
        let Some(script) = content.spec.helpers.get(id) else { return Helper::Unknown };
        content.snippets.get(script.0.0).map_or(Helper::Broken, |snippet| self.file(&script_file_name(&snippet.text)))
    }

    fn file(&self, name: &str) -> Helper<'a> {
        let index = self.runner.host.content.scripts.get_index_of(name);
        index.and_then(|index| self.files[index].as_ref()).map_or(Helper::Broken, Helper::Found)
    }

    /// The game's own functions in a module, unless an `import` has taken its name.
    pub fn host_functions(&self, unit: &Unit, module: &str) -> impl Iterator<Item = &'a Function> {
        let functions = if unit.names.aliases.contains_key(module) { &[] } else { self.runner.functions() };
        functions.iter().filter(move |function| function.module == module)
    }

    pub fn host_function(&self, unit: &Unit, call: &FnCallExpr) -> Option<&'a Function> {
        self.host_functions(unit, module_of(call))
            .find(|function| function.name == call.name.as_str() && function.params.len() == call.args.len())
    }

    pub fn unknown_module(&mut self, unit: &Unit, name: &str, at: Position) {
        let built_in =
            self.runner.functions().iter().map(|function| function.module).filter(|module| !module.is_empty());
        let helpers = ids(&self.runner.host.content.spec.helpers);
        let aliases = unit.names.aliases.keys().map(String::as_str);
        let known: IndexSet<&str> = built_in.chain(helpers).chain(aliases).collect();
        self.report.unknown(&self.span(unit, at), "module", name, known);
    }

    /// Rhai keeps only a hash of each case of a `switch`, so it is asked for the hashes of these.
    pub fn case_hashes<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Option<HashSet<u64>> {
        let mut hashes = HashSet::new();
        for text in texts {
            let quoted = text.replace('\\', "\\\\").replace('"', "\\\"");
            let model = self.runner.rhai.engine.borrow().compile(format!("switch 0 {{ \"{quoted}\" => 0 }}")).ok()?;
            let [Stmt::Switch(model, _)] = model.statements() else { return None };
            hashes.extend(model.1.cases.keys());
        }
        Some(hashes)
    }
}

/// The result of each case of a `switch` whose hash is not among those given, in the order written.
pub fn cases_outside<'s>(cases: &'s rhai::SwitchCasesCollection, hashes: &HashSet<u64>) -> Vec<&'s Expr> {
    let outside = cases.cases.iter().filter(|(hash, _)| !hashes.contains(*hash));
    let mut blocks: Vec<usize> = outside.filter_map(|(_, case)| case.blocks.first().copied()).collect();
    blocks.sort_unstable();
    blocks.dedup();
    blocks.into_iter().map(|block| &cases.expressions[block].rhs).collect()
}
