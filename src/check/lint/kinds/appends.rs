//! `list = list + entry`, which adds no entry: with a text it makes a sentence, and with anything else it fails.

use rhai::{BinaryExpr, Expr, Position};

use super::kind::Kind;
use super::reader::Reader;

/// The name, what is added, and the place of the `+`, in `name = name + added`.
pub fn added_to_itself(assignment: &BinaryExpr) -> Option<(&str, &Expr, Position)> {
    let (Expr::Variable(target, ..), Expr::FnCall(sum, at)) = (&assignment.lhs, &assignment.rhs) else { return None };
    let [Expr::Variable(first, ..), added] = &sum.args[..] else { return None };
    (sum.name == "+" && first.1 == target.1).then_some((&target.1, added, *at))
}

impl<'a> Reader<'_, 'a> {
    pub fn append(&mut self, assignment: &'a BinaryExpr) {
        let Some((name, added, at)) = added_to_itself(assignment) else { return };
        let hint = format!("write `{name} += ...`, which adds to a list, a text or a number");
        match (self.variable(name).unwrap_or(Kind::Unknown), self.expression(added)) {
            (_, Kind::List(_)) => {}
            (Kind::List(_), Kind::Unknown) | (Kind::Unknown, Kind::Unknown | Kind::Text(_)) => {
                self.warn(at, format!("if `{name}` is a list, this does not add an entry to it"), hint);
            }
            (Kind::List(_), _) => {
                self.linter.error(self.unit, at, |span| span.error("`+` does not add an entry to a list").hint(hint));
            }
            _ => {}
        }
    }
}
