//! Rhai's faults, in an author's words and at an author's line.

use rhai::{EvalAltResult, Position};

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Span;
use crate::engine::base::text::{commas, counted, excerpt, listing};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Code;
use crate::engine::script::sandbox::limits::{MAX_CALL_DEPTH, MAX_VALUE_BYTES, MAX_VALUE_ENTRIES, MAX_VARIABLES};

/// Where a piece of Rhai was written.
#[derive(Debug, Clone, Copy)]
pub enum Origin {
    Inline(Code),
    /// An index into the scenario's scripts.
    File(usize),
}

impl Origin {
    /// What Rhai is told that the code is called.
    pub fn source_name(self, content: &ScenarioContent) -> String {
        match self {
            Self::Inline(code) => code.0.to_string(),
            Self::File(index) => content.scripts.keys()[index].clone(),
        }
    }

    pub fn named(source: &str, content: &ScenarioContent) -> Option<Self> {
        match content.scripts.get_index_of(source) {
            Some(index) => Some(Self::File(index)),
            None => source.parse().ok().map(|index| Self::Inline(Code(index))),
        }
    }

    pub fn span(self, content: &ScenarioContent, position: Position) -> Span {
        let (line, column) = (position.line().unwrap_or(1), position.position().unwrap_or(1));
        match self {
            Self::Inline(code) => content.snippets[code.0].locate(line, column),
            Self::File(index) => content.scripts[index].at(line, column),
        }
    }
}

/// The innermost cause of an error, and the place nearest to it.
pub fn innermost<'a>(
    mut error: &'a EvalAltResult,
    mut origin: Origin,
    content: &ScenarioContent,
) -> (&'a EvalAltResult, Span) {
    let mut place = (origin, Position::NONE);
    loop {
        if !error.position().is_none() {
            place = (origin, error.position());
        }
        let (file, inner) = match error {
            EvalAltResult::ErrorInFunctionCall(_, file, inner, _) | EvalAltResult::ErrorInModule(file, inner, _) => {
                (file, inner)
            }
            _ => return (error, place.0.span(content, place.1)),
        };
        origin = content.scripts.get_index_of(file).map_or(origin, Origin::File);
        error = inner;
    }
}

pub fn runtime(error: &EvalAltResult) -> Diagnostic {
    use EvalAltResult::*;
    let plain = |message: &str| Diagnostic::unplaced(message.chars().take(400).collect::<String>());
    match error {
        ErrorRuntime(thrown, _) if thrown.is_array() || thrown.is_map() => plain("the script threw a list or a map"),
        ErrorRuntime(thrown, _) => plain(&thrown.to_string()),
        ErrorStackOverflow(_) => {
            plain(&format!("functions call one another past the limit of {MAX_CALL_DEPTH} levels"))
                .hint("is this a recursion with no end?")
        }
        ErrorTooManyVariables(_) => plain(&format!("this is over the limit of {MAX_VARIABLES} variables at once")),
        ErrorDataTooLarge(what, _) => plain(&too_large(what)),
        ErrorFunctionNotFound(call, _) => wrong_kinds(call),
        ErrorMismatchDataType(wanted, found, _) | ErrorMismatchOutputType(wanted, found, _) => {
            let fault = plain(&format!("this must be {}, not {}", kind(wanted), kind(found)));
            if wanted == "bool" { fault.hint("compare it with something, as in `count > 0`") } else { fault }
        }
        ErrorIndexingType(types, _) => {
            let (owner, rest) = types.split_once(" [").unwrap_or((types, ""));
            match rest.split_once(']') {
                Some((index, "")) => plain(&format!("{} has no entry to be found by {}", kind(owner), kind(index))),
                _ => plain(&format!("{} has no entries that can be changed", kind(owner))),
            }
        }
        ErrorArrayBounds(length, index, _) => {
            plain(&format!("there is no entry {index} in a list of {length}")).hint("the first entry is number 0")
        }
        ErrorStringBounds(length, index, _) => {
            let length = counted(*length as i64, "character", "characters");
            plain(&format!("there is no character {index} in a text of {length}")).hint("the first is number 0")
        }
        ErrorBitFieldBounds(..) => plain("a number has no entries to be found with [ ]"),
        ErrorDotExpr(message, _) => no_property(message),
        ErrorFor(_) => plain("`for` goes through a list, a table or a range, and this is none of them")
            .hint("write `for n in 0..5` to count, or `for key in map.keys()` for a map"),
        ErrorNonPureMethodCallOnConstant(name, _) => {
            plain(&format!("`{name}` changes its subject, which here is a constant"))
                .hint("use `let` in place of `const`")
        }
        ErrorAssignmentToConstant(name, _) => plain(&format!("`{name}` is a constant, and cannot be changed")),
        ErrorUnboundThis(_) => plain("there is no `this` here").hint("call the function as `value.name()`"),
        ErrorVariableNotFound(name, _) => plain(&format!("unknown variable `{name}`")),
        ErrorModuleNotFound(name, _) => plain(&format!("unknown module `{name}`")),
        ErrorArithmetic(message, _) => plain(&arithmetic(message)),
        other => {
            let text = other.to_string();
            plain(text.rsplit_once(" (line ").map_or(&text, |(message, _)| message))
        }
    }
}

/// `what` is Rhai's name for the limit.
pub fn too_large(what: &str) -> String {
    let what = what.to_lowercase();
    if what.contains("string") {
        return format!("this is over the limit of {} bytes of text in one value", commas(MAX_VALUE_BYTES as i64));
    }
    let holder = if what.contains("map") { "map" } else { "list" };
    let limit = commas(MAX_VALUE_ENTRIES as i64);
    format!("this is over the limit of {limit} entries in a {holder}, counting those of the {holder}s inside it")
}

/// An author's words for one of the names that Rhai has for a type.
pub fn kind(name: &str) -> &'static str {
    match name.rsplit("::").next().unwrap_or(name) {
        "()" => "nothing",
        "i64" => "a whole number",
        "f64" => "a decimal",
        "number" => "a number",
        "bool" => "true or false",
        "char" => "a character",
        "array" => "a list",
        "map" => "a map",
        "table" | "Data" => "a table",
        "date" | "Date" => "a date",
        "member" | "MemberRef" => "a member of the party",
        "question" | "Question" => "a question",
        "vars" | "Vars" => "`vars`",
        "Fn" | "FnPtr" => "a function",
        other if other.contains("string") || other.contains("String") => "text",
        _ if name.contains("range") || name.contains("Range") => "a range",
        _ => "another kind of value",
    }
}

/// `call` is such as `* (i64, bool)`.
fn wrong_kinds(call: &str) -> Diagnostic {
    let (name, types) = call.split_once(" (").unwrap_or((call, ""));
    let types = types.strip_suffix(')').unwrap_or(types);
    let kinds: Vec<&str> = types.split(", ").filter(|name| !name.is_empty()).map(kind).collect();
    if kinds.is_empty() {
        return Diagnostic::unplaced(format!("unknown function `{}`", excerpt(name)));
    }
    // `a in b` is `b.contains(a)`.
    let name = if name == "contains" { "`contains` or `in`".to_owned() } else { format!("`{}`", excerpt(name)) };
    let fault = Diagnostic::unplaced(format!("{name} does not work with {}", listing(&kinds, "and")));
    if call.starts_with("+ (array") {
        fault.hint("to add an entry to a list, write `list += entry`")
    } else if kinds.contains(&"nothing") {
        fault.hint("nothing is what a missing key of a map gives, and a function whose last line is no value")
    } else if kinds.contains(&"text") {
        fault.hint("a number in quotes or with a unit, such as 2 lb, is text; write the number alone")
    } else if kinds == ["a whole number"] {
        fault.hint("if it wants a decimal, multiply by 1.0")
    } else if kinds.contains(&"a decimal") {
        fault.hint("if it wants a whole number, `whole(...)` rounds one")
    } else {
        fault
    }
}

/// Rhai quotes the property first, and then the type.
fn no_property(message: &str) -> Diagnostic {
    let quoted: Vec<&str> = message.split('\'').skip(1).step_by(2).collect();
    let [property, owner, ..] = quoted[..] else { return Diagnostic::unplaced("this has no such property") };
    let which = if message.contains("writable") { " that can be changed" } else { "" };
    Diagnostic::unplaced(format!("{} has no `{property}`{which}", kind(owner)))
}

fn arithmetic(message: &str) -> String {
    let sum = message.split_once(": ").map_or(String::new(), |(_, sum)| format!(": {}", excerpt(sum)));
    let lower = message.to_lowercase();
    if lower.contains("parsing") {
        format!("the text \"{}\" is not such a number", excerpt(message.split('\'').nth(1).unwrap_or_default()))
    } else if lower.contains("by zero") {
        format!("this divides by zero{sum}")
    } else if lower.contains("overflow") || lower.contains("underflow") {
        format!("this is past the limit of {} on a whole number{sum}", commas(i64::MAX))
    } else if lower.contains("negative power") {
        format!("only a decimal can be raised to a negative power{sum}")
    } else {
        lower
    }
}
