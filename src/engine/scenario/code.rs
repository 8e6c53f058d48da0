//! Rhai inside YAML: formulas, text with `${...}` in it, and references to scripts.
//!
//! Each piece is noted as it is read, so that nothing can be left uncompiled or unchecked.

use std::cell::RefCell;

use super::scalars::{Chance, Count, Money, Weight};
use super::tokens::end_of_formula;
use super::yaml::{Node, written_as};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Span;
use crate::engine::base::text::{excerpt, parse_decimal, parse_whole};
use crate::engine::world::money;
use crate::engine::world::value::parse_flag;

/// An index into a scenario's snippets.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Code(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Only looks: a condition, a chance or a piece of text.
    Formula,
    /// Written in the YAML, and may roll dice and change things.
    Statements,
    /// The name of a script file.
    File,
}

/// What the game does with a snippet's result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Nothing,
    Words,
    Flag,
    Number,
}

#[derive(Debug, Clone)]
pub struct Snippet {
    pub role: Role,
    pub wanted: Wanted,
    pub text: String,
    /// The YAML value that it is part of.
    pub span: Span,
    /// The byte offset in the YAML at which it starts, if that is not where the value does.
    start: Option<usize>,
    /// The variables that the host gives it.
    pub locals: Vec<String>,
}

impl Snippet {
    /// Finds a line and column of the snippet in the YAML. Folding and indenting change only white
    /// space, so counting visible characters gets there.
    pub fn locate(&self, line: usize, column: usize) -> Span {
        let earlier_lines = self.text.lines().take(line.saturating_sub(1)).flat_map(str::chars);
        let this_line = self.text.lines().nth(line.saturating_sub(1)).unwrap_or("").chars();
        let visible = count_visible(earlier_lines.chain(this_line.take(column.saturating_sub(1))));
        place(&self.span, visible_offsets(&self.span, self.start).nth(visible))
    }
}

fn place(value: &Span, offset: Option<usize>) -> Span {
    offset.map_or_else(|| value.clone(), |offset| value.source.at_offset(offset))
}

/// Where each visible character of a YAML value is written, an escape counting as one: from `start`, or else
/// from past the value's quote or its `|`.
fn visible_offsets(value: &Span, start: Option<usize>) -> impl Iterator<Item = usize> {
    let written = &value.source.text[value.offset()..];
    let style = written.chars().next().unwrap_or(' ');
    let start = start.unwrap_or_else(|| match style {
        '|' | '>' => value.offset() + written.lines().next().map_or(0, str::len),
        '"' | '\'' => value.offset() + 1,
        _ => value.offset(),
    });
    let mut characters = value.source.text[start..].char_indices();
    let unescaped = std::iter::from_fn(move || match (style, characters.next()?) {
        ('"', (offset, '\\')) => characters.next().map(|(_, c)| (offset, if "nt".contains(c) { ' ' } else { c })),
        ('\'', (offset, '\'')) => characters.next().map(|(_, c)| (offset, c)),
        (_, plain) => Some(plain),
    });
    unescaped.filter(|(_, c)| !c.is_whitespace()).map(move |(offset, _)| start + offset)
}

fn count_visible(characters: impl Iterator<Item = char>) -> usize {
    characters.filter(|c| !c.is_whitespace()).count()
}

thread_local!(static SNIPPETS: RefCell<Vec<Snippet>> = RefCell::default());

/// Reads something, and returns it with the snippets that its [`Code`]s point to.
pub fn collect_snippets<T>(read: impl FnOnce() -> T) -> (T, Vec<Snippet>) {
    SNIPPETS.take();
    (read(), SNIPPETS.take())
}

fn note(role: Role, wanted: Wanted, text: &str, node: &Node, start: Option<usize>) -> Code {
    SNIPPETS.with_borrow_mut(|noted| {
        noted.push(Snippet { role, wanted, text: text.to_owned(), span: node.span.clone(), start, locals: Vec::new() });
        Code(noted.len() - 1)
    })
}

/// A script's file name, or Rhai written in place.
#[derive(Debug, Clone, Copy, Default)]
pub struct Script(pub Code);

written_as!(Script, "script", ["string"], |node| {
    let text = node.scalar("the name of a script, or a line of Rhai")?;
    let is_rhai = !text.trim_end().ends_with(".rhai") && text.contains(['(', '=', ';', '{']);
    let (role, text) = if is_rhai { (Role::Statements, text) } else { (Role::File, text.trim()) };
    Ok(Self(note(role, Wanted::Nothing, text, node, None)))
});

/// A plain value, or a Rhai expression that gives one.
#[derive(Debug, Clone, Copy)]
pub enum Formula<T> {
    Fixed(T),
    Expression(Code),
}

impl<T: Default> Default for Formula<T> {
    fn default() -> Self {
        Self::Fixed(T::default())
    }
}

fn formula<T>(
    node: &Node,
    role: Role,
    wanted: Wanted,
    plain: impl FnOnce(&Node) -> Result<T, Diagnostic>,
) -> Result<Formula<T>, Diagnostic> {
    let text = node.scalar("a value or a Rhai expression")?;
    let is_plain =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || "+-.,_%/".contains(c) || money::SIGNS.contains(&c);
    if text.chars().all(is_plain) || parse_flag(text).is_some() {
        plain(node).map(Formula::Fixed)
    } else if let Some((number, unit)) = text.split_once(' ')
        && parse_decimal(&number.replace(money::SIGNS, "")).is_some()
        && unit.trim().chars().all(char::is_alphabetic)
    {
        let error = node.span.error(format!("this takes a number, with no `{}` after it", excerpt(unit)));
        Err(error.hint("write the number alone, or a chance as 40%"))
    } else {
        Ok(Formula::Expression(note(role, wanted, text, node, None)))
    }
}

pub type Condition = Formula<bool>;

/// A change to a stock. Unlike other formulas it may roll dice.
#[derive(Debug, Clone, Copy, Default)]
pub struct Increment(pub Formula<i64>);

/// A change to the cash, in cents.
#[derive(Debug, Clone, Copy, Default)]
pub struct CashChange(pub Formula<i64>);

written_as!(Condition, "condition", ["string", "boolean"], |node| formula(node, Role::Formula, Wanted::Flag, |node| {
    node.text().and_then(parse_flag).ok_or_else(|| node.mismatch("yes, no or a Rhai expression"))
}));
written_as!(Formula<Chance>, "chance or formula", ["string"], |node| {
    formula(node, Role::Formula, Wanted::Number, Chance::read)
});
written_as!(Formula<Count>, "count or formula", ["string", "integer"], |node| {
    formula(node, Role::Formula, Wanted::Number, Count::read)
});
written_as!(Formula<Weight>, "number or formula", ["string", "number"], |node| {
    formula(node, Role::Formula, Wanted::Number, Weight::read)
});
written_as!(Increment, "change", ["string", "integer"], |node| formula(
    node,
    Role::Statements,
    Wanted::Number,
    |node| {
        let text = node.scalar("a whole number")?;
        let error = node.mismatch("a whole number");
        let is_range = parse_decimal(text).is_none() && text.trim_start_matches('-').contains('-');
        parse_whole(text)
            .ok_or_else(|| if is_range { error.hint("for a range, write dice::between(1, 3)") } else { error })
    }
)
.map(Self));
written_as!(CashChange, "change of money", ["string", "number"], |node| {
    formula(node, Role::Statements, Wanted::Number, Money::read_signed).map(Self)
});

#[derive(Debug, Clone)]
pub enum Part {
    Words(String),
    Expression(Code),
}

/// Text in which `${...}` is replaced by the value of the Rhai inside.
#[derive(Debug, Clone, Default)]
pub struct Text(pub Vec<Part>);

impl Text {
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.0.iter().filter_map(|part| if let Part::Expression(code) = part { Some(*code) } else { None })
    }
}

written_as!(Text, "text", ["string", "number", "boolean"], |node| {
    let mut rest = node.scalar("text")?.trim_end();
    let mut parts = Vec::new();
    let mut offsets = visible_offsets(&node.span, None);
    while let Some((words, after)) = rest.split_once("${") {
        let dollar = offsets.nth(count_visible(words.chars()));
        let unclosed = || place(&node.span, dollar).error(format!("`${{{}` has no closing `}}`", excerpt(after)));
        let (code, after) = after.split_at(end_of_formula(after).ok_or_else(unclosed)?);
        let start = offsets.nth(1);
        parts.push(Part::Words(words.to_owned()));
        parts.push(Part::Expression(note(Role::Formula, Wanted::Words, code, node, start)));
        if let Some(to_closing_brace) = count_visible(code.chars()).checked_sub(1) {
            offsets.nth(to_closing_brace);
        }
        rest = &after[1..];
    }
    parts.push(Part::Words(rest.to_owned()));
    Ok(Self(parts))
});
