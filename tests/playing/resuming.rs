//! A journey goes on exactly as if it had never stopped.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::playing::answerer::Journey;
use crate::playing::driver::{Game, typed};
use crate::playing::trails::{
    STARVE, WIN, after_setting_out, for_each_shipped, salt_desk, salt_game, salt_save, save_path,
};
use crate::support::{Desk, TRAIL};

/// Plays the journey again with a new process every so many answers, leaving by turns politely and by `kill -9`.
fn assert_survives_stops(desk: &Desk, scenario: &str, journey: &Journey, every: usize) {
    let mut game = Game::start(desk, &["play", scenario, "--seed", &journey.seed]);
    for (index, answer) in journey.answers.iter().enumerate() {
        if index % every == 0 {
            if index % 2 == 0 {
                game.stop().exits(0);
            } else {
                game.kill();
            }
            game = Game::start(desk, &["resume"]);
            assert!(!game.now.types().contains(&"event"), "an event was sent again: {:#?}", game.now);
            assert!(!game.now.said().contains("since this was saved"), "{}", game.now.said());
        }
        let place = format!("answer {index} of seed {}", journey.seed);
        assert_eq!(game.now.ask(), journey.batches[index].ask(), "{place}");
        assert_eq!(game.answer(answer).without_asides(), journey.batches[index + 1].without_asides(), "{place}");
    }
    game.stop().exits(0);
    assert_eq!(desk.read("results.txt").matches("Seed: ").count(), 1);
    desk.run(&["resume"]).exits(2);
}

#[test]
#[ignore = "thousands of processes; .ci/run runs it"]
fn every_shipped_scenario_can_be_stopped_at_every_question() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        assert_survives_stops(&desk, scenario, &Journey::long(&desk, scenario), 1);
    });
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn a_careful_journey_can_be_stopped_all_along_its_trail() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        assert_survives_stops(&desk, scenario, &Journey::careful(&desk, scenario), 9);
    });
}

#[test]
fn a_store_a_puzzle_a_fork_a_repeated_action_and_an_epitaph_can_all_be_stopped() {
    for (seed, answers) in [(1, &WIN[..]), (2, &[&STARVE[..], &["Farewell"]].concat())] {
        let desk = salt_desk();
        let journey = Journey::scripted(&desk, "salt-road", seed, answers);
        assert_survives_stops(&desk, "salt-road", &journey, 1);
    }
}

#[test]
fn a_kill_in_the_middle_of_a_puzzle_keeps_the_secret_and_gives_no_try_back() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&WIN[..12]);
    game.kill();
    desk.run(&["resume", "--plain"]).exits(0).prints("Higher.").prints("Try 3: which cup?");
    Game::start(&desk, &["resume"]).answer("3").says("You win a pound.");
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    let journey = Journey::scripted(&salt_desk(), "salt-road", 1, &WIN);
    for questions in 1..=12 {
        let desk = salt_desk();
        let mut child = desk.command(TRAIL).args(["play", "salt-road", "--seed", "1", "--json"]).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed(&WIN[..WIN.len() - 1]).as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.by_ref().filter(|line| line.contains("\"ask\"")).nth(questions).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        let mut game = Game::start(&desk, &["resume"]);
        let reached = journey.batches.iter().position(|batch| batch.last() == game.now.ask()).unwrap();
        assert_eq!(game.answers(&WIN[reached..]).end(), journey.ending());
    }
}

#[test]
fn the_journal_and_a_name_that_looks_like_a_command_survive() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    let journal = game.answers(&[&["Map"], &WIN[1..16], &["journal"]].concat()).said();
    assert!(journal.contains("Map and Wat set out"), "{journal}");
    game.kill();
    assert_eq!(Game::start(&desk, &["resume"]).answer("journal").said(), journal);
}

#[test]
fn a_save_resumes_from_any_folder_with_its_mods_and_settings() {
    let desk = salt_desk();
    desk.write("mods/dear.yaml", "rules: { toll: 9 }\n");
    // A scenario of the same name where the game is resumed must not be taken for the saved one.
    desk.write("elsewhere/scenarios/salt-road.yaml", "extends: oregon-1847\n");
    let ask = salt_save(&desk, &["--mod", "mods/dear.yaml", "--set", "rules.longest_rest=8"], &WIN[..14]);
    let mut game =
        Game::of(desk.command(TRAIL).args(["resume", "--json"]).current_dir(desk.folder().join("elsewhere")));
    assert_eq!(*game.now.ask(), ask);
    game.answer("help").says("£9.00");
    assert_eq!(game.answers(&["pay", "pay", "rest"]).ask()["max"], 8);
}

#[test]
fn a_built_in_trail_resumes_after_the_folder_that_it_began_in_is_gone() {
    let desk = Desk::new();
    let gone = desk.folder().join("gone");
    fs::create_dir(&gone).unwrap();
    let mut game = Game::of(desk.command(TRAIL).args(["play", "--json"]).current_dir(&gone));
    let ask = game.answer("Ada").ask().clone();
    game.stop();
    fs::remove_dir(gone).unwrap();
    assert_eq!(*Game::start(&desk, &["resume"]).now.ask(), ask);
}

#[test]
fn a_journey_of_two_thousand_turns_has_a_small_save() {
    let desk = salt_desk();
    let script = "vars.tolls += 1; if vars.tolls % 500 != 0 { game::again() }";
    desk.write("idle.yaml", format!("actions:\n  idle:\n    script: {script}\n"));
    let size_of = |name| fs::metadata(save_path(&desk, name)).unwrap().len();
    // Most of a save is the rules that it carries.
    salt_save(&desk, &["--mod", "idle.yaml", "--save", "fresh"], &after_setting_out(&[]));
    salt_save(&desk, &["--mod", "idle.yaml"], &after_setting_out(&["idle"; 4]));
    assert!(size_of("salt-road") < size_of("fresh") + 1000);
    assert_eq!(Game::start(&desk, &["resume", "salt-road"]).now.state()["vars"]["tolls"], 2000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_mod_in_a_folder_whose_name_is_not_utf_8_resumes_from_elsewhere() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    desk.write("class/mine.yaml", "extends: oregon-1847\nstart: { script: null }\n");
    let folder = desk.folder().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    fs::rename(desk.folder().join("class"), &folder).unwrap();
    let mut play = desk.command(TRAIL);
    play.args(["play", "mine.yaml", "--results", "mine.txt"]).current_dir(&folder);
    crate::support::Run::of(&mut play, "Nell\n\n\n\n\n").exits(0);
    desk.feed(&["resume"], "quit\n").exits(0).prints("Leader: Nell");
    assert!(fs::read_to_string(folder.join("mine.txt")).unwrap().contains("Leader: Nell"));
}
