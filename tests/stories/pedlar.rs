//! One small story, through JSON play and each of an author's tools.

use serde_json::json;

use super::desk;
use crate::modding::kit::{answer, assert_sound, figures, trail};
use crate::playing::driver::{Game, option_ids};
use crate::support::Desk;

fn at_the_bridge(desk: &Desk, more: &[&str]) -> Game {
    let mut game = Game::start(desk, &[&["play", "pedlar.yaml", "--seed", "1", "--no-save"], more].concat());
    game.answer("walk").asks("pedlar");
    game
}

#[test]
fn it_checks_without_a_warning() {
    assert_sound(&desk(), "pedlar.yaml");
}

#[test]
fn a_locked_choice_is_apart_from_the_options_and_is_refused_with_its_reason() {
    let mut game = at_the_bridge(&desk(), &[]);
    assert_eq!(option_ids(game.now.ask()), ["push", "pass"]);
    let locked = json!([{ "id": "haul", "label": "Haul it up", "number": 1, "why": "You need 1 rope." }]);
    assert_eq!(game.now.ask()["locked"], locked);
    for line in ["haul", "1", "Haul it up", "ha"] {
        assert_eq!(game.refuses(line), "You need 1 rope.");
    }
}

#[test]
fn needs_spend_nothing() {
    let desk = desk();
    let mut game = at_the_bridge(&desk, &["--set", "items.rope.start=1"]);
    let state = game.answer("haul").state();
    assert_eq!([&state["items"]["rope"], &state["cash_cents"]], [1, 1500]);
}

#[test]
fn a_consequence_counts_stops_and_not_rests() {
    let desk = desk();
    let mut game = at_the_bridge(&desk, &[]);
    game.answer("help").says("What may happen: saved (70%) or lost (30%).");
    assert_eq!(game.answer("push").says("It rolls back").state()["vars"]["goodwill"], 1);
    assert_eq!(game.answers(&["rest", "walk", "rest", "rest"]).state()["cash_cents"], 1000);
    assert_eq!(game.answer("walk").says("waiting with a purse").state()["cash_cents"], 3000);
    assert_eq!(game.answer("walk").end()["ending"], "home");
}

#[test]
fn a_stops_event_comes_before_the_endings() {
    let desk = desk();
    let mut game = at_the_bridge(&desk, &[]);
    assert_eq!(game.answers(&["pass", "walk", "walk", "walk"]).says("has heard").end()["ending"], "shunned");
}

#[test]
fn a_mod_adds_changes_and_removes_one_choice() {
    let desk = desk();
    let choices = "{ haul: null, pass: { label: Whistle }, sing: { $before: push } }";
    desk.write("m.yaml", format!("events: {{ story: {{ pick: {{ pedlar: {{ choices: {choices} }} }} }} }}"));
    let game = at_the_bridge(&desk, &["--mod", "m.yaml"]);
    assert_eq!(option_ids(game.now.ask()), ["sing", "push", "pass"]);
    assert_eq!(game.now.ask()["options"][2]["label"], "Whistle");
}

#[test]
fn simulation_reports_choices_and_outcomes_never_reached() {
    let arguments = "pedlar.yaml --games 50 --set events.story.pick.pedlar.choices.push.outcomes.saved.chance=0%";
    let unreached =
        json!({ "events": ["thanks"], "options": ["pedlar: haul"], "outcomes": ["pedlar.push.saved"], "endings": [] });
    assert_eq!(figures(&desk(), arguments)["never_reached"], unreached);
}

#[test]
fn coverage_knows_the_choices_of_an_event_that_never_ran() {
    let desk = desk();
    desk.write("t.yaml", "scenario: pedlar.yaml\ntests: { t: { event: thanks, expect: { cash: 30 } } }");
    trail(&desk, "test t.yaml --coverage").exits(0).prints("option pedlar: push").prints("outcome pedlar.push.lost");
}

#[test]
fn try_takes_a_stop_and_what_was_chosen_before() {
    answer(&desk(), "try pedlar.yaml bridge", "pass\n")
        .exits(0)
        .prints("A pedlar's cart")
        .prints("Travelled: 10 miles");
    desk().run(&["try", "pedlar.yaml", "town", "--given", "{ chose: pedlar.pass }"]).exits(0).prints("has heard");
}

#[test]
fn try_deals_the_people_that_an_event_calls_for() {
    answer(&desk(), "try caravan.yaml burial", "").exits(0).prints("digs a grave for");
}

#[test]
fn a_test_that_misspells_a_path_or_an_outcome_is_told_so() {
    let desk = desk();
    let tests = [
        ("given: { chose: pedlar.pas }, event: gossip", "did you mean `pedlar.pass`?"),
        ("event: pedlar, answers: [push], rolls: { pedlar.push: savd }", "did you mean `saved`?"),
    ];
    for (test, hint) in tests {
        desk.write("t.yaml", format!("scenario: pedlar.yaml\ntests: {{ t: {{ {test}, expect: {{ days: 1 }} }} }}"));
        trail(&desk, "test t.yaml").exits(1).complains(hint);
    }
}

#[test]
fn a_fault_in_a_consequence_is_shrunk_to_a_test_that_fails_alone() {
    let desk = desk();
    desk.write(
        "m.yaml",
        "extends: caravan.yaml\nevents: { story: { pick: { cough: { says: '${1 / (swimmer.health - 2)}' } } } }",
    );
    trail(&desk, "simulate m.yaml --games 100").exits(1).complains("trail test faults");
    assert!(desk.read("faults/m-1.yaml").contains("given:"), "{}", desk.read("faults/m-1.yaml"));
    trail(&desk, "test faults").exits(1).complains("divides by zero");
}
