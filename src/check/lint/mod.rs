//! Finding mistakes in Rhai without running it, in dead branches too.

mod calls;
mod clashes;
mod keys;
mod kinds;
mod library;
mod linter;
mod names;
mod own_values;
mod survey;
mod syntax;
mod unit;
mod unused;

use rhai::{ASTNode, Expr, Stmt};

pub use unit::Findings;

use crate::engine::base::diagnostic::{Kind, Report};
use crate::engine::script::ScriptRunner;
use linter::Linter;
use syntax::literal;
use unit::Unit;

pub fn lint(runner: &ScriptRunner, report: &mut Report) -> Findings {
    let mut findings = Findings::default();
    let files = survey::files(runner, &mut findings);
    let inline = survey::snippets(runner, &mut findings);
    let units: Vec<&Unit> = files.iter().flatten().chain(&inline).collect();
    let mut linter = Linter::new(runner, &files, findings, report);
    for unit in &units {
        unit.walk(&mut |node| check(&mut linter, unit, node));
    }
    linter.clashes(&units);
    kinds::check(&mut linter, &units);
    // A script that did not compile may be the very one that uses something.
    if !linter.report.has_errors() {
        linter.report.default_kind = Kind::Unused;
        linter.unused();
    }
    linter.findings
}

impl Findings {
    /// What a first reading shows, without the checks.
    pub fn of(runner: &ScriptRunner) -> Self {
        let mut findings = Self::default();
        survey::files(runner, &mut findings);
        survey::snippets(runner, &mut findings);
        findings
    }
}

fn check(linter: &mut Linter, unit: &Unit, node: ASTNode) {
    if linter.report.is_full() {
        return;
    }
    match node {
        ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)) => linter.call(unit, call, *at),
        ASTNode::Expr(Expr::MethodCall(call, at)) => linter.method(unit, call, *at),
        ASTNode::Expr(Expr::Variable(variable, None, at)) if variable.0.is_none() => {
            if variable.2.is_empty() {
                linter.variable(unit, &variable.1, *at);
            } else {
                linter.constant(unit, &variable.2, &variable.1, *at);
            }
        }
        ASTNode::Expr(chain @ Expr::Dot(..)) => linter.chain(unit, chain),
        ASTNode::Expr(Expr::Property(property, at)) => linter.property(unit, &property.2, *at),
        ASTNode::Expr(map @ Expr::Map(..)) => linter.map_keys(unit, map),
        ASTNode::Expr(Expr::Array(entries, _)) => linter.list_keys(unit, entries),
        ASTNode::Stmt(Stmt::Assignment(assignment)) => linter.assignment(unit, &assignment.1.lhs),
        ASTNode::Stmt(Stmt::Switch(switch, _)) => linter.switch(unit, switch),
        ASTNode::Stmt(Stmt::Import(import, at)) if literal(&import.0).is_none() => {
            let message = "`import` takes the name of a script, written out in double quotes";
            linter.error(unit, *at, |span| span.error(message));
        }
        ASTNode::Expr(Expr::StringConstant(text, at)) if text.contains("${") => {
            let message = "`${...}` is not filled in between double quotes";
            linter.warning(unit, *at, message, "put the text between backticks, `like this`");
        }
        _ => {}
    }
}
