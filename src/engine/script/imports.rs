//! `import`, served from the scripts that were read with the scenario and never from the disk.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position};

use super::cache::compiled::Compiled;
use crate::engine::scenario::script_file_name;

const MAX_IMPORT_DEPTH: usize = 8;

#[derive(Default)]
pub struct Modules {
    pub compiled: HashMap<String, Rc<Compiled>>,
    pub built: HashMap<String, Rc<Module>>,
    /// The helpers whose results must not be remembered.
    pub caller_dependent: HashSet<String>,
    building: Vec<String>,
}

/// Each helper's top level runs once, before any game, and its functions and constants are kept.
#[derive(Clone, Default)]
pub struct Imports(pub Rc<RefCell<Modules>>);

impl ModuleResolver for Imports {
    fn resolve(
        &self,
        engine: &Engine,
        _: Option<&str>,
        path: &str,
        at: Position,
    ) -> Result<Rc<Module>, Box<EvalAltResult>> {
        let name = script_file_name(path);
        let refuse = |why: String| Box::new(EvalAltResult::ErrorRuntime(why.into(), at));
        let mut modules = self.0.borrow_mut();
        if let Some(module) = modules.built.get(&name) {
            return Ok(module.clone());
        }
        if modules.building.contains(&name) || modules.building.len() >= MAX_IMPORT_DEPTH {
            let chain = modules.building.join(" -> ");
            return Err(refuse(format!(
                "imports go in a cycle, or past the limit of {MAX_IMPORT_DEPTH} levels: {chain} -> {name}"
            )));
        }
        let code =
            modules.compiled.get(&name).cloned().ok_or_else(|| refuse(format!("`{name}` cannot be imported")))?;
        modules.building.push(name.clone());
        let has_memos = !modules.caller_dependent.contains(&name);
        drop(modules);
        let built = code.build_module(engine, has_memos);
        let mut modules = self.0.borrow_mut();
        modules.building.pop();
        let module = Rc::new(built.map_err(|error| EvalAltResult::ErrorInModule(name.clone(), error, at))?);
        modules.built.insert(name, module.clone());
        Ok(module)
    }
}
