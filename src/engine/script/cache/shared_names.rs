//! Whether a helper's function could mean one thing to one caller and another to the next.
//!
//! Rhai looks for a name among the functions and imports of the callers too. A memo does not know its caller.

use std::collections::{HashMap, HashSet};

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};

use crate::engine::script::nodes::{as_call, for_each_node};

/// These take text for the name of a function to call.
const CALLING_BY_NAME: [&str; 9] = ["map", "filter", "some", "all", "dedup", "reduce", "reduce_rev", "drain", "retain"];

#[derive(Default)]
pub struct FunctionDefinitions<'a> {
    /// By name and number of parameters.
    functions: HashSet<(&'a str, usize)>,
    /// How many functions have each name.
    name_counts: HashMap<&'a str, usize>,
    aliases: HashSet<String>,
}

impl<'a> FunctionDefinitions<'a> {
    pub fn of(scripts: impl Iterator<Item = &'a AST>) -> Self {
        let mut definitions = Self::default();
        for script in scripts {
            for function in script.iter_fn_def() {
                definitions.functions.insert((&function.name, function.params.len()));
                *definitions.name_counts.entry(&function.name).or_default() += 1;
            }
            for_each_node(script, |node| {
                if let ASTNode::Stmt(Stmt::Import(import, _)) = node {
                    definitions.aliases.insert(import.1.name.to_string());
                }
            });
        }
        definitions
    }
}

pub fn depends_on_callers(helper: &AST, everywhere: &FunctionDefinitions) -> bool {
    let own = FunctionDefinitions::of([helper].into_iter());
    // What a helper imports at its top level hides a caller's import of that name.
    let mut own_imports = HashSet::new();
    for statement in helper.statements() {
        if let Stmt::Import(import, _) = statement {
            own_imports.insert(import.1.name.as_str());
        }
    }
    let is_shared_module = |name: &str| everywhere.aliases.contains(name) && !own_imports.contains(name);
    let is_shared_call = |call: &FnCallExpr, callback: Option<&Expr>| {
        if call.is_qualified() {
            return is_shared_module(call.namespace.root());
        }
        let signature = (call.name.as_str(), call.args.len());
        call.capture_parent_scope
            || (everywhere.functions.contains(&signature) && !own.functions.contains(&signature))
            || (CALLING_BY_NAME.contains(&call.name.as_str()) && callback.is_some_and(may_be_text))
    };
    let mut depends = false;
    for_each_node(helper, |node| {
        depends |= match node {
            ASTNode::Expr(Expr::MethodCall(call, _)) => is_shared_call(call, call.args.first()),
            ASTNode::Expr(Expr::Variable(variable, ..)) if !variable.2.is_empty() => {
                is_shared_module(variable.2.root())
            }
            ASTNode::Expr(expression) if let Some(name) = undeclared_name(expression) => {
                everywhere.name_counts.get(name) != own.name_counts.get(name)
            }
            _ => as_call(node).is_some_and(|(call, _)| is_shared_call(call, call.args.get(1))),
        };
    });
    depends
}

/// A name that no `let`, loop or parameter has declared, such as that of a function.
fn undeclared_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Variable(variable, None, _) if variable.0.is_none() && variable.2.is_empty() => Some(&variable.1),
        _ => None,
    }
}

fn may_be_text(expression: &Expr) -> bool {
    match expression {
        Expr::DynamicConstant(value, _) => value.is_string(),
        Expr::IntegerConstant(..) => false,
        other => undeclared_name(other).is_none(),
    }
}
