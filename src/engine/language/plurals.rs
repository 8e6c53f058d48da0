//! Choosing a plural by Unicode's rules for the language that a message is written in. Fluent has one language for all
//! its messages, and no way to replace its rules, so each `{ $count -> ... }` is made to call a function instead.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use super::entries::offset_in;

pub const FUNCTION: &str = "PLURAL";

/// Each variable that selects, with the numbers that have variants of their own.
type Selectors<'a> = Vec<(&'a str, Vec<&'a str>)>;

/// The same messages, with `PLURAL($count, "ar", 0, 1)` for each `$count` that selects.
pub fn with_plural_calls<'a>(text: &'a str, code: &str) -> Cow<'a, str> {
    let resource = parse_runtime(text).unwrap_or_else(|(partial, _)| partial);
    let mut selectors = Selectors::new();
    for entry in &resource.body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        for pattern in value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            collect_selectors(pattern, &mut selectors);
        }
    }
    let mut changed = Cow::Borrowed(text);
    let code: String = code.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
    for (name, numbers) in selectors.into_iter().rev() {
        let start = offset_in(text, name);
        let numbers: String = numbers.iter().flat_map(|number| [", ", number]).collect();
        changed
            .to_mut()
            .replace_range(start - 1..start + name.len(), &format!("{FUNCTION}(${name}, \"{code}\"{numbers})"));
    }
    changed
}

fn collect_selectors<'a>(pattern: &Pattern<&'a str>, selectors: &mut Selectors<'a>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } = element else {
            continue;
        };
        if let InlineExpression::VariableReference { id } = selector {
            let numbers = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::NumberLiteral { value } => Some(value),
                VariantKey::Identifier { .. } => None,
            });
            selectors.push((id.name, numbers.collect()));
        }
        for variant in variants {
            collect_selectors(&variant.value, selectors);
        }
    }
}

/// A number's category, unless it has a variant of its own. Any other value selects as it is.
pub fn select<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [value @ FluentValue::Number(number), FluentValue::String(code), own @ ..] if !own.contains(value) => {
            category(code, number.value).unwrap_or("other").into()
        }
        _ => arguments.first().cloned().unwrap_or(FluentValue::None),
    }
}

fn category(code: &str, number: f64) -> Option<&'static str> {
    let rules = PluralRules::try_new_cardinal(code.parse::<Locale>().ok()?.into()).ok()?;
    Some(match rules.category_for(&number.to_string().parse::<fixed_decimal::Decimal>().ok()?) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}
