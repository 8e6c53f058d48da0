//! Reading the nodes of a syntax tree.

use std::rc::Rc;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Module, Position, ScriptFuncDef, Stmt};

/// In no fixed order.
pub fn for_each_node(ast: &AST, mut visit: impl FnMut(ASTNode)) {
    ast.walk(&mut |path| visit_last(path, &mut visit));
}

fn visit_last(path: &[ASTNode], visit: &mut dyn FnMut(ASTNode)) -> bool {
    let Some(node) = path.last() else { return true };
    visit(*node);
    // Rhai's walk leaves out the value of a `break`.
    if let ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..)) = node {
        value.walk(&mut Vec::new(), &mut |path| visit_last(path, visit));
    }
    true
}

/// Rhai shows a function's statements only to a walk.
pub fn statements_of(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let mut alone = Module::new();
    alone.set_script_fn(function.clone());
    let mut statements = Vec::new();
    AST::new_from_module(alone).walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    statements
}

/// A call of a function or an operator, but not of a method.
pub fn as_call(node: ASTNode<'_>) -> Option<(&FnCallExpr, Position)> {
    match node {
        ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)) => Some((call, *at)),
        _ => None,
    }
}
