//! `help`, `status`, `map`, `journal` and `save`.

use crate::playing::answerer::Journey;
use crate::playing::driver::{Game, text};
use crate::playing::trails::{
    OUTFIT_1847, SET_OUT, WIN, after_setting_out, edit, for_each_shipped, salt_desk, salt_game,
};
use crate::support::Desk;

const COMMANDS: [&str; 5] = ["help", "status", "map", "journal", "save"];

/// Checks that the line is answered with words and the very same question, and gives the words.
#[track_caller]
fn ask_for(game: &mut Game, line: &str) -> String {
    let before = game.now.ask().clone();
    let after = game.answer(line);
    assert_eq!(after.types(), ["say", "ask"], "`{line}` at {}", before["id"]);
    assert_eq!(*after.ask(), before, "`{line}`");
    after.said()
}

#[test]
fn every_command_works_at_every_question_and_costs_nothing() {
    let desk = salt_desk();
    let journey = Journey::scripted(&desk, "salt-road", 1, &WIN);
    let mut game = salt_game(&desk, &["--no-save"]);
    for (answer, expected) in journey.answers.iter().zip(&journey.batches[1..]) {
        for command in COMMANDS {
            let words = ask_for(&mut game, &format!("/{command}"));
            if !text(&game.now.ask()["id"]).ends_with(".name") {
                assert_eq!(ask_for(&mut game, command), words);
                assert_eq!(ask_for(&mut game, &format!(" {} ", command.to_uppercase())), words);
            }
        }
        assert_eq!(game.answer(answer), expected);
    }
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn the_slash_forms_work_at_every_question_of_every_shipped_scenario() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        let journey = Journey::long(&desk, scenario);
        let mut game = Game::start(&desk, &["play", scenario, "--seed", &journey.seed, "--no-save"]);
        for (answer, expected) in journey.answers.iter().zip(&journey.batches[1..]) {
            for command in COMMANDS {
                ask_for(&mut game, &format!("/{command}"));
            }
            assert_eq!(game.answer(answer), expected);
        }
    });
}

#[test]
fn a_command_needs_its_whole_word() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&SET_OUT);
    for line in ["h", "hel", "stat", "ma", "j", "sav", "helpful"] {
        game.refuses(line);
    }
    assert!(game.refuses("/halp").contains("/help"));
    game.answer("s").asks("store");
}

#[test]
fn an_option_of_the_same_name_wins_but_not_over_the_slash() {
    let desk = salt_desk();
    desk.write(
        "kind.yaml",
        "actions:\n  help: { label: Aid a stranger, script: say(\"You help.\") }\n  \
         chart: { label: Map, script: say(\"You draw.\") }\n",
    );
    let mut game = salt_game(&desk, &["--mod", "kind.yaml"]);
    game.answers(&SET_OUT);
    game.answer("help").says("You help.");
    game.answer("MAP").says("You draw.");
    assert!(ask_for(&mut game, "/help").contains("Walk: go 4 to 6 leagues"));
    assert!(ask_for(&mut game, "/map").contains("Market Cross"));
}

#[test]
fn help_at_a_riddle_costs_no_try_and_a_riddles_answer_may_be_a_command() {
    let desk = salt_desk();
    desk.write(
        "salt-road/scripts/cups.rhai",
        "puzzle::solution([\"map\"]);\nask_text(\"riddle\", \"What has roads but no carts?\") == \"map\"\n",
    );
    edit(&desk, "scenarios/salt-road.yaml", ", data: { cups: 6 }", "");
    let mut game = salt_game(&desk, &[]);
    game.answers(&after_setting_out(&["dice"]));
    ask_for(&mut game, "help");
    ask_for(&mut game, "/map");
    game.answer("map").says("You win a pound.");
}

#[test]
fn help_explains_the_question_at_hand_with_the_real_figures() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &["--set", "rules.toll=7"]);
    game.answers(&after_setting_out(&["dice"]));
    assert!(ask_for(&mut game, "help").contains("A miss tells you which way to go."));
    game.answers(&["3", "walk"]);
    assert!(ask_for(&mut game, "help").contains("The toll is £7.00."));

    let mut game = Game::start(&desk, &["play", "--set", "events.misfortune.chance=37%"]);
    game.answers(&OUTFIT_1847);
    assert!(ask_for(&mut game, "help").contains("37%"));
}

#[test]
fn the_status_map_and_journal_tell_of_this_journey() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&after_setting_out(&["walk", "pay", "pay"]));
    let status = ask_for(&mut game, "status");
    assert!(status.contains("Date: 6 March 1720") && status.contains("Cash: £16.50"), "{status}");
    let map = ask_for(&mut game, "map");
    let row = |name: &str| map.lines().find(|row| row.starts_with(name)).unwrap_or_else(|| panic!("{map}"));
    assert!(row("Saltpans").contains("passed") && row("Crossroads").contains("you are here"), "{map}");
    assert!(row("Moor").contains("boggy") && row("Bridge").contains("store"), "{map}");
    let journal = ask_for(&mut game, "journal");
    assert!(journal.contains("2 March 1720: Paid a toll.") && journal.contains("6 March 1720: Reached"), "{journal}");
}

#[test]
fn save_says_whether_the_game_is_saved() {
    let desk = salt_desk();
    assert!(ask_for(&mut salt_game(&desk, &["--save", "mine"]), "/save").contains("trail resume mine"));
    assert!(ask_for(&mut salt_game(&desk, &["--no-save"]), "/save").contains("not saved"));
}
