//! Sums and comparisons. Rhai calls a comparison of two kinds false, whichever way round it is asked.

use rhai::{Expr, FnCallExpr, Position};

use super::kind::Kind;
use super::reader::Reader;
use super::wanted::leaves_a_gap;
use crate::check::lint::syntax::literal;
use crate::engine::world::date::Date;

/// An expression with its kind.
pub type Operand<'e> = (&'e Expr, &'e Kind);

impl<'a> Reader<'_, 'a> {
    pub fn operator(&mut self, call: &'a FnCallExpr, at: Position, is_used: bool) -> Kind {
        // The later signs of `a ** b ** c` are numbered.
        let sign = call.name.trim_end_matches(|c: char| c.is_ascii_digit());
        if !is_used && matches!(sign, "==" | "+" | "-" | "*" | "/") {
            let hint = if sign == "==" { "=".to_owned() } else { format!("{sign}=") };
            let hint = format!("to change a variable, write `{hint}`");
            self.warn(at, format!("nothing uses the result of this `{sign}`"), hint);
        }
        match (sign, &call.args[..]) {
            ("!", [operand]) => self.condition(operand),
            ("-" | "+", [operand]) => {
                self.value_like(operand, &Kind::Number, &format_args!("what follows `{sign}`"));
                return Kind::Number;
            }
            ("==" | "!=", [Expr::Unit(_), operand] | [operand, Expr::Unit(_)]) => {
                self.expression(operand);
            }
            ("==" | "!=", [left, right]) => {
                let kinds = [self.optional_value(left), self.optional_value(right)];
                self.equality((left, &kinds[0]), (right, &kinds[1]), at);
            }
            ("<" | "<=" | ">" | ">=", [left, right]) => {
                let kinds = [self.value(left), self.value(right)];
                self.comparison((left, &kinds[0]), (right, &kinds[1]), at);
            }
            ("+" | "-" | "*" | "/" | "%" | "**", [left, right]) => return self.arithmetic(sign, left, right, at),
            (_, operands) => {
                for operand in operands {
                    self.value(operand);
                }
                return Kind::Unknown;
            }
        }
        Kind::Flag
    }

    fn arithmetic(&mut self, sign: &str, left: &'a Expr, right: &'a Expr, at: Position) -> Kind {
        use Kind::*;
        if let ("/", Expr::IntegerConstant(top @ 1.., _), Expr::IntegerConstant(bottom, _)) = (sign, left, right)
            && top < bottom
        {
            let hint = format!("whole numbers divide to a whole number; write `{top}.0 / {bottom}`");
            self.warn(at, format!("`{top} / {bottom}` is 0"), hint);
        }
        let kinds = match sign {
            "+" => [self.value_unless(left, leaves_a_gap), self.value_unless(right, leaves_a_gap)],
            _ => [self.value(left), self.value(right)],
        };
        match (sign, &kinds) {
            ("+", [Text(_), _] | [_, Text(_)]) | ("-", [Text(_), Text(_)]) => Kind::TEXT,
            (_, [Number, Number]) | ("-", [Date, Date]) => Number,
            ("+" | "-", [Date, Number]) => Date,
            ("+", [List(_), List(_)] | [Map, Map]) => kinds[0].clone().or(kinds[1].clone()),
            ("+" | "-", [Unknown, _] | [_, Unknown]) => Unknown,
            (_, [Unknown | Number, Unknown | Number]) => Number,
            (_, [left, right]) => {
                let hint = match (left, right) {
                    (Text(_), _) | (_, Text(_)) => "a number has no quotes and no unit",
                    (Date, _) | (_, Date) => "write the date first, and add or take a number of days",
                    _ => "it works on numbers",
                };
                self.warn(at, format!("`{sign}` cannot be used on {} and {}", left.words(), right.words()), hint);
                Unknown
            }
        }
    }

    /// `x in list`, or `list.contains(x)`.
    pub fn search(&mut self, (list, kind): Operand, sought: &'a Expr, at: Position) {
        let sought_kind = self.optional_value(sought);
        let Kind::List(entry) = kind else { return };
        self.equality((sought, &sought_kind), (list, entry), at);
        if let Expr::Array(entries, _) = list {
            for entry in entries.iter() {
                self.written_id(&sought_kind, entry);
            }
        }
    }

    fn equality(&mut self, left: Operand, right: Operand, at: Position) {
        self.written_id(left.1, right.0);
        self.written_id(right.1, left.0);
        match (left.1, right.1) {
            // These are equal to their names.
            (Kind::Member | Kind::Table(_), Kind::Text(_)) | (Kind::Text(_), Kind::Member | Kind::Table(_)) => {}
            _ => self.comparison(left, right, at),
        }
    }

    fn comparison(&mut self, left: Operand, right: Operand, at: Position) {
        if left.1.is_unknown() || right.1.is_unknown() || left.1.is_like(right.1) {
            return;
        }
        let hint = advice(left.1, right).or_else(|| advice(right.1, left));
        let message = format!("this compares {} with {}, so its answer never changes", left.1.words(), right.1.words());
        self.warn(at, message, hint.unwrap_or_else(|| "compare two values of the same kind".to_owned()));
    }
}

/// How to write what is compared with a value of this kind.
fn advice(kind: &Kind, (other, other_kind): Operand) -> Option<String> {
    let advice = match (kind, other_kind) {
        (Kind::Date, _) => match written_date(other) {
            Some(date) => {
                let why =
                    if literal(other).is_some() { "in quotes a date is text" } else { "this date is read as a sum" };
                let parts = [date.year(), date.month(), Ok(date.day())].into_iter().flatten();
                let parts: Vec<String> = parts.map(|part| part.to_string()).collect();
                return Some(format!("{why}; write `date::of({})`", parts.join(", ")));
            }
            None => "write a date as `date::of(year, month, day)`, or compare its `.year`, `.month` or `.day`",
        },
        (Kind::Number, Kind::Text(_)) => {
            "a number has no quotes, in a script or in the YAML; `parse_int(...)` reads one from text"
        }
        (Kind::Flag, Kind::Text(_)) => "yes and no are `true` and `false` here, with no quotes",
        (Kind::List(_), Kind::Number) => "`.len()` counts the entries of a list",
        (Kind::List(_), _) => "to look for something in a list, write `thing in list`",
        (Kind::Table(_) | Kind::Member, _) => "compare one of its values, which a dot gives",
        _ => return None,
    };
    Some(advice.to_owned())
}

/// The date that was meant by `1846-05-01`, `1846/05/01`, or either in quotes.
fn written_date(expression: &Expr) -> Option<Date> {
    if let Some(text) = literal(expression) {
        return Date::parse(text).ok();
    }
    let Expr::FnCall(outer, _) = expression else { return None };
    let [Expr::FnCall(inner, _), Expr::IntegerConstant(day, _)] = &outer.args[..] else { return None };
    let [Expr::IntegerConstant(year @ 100.., _), Expr::IntegerConstant(month, _)] = &inner.args[..] else {
        return None;
    };
    if inner.name != outer.name || !matches!(outer.name.as_str(), "-" | "/") {
        return None;
    }
    Date::new(*year, *month, *day).ok()
}
