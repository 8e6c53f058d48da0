//! `/note`, `trail diary`, and what is said after an ending.

use std::fs;

use crate::playing::driver::{Game, typed};
use crate::playing::format_2::pedlar_desk;
use crate::playing::trails::{SET_OUT, WIN, copy_folder, edit, fixture, salt_desk, salt_game, salt_save, save_path};
use crate::support::Desk;

pub const HELP_THE_PEDLAR: [&str; 6] = ["walk", "push", "walk", "road", "walk", "walk"];
pub const DROWN: [&str; 5] = ["walk", "pass", "chase", "walk", "wade"];

fn play(desk: &Desk, flags: &[&str], answers: &[&str]) -> String {
    let run = desk.feed(&[&["play", "pedlar.yaml", "--seed", "1"], flags].concat(), typed(answers));
    run.exits(0).out.clone()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{text}")).1;
    }
}

#[test]
fn a_note_is_taken_at_every_kind_of_question_and_changes_nothing() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    for (index, answer) in WIN.iter().enumerate() {
        let ask = game.now.ask().clone();
        assert_eq!(*game.answer(format!("/Note  Before ANSWER {index}.")).says("Noted").ask(), ask);
        game.answer(answer);
    }
    assert_eq!(game.now.end()["score"], 386);
    let notes: Vec<String> = (0..WIN.len()).map(|index| format!("My note: Before ANSWER {index}.")).collect();
    assert_in_order(&desk.run(&["diary"]).out, &notes.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_note_that_cannot_be_kept_is_refused_with_the_reason() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answer("help").says("type /note and your own words");
    assert!(game.refuses("/note ").contains("same line"));
    assert!(game.refuses(format!("/note {}", "a".repeat(1000))).contains("too long"));
    assert!(game.refuses(b"/note caf\xe9").contains("not kept"));
    assert_eq!(game.answer("note well").state()["party"][0]["name"], "note well");
    assert!(!desk.run(&["diary"]).exits(0).out.contains("My note"));
    salt_game(&desk, &["--no-save"]).answer("/note Lost.").says("will not be kept");
}

#[test]
fn a_diary_tells_the_journey_in_order_and_outlives_its_ending_and_its_scenario() {
    let desk = pedlar_desk();
    play(&desk, &[], &["walk", "/note We cannot stop.", "pass"]);
    desk.feed(&["resume"], "chase\nwalk\nwade\n").prints("To read it: trail diary pedlar");
    fs::remove_file(desk.folder().join("pedlar.yaml")).unwrap();
    let expected = [
        "The Pedlar\nThe diary of Ada\nMay 1, 1850 to May 3, 1850. The journey was lost.",
        "Ada: alive\n  Ben: died of drowning",
        "Goodwill: 0",
        "Farm, 0 miles\n  Bridge, 10 miles\n  Mill, 20 miles\n",
        "May 2, 1850\n    Reached Bridge.\n    A pedlar's cart",
        "My note: We cannot stop.\n    What do you do? > Walk on\n    A dog",
        "May 3, 1850",
        "> Take the short cut",
        "You have no heart to go on.",
        "Seed 1. This diary holds all 5 ",
    ];
    assert_in_order(&desk.run(&["diary"]).exits(0).out, &expected);
    desk.run(&["list"]).prints("pedlar.1");
}

#[test]
fn the_diary_of_an_open_journey_goes_up_to_its_question_and_leaves_its_save_alone() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&WIN[..15]);
    edit(&desk, "scripts/cups.rhai", "Higher.", "Go up.");
    let before = fs::read(save_path(&desk, "salt-road")).unwrap();
    let run = desk.run(&["diary", "salt-road"]);
    assert_in_order(
        &run.exits(0).out,
        &["not finished", "Tolls paid: 1", "On the way to the Crossroads", "Paid a toll"],
    );
    assert_eq!(fs::read(save_path(&desk, "salt-road")).unwrap(), before);
}

#[test]
fn journeys_of_one_name_each_keep_their_diary() {
    let desk = pedlar_desk();
    desk.run(&["diary"]).exits(2).complains("no diary yet");
    play(&desk, &["--save", "my trip"], &HELP_THE_PEDLAR);
    // Some file systems cannot tell apart files made within a second.
    let first = fs::File::options().write(true).open(desk.home().join("diaries/my%20trip.1.json")).unwrap();
    first.set_modified(std::time::UNIX_EPOCH).unwrap();
    play(&desk, &["--save", "my trip"], &DROWN);
    desk.run(&["diary", "my trip"]).prints("was lost");
    desk.run(&["diary", "my trip.1"]).prints("was won");
    desk.run(&["diary", "my trap"]).exits(2).complains("my trip");
    fs::write(desk.home().join("diaries/my%20trip.1.json"), "{").unwrap();
    desk.run(&["diary", "my trip.1"]).exits(1).complains("damaged");
}

#[test]
fn the_way_home_is_part_of_the_route() {
    let desk = Desk::new();
    let yaml = "
title: The Climb
start: { date: 1900-01-01 }
party: { names: [Ada], fixed: yes }
route: { hut: {}, ford: { distance: 2 }, peak: { distance: 5, turn_back: yes } }
actions: { walk: { script: route::advance(9) } }
endings: { home: { outcome: won, when: route::arrived() } }
";
    desk.write("climb.yaml", yaml);
    desk.feed(&["play", "climb.yaml"], typed(&["walk"; 4])).exits(0);
    desk.run(&["diary"]).prints("Hut, 0 miles\n  Ford, 2 miles\n  Peak, 5 miles\n  Ford, 8 miles\n  Hut, 10 miles\n");
}

#[test]
fn a_diary_that_cannot_be_kept_keeps_the_save() {
    let desk = salt_desk();
    salt_save(&desk, &[], &SET_OUT);
    fs::write(desk.home().join("diaries"), "in the way").unwrap();
    let run = desk.feed(&["resume"], "quit\n");
    assert!(!run.exits(0).complains("the diary could not be kept").out.contains("trail diary"));
    assert!(save_path(&desk, "salt-road").exists());
}

#[test]
fn writing_a_diary_replaces_only_an_earlier_diary_of_the_same_journey() {
    let desk = pedlar_desk();
    play(&desk, &[], &HELP_THE_PEDLAR[..2]);
    desk.write("mine.html", "my essay");
    desk.run(&["diary", "-o", "mine.html"]).exits(0).complains("mine.html.old1");
    desk.feed(&["resume"], typed(&HELP_THE_PEDLAR[2..]));
    assert_eq!(desk.run(&["diary", "-o", "mine.html"]).exits(0).prints("mine.html").err, "");
    assert_eq!(desk.read("mine.html.old1"), "my essay");
    let html = desk.read("mine.html");
    assert!(html.contains("The journey was won") && !html.contains(desk.folder().to_str().unwrap()));
    desk.run(&["diary", "-o", "nodir/mine.html"]).exits(1).complains("nodir");
}

#[test]
fn the_diary_of_a_save_of_format_1_says_that_it_cannot_be_verified() {
    let desk = salt_desk();
    copy_folder(&fixture("home"), &desk.home());
    Game::start(&desk, &["resume", "mid-walk"]).answer("pay");
    Game::start(&desk, &["resume", "mid-walk"]).answer("quit").end();
    desk.run(&["diary", "mid-walk"]).prints("Nell and Wat set out").prints("cannot be verified");
    desk.run(&["diary", "mid-walk", "-o", "old.html"]);
    desk.run(&["class", "salt-road", "old.html"]).exits(0).prints("0 of 1 file").prints("did not keep every answer");
}

#[test]
fn a_diary_speaks_the_scenarios_language() {
    let desk = pedlar_desk();
    play(&desk, &["--set", "language=es"], &DROWN);
    desk.run(&["diary", "-o", "diario.html"]).prints("El diario está en diario.html");
    assert_in_order(&desk.read("diario.html"), &["lang=\"es\"", "El diario de Ada", "murió de", "Día a día"]);
    desk.run(&["class", "pedlar.yaml", "--set", "language=es", "diario.html"]).prints("1 of 1 file verified");
}

#[test]
fn an_ending_tells_how_many_encounters_all_journeys_have_met() {
    let desk = pedlar_desk();
    let met = |count: usize| format!("you have met {count} of this trail's 3 encounters");
    assert!(play(&desk, &["--no-save"], &HELP_THE_PEDLAR).contains(&met(2)));
    assert!(play(&desk, &[], &["quit"]).contains(&met(0)));
    assert!(play(&desk, &[], &["walk", "push", "quit"]).contains(&met(1)));
    play(&desk, &["--save", "unfinished"], &["walk", "pass"]);
    assert!(play(&desk, &["--set", "start.cash=5"], &["quit"]).contains(&met(2)));
    assert!(!play(&desk, &["--json"], &DROWN).contains("encounters"));
    assert!(play(&desk, &[], &["quit"]).contains(&met(3)));
    assert!(!salt_desk().feed(&["play", "salt-road", "--seed", "1"], typed(&WIN)).out.contains("encounter"));
}
