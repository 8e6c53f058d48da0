//! `trail solve`, on small trails whose best play can be worked out by hand. Each fixture says what that is.

mod claims;
mod command;
mod reports;
mod strategies;

use serde_json::Value;

use crate::modding::kit::{figures, trail};
use crate::support::{Desk, repository};

/// A desk that holds all the fixtures.
fn desk() -> Desk {
    let desk = Desk::new();
    for entry in repository().join("tests/solving/fixtures").read_dir().unwrap() {
        let path = entry.unwrap().path();
        desk.write(path.file_name().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
    }
    desk
}

/// What `trail solve --json` prints for a scenario. The bot that it saves must play the very same test games.
#[track_caller]
fn solved(desk: &Desk, scenario: &str, options: &str) -> Value {
    let run = trail(desk, &format!("solve {scenario} {options} --json -o bot.yaml"));
    let found: Value = serde_json::from_str(&run.exits(0).out).unwrap();
    let test = format!("--games {} --seed {}", found["test_games"], found["seed"]);
    let played = figures(desk, &format!("{scenario} --mod bot.yaml --bot solved {test}"));
    let bot = desk.read("bot.yaml");
    assert_eq!([&played["wins"], &played["answers"]], [&found["wins"], &found["answers"]], "{bot}");
    for (ending, count) in found["endings"].as_object().unwrap() {
        assert_eq!(played["endings"][ending], *count, "{ending}\n{bot}");
    }
    found
}

/// The true value lies within the interval, or within half as much again, so that a sound change to the search
/// does not fail one test in twenty.
#[track_caller]
fn assert_covers(interval: &Value, truth: f64) {
    let [low, high] = [0, 1].map(|end| interval[end].as_f64().unwrap());
    let slack = (high - low) / 4.0;
    assert!((low - slack..=high + slack).contains(&truth), "{truth} is not in {interval}");
}

#[track_caller]
fn assert_says(found: &Value, words: &str) {
    let sentences = found["strategy"].as_array().unwrap();
    assert!(
        sentences.iter().any(|sentence| sentence.as_str().unwrap().contains(words)),
        "no `{words}` in {sentences:#?}"
    );
}
