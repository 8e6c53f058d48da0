//! The report claims only what its games bear out.

use serde_json::{Value, json};

use super::{assert_covers, assert_says, desk, solved};
use crate::modding::kit::trail;

fn verdict<'a>(found: &'a Value, question: &str) -> &'a str {
    let dilemma = found["dilemmas"].as_array().unwrap().iter().find(|dilemma| dilemma["question"] == question);
    dilemma.and_then(|dilemma| dilemma["verdict"].as_str()).unwrap_or_else(|| panic!("no `{question}` in {found}"))
}

#[test]
fn a_question_that_was_hardly_tried_is_not_called_idle() {
    let desk = desk();
    let ask = r#"if dice::chance(0.1) { choose("rare", "Well?", ["a", "b"]); } choose("common", "So?", ["a", "b"]);"#;
    desk.write("rare.yaml", format!("extends: road.yaml\nroute: {{ first: {{ arrive: '{ask}' }} }}"));
    let found = solved(&desk, "rare.yaml", "--games 6000");
    assert_eq!([verdict(&found, "rare"), verdict(&found, "common")], ["too_few_games", "no_effect"]);
    assert_eq!(found["changes_nothing"], json!(["common"]));
}

#[test]
fn a_question_with_an_option_that_was_never_tried_is_not_called_idle() {
    let desk = desk();
    let guess = r#"ask_number("guess", "Which?", 1, 1000);"#;
    desk.write("wide.yaml", format!("extends: road.yaml\nroute: {{ first: {{ arrive: '{guess}' }} }}"));
    assert_eq!(solved(&desk, "wide.yaml", "--games 4000")["changes_nothing"], json!([]));
}

#[test]
fn no_cost_is_given_from_a_few_games() {
    let found = solved(&desk(), "rivers.yaml", "--games 700");
    assert_eq!([&found["test_games"], &found["decisions"]], [&json!(56), &json!([])]);
    assert_eq!(verdict(&found, "river"), "too_few_games");
}

#[test]
fn winning_every_game_is_not_called_certain() {
    let run = trail(&desk(), "solve road.yaml --games 2500");
    run.exits(0).prints("Won 100.0% (95% interval 98.1% to 100.0%) of 200 games");
    assert!(!run.out.contains("at least"), "{}", run.out);
}

#[test]
fn a_strategy_that_lets_companions_die_is_told_as_such() {
    let desk = desk();
    let found = solved(&desk, "fever.yaml", "--games 8000 --answer water=keep");
    assert_eq!(found["deaths"]["wins"], found["wins"]);
    assert_eq!(found["deaths"]["causes"], json!({ "fever": found["wins"], "thirst": found["wins"] }));
    assert!(found["perverse"].to_string().contains("death pays at `fever`"), "{found}");
    let run = trail(&desk, "solve fever.yaml --games 4000");
    run.exits(0).prints("2.00 died in a game that was won").prints("`--aim score`");
    assert!(run.out.contains("At `water`, always \"Share\" kills fewer") || !run.out.contains("thirst"), "{}", run.out);
}

#[test]
fn no_life_is_saved_by_giving_up_or_by_the_leaders_death() {
    let gate = "{ choices: { go: {}, stay: { ending: stayed } } }";
    let fever = "{ cast: { sick: { ask: Who drinks? } }, members: { sick: { dies: fever } } }";
    let desk = desk();
    desk.write(
        "gate.yaml",
        format!(
            "extends: blank
party: {{ size: 2, names: [Ann, Bob], fixed: yes }}
route: {{ home: {{ event: [gate, fever] }}, town: {{ distance: 10 }} }}
endings: {{ stayed: {{ outcome: lost }}, leaderless: {{ outcome: lost, when: '!party::leader().alive' }} }}
events: {{ story: {{ after: [], pick: {{ gate: {gate}, fever: {fever} }} }} }}"
        ),
    );
    let run = trail(&desk, "solve gate.yaml --games 4000");
    run.exits(0).prints("`gate`");
    assert!(!run.out.contains("kills fewer"), "{}", run.out);
}

#[test]
fn aiming_at_the_score_gives_up_some_wins_for_it() {
    let desk = desk();
    let found = solved(&desk, "fever.yaml", "--games 6000 --aim score");
    assert_says(&found, "pick \"Nurse\".");
    assert_says(&found, "pick \"Share\".");
    assert_covers(&found["win_interval"], 0.9);
    assert_eq!([&found["scores"]["lowest"], &found["scores"]["games_at_highest"]], [&json!(300), &found["wins"]]);
    // 300 points nine times in ten, against 200 as often or every time.
    assert_covers(&found["decisions"][0]["interval"], 90.0);
    assert_covers(&found["decisions"][1]["interval"], 70.0);
    trail(&desk, "solve rivers.yaml --aim score").exits(2).complains("no score");
}

#[test]
fn losses_are_told_by_their_causes() {
    let found = solved(&desk(), "rivers.yaml", "--games 5000");
    let (loss, games) = (&found["losses"][0], found["test_games"].as_f64().unwrap());
    assert_eq!([&loss["ending"], &loss["games"]], [&json!("lost"), &found["endings"]["lost"]]);
    let share = |event: &str| loss["last_events"][event].as_f64().unwrap() / games;
    assert!((share("hill") - 0.18).abs() < 0.06 && (share("river") - 0.1).abs() < 0.05, "{loss}");
    assert_eq!([verdict(&found, "river"), verdict(&found, "hill")], ["one_answer"; 2]);
}

#[test]
fn a_dilemma_that_turns_on_the_state_is_told_from_one_that_does_not() {
    let found = solved(&desk(), "cups.yaml --set vars.pea.visible=yes", "--games 4000");
    assert_eq!(verdict(&found, "cup"), "depends_on_state");
    assert_eq!(verdict(&solved(&desk(), "cups.yaml", "--games 4000"), "cup"), "close");
}
