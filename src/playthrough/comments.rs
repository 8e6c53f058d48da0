//! Taking an author's comments out of YAML, Rhai and Fluent. They may be private, and they are no part of the rules.

use std::ops::Range;
use std::sync::Arc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use crate::engine::base::diagnostic::Report;
use crate::engine::base::source::Source;
use crate::engine::scenario::code::{Role, Snippet, Wanted, collect_snippets};
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::scenario::{rhai_comments, yaml};

/// Also takes the comments out of the Rhai that is written in this file. `snippets` are those of the merged scenario.
pub fn strip_yaml(source: &Arc<Source>, snippets: &[Snippet]) -> String {
    let unmerged = snippets_before_merging(source);
    let all = snippets.iter().chain(&unmerged);
    let own = all.filter(|snippet| snippet.role != Role::File && Arc::ptr_eq(&snippet.span.source, source));
    let mut comments = yaml_comments(source);
    let mut markers = Vec::new();
    for snippet in own {
        let found = comments_in_snippet(snippet);
        // Without any of these signs, a script would be taken for the name of a file.
        if snippet.wanted == Wanted::Nothing && !strip_rhai(&snippet.text).contains(['(', '=', ';', '{']) {
            markers.extend(found.first().map(|comment| comment.start));
        }
        comments.extend(found);
    }
    comments.sort_by_key(|comment| comment.start);
    without(&source.text, comments, &markers)
}

/// A value that a later layer replaces is no part of the merged scenario, but its text still goes out.
fn snippets_before_merging(source: &Arc<Source>) -> Vec<Snippet> {
    let may_have_comments = source.text.split("https://").any(|text| text.contains("//") || text.contains("/*"));
    if !may_have_comments {
        return Vec::new();
    }
    // A file alone is seldom a whole scenario, so what it lacks is of no account.
    let Ok(node) = yaml::parse(source, &mut Report::default()) else { return Vec::new() };
    let mut merger = yaml::Merger::default();
    merger.lay(node, &mut Report::default());
    collect_snippets(|| yaml::read::<ScenarioSpec>(&merger.merged, &mut Report::default())).1
}

pub fn strip_rhai(code: &str) -> String {
    without(code, rhai_comments(code), &[])
}

pub fn strip_fluent(text: &str) -> String {
    text.split('\n').map(|line| if line.starts_with('#') { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// The line breaks stay. A comment that starts at one of the `markers` leaves `/*;*/`.
fn without(text: &str, comments: Vec<Range<usize>>, markers: &[usize]) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut done = 0;
    for comment in comments {
        // A value may be met several times, as one with an anchor is for each use.
        if comment.start < done {
            continue;
        }
        kept += &text[done..comment.start];
        done = comment.end;
        let breaks = text[comment.clone()].matches('\n').count();
        let is_a_marker = markers.contains(&comment.start);
        if !is_a_marker && text[done..].split('\n').next().is_none_or(|rest| rest.trim().is_empty()) {
            kept.truncate(kept.trim_end_matches([' ', '\t']).len());
            kept += &"\n".repeat(breaks);
        } else {
            // An empty comment keeps the words on both sides apart, and the line's indentation as YAML needs it.
            let last_line = text[comment].rsplit_once('\n').map_or("", |(_, line)| line);
            let indentation = &last_line[..last_line.len() - last_line.trim_start().len()];
            let empty = if is_a_marker { "/*;*/" } else { "/**/" };
            kept += &format!("{}{indentation}{empty}", "\n".repeat(breaks));
        }
    }
    kept + &text[done..]
}

/// The parser passes over comments, so they are what starts with a `#` that belongs to no value.
fn yaml_comments(source: &Arc<Source>) -> Vec<Range<usize>> {
    let text = &source.text;
    let offset = |marker: &Marker| source.at(marker.line(), marker.col() + 1).offset();
    let mut in_values = Vec::new();
    for (event, extent) in Parser::new_from_str(text).map_while(Result::ok) {
        let Event::Scalar(value, style, ..) = event else { continue };
        let signs = value.matches('#').count();
        if signs == 0 {
            continue;
        }
        let (mut start, end) = (offset(&extent.start), offset(&extent.end));
        if matches!(style, ScalarStyle::Literal | ScalarStyle::Folded) && is_block_header(text, start) {
            start = end_of_line(text, start);
        }
        in_values.extend(text[start..end.max(start)].match_indices('#').take(signs).map(|(index, _)| start + index));
    }
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices('#') {
        let follows_a_space = text[..start].chars().next_back().is_none_or(char::is_whitespace);
        let is_in_a_comment = comments.last().is_some_and(|last| start < last.end);
        if follows_a_space && !is_in_a_comment && in_values.binary_search(&start).is_err() {
            comments.push(start..end_of_line(text, start));
        }
    }
    comments
}

/// Whether this is the `|` or `>` that announces a block, on whose line a comment may stand.
fn is_block_header(text: &str, offset: usize) -> bool {
    let before = text[..offset].rsplit('\n').next().unwrap_or_default();
    text[offset..].starts_with(['|', '>']) && !before.trim().is_empty()
}

fn end_of_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

fn comments_in_snippet(snippet: &Snippet) -> Vec<Range<usize>> {
    let code = &snippet.text;
    let yaml = &snippet.span.source.text;
    let in_yaml = |offset: usize| {
        let line = code[..offset].rsplit('\n').next().unwrap_or_default();
        snippet.locate(code[..offset].matches('\n').count() + 1, line.chars().count() + 1).offset()
    };
    let mut comments = Vec::new();
    for comment in rhai_comments(code) {
        let Some((last, sign)) = code[comment.clone()].trim_end().char_indices().next_back() else { continue };
        let (start, last) = (in_yaml(comment.start), in_yaml(comment.start + last));
        if yaml[start..].starts_with(&code[comment.start..comment.start + 2]) && yaml[last..].starts_with(sign) {
            comments.push(start..last + sign.len_utf8());
            continue;
        }
        // An escape such as `\u00e9` throws the count off, so the comment is looked for by its words.
        let (value, words) = (snippet.span.offset(), code[comment].trim_end());
        let line = &yaml[value..end_of_line(yaml, value.max(last))];
        comments.extend(line.find(words).map(|found| value + found..value + found + words.len()));
    }
    comments
}
