use std::cell::RefCell;

use serde_json::{Value as Json, json};

use crate::studio::tests::{ask, started, with_text};
use crate::studio::{Workspace, call};

const HILLS: &str = include_str!("../../../web/tests/studio/hills.yaml");

fn story(workspace: &mut Workspace, request: Json) -> Json {
    ask(workspace, json!({ "story": request }))
}

fn all(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().unwrap().iter()
}

fn scene_keys(graph: &Json) -> Vec<&str> {
    let diagrams = all(&graph["sections"]).flat_map(|section| all(&section["diagrams"]));
    let mut keys: Vec<&str> =
        diagrams.flat_map(|one| all(&one["nodes"])).filter_map(|node| node["key"].as_str()).collect();
    keys.sort_unstable();
    keys
}

#[test]
fn every_scene_is_drawn_exactly_once() {
    let chain: String = (0..40)
        .map(|n| format!("      e{n}: {{ choices: {{ onward: {{ goto: e{} }}, halt: {{}} }} }}\n", (n + 1) % 40))
        .collect();
    let circle = with_text(&HILLS.replace("      ghost:\n", &format!("{chain}      ghost:\n")));
    for mut workspace in [with_text(HILLS), circle, started(None, false), started(Some("oregon-1852"), false)] {
        let graph = story(&mut workspace, json!({ "job": "graph" }));
        let scenes = workspace.scenario().unwrap().content().spec.placed_scenes();
        let mut expected: Vec<String> = scenes.iter().map(|scene| format!("scene {}", scene.path)).collect();
        expected.sort();
        assert_eq!(scene_keys(&graph), expected);
    }
}

#[test]
fn a_consequence_is_drawn_with_its_cause_and_each_box_has_its_line() {
    let graph = story(&mut with_text(HILLS), json!({ "job": "graph" }));
    let causes: Json = all(&graph["sections"]).map(|section| section["cause"].clone()).collect();
    assert_eq!(causes, json!(["stop", "script"]));
    let river = &graph["sections"][0]["diagrams"][0];
    let later = all(&river["edges"]).find(|edge| edge["is_later"] == true).unwrap();
    let [from, to] = ["from", "to"].map(|end| &river["nodes"][later[end].as_u64().unwrap() as usize]);
    assert_eq!([&from["key"], &from["place"]["line"]], [&json!("scene river.wait"), &json!(20)]);
    assert_eq!([&to["key"], &to["place"]["line"]], [&json!("scene thanks"), &json!(21)]);
    assert_eq!(from["effects"], json!([{ "kind": "days", "amount": 2 }]));
}

#[test]
fn the_odds_count_games_and_leave_out_what_is_never_reached() {
    let odds = story(&mut with_text(HILLS), json!({ "job": "odds", "player": { "kind": "explorer" }, "games": 400 }));
    let games = |key: &str| odds["reached"][key].as_u64().unwrap_or(0);
    assert_eq!([games("stop home"), games("action walk"), games("way home ford") + games("way home bridge")], [400; 3]);
    assert_eq!(games("scene river.swim") + games("scene river.wait"), games("stop ford"));
    assert_eq!([games("scene river.ferry"), games("scene ghost")], [0; 2]);
    assert_eq!([games("stop town"), odds["wins"].as_u64().unwrap()], [400 - games("ending drowned"); 2]);
    // Half take the ford, half of those swim, and 60% of those drown.
    assert!((40..=80).contains(&games("ending drowned")), "{odds}");
}

#[test]
fn the_explorer_travels_as_the_bot_does_and_takes_every_branch() {
    let bot = r#"bots: { dry: { script: 'fn turn() { "walk" } fn fork() { "bridge" }' } }"#;
    let mut workspace =
        with_text(&(HILLS.replace("actions:\n", "actions:\n  nap: { script: date::advance(1) }\n") + bot));
    let mut reaches = |player: Json, keys: [&str; 2]| {
        let odds = story(&mut workspace, json!({ "job": "odds", "player": player, "games": 50 }));
        keys.map(|key| odds["reached"].get(key).is_some())
    };
    let keys = ["scene river.swim", "action nap"];
    assert_eq!(reaches(json!({ "kind": "bot", "name": "dry" }), keys), [false, false]);
    assert_eq!(reaches(json!({ "kind": "explorer" }), keys), [true, false]);
    assert_eq!(reaches(json!({ "kind": "bot", "name": "random" }), keys), [true, true]);
}

#[test]
fn the_strategy_so_far_can_be_played_without_the_solver() {
    let mut workspace = with_text(HILLS);
    let states = RefCell::new(Vec::new());
    let request = json!({ "story": { "job": "solve", "aim": "win" } }).to_string();
    let solved = call(&mut workspace, request.as_bytes(), &|state| states.borrow_mut().push(state)).unwrap();
    assert_eq!(solved["report"]["win_rate"], 1.0);
    let states = states.into_inner();
    let done: Vec<f64> = states.iter().map(|state| state["done"].as_f64().unwrap()).collect();
    let last_but_few = done[done.len() - 3];
    assert!(done.is_sorted() && last_but_few > 0.9 && done[done.len() - 1] <= 1.0, "{done:?}");
    let file = states.iter().rev().find_map(|state| state["bot_file"].as_str()).unwrap();
    let player = json!({ "kind": "solved", "file": file });
    assert_eq!(story(&mut workspace, json!({ "job": "odds", "player": player, "games": 50 }))["wins"], 50);
}

#[test]
fn a_played_game_becomes_a_test_that_notices_an_edit_and_can_be_updated() {
    let mut workspace = with_text(HILLS);
    let write = |workspace: &mut Workspace, changes: Json| {
        ask(workspace, json!({ "sync": { "entry": "t.yaml", "changes": changes } }))
    };
    let failures =
        |workspace: &mut Workspace| story(workspace, json!({ "job": "test" }))[0]["tests"][0]["failures"].clone();
    let record = |answers: Json| json!({ "job": "record", "name": "Día: 1", "seed": "7", "answers": answers, "ending": "arrived" });
    assert_eq!(story(&mut workspace, json!({ "job": "test" })), json!([]));
    assert_eq!(story(&mut workspace, record(json!(["walk", "ford", "ferry", "walk"]))), Json::Null);
    let first = story(&mut workspace, record(json!(["walk", "ford", "wait", "walk"])));
    write(&mut workspace, json!([first]));
    assert_ne!(story(&mut workspace, record(json!(["walk", "ford", "wait", "walk"])))[0], first[0]);
    assert_eq!(failures(&mut workspace), json!([]));
    write(&mut workspace, json!([["t.yaml", HILLS.replace("days: 2", "days: 3")]]));
    assert_eq!(failures(&mut workspace)[0]["file"], first[0]);
    let changes = story(&mut workspace, json!({ "job": "bless" }));
    write(&mut workspace, changes);
    assert_eq!(failures(&mut workspace), json!([]));
}
