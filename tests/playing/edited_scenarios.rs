//! Resuming after the scenario has changed.

use std::fs;

use crate::playing::driver::{Game, option_ids};
use crate::playing::trails::{WIN, after_setting_out, edit, salt_desk, salt_save, save_path, snapshot};
use crate::support::Desk;

const YAML: &str = "scenarios/salt-road.yaml";

/// Resumes, and checks that the game tells of the edit and keeps the old file.
#[track_caller]
fn resume_edited(desk: &Desk) -> Game {
    let old = fs::read(save_path(desk, "salt-road")).unwrap();
    let game = Game::start(desk, &["resume"]);
    game.now.says("has changed");
    let kept = snapshot(&desk.home());
    assert!(kept.iter().any(|(path, bytes)| *bytes == old && *path != save_path(desk, "salt-road")));
    game
}

#[test]
fn new_variables_and_items_take_their_defaults_in_the_middle_of_a_puzzle() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    edit(&desk, YAML, "  sights:", "  mood: { start: 7, visible: yes }\n  sights:");
    edit(&desk, YAML, "    blisters:", "    hats: { start: 2, visible: yes }\n    blisters:");
    edit(&desk, YAML, "  bread: { unit", "  rope: { start: 3 }\n  bread: { unit");
    let mut game = resume_edited(&desk);
    assert_eq!(game.now.ask()["text"], "Try 2: which cup?");
    let state = game.now.state();
    assert_eq!([&state["vars"]["mood"], &state["items"]["rope"], &state["items"]["bread"]], [7, 3, 33]);
    assert!(state["party"][1].to_string().contains("\"hats\":2"), "{state}");
    assert_eq!(game.answers(&WIN[11..]).end()["ending"], "arrived");
}

#[test]
fn an_edit_is_told_of_once() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    edit(&desk, "scripts/cups.rhai", "Higher.", "Go up.");
    let game = resume_edited(&desk);
    game.now.says("cups.rhai");
    game.stop();
    assert!(!Game::start(&desk, &["resume"]).now.said().contains("changed"));
}

#[test]
fn an_inserted_option_never_turns_an_old_answer_into_another() {
    for answer in ["3", "d", "dice"] {
        let desk = salt_desk();
        let ask = salt_save(&desk, &[], &after_setting_out(&[answer, "1"]));
        edit(&desk, YAML, "  dice:", "  dice-alone: { label: Dice, script: game::end(\"quit\") }\n  dice:");
        assert_eq!(*resume_edited(&desk).now.ask(), ask, "{answer}");
    }
}

/// Checks that the puzzle is played out as it began, and that the edit takes over at the next turn.
#[track_caller]
fn finish_the_turn_as_it_began(desk: &Desk) -> Game {
    let mut game = Game::start(desk, &["resume"]);
    assert_eq!(game.now.says("the rules that it had").ask()["text"], "Try 2: which cup?");
    let rest = WIN[11..].iter().take_while(|answer| answer.parse::<u8>().is_ok());
    game.answers(&rest.collect::<Vec<_>>()).says("goes on by the edited rules").asks("turn");
    game
}

#[test]
fn a_removed_option_is_played_out_even_if_another_begins_with_its_name() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    edit(&desk, YAML, "  dice:", "  dice-game:");
    assert!(option_ids(finish_the_turn_as_it_began(&desk).now.ask()).contains(&"dice-game"));
}

#[test]
fn an_old_answer_is_never_given_to_a_new_question() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    edit(&desk, "scripts/cups.rhai", "for attempt", "ask_number(\"stake\", \"Your stake?\", 1, 6);\nfor attempt");
    edit(&desk, "scripts/cups.rhai", "[secret]", "[1, secret]");
    finish_the_turn_as_it_began(&desk).answer("dice").asks("stake");
}

#[test]
fn a_stop_inserted_ahead_is_reached_and_one_behind_is_not() {
    for (distance, next) in [(19, "inn"), (3, "crossroads")] {
        let desk = salt_desk();
        let ask = salt_save(&desk, &[], &after_setting_out(&["walk", "pay"]));
        edit(&desk, YAML, "  crossroads:", &format!("  inn: {{ distance: {distance} }}\n  crossroads:"));
        let mut game = resume_edited(&desk);
        assert_eq!(game.now.asks("keeper").state()["distance"], ask["state"]["distance"]);
        let state = game.answer("pay").asks("turn").state();
        assert_eq!(state["at"], next);
        assert_eq!(state["distance"], if next == "inn" { 19 } else { 20 });
    }
}

#[test]
fn what_the_scenario_no_longer_has_is_named() {
    let desk = salt_desk();
    desk.write("rope.yaml", "items: { rope: { start: 3 } }\n");
    salt_save(&desk, &["--mod", "rope.yaml"], &WIN[..11]);
    desk.write("rope.yaml", "title: No Rope\n");
    resume_edited(&desk).now.says("`rope`").asks("cup");
}

#[test]
fn a_file_saved_again_with_other_line_endings_is_no_edit() {
    let desk = salt_desk();
    let ask = salt_save(&desk, &[], &WIN[..11]);
    for file in [YAML, "scripts/cups.rhai"].map(|file| format!("salt-road/{file}")) {
        desk.write(&file, format!("\u{feff}{}", desk.read(&file).lines().collect::<Vec<_>>().join("\r\n") + "\r\n"));
    }
    let game = Game::start(&desk, &["resume"]);
    assert_eq!(*game.now.ask(), ask);
    assert!(!game.now.said().contains("changed"), "{}", game.now.said());
}

#[test]
fn a_stop_inserted_past_a_fork_leaves_the_party_on_the_way_that_it_chose() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..18]);
    edit(&desk, YAML, "moor: 10, bridge: 15", "moor: 10, inn: 12");
    edit(&desk, YAML, "  bridge: {", "  inn: { next: { bridge: 3 } }\n  bridge: {");
    assert_eq!(resume_edited(&desk).answer("pay").asks("turn").state()["at"], "inn");
}

#[test]
fn a_shortened_leg_never_takes_the_party_through_a_fork_unasked() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..15]);
    edit(&desk, YAML, "distance: 20", "distance: 8");
    // With no rules of its own to finish the turn by, it is fitted to the new ones at once.
    let path = save_path(&desk, "salt-road");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"rules\":", "\"unread\":")).unwrap();
    let mut game = resume_edited(&desk);
    while game.now.ask()["id"] != "fork.crossroads" {
        assert_eq!(game.now.state()["at"], "crossroads");
        game.answer("1");
    }
}

#[test]
fn a_stop_inserted_on_the_way_home_is_reached() {
    let desk = salt_desk();
    edit(&desk, YAML, "    next: { moor: 10, bridge: 15 }\n", "    turn_back: yes\n");
    let yaml = desk.read(&format!("salt-road/{YAML}"));
    edit(&desk, YAML, &yaml[yaml.find("  moor: {").unwrap()..yaml.find("\nactions:").unwrap()], "");
    salt_save(&desk, &[], &WIN[..17]);
    edit(&desk, YAML, "  crossroads:", "  inn: { distance: 3 }\n  crossroads:");
    let state = resume_edited(&desk).answer("pay").asks("turn").state().clone();
    assert!(state["at"] == "inn" && state["distance"] == 37, "{state}");
}
