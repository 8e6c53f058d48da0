//! Why a piece of Rhai does not compile, in an author's words.

use rhai::ParseErrorType::*;
use rhai::{LexError, ParseError, ParseErrorType};

use super::faults::{Origin, too_large};
use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::invisible;
use crate::engine::scenario::ScenarioContent;
use crate::engine::script::sandbox::engine::FORBIDDEN;
use crate::engine::script::sandbox::limits::{MAX_EXPRESSION_DEPTH, MAX_FUNCTIONS};

pub fn kind_of(error: &ParseError) -> Kind {
    match error.err_type() {
        BadInput(LexError::StringTooLong(_)) | LiteralTooLarge(..) | ExprTooDeep | TooManyFunctions => Kind::Limit,
        _ => Kind::RhaiSyntax,
    }
}

pub fn describe(error: &ParseError, origin: Origin, content: &ScenarioContent) -> Diagnostic {
    let span = origin.span(content, error.position());
    let line = span.line_text();
    let word: String = line.chars().skip(span.column - 1).take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    if let Some((word, instead)) = FORBIDDEN.iter().find(|(forbidden, _)| *forbidden == word) {
        return span.error(format!("`{word}` is not available")).hint(*instead);
    }
    if matches!(error.err_type(), BadInput(LexError::UnexpectedInput(text)) if !text.is_ascii())
        && let Some(column) = line.chars().position(|c| "“”‘’".contains(c))
    {
        let span = span.source.at(span.line, column + 1);
        return span
            .error("curly quotes do not work in code")
            .hint("type straight quotes, \", and turn off smart quotes in your editor");
    }
    if let Some(column) = percent_sign(line, span.column) {
        let error = span.source.at(span.line, column).error("a script has no percentages");
        return error.hint("write a fraction, such as 0.5 for 50%, or put the percentage under `rules`");
    }
    let mut here = line.chars().skip(span.column - 1);
    if here.next() == Some('$') && here.next().is_some_and(|c| c.is_ascii_digit()) {
        return span.error("a script has no `$`").hint("money is counted in cents, so write 500 for $5");
    }
    let diagnostic = span.error(in_plain_words(error.err_type()).chars().take(200).collect::<String>());
    let is_at = |sign: char| line.chars().nth(span.column - 1) == Some(sign);
    let is_misassigned = matches!(error.err_type(), AssignmentToInvalidLHS(_));
    match (error.err_type(), origin) {
        _ if matches!(word.as_str(), "and" | "or" | "not") || line.contains(" not ") => {
            diagnostic.hint("Rhai writes `and` as &&, `or` as ||, and `not` as !")
        }
        (_, Origin::Inline(_)) if word == "to" => diagnostic.hint("for a range, write dice::between(1, 5)"),
        (_, Origin::Inline(_)) if word.starts_with("per") => diagnostic.hint("write a chance with its sign, like 40%"),
        _ if is_at('#') => diagnostic.hint("a comment in a script starts with //"),
        _ if is_misassigned && !line.contains(").") => diagnostic.hint("to compare, write ==; one = sets a variable"),
        _ if is_misassigned => {
            diagnostic.hint("put it in a variable first, as in `let leader = party::leader(); leader.mood = 2;`")
        }
        (Reserved(_), _) => diagnostic.hint("Rhai keeps this word for itself; pick another name"),
        (BadInput(LexError::MalformedChar(_)), _) => diagnostic.hint("text goes in double quotes"),
        (MissingToken(token, _), Origin::Inline(_)) if token == ";" && is_only_words(line) => {
            span.error("this value is read as a formula, and cannot be words").hint("write a number alone, such as 10")
        }
        (MissingToken(token, _), _) if token == ";" => {
            diagnostic.hint("a `;` may be missing before this, perhaps on the line above")
        }
        (_, Origin::Inline(_)) => diagnostic.hint("this value is read as Rhai"),
        (_, Origin::File(_)) => diagnostic,
    }
}

/// As in `cash: ten dollars`.
fn is_only_words(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(_, value)| value.chars().all(|c| c.is_alphanumeric() || c == ' '))
}

/// The column of a `%` that ends a number and has nothing to divide by, at or before an error.
fn percent_sign(line: &str, error_column: usize) -> Option<usize> {
    let characters: Vec<char> = line.chars().collect();
    let last = characters.len().min(error_column).checked_sub(1)?;
    (last.saturating_sub(3).max(1)..=last).rev().find_map(|index| {
        let next = characters[index + 1..].iter().find(|c| !c.is_whitespace());
        let ends_a_number = characters[index] == '%' && characters[index - 1].is_ascii_digit();
        let has_divisor = next.is_some_and(|c| c.is_alphanumeric() || *c == '(');
        if ends_a_number && !has_divisor { Some(index + 1) } else { None }
    })
}

fn in_plain_words(error: &ParseErrorType) -> String {
    match error {
        BadInput(LexError::UnexpectedInput(text)) => match text.chars().find_map(invisible::describe) {
            Some(what) => format!("there is {what} here; type an ordinary space, or delete it"),
            None if text.contains(['–', '—', '−']) => format!("`{text}` is no minus sign here; type a plain `-`"),
            None => format!("`{text}` is not expected here"),
        },
        BadInput(LexError::UnterminatedString) => "this text has no closing quote".into(),
        BadInput(LexError::StringTooLong(_)) => too_large("string"),
        BadInput(LexError::MalformedChar(_)) => "single quotes hold one character".into(),
        BadInput(LexError::MalformedNumber(text)) => format!("`{text}` is not a number"),
        BadInput(LexError::MalformedIdentifier(text)) => {
            format!("`{text}` will not do as a name; use a to z, digits and _")
        }
        BadInput(LexError::MalformedEscapeSequence(text)) => {
            format!("`{text}` means nothing in text; write \\\\ for a backslash")
        }
        LiteralTooLarge(what, _) => too_large(what),
        ExprTooDeep => format!("this is nested or chained past the limit of {MAX_EXPRESSION_DEPTH} levels"),
        TooManyFunctions => format!("this is over the limit of {MAX_FUNCTIONS} functions in one script"),
        UnexpectedEOF => "the code ends before it is complete".into(),
        MissingToken(token, why) => format!("`{token}` is missing here, {}", without_jargon(why)),
        Reserved(word) => format!("`{word}` is reserved"),
        UnknownOperator(sign) => format!("unknown operator `{sign}`"),
        VariableExpected => "the name of a variable is missing here".into(),
        PropertyExpected => "the name of a key or property is missing here".into(),
        FnMissingName => "the name of the function is missing here".into(),
        FnMissingParams(name) => format!("`fn {name}` needs brackets after it, even if they are empty"),
        FnMissingBody(_) => "the function's `{ ... }` is missing here".into(),
        WrongFnDefinition => "a function cannot be defined inside `{ }`; move it to the top level".into(),
        LoopBreak => "`break` and `continue` work only inside a loop".into(),
        other => without_jargon(&other.to_string()),
    }
}

fn without_jargon(message: &str) -> String {
    const WORDS: [(&str, &str); 10] = [
        ("object map literal", "map"),
        ("an object map", "a map"),
        ("array literal", "list"),
        ("an array", "a list"),
        ("Array", "List"),
        ("a boolean expression", "true or false"),
        ("a boolean", "true or false"),
        ("a string", "text"),
        ("a floating-point number", "a decimal"),
        ("terminate this statement", "end the statement"),
    ];
    WORDS.iter().fold(message.to_owned(), |message, (jargon, plain)| message.replace(jargon, plain))
}
