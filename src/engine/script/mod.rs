//! The sandboxed Rhai host: compiling a scenario's scripts and running them.

mod api;
mod bot;
pub mod cache;
pub mod convert;
pub mod data;
pub mod errors;
mod host;
mod imports;
pub mod nodes;
mod run;
mod sandbox;
pub mod values;

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{ModuleResolver, Position};

pub use api::{Function, Question};
pub use bot::BotMemory;
pub use errors::warnings::RunWarnings;
pub use host::{GameHooks, GameResult, Halt, RunningPuzzle, ScriptHost, StepState, Tone};
pub use run::Local;
pub use sandbox::limits::MAX_STEPS;
pub use sandbox::memory::CountingAllocator;

use crate::engine::base::diagnostic::{Diagnostic, Kind, Report};
use crate::engine::scenario::code::{Code, Role};
use crate::engine::scenario::{ScenarioContent, script_file_name};
use cache::compiled::{Compiled, RhaiEngine};
use cache::memo;
use cache::shared_names::{FunctionDefinitions, depends_on_callers};
use errors::faults::Origin;
use errors::{blame, syntax};
use host::Mode;
use imports::Imports;

/// An engine with one scenario compiled into it. It stays on its thread and serves any number of games.
pub struct ScriptRunner {
    pub host: Rc<ScriptHost>,
    pub rhai: RhaiEngine,
    functions: Vec<Function>,
    pub imports: Imports,
    /// In the order of the scenario's scripts. None for one that does not compile.
    pub files: Vec<Option<Rc<Compiled>>>,
    /// In the order of the scenario's snippets.
    pub snippets: Vec<Option<Rc<Compiled>>>,
}

impl ScriptRunner {
    pub fn new(content: Arc<ScenarioContent>, report: &mut Report) -> Self {
        let host = Rc::new(ScriptHost::new(content.clone()));
        let mut rhai = RhaiEngine::new(sandbox::engine::engine());
        let functions = api::register(&mut rhai, &host);
        memo::register(rhai.engine.get_mut(), &host);
        let imports = Imports::default();
        rhai.engine.get_mut().set_module_resolver(imports.clone());
        rhai.engine.get_mut().on_progress({
            let host = host.clone();
            move |_| host.on_step()
        });
        let mut compile = |text: &str, origin: Origin| {
            let compiled = compile(&rhai, text, origin, &host);
            if let Err(error) = &compiled
                && !report.is_full()
            {
                report.add(syntax::describe(error, origin, &content).kind(syntax::kind_of(error)));
            }
            compiled.ok().map(Rc::new)
        };
        let files: Vec<_> = content
            .scripts
            .values()
            .enumerate()
            .map(|(index, source)| compile(&source.text, Origin::File(index)))
            .collect();
        let snippets = content.snippets.iter().enumerate().map(|(index, snippet)| match snippet.role {
            Role::File => files[content.scripts.get_index_of(&script_file_name(&snippet.text))?].clone(),
            _ => compile(&snippet.text, Origin::Inline(Code(index))),
        });
        let snippets = snippets.collect();
        let named = content.scripts.keys().zip(&files).filter_map(|(name, file)| Some((name.clone(), file.clone()?)));
        imports.0.borrow_mut().compiled = named.collect();
        let mut runner = Self { host, rhai, functions, imports, files, snippets };
        runner.imports.0.borrow_mut().caller_dependent = runner.caller_dependent_files();
        runner.build_modules(report);
        runner
    }

    /// Between games: whether to look at the operands of every comparison, which takes about a quarter longer.
    pub fn watch(&self, is_on: bool) {
        self.host.guard.is_watching.set(is_on);
        self.rhai.engine.borrow_mut().set_fast_operators(!is_on);
    }

    /// What scripts have done since the last call that is legal, but is almost surely a mistake.
    pub fn take_warnings(&self) -> RunWarnings {
        self.host.warnings.take()
    }

    /// Adds to a fault the values of mods that may have led to it.
    pub fn blame(&self, fault: Diagnostic) -> Diagnostic {
        blame::with_suspects(fault.kind(Kind::Runtime), &self.host.content)
    }

    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The names of the scripts whose functions could mean one thing to one caller and another to the next.
    fn caller_dependent_files(&self) -> HashSet<String> {
        let inline = self.snippets.iter().flatten().filter(|code| matches!(code.origin, Origin::Inline(_)));
        let everywhere = FunctionDefinitions::of(self.files.iter().flatten().chain(inline).map(|code| &code.ast));
        let is_dependent = |code: &Rc<Compiled>| depends_on_callers(&code.ast, &everywhere);
        let named = self.host.content.scripts.keys().zip(&self.files);
        named.filter(|(_, file)| file.as_ref().is_some_and(is_dependent)).map(|(name, _)| name.clone()).collect()
    }

    /// Builds every helper now, so that none depends on the moment at which it was first imported.
    fn build_modules(&mut self, report: &mut Report) {
        let content = self.host.content.clone();
        self.host.guard.start_game();
        for (id, script) in &content.spec.helpers {
            let Some(snippet) = content.snippets.get(script.0.0) else { continue };
            if self.functions().iter().any(|function| function.module == id.as_str()) {
                report.add(
                    id.span.error(format!("`{}::` is built in", id.value)).hint("pick another name for the helper"),
                );
            } else if snippet.role != Role::File {
                report.add(snippet.span.error("a helper is a script file"));
            } else if let Some(module) = self.build_module(&snippet.text, report) {
                self.rhai.add_module(id, module);
            }
        }
        for name in &content.imported {
            self.build_module(name, report);
        }
    }

    fn build_module(&self, name: &str, report: &mut Report) -> Option<Rc<rhai::Module>> {
        let index = self.host.content.scripts.get_index_of(&script_file_name(name))?;
        let origin = self.files[index].as_ref()?.origin;
        // A top level may only look, and it looks at no game: the party is not yet named.
        let built = self.guarded(origin, Mode::Helper, || {
            self.imports.resolve(&self.rhai.engine.borrow(), None, name, Position::NONE)
        });
        if let Err(Halt::Fault(diagnostic)) = &built {
            report.add(diagnostic.as_ref().clone().kind(Kind::Runtime));
        }
        built.ok()
    }
}

fn compile(rhai: &RhaiEngine, text: &str, origin: Origin, host: &ScriptHost) -> Result<Compiled, rhai::ParseError> {
    let mut ast = rhai.powers.compile(&rhai.engine.borrow(), text)?;
    ast.set_source(origin.source_name(&host.content));
    Ok(Compiled::new(ast, origin))
}

/// The stack that a thread needs for the deepest nesting that the limits allow.
pub const STACK_SIZE: usize = 32 << 20;
