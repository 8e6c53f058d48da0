//! `trail new --route` and `--quiz`, on files in the shapes that people keep them.

mod columns;
mod doubts;
mod question_banks;
mod reading_again;
mod samples;
mod stop_lists;

use serde_yaml::Value;

use crate::modding::kit::shown;
use crate::support::{Desk, Run, repository};

/// A desk that holds these files of `fixtures/`, each under its own name.
fn desk_with(samples: &[&str]) -> Desk {
    let desk = Desk::new();
    for sample in samples {
        let path = repository().join("tests/spreadsheets/fixtures").join(sample);
        desk.write(file_name(sample), std::fs::read(path).unwrap());
    }
    desk
}

fn file_name(sample: &str) -> &str {
    sample.rsplit('/').next().unwrap()
}

/// The columns of what it prints are lined up with spaces.
#[track_caller]
fn assert_says(run: &Run, words: &str) {
    let said = [&*run.out, &run.err].concat().split_whitespace().collect::<Vec<_>>().join(" ");
    for part in words.split(" ... ") {
        assert!(said.contains(part), "no `{part}` in:\n{}{}", run.out, run.err);
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value:?} is no text")).to_owned()
}

/// The stops of the mod `m`, as in `Franklin 0, Cow Creek 48 (3 ft)`.
fn route_of(desk: &Desk) -> String {
    let described = |stop: &Value| {
        let depth = stop["data"]["depth"].as_f64().map_or(String::new(), |depth| format!(" ({depth} ft)"));
        format!("{} {}{depth}", text_of(&stop["name"]), stop["distance"].as_i64().unwrap())
    };
    shown(desk, "m")["route"].as_mapping().unwrap().values().map(described).collect::<Vec<_>>().join(", ")
}

/// The questions of the mod `m`, each as in `How many? = 2, not 3 or 1`.
fn questions_of(desk: &Desk) -> Vec<String> {
    let listed = |value: &Value| match value.as_sequence() {
        Some(list) => list.iter().map(text_of).collect::<Vec<_>>().join(" or "),
        None => text_of(value),
    };
    let described = |question: &Value| {
        let parts = [("", "ask"), (" = ", "answer"), (", not ", "wrong"), (", of ", "in_order"), (". Why: ", "why")];
        parts.iter().filter_map(|(joint, key)| Some(format!("{joint}{}", listed(question.get(key)?)))).collect()
    };
    let file: Value = serde_yaml::from_str(&desk.read("m/scenarios/m/questions.yaml")).unwrap();
    file["puzzles"]["quiz"]["texts"]["questions"].as_mapping().unwrap().values().map(described).collect()
}
