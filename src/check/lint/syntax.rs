//! Reading Rhai's syntax tree.

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, Position, Stmt};

use crate::engine::script::nodes::statements_of;

/// A function that a script defines, or a closure.
pub struct Definition<'a> {
    pub name: &'a str,
    pub params: Vec<&'a str>,
    pub body: Vec<Stmt>,
}

/// In the order written. Rhai keeps them in hash order, which differs from run to run.
pub fn definitions(ast: &AST) -> Vec<Definition<'_>> {
    let mut functions: Vec<_> = ast.iter_fn_def().collect();
    functions.sort_by_key(|function| (function.body.start_position(), &function.name));
    let mut definitions = Vec::new();
    for function in functions {
        let params = function.params.iter().map(|param| param.as_str()).collect();
        definitions.push(Definition { name: &function.name, params, body: statements_of(function) });
    }
    definitions
}

/// Visits the statements and all that is in them. Rhai's own walk takes the cases of a `switch` in hash order.
pub fn walk<'a>(statements: &'a [Stmt], visit: &mut dyn FnMut(ASTNode<'a>)) {
    for statement in statements {
        visit(ASTNode::Stmt(statement));
        match statement {
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                walk_expression(&flow.expr, visit);
                walk(flow.body.statements(), visit);
                walk(flow.branch.statements(), visit);
            }
            Stmt::For(each, _) => {
                walk_expression(&each.2.expr, visit);
                walk(each.2.body.statements(), visit);
            }
            Stmt::Switch(switch, _) => {
                walk_expression(&switch.0, visit);
                walk_expressions(switch.1.expressions.iter().flat_map(|case| [&case.lhs, &case.rhs]), visit);
            }
            Stmt::Var(variable, ..) => walk_expression(&variable.1, visit),
            Stmt::Assignment(assignment) => walk_expressions([&assignment.1.lhs, &assignment.1.rhs], visit),
            Stmt::FnCall(call, _) => walk_expressions(call.args.iter(), visit),
            Stmt::Block(block) => walk(block.statements(), visit),
            Stmt::Expr(value) | Stmt::Return(Some(value), ..) | Stmt::BreakLoop(Some(value), ..) => {
                walk_expression(value, visit);
            }
            Stmt::Import(import, _) => walk_expression(&import.0, visit),
            _ => {}
        }
    }
}

fn walk_expressions<'a>(expressions: impl IntoIterator<Item = &'a Expr>, visit: &mut dyn FnMut(ASTNode<'a>)) {
    for expression in expressions {
        walk_expression(expression, visit);
    }
}

fn walk_expression<'a>(expression: &'a Expr, visit: &mut dyn FnMut(ASTNode<'a>)) {
    visit(ASTNode::Expr(expression));
    match expression {
        Expr::Stmt(block) => walk(block.statements(), visit),
        Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => walk_expressions(parts.iter(), visit),
        Expr::Map(map, _) => walk_expressions(map.0.iter().map(|(_, value)| value), visit),
        Expr::Dot(chain, ..) | Expr::Index(chain, ..) => walk_expressions([&chain.lhs, &chain.rhs], visit),
        Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => walk_expressions(parts.iter(), visit),
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => walk_expressions(call.args.iter(), visit),
        _ => {}
    }
}

/// One step of a chain such as `a.b[c].d()`.
#[derive(Clone, Copy)]
pub enum Link<'a> {
    Property(&'a str, Position),
    Method(&'a FnCallExpr, Position),
    Index(&'a Expr),
}

/// What a chain starts from, and its steps. Any other expression is a chain with no steps.
pub fn unchain(expression: &Expr) -> (&Expr, Vec<Link<'_>>) {
    let (Expr::Dot(first, ..) | Expr::Index(first, ..)) = expression else { return (expression, Vec::new()) };
    let mut links = Vec::new();
    let mut rest = expression;
    while let Expr::Dot(chain, flags, _) | Expr::Index(chain, flags, _) = rest {
        // Without the flag, `a[b.c]` would look the same as `a[b].c`.
        let (step, is_last) = match &chain.rhs {
            Expr::Dot(next, ..) | Expr::Index(next, ..) if !flags.contains(ASTFlags::BREAK) => (&next.lhs, false),
            last => (last, true),
        };
        links.push(match (rest, step) {
            (Expr::Dot(..), Expr::Property(property, at)) => Link::Property(&property.2, *at),
            (Expr::Dot(..), Expr::MethodCall(call, at)) => Link::Method(call, *at),
            _ => Link::Index(step),
        });
        if is_last {
            break;
        }
        rest = &chain.rhs;
    }
    (&first.lhs, links)
}

/// The call that gives an expression its value, if one does.
pub fn last_call(expression: &Expr) -> Option<(&FnCallExpr, Position)> {
    match (expression, unchain(expression).1.last()) {
        (Expr::FnCall(call, at), _) => Some((call, *at)),
        (_, Some(Link::Method(call, at))) => Some((call, *at)),
        // This is how Rhai holds a `${...}`.
        (Expr::Stmt(block), _) => last_call_of(block.statements().last()?),
        _ => None,
    }
}

pub fn last_call_of(statement: &Stmt) -> Option<(&FnCallExpr, Position)> {
    match statement {
        Stmt::FnCall(call, at) => Some((call, *at)),
        Stmt::Expr(expression) => last_call(expression),
        _ => None,
    }
}

/// Where an expression starts. Rhai places `a + b` at its sign, and `a::b()` at its `b`.
pub fn start(expression: &Expr) -> Position {
    match expression {
        Expr::FnCall(call, at) => start_of_call(call, *at),
        Expr::Dot(chain, ..) | Expr::Index(chain, ..) => start(&chain.lhs),
        Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => start(&parts[0]),
        other => other.start_position(),
    }
}

pub fn start_of(statement: &Stmt) -> Position {
    match statement {
        Stmt::FnCall(call, at) => start_of_call(call, *at),
        Stmt::Expr(expression) => start(expression),
        other => other.position(),
    }
}

fn start_of_call(call: &FnCallExpr, at: Position) -> Position {
    match &call.args[..] {
        _ if call.is_qualified() => call.namespace.position(),
        [left, _] if call.is_operator_call() => start(left),
        _ => at,
    }
}

/// The text, if it is written out.
pub fn literal(expression: &Expr) -> Option<&str> {
    if let Expr::StringConstant(text, _) = expression { Some(text) } else { None }
}

/// The name, if the expression is a bare name that no `let`, loop or parameter has declared.
pub fn global_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Variable(variable, None, _) if variable.0.is_none() && variable.2.is_empty() => Some(&variable.1),
        _ => None,
    }
}

/// The name before the `::` of a call, or "".
pub fn module_of(call: &FnCallExpr) -> &str {
    if call.namespace.is_empty() { "" } else { call.namespace.root() }
}

/// The id of each option of a question, where it is written out.
pub fn written_options(call: &FnCallExpr) -> Vec<Option<&str>> {
    match (call.name.as_str(), call.args.get(2)) {
        ("confirm", _) => vec![Some("yes"), Some("no")],
        ("choose", Some(Expr::Array(options, _))) => options.iter().map(option_id).collect(),
        _ => Vec::new(),
    }
}

/// The options of a call of `choose`, if all are written out.
pub fn all_options(call: &FnCallExpr) -> Option<Vec<&str>> {
    let options: Vec<&str> = written_options(call).into_iter().collect::<Option<_>>()?;
    if call.name == "choose" && !options.is_empty() { Some(options) } else { None }
}

fn option_id(option: &Expr) -> Option<&str> {
    match option {
        Expr::Array(pair, _) => literal(pair.first()?),
        Expr::Map(map, _) => literal(&map.0.iter().find(|(key, _)| key.name == "id")?.1),
        other => literal(other),
    }
}
