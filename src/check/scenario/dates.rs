//! Checks that a scenario's dates are of one kind, and that its pattern fits them.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::Span;
use crate::engine::language::DEFAULT_LANGUAGE;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::scenario::yaml::{Node, Spanned};
use crate::engine::world::date::{COUNT_WORD, Date, pattern_words};

pub fn check(spec: &ScenarioSpec, merged: &Node, report: &mut Report) {
    let start = &spec.start.date;
    if report.has_error_at(&start.span) || start.value == Date::default() && report.has_errors() {
        return;
    }
    // The blame goes to whichever of the two a later layer wrote.
    let blamed = |span: &Span| if span.layer() >= start.span.layer() { span.clone() } else { start.span.clone() };
    let of_needs = spec.all_needs().into_iter().flat_map(|needs| needs.from.iter().chain(&needs.until));
    for date in spec.deadline.iter().chain(of_needs) {
        if let Err(why) = date.check_kind(start.value)
            && !report.has_error_at(&date.span)
        {
            report.add(blamed(&date.span).error(why).hint("write every date in the way that `start.date` is written"));
        }
    }
    if let Some(deadline) = &spec.deadline
        && deadline.value < start.value
        && deadline.is_count() == start.is_count()
        && !report.has_error_at(&deadline.span)
    {
        let message = format!("the deadline, {}, is before the start, {}", deadline.value, start.value);
        report.add(blamed(&deadline.span).error(message));
    }
    // As it is written, since loading has replaced a pattern that does not fit.
    if let Some(node) = merged.get("units").and_then(|units| units.get("date"))
        && let Some(text) = node.text()
    {
        check_pattern(spec, &Spanned { value: text.to_owned(), span: node.span.clone() }, report);
    }
}

fn check_pattern(spec: &ScenarioSpec, pattern: &Spanned<String>, report: &mut Report) {
    let start = &spec.start.date;
    let is_for_a_count = pattern_words(pattern).any(|word| word == COUNT_WORD);
    if is_for_a_count != start.is_count() && !pattern.is_empty() && pattern.span.layer() >= start.span.layer() {
        report.add(if is_for_a_count {
            pattern
                .span
                .error("`n` is the number of a counted day")
                .hint("to count days, write `start: { date: Day 1 }`")
        } else {
            pattern.span.error("this trail counts its days").hint("write `n` for the number, as in `Mission day n`")
        });
    }
    // Other languages put small words of their own in a date, as in `d de Month`.
    let is_english = spec.language.as_ref().is_none_or(|code| code == DEFAULT_LANGUAGE);
    let is_small_word = |word: &str| {
        word.len() <= 3 && !word.contains(char::is_uppercase) && !word.trim_matches(['y', 'm', 'd']).is_empty()
    };
    let is_known =
        |word: &str| !word.is_ascii() || Date::PATTERN_WORDS.contains(&word) || (!is_english && is_small_word(word));
    if !is_for_a_count
        && !start.is_count()
        && let Some(word) = pattern_words(pattern).find(|word| !is_known(word))
    {
        report.unknown(&pattern.span, "part of a date", word, Date::PATTERN_WORDS);
    }
}
