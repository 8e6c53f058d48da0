//! The traps of YAML, named for what they are.

use std::sync::Arc;

use super::{Id, Node, NodeKind};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::invisible;
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::{excerpt, is_digits};

/// What the parser would take in silence, or blame on another place.
pub fn check_lines(source: &Arc<Source>) -> Result<(), Diagnostic> {
    for (number, line) in (1..).zip(source.text.lines()) {
        let unindented = line.trim_start_matches(' ');
        if unindented.starts_with('\u{a0}') && unindented.contains(':') {
            return Err(odd_indent(source, number, line.len() - unindented.len() + 1, '\u{a0}'));
        }
        if line.starts_with("%TAG") {
            return Err(source.at(number, 1).error("YAML tags are not used here"));
        }
        if let Some((column, control)) = (1..).zip(line.chars()).find(|(_, c)| c.is_control() && *c != '\t') {
            let error = source.at(number, column).error("this is a control character, not text");
            // This is how UTF-16 looks when it has no byte order mark.
            return Err(if control == '\0' {
                error.hint("use Save As in your editor, and pick the encoding UTF-8")
            } else {
                error
            });
        }
    }
    Ok(())
}

/// The cause of an error that the parser gave at `span`, in the words `info`.
pub fn explain(span: &Span, info: &str) -> Diagnostic {
    let source = &span.source;
    // The parser may notice a mistake only on the line after it.
    let near = [span.clone(), source.at(span.line - 1, 1), source.at(span.line + 1, 1)];
    for (number, line) in near.iter().map(|span| (span.line, span.line_text())) {
        if let Some((key, after)) = line.split_once(':')
            && let Some(gap) = after.chars().next().and_then(invisible::describe)
        {
            let error = source.at(number, key.chars().count() + 2).error(format!("this is {gap}"));
            return error.hint("type an ordinary space after the colon");
        }
        if let Some((column, first)) = (1..).zip(line.chars()).find(|(_, c)| *c != ' ')
            && (first == '\t' || invisible::describe(first).is_some())
        {
            return odd_indent(source, number, column, first);
        }
    }
    let cause = joined_line_before(span, info).or_else(|| unclosed_bracket_before(span));
    if let Some(cause) = cause.or_else(|| colon_missing_before(span, info)).or_else(|| odd_level(span, info)) {
        return cause;
    }
    let line = span.line_text();
    let hint = if line.contains(['“', '”', '‘', '’']) {
        "curly quotes do not quote anything; type straight ones, \" or '"
    } else if line.starts_with("```") {
        "these backticks mark code on a page, and are no part of it; delete the lines that have them"
    } else if starts_with_speech(line) {
        "text that starts with a quote ends at the next one; write `>` after the colon, and the text on the next \
        line, indented"
    } else if info.contains("mapping values") {
        "text with `: ` in it needs quotes around it; if this is a key, line it up with its neighbours"
    } else if line.contains("${") {
        "inside { } or [ ], text with `${...}` in it needs quotes around it"
    } else {
        "check that this line and the one above are indented like their neighbours, and that quotes and brackets are \
        closed"
    };
    span.error(format!("this is not valid YAML: {info}")).hint(hint)
}

/// As in `says: "Help," she says.`
fn starts_with_speech(line: &str) -> bool {
    let quoted = line.split_once(": ").and_then(|(_, value)| value.trim_start().strip_prefix('"'));
    let after = quoted.and_then(|quoted| quoted.split_once('"')).map_or("", |(_, after)| after);
    after.trim_start().starts_with(char::is_alphabetic)
}

fn odd_indent(source: &Arc<Source>, line: usize, column: usize, character: char) -> Diagnostic {
    let what = invisible::describe(character).unwrap_or_else(|| "a tab".into());
    let error = source.at(line, column).error(format!("this line is indented with {what}"));
    error.hint("YAML is indented with ordinary spaces, two for each level")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_written(line: &Span) -> bool {
    !matches!(line.line_text().trim_start().chars().next(), None | Some('#'))
}

/// Whether a key stands alone on its line, and the next line is indented just as far.
pub fn has_an_equal_below(key: &Span) -> bool {
    let (own, next) = (key.line_text(), key.source.at(key.line + 1, 1));
    own.trim_end().ends_with(':') && is_written(&next) && indent(next.line_text()) == indent(own)
}

/// The key of the indented block that ends just above this key, which is level with it.
pub fn block_above(key: &Span) -> Option<String> {
    let own = key.column.checked_sub(1).filter(|own| *own == indent(key.line_text()))?;
    let mut above = written_lines_up_from(key).skip(1).peekable();
    above.peek().filter(|line| indent(line.line_text()) > own)?;
    let outer = above.find(|line| indent(line.line_text()) <= own).filter(|line| indent(line.line_text()) == own)?;
    outer.line_text().trim().strip_suffix(':').map(String::from)
}

/// The parser reads `label Ford it` as the start of a text, and fails at the next key.
fn colon_missing_before(span: &Span, info: &str) -> Option<Diagnostic> {
    let mut above = written_lines_up_from(span).filter(|line| line.line < span.line);
    let line = above.next().filter(|_| info.contains("mapping values"))?;
    let text = line.line_text();
    let starts_a_block = above.next().is_none_or(|outer| outer.line_text().trim_end().ends_with(':'));
    let is_a_neighbour = indent(text) == indent(span.line_text()) && !text.trim_start().starts_with('-');
    let error = span.source.at(line.line, indent(text) + 1).error("this line has no colon, and the next one has");
    let hint = "put a colon after its key, or a `#` before a note; text with `: ` in it needs quotes around it";
    (starts_a_block && is_a_neighbour && !text.contains(':')).then(|| error.hint(hint))
}

/// A line that falls between two levels. The mistake may be in either of the lines that set them, far above.
fn odd_level(span: &Span, info: &str) -> Option<Diagnostic> {
    let own = indent(span.line_text());
    let mut deeper = None;
    for line in (1..span.line).rev().map(|number| span.source.at(number, 1)).filter(is_written) {
        let level = indent(line.line_text());
        if level > own {
            deeper = Some((line.line, level));
            continue;
        }
        let (inner, inner_level) = deeper.filter(|_| level < own && info.contains("expected key"))?;
        let message =
            format!("this line is indented by {own}, line {} by {level}, and line {inner} by {inner_level}", line.line);
        return Some(span.error(message).hint("it must line up with one of them, so one of the three is out of place"));
    }
    None
}

/// The start of this line and of the nearest above it, without blank lines and comments.
fn written_lines_up_from(span: &Span) -> impl Iterator<Item = Span> {
    const MAX_LINES_BACK: usize = 20;
    let lines = (1..=span.line).rev().take(MAX_LINES_BACK).map(|number| span.source.at(number, 1));
    lines.filter(is_written)
}

/// The parser reads on past a line that lacks its `}` or `]`, and fails at the next key.
fn unclosed_bracket_before(span: &Span) -> Option<Diagnostic> {
    let line = written_lines_up_from(span).find(|line| line.line < span.line)?;
    let text = line.line_text().trim_end();
    if text.ends_with([',', '{', '[']) || indent(span.line_text()) > indent(text) {
        return None;
    }
    let is_unclosed = |(open, close): &(char, char)| {
        text.contains(&format!(": {open}")) && text.matches(*open).count() > text.matches(*close).count()
    };
    let (open, close) = [('[', ']'), ('{', '}')].into_iter().find(is_unclosed)?;
    let bracket = span.source.at(line.line, text.chars().position(|c| c == open)? + 1);
    Some(
        bracket.error(format!("a `{open}` on this line is not closed")).hint(format!("add the `{close}` that ends it")),
    )
}

/// The parser reads a line such as `store:300%` as text, and fails at it or at the next key.
fn joined_line_before(span: &Span, info: &str) -> Option<Diagnostic> {
    if !info.contains("mapping values") && !info.contains("key") {
        return None;
    }
    written_lines_up_from(span).take(2).find_map(|line| {
        let text = line.line_text().trim_start_matches(' ');
        let (key, value) = split_joined(text)?;
        let column = line.line_text().len() - text.len() + 1;
        Some(lacks_a_space(&Span { column, length: key.chars().count() + 1, ..line.clone() }, key, value))
    })
}

/// `store:300%` as `store` and `300%`.
pub fn split_joined(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_.$".contains(c));
    if is_key && !value.is_empty() && !value.starts_with([' ', '\t', ':', '/']) { Some((key, value)) } else { None }
}

pub fn lacks_a_space(span: &Span, key: &str, value: &str) -> Diagnostic {
    let error = span.error(format!("`{}:` has no space after it, so YAML does not read it as a key", excerpt(key)));
    error.hint(format!("put a space after the colon: `{}: {}`", excerpt(key), excerpt(value)))
}

/// A key that looks like another is a different key, and nothing else might ever say so.
pub fn invisible_in_key(key: &Id) -> Option<Diagnostic> {
    // Some scripts, and emoji, are spelt with joiners.
    let needs_joiners = key.chars().any(|c| c > '\u{58f}' && invisible::describe(c).is_none());
    let checked = key.chars().map(|c| if needs_joiners && matches!(c, '\u{200c}' | '\u{200d}') { ' ' } else { c });
    let (_, what) = invisible::first_in(checked)?;
    Some(key.span.warning(format!("this key has {what} in it")).hint("delete the key, and type it again"))
}

/// `name: Camp #2` is read as `Camp` and a comment.
pub fn cut_text(value: &Node) -> Option<Diagnostic> {
    let NodeKind::Scalar { text, quoted: false } = &value.kind else { return None };
    let after = value.span.source.text[value.span.offset()..].strip_prefix(text.as_str())?;
    if !after.strip_prefix(" #")?.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let warning = value.span.warning("YAML reads the `#` and what follows as a comment");
    Some(warning.hint("put quotes around the text, or a space after the `#`"))
}

/// Inside `{ }`, YAML splits `says: At last, the sea` into a value and a key with none.
pub fn is_cut_at_comma(previous: &Node, key: &Id) -> bool {
    let NodeKind::Scalar { text, quoted: false } = &previous.kind else { return false };
    previous.span.line == key.span.line && !key.contains(':') && (text.contains(' ') || key.contains(' '))
}

/// Whether `text` could be the last three digits of the number before it, cut off at a comma.
pub fn is_thousands(previous: &Node, text: &str, span: &Span) -> bool {
    let NodeKind::Scalar { text: number, quoted: false } = &previous.kind else { return false };
    let touches = span.line == previous.span.line && span.column == previous.span.column + previous.span.length + 1;
    let is_group = text.split('.').next().is_some_and(|group| group.len() == 3 && is_digits(group));
    touches && is_group && number.ends_with(|c: char| c.is_ascii_digit())
}

/// Inside `{ }`, YAML splits `1,600` into a value and a key with none, which can mean nothing else.
pub fn rejoin_thousands(previous: &mut Node, key: &Id) -> bool {
    let rejoins = is_thousands(previous, key, &key.span);
    if rejoins && let NodeKind::Scalar { text, .. } = &mut previous.kind {
        *text += &format!(",{}", key.value);
        previous.span.length += key.span.length + 1;
    }
    rejoins
}
