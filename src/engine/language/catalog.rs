//! Messages by id. Only this file formats with Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};

use super::numbers::NumberStyle;
use super::plurals;
use super::speaking::DEFAULT_LANGUAGE;
use crate::engine::base::text::{excerpt, grouped};

/// These stand for the language's marks, since Fluent's formatter can capture nothing.
const DECIMAL: &str = "\u{2}";
const THOUSANDS: &str = "\u{1}";
/// Fluent holds a number as a decimal, which is exact up to here.
const MAX_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// A whole sentence by its id: `tr!(language, "store-bought", goods = goods, cost = cost)`. An argument is text or a
/// whole number. A number can choose a plural, and is shown with its thousands marked; pass a year or a seed as text.
macro_rules! tr {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($id, &[$((stringify!($name), (&$value).into())),*])
    };
}
pub(crate) use tr;

/// The value of one of a message's variables.
#[derive(Debug, Clone, Copy)]
pub enum Argument<'a> {
    Text(&'a str),
    Number(i64),
    Decimal(f64),
}

impl<'a, T: AsArgument> From<&'a T> for Argument<'a> {
    fn from(value: &'a T) -> Self {
        value.as_argument()
    }
}

pub trait AsArgument {
    fn as_argument(&self) -> Argument<'_>;
}

impl AsArgument for str {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl AsArgument for String {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl AsArgument for i64 {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Number(*self)
    }
}

impl AsArgument for usize {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Number(i64::try_from(*self).unwrap_or(i64::MAX))
    }
}

impl<T: AsArgument + ?Sized> AsArgument for &T {
    fn as_argument(&self) -> Argument<'_> {
        (**self).as_argument()
    }
}

pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
    pub numbers: NumberStyle,
}

impl Catalog {
    /// Each text comes after the code of its language. A later text's message replaces an earlier one's, and one that
    /// does not parse is left out.
    pub fn new<'a>(texts: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![DEFAULT_LANGUAGE.parse().unwrap_or_default()]);
        bundle.add_function(plurals::FUNCTION, plurals::select).expect("a new bundle has no functions");
        // A terminal would show the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value.fract() == 0.0 => Some(grouped(number.value as i64, THOUSANDS)),
            FluentValue::Number(number) => Some(number.value.to_string().replace('.', DECIMAL)),
            _ => None,
        }));
        for (code, text) in texts {
            let text = if code == DEFAULT_LANGUAGE { text.into() } else { plurals::with_plural_calls(text, code) };
            let resource = FluentResource::try_new(text.into_owned()).unwrap_or_else(|(partial, _)| partial);
            bundle.add_resource_overriding(resource);
        }
        let mut catalog = Self { bundle, numbers: NumberStyle::default() };
        catalog.numbers = NumberStyle {
            thousands_mark: catalog.format("thousands-mark", &[]),
            decimal_mark: catalog.format("decimal-mark", &[]),
        };
        catalog
    }

    pub fn has_message(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A message that is missing shows as its id in braces, as a missing variable does.
    pub fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.resolve(id, arguments, &mut Vec::new()).unwrap_or_else(|| format!("{{{id}}}"))
    }

    /// For an id and arguments that a script gave. The error is for its author.
    pub fn try_format(&self, id: &str, arguments: &[(&str, Argument)]) -> Result<String, String> {
        let mut errors = Vec::new();
        let text = self.resolve(id, arguments, &mut errors);
        match errors.first() {
            None => text.ok_or_else(|| format!("there is no message `{}`", excerpt(id))),
            Some(FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id: name }))) => {
                Err(format!("the message `{id}` needs a value for `{name}`"))
            }
            Some(error) => Err(format!("the message `{id}` cannot be put together: {error}")),
        }
    }

    fn resolve(&self, id: &str, arguments: &[(&str, Argument)], errors: &mut Vec<FluentError>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, self.value_of(*value))).collect();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), errors);
        Some(if text.contains(THOUSANDS) || text.contains(DECIMAL) {
            text.replace(THOUSANDS, &self.numbers.thousands_mark).replace(DECIMAL, &self.numbers.decimal_mark)
        } else {
            text.into_owned()
        })
    }

    fn value_of<'a>(&self, argument: Argument<'a>) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) if number.unsigned_abs() > MAX_EXACT => self.numbers.whole(number).into(),
            Argument::Number(number) => number.into(),
            Argument::Decimal(number) => number.into(),
        }
    }
}
