//! Places that need a value, or one of a certain kind.

use std::fmt::Display;

use rhai::{BinaryExpr, Expr, FnCallExpr, OpAssignment, Position};

use super::given::CHANGERS;
use super::kind::Kind;
use super::reader::Reader;
use crate::check::lint::syntax::{self, last_call};

/// Text that is left out on some paths is a usual way to make part of a sentence optional.
pub fn leaves_a_gap(kind: &Kind) -> bool {
    match kind {
        Kind::Maybe(given) => !matches!(**given, Kind::Text(_) | Kind::Unknown),
        kind => matches!(kind, Kind::Nothing),
    }
}

impl<'a> Reader<'_, 'a> {
    /// Reads what must have a value on every path.
    pub fn value(&mut self, expression: &'a Expr) -> Kind {
        self.value_unless(expression, |kind| matches!(kind, Kind::Nothing | Kind::Maybe(_)))
    }

    /// Reads what may have no value on some paths, since the script can test for that.
    pub fn optional_value(&mut self, expression: &'a Expr) -> Kind {
        self.value_unless(expression, |kind| matches!(kind, Kind::Nothing))
    }

    /// Reads what stands in a sentence.
    pub fn words(&mut self, expression: &'a Expr) -> Kind {
        self.value_unless(expression, leaves_a_gap)
    }

    pub fn value_unless(&mut self, expression: &'a Expr, is_missing: fn(&Kind) -> bool) -> Kind {
        let kind = self.expression(expression);
        if is_missing(&kind) {
            match last_call(expression) {
                Some((call, at)) => self.no_result(Some(call), at, &kind),
                None => self.no_result(None, syntax::start(expression), &kind),
            }
        }
        kind.when_given()
    }

    pub fn no_result(&mut self, call: Option<&FnCallExpr>, at: Position, kind: &Kind) {
        let subject = call.map_or("this".to_owned(), |call| format!("`{}`", call.name));
        if !matches!(kind, Kind::Nothing) {
            let hint = "end every path with a value: an `if` needs its `else`, and a loop a value after it";
            return self.warn(at, format!("{subject} gives no result on some paths"), hint);
        }
        let hint = match call {
            Some(call) if CHANGERS.contains(&call.name.as_str()) && !self.unit.defines_name(&call.name) => {
                "it changes what it is called on; put it on a line of its own"
            }
            Some(call) if self.linter.host_function(self.unit, call).is_some() => "put it on a line of its own",
            _ => "the result is the value on the last line, or the one after `return`; `let` and `=` give none",
        };
        self.warn(at, format!("{subject} gives no result"), hint);
    }

    pub fn condition(&mut self, expression: &'a Expr) {
        self.value_like(expression, &Kind::Flag, &"a condition");
    }

    pub fn value_like(&mut self, expression: &'a Expr, wanted: &Kind, what: &dyn Display) -> Kind {
        let kind = self.value(expression);
        self.require(&kind, wanted, what, syntax::start(expression));
        kind
    }

    pub fn require(&mut self, found: &Kind, wanted: &Kind, what: &dyn Display, at: Position) {
        let hint = match (wanted, found) {
            _ if found.is_unknown() || found.is_like(wanted) => return,
            (Kind::List(_), Kind::Table(_)) => return,
            (Kind::Flag, Kind::Number) => "compare it with something, as in `... > 0`",
            (Kind::Flag, Kind::Text(_)) => "compare it with something, as in `... != \"\"`",
            (Kind::Flag, Kind::List(_)) => "ask whether it `.is_empty()`, or whether something is `in` it",
            (Kind::Flag, _) => "compare it with something",
            (Kind::Number, Kind::Flag) => "give a number for each case, as in `if ... { 1 } else { 0 }`",
            (Kind::Number, Kind::Text(_)) => "a number has no quotes and no unit; `parse_int(...)` reads one from text",
            (Kind::Number, Kind::List(_)) => "`.len()` counts its entries",
            (Kind::Text(_), Kind::Table(_)) => "`.id` gives its id",
            (Kind::Text(_), _) => "text goes in double quotes; `${...}` between backticks makes text of any value",
            (Kind::Date, _) => "write a date as `date::of(year, month, day)`",
            (Kind::Member, _) => "`party::leader()` is a member, and so is each of `party::living()`",
            (Kind::List(_), _) => "a list goes in square brackets, `[like, this]`",
            _ => "the game would stop here",
        };
        self.warn(at, format!("{what} must be {}, but this is {}", wanted.words(), found.words()), hint);
    }

    /// A variable of the game keeps its kind. A script's own need not.
    pub fn assignment(&mut self, operator: &OpAssignment, sides @ BinaryExpr { lhs, rhs }: &'a BinaryExpr) {
        if !operator.is_op_assignment() {
            self.append(sides);
        }
        let target = self.expression(lhs);
        let is_of_the_game = matches!(lhs, Expr::Dot(..)) && !target.is_unknown();
        if is_of_the_game && (!operator.is_op_assignment() || matches!(target, Kind::Number)) {
            self.value_like(rhs, &target, &"the variable's value");
        } else {
            self.optional_value(rhs);
        }
    }
}
