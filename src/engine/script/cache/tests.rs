//! The same games, with the caches and without.

use super::IS_ON;
use crate::engine::script::STACK_SIZE;
use crate::{MemoryFiles, Message, Player, Prompt, PromptKind, Request, Scenario, View};

const MAX_ANSWERS: usize = 150;

/// Answers by a fixed sequence of numbers, and writes down all that it is told and can see.
struct Recorder {
    number: u64,
    answers: usize,
    transcript: Vec<String>,
}

impl Player for Recorder {
    fn tell(&mut self, message: Message, view: View) {
        self.transcript.extend(view.plain(message));
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.transcript.extend([view.state_json(), view.help(prompt)]);
        self.answers += 1;
        self.number = self.number.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let roll = (self.number >> 33) as usize;
        (self.answers < MAX_ANSWERS).then(|| match &prompt.kind {
            // The first option is most often the one that moves on.
            PromptKind::Choice(options) if prompt.id == "turn" && !roll.is_multiple_of(4) => options[0].id.clone(),
            PromptKind::Choice(options) => options[roll % options.len()].id.replace("quit", "help"),
            PromptKind::Number { min, max, .. } => (min + roll as i64 % ((max - min) / 4 + 1)).to_string(),
            _ => format!("Ada{}", "a".repeat(roll % 9)),
        })
    }
}

/// Several games on one loaded scenario, since a cache outlives a game.
fn transcripts(files: &MemoryFiles, scenario: &str, has_caches: bool) -> Vec<String> {
    IS_ON.set(has_caches);
    let scenario = Scenario::from_files(files, &Request::new(scenario)).unwrap();
    let game = |seed| {
        let (result, recorder) = scenario.play(seed, Recorder { number: seed, answers: 0, transcript: Vec::new() });
        result.unwrap();
        recorder.transcript
    };
    stacker::grow(STACK_SIZE, || (1..=3).flat_map(game).collect())
}

#[track_caller]
fn assert_same_games(files: &MemoryFiles, scenario: &str) -> Vec<String> {
    let [with, without] = [true, false].map(|has_caches| transcripts(files, scenario, has_caches));
    assert!(with.len() > 30, "{scenario} was hardly played");
    assert_eq!(with.iter().zip(&without).find(|(one, other)| one != other), None, "{scenario}");
    assert_eq!(with.len(), without.len(), "{scenario}");
    with
}

#[test]
fn shipped_trails_play_the_same_without_caches() {
    for scenario in crate::mods::built_in::scenario_names().filter(|name| name != "blank") {
        assert_same_games(&MemoryFiles::default(), &scenario);
    }
}

#[test]
fn a_helper_that_calls_a_caller_dependent_one_is_not_remembered() {
    let yaml = "extends: blank\nroute: { a: {}, b: { distance: 900 } }\nhelpers: { outer: outer.rhai }\n\
        events: { t: { each: { one: { script: one.rhai }, two: { script: two.rhai } } } }";
    let files = MemoryFiles::from_iter([
        ("m.yaml", yaml),
        ("outer.rhai", r#"import "inner" as inner; fn f() { inner::g() }"#),
        ("inner.rhai", "fn g() { abs(-1) }"),
        ("one.rhai", "say(`<${outer::f()}>`);"),
        ("two.rhai", "fn abs(x) { 2 } say(`<${outer::f()}>`);"),
    ]);
    let said = assert_same_games(&files, "m.yaml");
    assert!(said.contains(&"<1>".into()) && said.contains(&"<2>".into()));
}
