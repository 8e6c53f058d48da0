//! A first reading of each file and snippet, for the names in it.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};
use rhai::{ASTNode, Expr, OpAssignment, Stmt};

use super::syntax::{self, Definition, Link, literal};
use crate::engine::scenario::code::Wanted;
use crate::engine::scenario::script_file_name;
use crate::engine::script::cache::compiled::Compiled;
use crate::engine::script::errors::faults::Origin;

/// What the scripts were seen to hold.
#[derive(Debug, Default)]
pub struct Findings {
    /// Each question's id with each option's, where both are written out.
    pub options: IndexSet<(String, String)>,
    /// The puzzles that have been warned of for a path with no verdict.
    pub undecided_puzzles: HashSet<String>,
    pub(super) strings: IndexSet<String>,
    pub(super) properties: HashSet<String>,
    pub(super) called: HashSet<String>,
    /// Keys of map literals, and properties that are assigned to.
    pub(super) own_keys: HashSet<String>,
    /// The texts that each property is set to, and the properties that are set to anything else.
    pub(super) set_to_text: HashMap<String, Vec<String>>,
    pub(super) set_to_unknown: HashSet<String>,
}

impl Findings {
    pub(super) fn mentions(&self, id: &str) -> bool {
        self.strings.contains(id) || self.properties.contains(id)
    }

    fn note_assignment(&mut self, key: &str, operator: &OpAssignment, value: &Expr) {
        self.own_keys.insert(key.to_owned());
        let texts = match value {
            _ if operator.is_op_assignment() => None,
            Expr::FnCall(call, _) => syntax::all_options(call),
            other => literal(other).map(|text| vec![text]),
        };
        if let Some(texts) = texts {
            self.set_to_text.entry(key.to_owned()).or_default().extend(texts.into_iter().map(String::from));
        } else {
            self.set_to_unknown.insert(key.to_owned());
        }
    }
}

/// How the game uses a file or snippet.
#[derive(Clone, Copy)]
pub struct Usage<'a> {
    /// Why it may not act, if it may not.
    pub only_looks: Option<&'static str>,
    pub locals: &'a [String],
    pub wanted: Wanted,
    pub is_puzzle: bool,
    /// Whether it comes with the scenario that is being changed, and so is not this author's.
    pub is_inherited: bool,
}

/// What one file or snippet has to itself.
pub struct Unit<'a> {
    pub compiled: &'a Compiled,
    pub usage: Usage<'a>,
    /// By name and number of parameters.
    pub functions: IndexMap<(&'a str, usize), Definition<'a>>,
    pub names: Names,
}

/// The names that one file or snippet uses.
#[derive(Default)]
pub struct Names {
    /// The file behind each `import ... as name`.
    pub aliases: IndexMap<String, String>,
    pub variables: IndexSet<String>,
    /// The name and number of arguments of each call with no `::`.
    pub plain_calls: IndexSet<(String, usize)>,
    /// The names before a `::` in its calls.
    pub modules: IndexSet<String>,
    /// The names that it reads and does not declare: `rules`, or a function that is passed by name.
    pub globals: IndexSet<String>,
}

impl<'a> Unit<'a> {
    pub fn survey(compiled: &'a Compiled, usage: Usage<'a>, findings: &mut Findings) -> Self {
        let mut names = Names::default();
        let mut functions = IndexMap::new();
        for function in syntax::definitions(&compiled.ast) {
            names.variables.extend(function.params.iter().map(|param| param.to_string()));
            functions.insert((function.name, function.params.len()), function);
        }
        let unit = Self { compiled, usage, functions, names: Names::default() };
        unit.walk(&mut |node| note(node, &mut names, findings));
        Self { names, ..unit }
    }

    /// Visits the top level, and then each function.
    pub fn walk<'u>(&'u self, visit: &mut dyn FnMut(ASTNode<'u>)) {
        syntax::walk(self.compiled.ast.statements(), visit);
        for function in self.functions.values() {
            syntax::walk(&function.body, visit);
        }
    }

    pub fn defines(&self, name: &str, count: usize) -> bool {
        self.functions.contains_key(&(name, count))
    }

    /// With any number of parameters.
    pub fn defines_name(&self, name: &str) -> bool {
        self.functions.keys().any(|(other, _)| *other == name)
    }

    pub fn is_inline(&self) -> bool {
        matches!(self.compiled.origin, Origin::Inline(_))
    }
}

fn note(node: ASTNode, names: &mut Names, findings: &mut Findings) {
    match node {
        ASTNode::Expr(Expr::StringConstant(text, _)) => {
            findings.strings.insert(text.to_string());
        }
        ASTNode::Expr(Expr::Property(property, _)) => {
            findings.properties.insert(property.2.to_string());
        }
        ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) => {
            match syntax::module_of(call) {
                "" => names.plain_calls.insert((call.name.to_string(), call.args.len())),
                module => names.modules.insert(module.to_owned()),
            };
            findings.called.insert(call.name.to_string());
            if let Some(id) = call.args.first().and_then(literal) {
                let options = syntax::written_options(call).into_iter().flatten();
                findings.options.extend(options.map(|option| (id.to_owned(), option.to_owned())));
            }
        }
        ASTNode::Expr(Expr::Map(map, _)) => findings.own_keys.extend(map.0.iter().map(|(key, _)| key.name.to_string())),
        ASTNode::Expr(variable @ Expr::Variable(..)) => {
            names.globals.extend(syntax::global_name(variable).map(String::from));
        }
        ASTNode::Stmt(Stmt::Assignment(assignment)) => {
            if let Some(Link::Property(key, _)) = syntax::unchain(&assignment.1.lhs).1.last() {
                findings.note_assignment(key, &assignment.0, &assignment.1.rhs);
            }
        }
        ASTNode::Stmt(Stmt::Var(variable, ..)) => {
            names.variables.insert(variable.0.name.to_string());
        }
        ASTNode::Stmt(Stmt::For(each, _)) => {
            names.variables.insert(each.0.name.to_string());
        }
        // An import with no `as` only runs its file.
        ASTNode::Stmt(Stmt::Import(import, _)) if !import.1.name.is_empty() => {
            let file = literal(&import.0).map_or_else(String::new, script_file_name);
            names.aliases.insert(import.1.name.to_string(), file);
        }
        _ => {}
    }
}
