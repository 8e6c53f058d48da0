//! Small jobs on words and numbers.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Characters that steer a terminal or reorder a line instead of showing as text.
pub fn is_unsafe(c: char) -> bool {
    (c.is_control() && c != '\n') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Nearly all text is, and this is quick to find out.
fn is_printable_ascii(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n'))
}

/// The text without anything [`is_unsafe`]. A tab becomes a space.
pub fn clean(text: &str) -> Cow<'_, str> {
    if is_printable_ascii(text) || !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    text.replace('\t', " ").replace(is_unsafe, "").into()
}

/// The words of the text on one line, with single spaces between them.
pub fn one_line(text: &str) -> String {
    let is_tidy = is_printable_ascii(text)
        && text.trim_ascii().len() == text.len()
        && !text.contains("  ")
        && !text.contains('\n');
    if is_tidy { text.to_owned() } else { clean(text).split_whitespace().collect::<Vec<_>>().join(" ") }
}

/// `1234567` as `1,234,567`.
pub fn commas(number: i64) -> String {
    grouped(number, ",")
}

/// With this mark between the thousands.
pub fn grouped(number: i64, mark: &str) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(number < 0);
    for place in (first_digit + 1..text.len()).rev().skip(2).step_by(3) {
        text.insert_str(place, mark);
    }
    text
}

/// Reads `1000`, `1,000`, `1_000` or `1 000`. Separators must group by three, so `2,5` is no number.
pub fn parse_whole(text: &str) -> Option<i64> {
    let text = text.trim();
    if is_digits(text) {
        return text.parse().ok();
    }
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let groups: Vec<&str> = digits.split([',', '_', ' ', '\u{a0}', '\u{202f}']).collect();
    let (first, rest) = groups.split_first()?;
    let well_grouped =
        rest.is_empty() || (first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|g| g.len() == 3));
    if !well_grouped || !groups.iter().all(|group| is_digits(group)) {
        return None;
    }
    let number: i64 = groups.concat().parse().ok()?;
    Some(if text.starts_with('-') { -number } else { number })
}

/// Reads a whole number, or one with a decimal point.
pub fn parse_decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let bare_point = matches!(whole, "" | "-") && text.contains('.');
    let whole = if bare_point { 0 } else { parse_whole(whole)?.abs() };
    if !is_digits(fraction) {
        return None;
    }
    let size: f64 = format!("{whole}.{fraction}").parse().ok()?;
    Some(if text.starts_with('-') { -size } else { size })
}

/// A mark that is written on the letter before it.
pub fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

/// In lower case and without accents, for comparing what was typed.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().flat_map(char::to_lowercase).filter(|c| !is_accent(*c)).nfc().collect()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit())
}

/// `0.125` as `12.5%`.
pub fn percent(fraction: f64) -> String {
    format!("{}%", (fraction * 1000.0).round() / 10.0)
}

/// `1 mile`, `1,200 miles`, for an author. A player's words come from `Language`.
pub fn counted(count: i64, one: &str, many: &str) -> String {
    let noun = if count.unsigned_abs() == 1 { one } else { many };
    format!("{} {noun}", commas(count)).trim_end().to_owned()
}

/// `a, b and c`, with `joint` in place of `and`.
pub fn listing<T: AsRef<str>>(words: &[T], joint: &str) -> String {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        None => String::new(),
        Some((last, [])) => (*last).to_owned(),
        Some((last, rest)) => [&rest.join(", "), joint, last].join(" "),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let mut capitalised = String::with_capacity(text.len());
    capitalised.extend(chars.next().into_iter().flat_map(char::to_uppercase));
    capitalised + chars.as_str()
}

/// The label that an id gets when none is written: `press-on` becomes `Press on`.
pub fn label_for(id: &str) -> String {
    let label = capitalised(id);
    if id.bytes().any(|byte| matches!(byte, b'-' | b'_')) { label.replace(['-', '_'], " ") } else { label }
}

/// The id for a name: `Old Mill` becomes `old-mill`.
pub fn id_for(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let words = lower.split(|c: char| !c.is_alphanumeric() && !is_accent(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The names and numbers in a piece of Rhai, found without parsing it.
pub fn code_words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The start of a text, for quoting in a message.
pub fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take(60).collect();
    if short.len() < text.len() {
        short.push_str("...");
    }
    one_line(&short)
}

/// The known word that a misspelt one most likely stands for.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MAX_COMPARED: usize = 2000;
    const MAX_WORD_BYTES: usize = 64;
    let word = Some(word).filter(|word| word.len() <= MAX_WORD_BYTES)?.to_lowercase();
    let allowed = (word.len() / 3).max(1);
    known
        .into_iter()
        .take(MAX_COMPARED)
        .filter(|other| other.len().abs_diff(word.len()) <= allowed)
        .map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, other)| other)
}

/// A hint for an unknown word: the closest known one, or else what there is to choose from.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 30;
    let known: Vec<&str> = known.into_iter().collect();
    let listed = |words: &[&str]| words.iter().map(|word| excerpt(word)).collect::<Vec<_>>().join(", ");
    let starting_so: Vec<&str> =
        known.iter().copied().filter(|other| word.len() >= 3 && other.starts_with(word)).collect();
    let completion = if let [only] = starting_so[..] { Some(only) } else { None };
    match closest(word, known.iter().copied()).or(completion) {
        Some(best) => format!("did you mean `{}`?", excerpt(best)),
        None if known.is_empty() => "there are none to choose from".to_owned(),
        None if known.len() > MAX_LISTED => format!("choose from {}, ...", listed(&known[..MAX_LISTED])),
        None => format!("choose from {}", listed(&known)),
    }
}

/// The one-line message for an id that is not among the known ones.
pub fn no_such<'a>(what: &str, id: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    format!("there is no {what} `{}`; {}", excerpt(id), suggestion(id, known))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases;

    #[test]
    fn whole_numbers_group_by_three() {
        assert_eq!(
            [0, 999, -100, 1000, -123_456, 1_234_567].map(commas),
            ["0", "999", "-100", "1,000", "-123,456", "1,234,567"]
        );
        for (text, number) in [("1,000", 1000), (" 7 ", 7), ("-1 200", -1200), ("007", 7)] {
            assert_eq!(parse_whole(text), Some(number), "{text}");
        }
        for text in ["", "-", "2,5", "0,500", "1,0000", ",100", "2.5", "1e3", &"9".repeat(30)] {
            assert_eq!(parse_whole(text), None, "{text}");
        }
    }

    #[test]
    fn decimals_take_no_words() {
        assert_eq!(parse_decimal("-0.5"), Some(-0.5));
        assert_eq!(parse_decimal(".25"), Some(0.25));
        for text in ["", ".", "-", "nan", "inf", "1.e3", "1.2.3"] {
            assert_eq!(parse_decimal(text), None, "{text}");
        }
    }

    #[test]
    fn cleaning_keeps_every_script_and_drops_escapes() {
        assert_eq!(clean("Zoë 李\u{1b}[2J\u{9b}\u{202e}\n"), "Zoë 李[2J\n");
    }

    #[test]
    fn any_whole_number_reads_back_as_it_is_shown() {
        for number in edge_cases::texts(20_000).iter().filter_map(|text| parse_whole(text)) {
            assert_eq!(parse_whole(&commas(number)), Some(number));
        }
    }
}
