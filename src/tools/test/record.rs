//! Writing a game that was played as a test.

use serde_json::{Value as Json, json};

use super::given::shared_fields;
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::{SETTING, Source, Span};
use crate::engine::game::{Conclusion, Reply, View};
use crate::engine::scenario::format::FORMAT;
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{Entries, Id, Node, NodeKind};
use crate::engine::scenario::{Request, setting};
use crate::tools::yaml_writer::{self};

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
            let node = yaml_writer::read_back(&yaml_writer::inline(written));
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

/// A test that plays these answers again, and expects what they came to.
pub fn test(seed: u64, replies: &[Reply], expect: Json) -> Json {
    json!({ "recorded": true, "seed": seed, "answers": answers(replies), "expect": expect })
}

/// A file of one test. The request names its scenario and mods as they are found from that file.
pub fn file_text(request: &Request, name: &str, test: Json) -> String {
    let mut file = json!({ "format": FORMAT, "scenario": request.scenario });
    if !request.mods.is_empty() {
        file["mods"] = json!(request.mods);
    }
    let mut text = yaml_writer::document(&file);
    if !request.settings.is_empty() {
        text += "set:\n";
        yaml_writer::block(&settings(&request.settings), 1, &|_| String::new(), &mut text);
    }
    text + "tests:\n"
        + yaml_writer::document(&json!({ name: test }))
            .lines()
            .map(|line| format!("  {line}\n"))
            .collect::<String>()
            .as_str()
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
