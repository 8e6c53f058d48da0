//! The checks that a mod's message files must pass before Fluent is given them.

use std::collections::HashSet;
use std::sync::Arc;

use fluent_syntax::ast::{Pattern, Resource};
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};

use super::built_in::{built_in_ids, built_in_texts};
use super::entries::{entries_in, id_on, offset_in};
use super::expansion::{Definitions, MessageDefinition, Mistake};
use super::speaking::DEFAULT_LANGUAGE;
use crate::engine::base::diagnostic::{Diagnostic, Kind, Report};
use crate::engine::base::source::{Source, Span};
use crate::engine::base::text::{excerpt, suggestion};

/// Fluent's parser recurses at each.
const MAX_BRACKETS: usize = 100;

/// `files` holds the built-in ones too, in the order in which they are laid.
pub fn check(files: &[Arc<Source>], report: &mut Report) {
    let resources: Vec<Resource<&str>> = files.iter().map(|file| parse(file, report)).collect();
    if report.has_errors() {
        return;
    }
    let english: Vec<_> = built_in_texts(DEFAULT_LANGUAGE).filter_map(|text| parse_runtime(text).ok()).collect();
    let checker = Checker {
        english: Definitions::of(english.iter().flat_map(|resource| &resource.body)),
        all: Definitions::of(resources.iter().flat_map(|resource| &resource.body)),
    };
    for (file, resource) in files.iter().zip(&resources).filter(|(file, _)| !file.is_built_in()) {
        let mut seen = HashSet::new();
        for definition in resource.body.iter().filter_map(MessageDefinition::of) {
            if report.is_full() {
                break;
            }
            if !seen.insert(definition.key.clone()) {
                let message =
                    format!("`{}` is written twice in this file, and this one wins", excerpt(&definition.key));
                report.add(span_of(file, definition.written).warning(message));
            }
            report.extend(checker.check(file, &definition).err());
        }
    }
}

fn parse<'a>(file: &'a Arc<Source>, report: &mut Report) -> Resource<&'a str> {
    if let Some(error) = unsafe_to_parse(file).or_else(|| indented_message(file)) {
        report.add(error);
        return Resource { body: Vec::new() };
    }
    parse_runtime(file.text.as_str()).unwrap_or_else(|(partial, errors)| {
        report.extend(errors.iter().take(100).map(|error| syntax_error(file, error)));
        partial
    })
}

/// What would overflow the parser's stack, or make it cut a character in two.
fn unsafe_to_parse(file: &Arc<Source>) -> Option<Diagnostic> {
    for entry in entries_in(&file.text) {
        if entry.text.matches(['{', '(']).count() > MAX_BRACKETS {
            let limit = format!("{MAX_BRACKETS} brackets in one message");
            return Some(span_of(file, entry.id).over_limit("this is", limit));
        }
    }
    for (escape, digits) in [("\\u", 4), ("\\U", 6)] {
        for (offset, _) in file.text.match_indices(escape) {
            let after = &file.text[offset + escape.len()..];
            if after.bytes().take(digits).take_while(u8::is_ascii_hexdigit).count() < digits {
                return Some(file.at_offset(offset).error(format!("`{escape}` takes {digits} hexadecimal digits")));
            }
        }
    }
    None
}

/// Fluent would take it for more text of the message above, in silence.
fn indented_message(file: &Arc<Source>) -> Option<Diagnostic> {
    let indented = file.text.lines().filter(|line| line.starts_with([' ', '\t']));
    let mut ids = indented.filter_map(|line| id_on(line.trim_start())).peekable();
    ids.peek()?;
    let known: HashSet<&str> = built_in_ids(DEFAULT_LANGUAGE).collect();
    let id = ids.find(|id| known.contains(id))?;
    Some(span_of(file, id).error("this message is indented").hint("put each id at the very start of its line"))
}

fn syntax_error(file: &Arc<Source>, error: &ParserError) -> Diagnostic {
    const FORM: &str = "write `id = text`, with the id at the start of its line and any further lines indented";
    let (message, hint) = match &error.kind {
        ErrorKind::ExpectedToken('}') => ("a `{` is not closed".into(), "a variable is written `{ $name }`"),
        ErrorKind::ExpectedToken('=') => {
            ("this is no message: an id has a-z, digits and `-`, and then comes `=`".into(), FORM)
        }
        ErrorKind::ExpectedCharRange { .. } => {
            ("an id or a name must start here, with a letter from a to z".into(), FORM)
        }
        ErrorKind::ExpectedMessageField { .. } => ("this message has no text".into(), "an empty one is `{ \"\" }`"),
        ErrorKind::MissingDefaultVariant => {
            ("no variant is the default".into(), "put `*` before one, as in `*[other]`")
        }
        ErrorKind::UnbalancedClosingBrace => ("this `}` closes nothing".into(), "a brace as text is `{ \"}\" }`"),
        other => (other.to_string().to_lowercase(), FORM),
    };
    // The parser may notice only on a later line, past the end of the entry that it skips.
    let skipped = error.slice.clone().unwrap_or(error.pos.clone());
    let last = file.text[..file.text.floor_char_boundary(skipped.end)].trim_end().len();
    let offset = file.text.floor_char_boundary(error.pos.start.min(last).max(skipped.start));
    file.at_offset(offset).error(message).hint(hint)
}

/// The place of a slice of the file's text.
pub fn span_of(file: &Arc<Source>, part: &str) -> Span {
    let length = part.lines().next().unwrap_or_default().chars().count();
    Span { length, ..file.at_offset(offset_in(&file.text, part)) }
}

struct Checker<'a> {
    english: Definitions<'a>,
    all: Definitions<'a>,
}

impl<'a> Checker<'a> {
    fn check(&self, file: &Arc<Source>, definition: &MessageDefinition<'a>) -> Result<(), Diagnostic> {
        let id = definition.written;
        let is_term = definition.key != id;
        // Fluent keeps the two under one name.
        if is_term && self.all.has(id) {
            return Err(span_of(file, id).error("a message has this name too").hint("give the term another"));
        }
        let english = self.english.get(&definition.key, None);
        if english.is_some() && definition.patterns.iter().all(|(attribute, _)| attribute.is_some()) {
            return Err(span_of(file, id).error("this message has no text"));
        }
        for (_, pattern) in &definition.patterns {
            self.check_pattern(pattern, english).map_err(|mistake| {
                let is_in_this_file = |part: &&str| file.text.as_bytes().as_ptr_range().contains(&part.as_ptr());
                let error = span_of(file, mistake.at.filter(is_in_this_file).unwrap_or(id)).error(mistake.message);
                Diagnostic { kind: mistake.kind, hint: mistake.hint, ..error }
            })?;
        }
        Ok(())
    }

    /// The game gives a message just the variables that its English has.
    fn check_pattern(
        &self,
        pattern: &'a Pattern<&'a str>,
        english: Option<&'a Pattern<&'a str>>,
    ) -> Result<(), Mistake<'a>> {
        let expansion = self.all.expand(pattern)?;
        let Some(english) = english else { return Ok(()) };
        let given = self.english.expand(english)?.variables;
        let Some(unknown) = expansion.variables.into_keys().find(|name| !given.contains_key(name)) else {
            return Ok(());
        };
        let message = format!("unknown variable `${}`", excerpt(unknown));
        Err(Mistake {
            at: Some(unknown),
            kind: Kind::Language,
            message,
            hint: Some(suggestion(unknown, given.into_keys())),
        })
    }
}

#[cfg(test)]
mod tests;
