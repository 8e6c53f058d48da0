//! Following one body of code from top to bottom, with the kind of each of its variables.

use std::collections::{HashMap, HashSet};

use rhai::{ASTFlags, ASTNode, BinaryExpr, Expr, FlowControl, Ident, Position, Stmt, SwitchCasesCollection};

use super::appends::added_to_itself;
use super::given::{CHANGERS, KnownKinds};
use super::kind::Kind;
use crate::check::lint::linter::Linter;
use crate::check::lint::syntax::{self, Definition, Link};
use crate::check::lint::unit::Unit;

/// How many calls deep a function is read for its result, which bounds the stack.
const MAX_CALL_DEPTH: usize = 6;

/// The result of each function that has been read.
pub type ResultKinds<'a> = HashMap<*const Definition<'a>, Kind>;

pub struct Reader<'r, 'a> {
    pub linter: &'r mut Linter<'a>,
    pub given: &'r KnownKinds<'a>,
    pub unit: &'a Unit<'a>,
    results: &'r mut ResultKinds<'a>,
    depth: usize,
    scope: Vec<(&'a str, Kind)>,
    /// The variables that are set again somewhere, and those whose content is changed.
    replaced: HashSet<&'a str>,
    altered: HashSet<&'a str>,
    returned: Kind,
    breaks_with_a_value: bool,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(
        linter: &'r mut Linter<'a>,
        given: &'r KnownKinds<'a>,
        results: &'r mut ResultKinds<'a>,
        unit: &'a Unit<'a>,
    ) -> Self {
        Self {
            linter,
            given,
            unit,
            results,
            depth: 0,
            scope: Vec::new(),
            replaced: HashSet::new(),
            altered: HashSet::new(),
            returned: Kind::Never,
            breaks_with_a_value: false,
        }
    }

    /// Reads a function once, and returns the kind of its result.
    pub fn function(&mut self, unit: &'a Unit<'a>, function: &'a Definition<'a>) -> Kind {
        let key = std::ptr::from_ref(function);
        if let Some(known) = self.results.get(&key) {
            return known.clone();
        }
        if self.depth >= MAX_CALL_DEPTH {
            return Kind::Unknown;
        }
        // For its calls of itself.
        self.results.insert(key, Kind::Unknown);
        let mut reader = Reader::new(self.linter, self.given, self.results, unit);
        reader.depth = self.depth + 1;
        let result = reader.body(&function.body, function.params.iter().map(|param| (*param, Kind::Unknown)), true);
        self.results.insert(key, result.clone());
        result
    }

    pub fn body(&mut self, body: &'a [Stmt], variables: impl Iterator<Item = (&'a str, Kind)>, is_used: bool) -> Kind {
        syntax::walk(body, &mut |node| self.note_change(node));
        for (name, kind) in variables {
            self.declare(name, kind);
        }
        self.block(body, is_used).or(self.returned.clone())
    }

    pub fn variable(&self, name: &str) -> Option<Kind> {
        self.scope.iter().rev().find(|(other, _)| *other == name).map(|(_, kind)| kind.clone())
    }

    pub fn warn(&mut self, at: Position, message: impl Into<String>, hint: impl Into<String>) {
        self.linter.warning(self.unit, at, message, hint);
    }

    /// In a loop, a change further down is seen further up. So all changes are found first.
    fn note_change(&mut self, node: ASTNode<'a>) {
        let (target, is_replaced) = match node {
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let target = &assignment.1.lhs;
                let is_a_change = assignment.0.is_op_assignment() || added_to_itself(&assignment.1).is_some();
                (target, matches!(target, Expr::Variable(..)) && !is_a_change)
            }
            ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))
                if CHANGERS.contains(&call.name.as_str()) && !call.args.is_empty() =>
            {
                (&call.args[0], false)
            }
            ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..))) => {
                let methods = syntax::unchain(chain).1.into_iter().filter_map(|link| match link {
                    Link::Method(call, _) => Some(call),
                    _ => None,
                });
                // A script's own method can set its `this` to anything.
                if methods.clone().any(|call| call.name == "call" || self.unit.defines(&call.name, call.args.len())) {
                    (chain, true)
                } else if methods.clone().any(|call| CHANGERS.contains(&call.name.as_str())) {
                    (chain, false)
                } else {
                    return;
                }
            }
            _ => return,
        };
        if let Expr::Variable(variable, ..) = syntax::unchain(target).0 {
            let changed = if is_replaced { &mut self.replaced } else { &mut self.altered };
            changed.insert(&variable.1);
        }
    }

    fn declare(&mut self, name: &'a str, kind: Kind) {
        let kind = match kind {
            _ if self.replaced.contains(name) => Kind::Unknown,
            kind if self.altered.contains(name) => kind.altered(),
            kind => kind,
        };
        self.scope.push((name, kind));
    }

    /// A block's result is that of its last statement, with or without a `;`.
    pub fn block(&mut self, statements: &'a [Stmt], is_used: bool) -> Kind {
        let outer = self.scope.len();
        let mut result = Kind::Nothing;
        for (index, statement) in statements.iter().enumerate() {
            let kind = self.statement(statement, is_used && index + 1 == statements.len());
            if !matches!(result, Kind::Never) {
                result = kind;
            }
        }
        self.scope.truncate(outer);
        result
    }

    fn statement(&mut self, statement: &'a Stmt, is_used: bool) -> Kind {
        match statement {
            Stmt::Expr(expression) => self.result(expression, is_used),
            Stmt::FnCall(call, at) => self.call(call, *at, is_used),
            Stmt::Block(block) => self.block(block.statements(), is_used),
            Stmt::If(flow, _) => {
                self.condition(&flow.expr);
                self.block(flow.body.statements(), is_used).or(self.block(flow.branch.statements(), is_used))
            }
            Stmt::Switch(switch, _) => self.switch(&switch.0, &switch.1, is_used),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.repeat(flow),
            Stmt::For(each, _) => self.for_each(&each.0, each.1.as_ref(), &each.2),
            Stmt::Var(variable, ..) => {
                let kind = self.optional_value(&variable.1);
                self.declare(&variable.0.name, kind);
                Kind::Nothing
            }
            Stmt::Assignment(assignment) => {
                self.assignment(&assignment.0, &assignment.1);
                Kind::Nothing
            }
            Stmt::Return(value, flags, _) => {
                let kind = value.as_deref().map_or(Kind::Nothing, |value| self.expression(value));
                let is_throw = flags.contains(ASTFlags::BREAK);
                if !is_throw {
                    self.returned = self.returned.clone().or(kind);
                }
                Kind::Never
            }
            Stmt::BreakLoop(value, ..) => {
                if let Some(value) = value {
                    self.expression(value);
                    self.breaks_with_a_value = true;
                }
                Kind::Never
            }
            _ => Kind::Nothing,
        }
    }

    /// With no `_` case, the author is taken to have listed all that can come up.
    fn switch(&mut self, subject: &'a Expr, cases: &'a SwitchCasesCollection, is_used: bool) -> Kind {
        let kind = self.optional_value(subject);
        self.cases(subject, &kind, cases);
        let mut result = Kind::Never;
        for BinaryExpr { lhs: guard, rhs: value } in cases.expressions.iter() {
            self.condition(guard);
            result = result.or(self.result(value, is_used));
        }
        result
    }

    fn repeat(&mut self, flow: &'a FlowControl) -> Kind {
        self.condition(&flow.expr);
        self.block(flow.body.statements(), false);
        let is_endless = matches!(flow.expr, Expr::Unit(_) | Expr::BoolConstant(..));
        if is_endless || self.breaks_with_a_value { Kind::Unknown } else { Kind::Nothing }
    }

    fn for_each(&mut self, variable: &'a Ident, counter: Option<&'a Ident>, flow: &'a FlowControl) -> Kind {
        let entry = match (self.value(&flow.expr), &flow.expr) {
            (_, Expr::FnCall(call, _)) if matches!(call.name.as_str(), ".." | "..=" | "range") => Kind::Number,
            (kind @ (Kind::Number | Kind::Flag | Kind::Date | Kind::Member | Kind::Map), _) => {
                let hint = "go through a list, a map's `keys()`, or a range such as `0..3`";
                self.warn(syntax::start(&flow.expr), format!("`for` cannot go through {}", kind.words()), hint);
                Kind::Unknown
            }
            (kind, _) => kind.entry(),
        };
        let outer = self.scope.len();
        self.declare(&variable.name, entry);
        if let Some(counter) = counter {
            self.declare(&counter.name, Kind::Number);
        }
        self.block(flow.body.statements(), false);
        self.scope.truncate(outer);
        if self.breaks_with_a_value { Kind::Unknown } else { Kind::Nothing }
    }
}
