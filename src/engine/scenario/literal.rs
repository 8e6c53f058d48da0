//! Values where the format names no type: under `rules` and `data`, and in variables.

use super::yaml::{Node, NodeKind, written_as};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::{is_digits, parse_decimal, parse_whole};
use crate::engine::world::date::Date;
use crate::engine::world::value::{Value, parse_flag};
use crate::engine::world::{chance, money};

/// A single value, by how it is written. Anything in quotes is text.
#[derive(Debug, Clone, PartialEq)]
pub enum Literal {
    Plain(Value),
    Percent(f64),
    Cents(i64),
    Date(Date),
}

impl Literal {
    pub fn read(node: &Node) -> Result<Self, Diagnostic> {
        let text = node.scalar("a value")?;
        let unquoted = matches!(node.kind, NodeKind::Scalar { quoted: false, .. });
        let placed = |message: String| node.span.error(message);
        let figures = |text: &str| text.chars().all(|c| c.is_ascii_digit() || " -.,".contains(c)) && !text.is_empty();
        let date_parts: Vec<&str> = text.strip_prefix('-').unwrap_or(text).split(['-', '/', '.']).collect();
        Ok(if !unquoted {
            Self::Plain(Value::Text(text.trim_end().to_owned()))
        } else if let Some(flag) = parse_flag(text) {
            Self::Plain(Value::Flag(flag))
        } else if let Some(number) = parse_whole(text) {
            Self::Plain(Value::Whole(number))
        } else if let Some(number) = parse_decimal(text) {
            Self::Plain(Value::Decimal(number))
        } else if text.strip_suffix('%').is_some_and(figures) {
            Self::Percent(chance::parse_percent(text).map_err(placed)?)
        } else if text.contains(money::SIGNS) && figures(&text.replacen(money::SIGNS, "", 1)) {
            Self::Cents(money::parse(text).map_err(placed)?)
        } else if date_parts.len() == 3 && date_parts.iter().all(|part| is_digits(part)) {
            Self::Date(Date::parse(text).map_err(placed)?)
        } else {
            Date::parse_calendar(text).map_or_else(|_| Self::Plain(Value::Text(text.to_owned())), Self::Date)
        })
    }
}

/// Reads the content of a variable. `like` is what the variable holds at the start, if known.
pub fn read_value(node: &Node, like: Option<&Value>) -> Result<Value, Diagnostic> {
    let Some(start) = like else { return read_entry(node, false) };
    if let (Some(text), Value::Text(_)) = (node.text(), start) {
        return Ok(Value::Text(text.to_owned()));
    }
    read_entry(node, true)?.fitted_to(start).map_err(|why| node.span.error(format!("this variable {why}")))
}

/// With `is_exact`, text in double quotes keeps the spaces at its end, as a value that was recorded must.
fn read_entry(node: &Node, is_exact: bool) -> Result<Value, Diagnostic> {
    let is_in_double_quotes = || node.span.source.text[node.span.offset()..].starts_with('"');
    Ok(match &node.kind {
        NodeKind::Scalar { text, quoted: true } if is_exact && is_in_double_quotes() => Value::Text(text.clone()),
        NodeKind::List(list) => {
            Value::List(list.iter().map(|entry| read_entry(entry, is_exact)).collect::<Result<_, _>>()?)
        }
        NodeKind::Map(map) => {
            let entries = map.iter().map(|(key, value)| Ok((key.value.clone(), read_entry(value, is_exact)?)));
            Value::Map(entries.collect::<Result<_, Diagnostic>>()?)
        }
        _ => match Literal::read(node)? {
            Literal::Plain(value) => value,
            Literal::Percent(fraction) => Value::Decimal(fraction),
            Literal::Cents(cents) => Value::Whole(cents),
            Literal::Date(_) => {
                return Err(node.span.error("a variable cannot hold a date").hint("keep a count of days"));
            }
        },
    })
}

written_as!(Value, "any", ["object", "array", "string", "number", "boolean"], |node| read_value(node, None));
