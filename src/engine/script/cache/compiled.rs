//! One piece of compiled Rhai, with the function look-ups of its earlier runs.
//!
//! `Engine::eval_ast` starts every run with empty caches, and most runs here are too short to warm them.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    AST, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, GlobalRuntimeState, Module, Position, Scope, Stmt,
    StmtBlock,
};

use super::memo::{self, Memo, evaluate};
use crate::engine::script::errors::faults::Origin;
use crate::engine::script::host::ScriptHost;
use crate::engine::script::sandbox::powers::Powers;
use crate::engine::script::values::EvalResult;

pub struct Compiled {
    pub ast: AST,
    pub origin: Origin,
    /// The top level of `ast`.
    body: Expr,
    memo: Memo,
    kept: RefCell<Option<CachedLookups>>,
}

struct CachedLookups {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

/// The engine, and what its parser needs kept.
pub struct RhaiEngine {
    pub engine: RefCell<Engine>,
    pub powers: Powers,
}

impl RhaiEngine {
    pub fn new(mut engine: Engine) -> Self {
        let powers = Powers::register(&mut engine);
        Self { powers, engine: RefCell::new(engine) }
    }

    pub fn add_module(&mut self, name: &str, mut module: Rc<Module>) {
        Rc::make_mut(&mut module).build_index();
        self.engine.get_mut().register_static_module(name, module);
    }
}

impl Compiled {
    pub fn new(ast: AST, origin: Origin) -> Self {
        let body = match ast.statements() {
            [Stmt::Expr(single)] if !matches!(**single, Expr::Stmt(_)) => (**single).clone(),
            [Stmt::FnCall(call, at)] => Expr::FnCall(call.clone(), *at),
            all => Expr::Stmt(Box::new(StmtBlock::new(all.iter().cloned(), Position::NONE, Position::NONE))),
        };
        Self { ast, origin, body, memo: Memo::default(), kept: RefCell::default() }
    }

    /// Runs the top level as a helper's, and keeps what it defines.
    pub fn build_module(&self, engine: &Engine, has_memos: bool) -> Result<Module, Box<EvalAltResult>> {
        if !super::is_on() {
            return Module::eval_ast_as_new(Scope::new(), &self.ast, engine);
        }
        Module::eval_ast_as_new(Scope::new(), &memo::wrap_functions(&self.ast, has_memos)?, engine)
    }

    /// Runs the top level, with the variables that the host gives it.
    pub fn run(&self, rhai: &RhaiEngine, locals: Vec<(&str, Dynamic)>) -> EvalResult {
        self.in_context(rhai, |context| {
            for (name, value) in locals {
                context.scope_mut().push_dynamic(name, value);
            }
            evaluate(context, &self.body)
        })
    }

    /// Evaluates a formula that has no variables and only looks.
    pub fn look(&self, rhai: &RhaiEngine, host: &ScriptHost) -> EvalResult {
        if !super::is_on() {
            return self.run(rhai, Vec::new());
        }
        self.in_context(rhai, |context| self.memo.evaluate(host, context, &self.body))
    }

    /// Runs the top level for its imports and constants, then calls a function on `arguments[0]` as its `this`.
    pub fn call(&self, rhai: &RhaiEngine, name: &str, arguments: &mut [&mut Dynamic]) -> EvalResult {
        self.in_context(rhai, |context| {
            if !self.ast.statements().is_empty() {
                drop(evaluate(context, &self.body)?);
            }
            context.call_fn_raw(name, true, true, arguments)
        })
    }

    fn in_context(&self, rhai: &RhaiEngine, run: impl FnOnce(&mut EvalContext) -> EvalResult) -> EvalResult {
        // A script that runs inside itself finds what is kept in use.
        let (mut kept, mut fresh) = (self.kept.try_borrow_mut().ok().filter(|_| super::is_on()), None);
        let lookups = kept.as_deref_mut().unwrap_or(&mut fresh).get_or_insert_with(|| self.empty_lookups(rhai));
        let outcome = run(&mut EvalContext::new(
            &rhai.engine.borrow(),
            &mut lookups.global,
            &mut lookups.caches,
            &mut lookups.scope,
            None,
        ));
        lookups.scope.rewind(0);
        lookups.global.truncate_imports(0);
        lookups.global.constants = None;
        outcome
    }

    fn empty_lookups(&self, rhai: &RhaiEngine) -> CachedLookups {
        let mut global = rhai.engine.borrow().new_global_runtime_state();
        global.lib.extend(self.ast.has_functions().then(|| self.ast.shared_lib().clone()));
        global.source = self.ast.source().map(Into::into);
        // Rhai drops any cache that it starts inside a function, so the first is started here.
        let mut caches = Caches::new();
        caches.push_fn_resolution_cache();
        CachedLookups { global, caches, scope: Scope::new() }
    }
}
