//! Writing tests: a game that was played, and a recorded test brought up to date.

use std::path::Path;

use serde_json::{Value as Json, json};

use super::case::Verdict;
use super::given::shared_fields;
use crate::disk::{built_in, canonical, find};
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::{SETTING, Source, Span};
use crate::engine::game::{Conclusion, Reply, View};
use crate::engine::scenario::format::FORMAT;
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{self, Entries, Id, Node, NodeKind};
use crate::engine::scenario::{ScenarioContent, setting};

pub fn answers(replies: &[Reply]) -> Json {
    // A number is written bare only where it reads back as the very same text.
    let answer = |text: &str| {
        text.parse::<i64>().ok().filter(|number| number.to_string() == text).map_or_else(|| json!(text), Json::from)
    };
    replies.iter().map(|reply| json!({ &reply.prompt: answer(&reply.answer) })).collect()
}

/// What a run came to, as a test's `expect`.
pub fn expectations(view: View, result: &Result<Conclusion, Diagnostic>, waiting: Option<&str>) -> Json {
    let mut expect = shared_fields(&view.world());
    if let Some(vars) = expect.get_mut("vars").and_then(Json::as_object_mut) {
        // A script can make what no file can hold, such as a control character. That goes unchecked.
        vars.retain(|id, written| {
            let value = &view.world().vars[id];
            let node = yaml::read_back(&yaml::inline(written));
            node.is_some_and(|node| read_value(&node, Some(value)).is_ok_and(|read| read == *value))
        });
    }
    expect["alive"] = view.world().party.living().count().into();
    match (result, waiting) {
        (Err(_), _) => return json!({ "error": "none" }),
        (Ok(Conclusion::Ended(finish)), _) => {
            expect["ending"] = finish.ending.clone().into();
            if let Some(score) = finish.score {
                expect["score"] = score.into();
            }
        }
        (Ok(_), Some(prompt)) => expect["asks"] = prompt.into(),
        (Ok(_), None) => {}
    }
    expect
}

/// A file of one test, to be written at `path`.
pub fn file_text(content: &ScenarioContent, path: &Path, name: &str, test: Json) -> String {
    let request = &content.request;
    let home = std::path::absolute(path).ok().and_then(|path| canonical(path.parent()?).ok()).unwrap_or_default();
    let reference = |written: &String| match find::find(written, &request.folder) {
        // What is built in is found by name from anywhere.
        Ok(find::Location::File(file)) if built_in::scenario(written).is_none() => {
            pathdiff::diff_paths(&file, &home).unwrap_or(file).to_string_lossy().replace('\\', "/")
        }
        _ => written.clone(),
    };
    let mut file = json!({ "format": FORMAT, "scenario": reference(&request.scenario) });
    if !request.mods.is_empty() {
        file["mods"] = request.mods.iter().map(reference).collect();
    }
    let mut text = yaml::document(&file);
    if !request.settings.is_empty() {
        text += "set:\n";
        yaml::block(&settings(&request.settings), 1, &|_| String::new(), &mut text);
    }
    text + "tests:\n"
        + yaml::document(&json!({ name: test })).lines().map(|line| format!("  {line}\n")).collect::<String>().as_str()
}

/// The settings as a test's `set`.
fn settings(typed: &[String]) -> Node {
    let mut set = Entries::default();
    for (path, value) in typed.iter().filter_map(|setting| setting.split_once('=')) {
        let start = Source::new(SETTING, "").at(1, 1);
        let Ok(value) = setting::read_value(value, start.clone(), &mut Report::default()) else { continue };
        let mut key = Id { value: path.to_owned(), span: start };
        if value.text().is_some() && set.get(path).is_some_and(|earlier| earlier.text().is_some()) {
            set.shift_remove(path);
        }
        // Two maps for one path are merged, so both must stay. A space after a path does not change it.
        while set.contains_key(&key) {
            key.value.push(' ');
        }
        set.insert(key, value);
    }
    Node::new(NodeKind::Map(Box::new(set)), Span::default())
}

/// Rewrites the `answers` and `expect` of one test, and leaves every other line of the file as it is.
pub fn bless(lines: &mut Vec<String>, test: &Node, verdict: &Verdict, view: View) -> Result<(), Diagnostic> {
    let waiting = verdict.log.waiting.as_ref().map(|prompt| prompt.id.as_str());
    let fields = [("answers", answers(&verdict.log.replies)), ("expect", expectations(view, &verdict.result, waiting))];
    let mut edits = Vec::new();
    for (key, value) in fields {
        let written = test.map().and_then(|map| map.get_key_value(key)).map(|(key, _)| &key.span);
        let span = written.filter(|span| span.line_text().chars().take(span.column - 1).all(|c| c == ' '));
        let span = span.ok_or_else(|| {
            test.span.error(format!("to be blessed, this test needs `{key}:` at the start of a line"))
        })?;
        edits.push((span.line - 1, span.column - 1, yaml::document(&json!({ key: value }))));
    }
    edits.sort();
    for (first, indent, text) in edits.into_iter().rev() {
        let belongs = |line: &String| {
            let depth = line.len() - line.trim_start().len();
            depth > indent || (depth == indent && line.trim_start().starts_with("- "))
        };
        let is_filler = |line: &String| line.trim().is_empty() || line.trim_start().starts_with('#');
        let block = lines[first + 1..].iter().take_while(|line| belongs(line) || is_filler(line));
        let length = block.enumerate().filter(|(_, line)| !is_filler(line)).last().map_or(0, |(index, _)| index + 1);
        lines.splice(first..=first + length, text.lines().map(|line| " ".repeat(indent) + line));
    }
    Ok(())
}
