//! What a message comes to once all that it refers to is filled in.

use fluent_syntax::ast::{Attribute, Entry, Expression, Identifier, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;
use indexmap::IndexMap;

use crate::engine::base::diagnostic::Kind;
use crate::engine::base::text::{excerpt, is_unsafe, suggestion};

const MAX_BYTES: usize = 5000;
/// Fluent itself gives up at 100.
const MAX_PLACEABLES: usize = 50;
/// A value may be another message, so repeats multiply.
const MAX_REPEATS: usize = 4;
const MAX_DIGITS: usize = 15;

pub struct Mistake<'a> {
    /// The slice of a file that is to blame, if it is not the message as a whole.
    pub at: Option<&'a str>,
    pub kind: Kind,
    pub message: String,
    pub hint: Option<String>,
}

fn mistake<'a, T>(at: Option<&'a str>, message: String) -> Result<T, Mistake<'a>> {
    Err(Mistake { at, kind: Kind::Language, message, hint: None })
}

fn over_limit<T>(at: Option<&str>, message: String) -> Result<T, Mistake<'_>> {
    Err(Mistake { at, kind: Kind::Limit, message, hint: None })
}

/// Every variant of a selector is counted, so this is an upper bound.
#[derive(Default)]
pub struct Expansion<'a> {
    /// Each variable where it is first written, with how often it is shown.
    pub variables: IndexMap<&'a str, usize>,
    /// The messages and terms that it refers to.
    pub references: Vec<&'a str>,
    bytes: usize,
    placeables: usize,
    /// The references that are being followed.
    path: Vec<String>,
}

/// A message or a term.
pub struct MessageDefinition<'a> {
    /// Its id as a reference writes it: a term's with its dash.
    pub key: String,
    /// Its id in its file.
    pub written: &'a str,
    /// Its value, under None, and its attributes.
    pub patterns: Vec<(Option<&'a str>, &'a Pattern<&'a str>)>,
}

impl<'a> MessageDefinition<'a> {
    pub fn of(entry: &'a Entry<&'a str>) -> Option<Self> {
        let (dash, written, value, attributes) = match entry {
            Entry::Message(message) => ("", message.id.name, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => ("-", term.id.name, Some(&term.value), &term.attributes),
            _ => return None,
        };
        let mut patterns = Vec::from_iter(value.map(|value| (None, value)));
        patterns.extend(attributes.iter().map(|Attribute { id, value }| (Some(id.name), value)));
        Some(Self { key: [dash, written].concat(), written, patterns })
    }
}

pub struct Definitions<'a>(IndexMap<String, MessageDefinition<'a>>);

impl<'a> Definitions<'a> {
    /// A later entry replaces an earlier one.
    pub fn of(entries: impl IntoIterator<Item = &'a Entry<&'a str>>) -> Self {
        Self(entries.into_iter().filter_map(MessageDefinition::of).map(|found| (found.key.clone(), found)).collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn get(&self, key: &str, attribute: Option<&str>) -> Option<&'a Pattern<&'a str>> {
        self.0.get(key)?.patterns.iter().find(|(name, _)| *name == attribute).map(|(_, pattern)| *pattern)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn expand(&self, pattern: &'a Pattern<&'a str>) -> Result<Expansion<'a>, Mistake<'a>> {
        let mut expansion = Expansion::default();
        self.add_pattern(pattern, &mut expansion)?;
        Ok(expansion)
    }

    fn add_pattern(&self, pattern: &'a Pattern<&'a str>, so_far: &mut Expansion<'a>) -> Result<(), Mistake<'a>> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => so_far.add_text(value, value)?,
                PatternElement::Placeable { expression } => self.add_expression(expression, so_far)?,
            }
        }
        Ok(())
    }

    fn add_expression(
        &self,
        expression: &'a Expression<&'a str>,
        so_far: &mut Expansion<'a>,
    ) -> Result<(), Mistake<'a>> {
        so_far.placeables += 1;
        if so_far.placeables > MAX_PLACEABLES {
            return over_limit(
                None,
                format!("with all that it refers to, this is over the limit of {MAX_PLACEABLES} parts in braces"),
            );
        }
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline, 1, so_far),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.add_inline(selector, 0, so_far)?;
        // Only one variant is shown, so each starts from the same count of repeats.
        let before = so_far.variables.clone();
        let mut most = before.clone();
        for variant in variants {
            self.add_pattern(&variant.value, so_far)?;
            for (name, count) in std::mem::replace(&mut so_far.variables, before.clone()) {
                let known = most.entry(name).or_default();
                *known = count.max(*known);
            }
        }
        so_far.variables = most;
        Ok(())
    }

    fn add_inline(
        &self,
        inline: &'a InlineExpression<&'a str>,
        times_shown: usize,
        so_far: &mut Expansion<'a>,
    ) -> Result<(), Mistake<'a>> {
        match inline {
            InlineExpression::StringLiteral { value } => so_far.add_text(&unescape_unicode_to_string(value), value),
            InlineExpression::NumberLiteral { value } if value.len() > MAX_DIGITS => {
                over_limit(Some(value), format!("this is over the limit of {MAX_DIGITS} digits"))
            }
            InlineExpression::NumberLiteral { .. } => Ok(()),
            InlineExpression::FunctionReference { id, .. } => Err(Mistake {
                at: Some(id.name),
                kind: Kind::Language,
                message: "a message can call no function".into(),
                hint: Some("write the variable alone: a number is shown in the language's way".into()),
            }),
            InlineExpression::VariableReference { id } => so_far.add_variable(id.name, times_shown),
            InlineExpression::Placeable { expression } => self.add_expression(expression, so_far),
            InlineExpression::MessageReference { id, attribute } => self.add_reference("", id, attribute, so_far),
            InlineExpression::TermReference { id, attribute, arguments } => {
                if let Some(arguments) = arguments {
                    for value in arguments.positional.iter().chain(arguments.named.iter().map(|named| &named.value)) {
                        self.add_inline(value, MAX_REPEATS, so_far)?;
                    }
                }
                // A term's variables are its own.
                let outer = std::mem::take(&mut so_far.variables);
                self.add_reference("-", id, attribute, so_far)?;
                so_far.variables = outer;
                Ok(())
            }
        }
    }

    fn add_reference(
        &self,
        dash: &str,
        id: &Identifier<&'a str>,
        attribute: &Option<Identifier<&'a str>>,
        so_far: &mut Expansion<'a>,
    ) -> Result<(), Mistake<'a>> {
        let key = [dash, id.name].concat();
        let attribute = attribute.as_ref().map(|attribute| attribute.name);
        let name = attribute.map_or_else(|| key.clone(), |attribute| format!("{key}.{attribute}"));
        let Some(pattern) = self.get(&key, attribute) else {
            let hint = format!("a variable starts with `$`; for a message, {}", suggestion(&key, self.keys()));
            let message = format!("unknown message `{}`", excerpt(&name));
            return Err(Mistake { at: Some(id.name), kind: Kind::Language, message, hint: Some(hint) });
        };
        if so_far.path.contains(&name) {
            return mistake(None, format!("this never ends: `{}` refers to itself", excerpt(&name)));
        }
        if so_far.path.len() >= MAX_PLACEABLES {
            return over_limit(None, format!("this is over the limit of {MAX_PLACEABLES} references"));
        }
        so_far.references.push(id.name);
        so_far.path.push(name);
        self.add_pattern(pattern, so_far)?;
        so_far.path.pop();
        Ok(())
    }
}

impl<'a> Expansion<'a> {
    fn add_text(&mut self, text: &str, written: &'a str) -> Result<(), Mistake<'a>> {
        if let Some(control) = text.chars().find(|c| is_unsafe(*c)) {
            return mistake(Some(written), format!("this holds the control character U+{:04X}", u32::from(control)));
        }
        self.bytes += text.len();
        if self.bytes > MAX_BYTES {
            return over_limit(
                None,
                format!("with all that it refers to, this is over the limit of {MAX_BYTES} bytes"),
            );
        }
        Ok(())
    }

    fn add_variable(&mut self, name: &'a str, times_shown: usize) -> Result<(), Mistake<'a>> {
        let count = self.variables.entry(name).or_default();
        *count += times_shown;
        if *count > MAX_REPEATS {
            return over_limit(
                None,
                format!("this shows `${}` more than the limit of {MAX_REPEATS} times", excerpt(name)),
            );
        }
        Ok(())
    }
}
