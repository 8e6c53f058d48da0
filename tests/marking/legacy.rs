//! Journeys of release 0.1 whose rules play differently today. They go on, and are marked, as they were played.

use super::{quiz_desk, row};
use crate::playing::driver::{Game, option_ids};
use crate::playing::trails::copy_folder;
use crate::support::{Desk, repository};

fn story_desk() -> Desk {
    let desk = Desk::new();
    copy_folder(&repository().join("tests/fixtures/story-1"), &desk.home());
    desk.write("morgan.html", std::fs::read(desk.home().join("morgan.html")).unwrap());
    desk
}

#[test]
fn a_diary_is_marked_by_the_base_and_the_engine_of_its_time() {
    let row = row(&quiz_desk(), "inn.yaml", "inn.html");
    assert!(row["verified"] == true && row["ending"] == "perished" && row["distance"] == 90, "{row:#}");
}

#[test]
fn a_save_goes_on_from_a_choice_that_it_could_not_afford_and_a_new_journey_cannot_take_it() {
    let desk = quiz_desk();
    let mut game = Game::start(&desk, &["resume", "ferry"]);
    assert_eq!(game.now.asks("crossing.ferry").state()["cash_cents"], 0);
    game.answers(&["thank", "travel", "ask"]).asks("landlord");
    game.answers(&["leave", "travel"]).end();
    desk.run(&["diary", "ferry", "-o", "ferry.html"]).exits(0);
    let row = row(&desk, "inn.yaml", "ferry.html");
    assert!(row["verified"] == true && row["ending"] == "perished", "{row:#}");

    let mut game = Game::start(&desk, &["play", "inn.yaml"]);
    assert_eq!(game.answer("travel").ask()["locked"][0]["id"], "ferry");
}

#[test]
fn a_save_of_the_first_oregon_1852_finishes_its_turn_goes_on_and_is_verified() {
    let desk = story_desk();
    let saves = [
        ("after-a-fork", "orpha-meter", 12600),
        ("at-a-sickbed", "own-sickbed", 6600),
        ("at-the-ford", "three-islands", 4700),
    ];
    for (save, question, cents) in saves {
        let mut game = Game::start(&desk, &["resume", save]);
        assert_eq!(game.now.asks(question).state()["cash_cents"], cents);
        while game.now.is_waiting() {
            assert!(!game.now.said().contains("starts over") && !game.now.said().contains("the variable"));
            let first = option_ids(game.now.ask()).first().unwrap_or(&"").to_string();
            game.answer(first);
        }
        let ending = game.now.end()["ending"].clone();
        game.wait();
        desk.run(&["diary", save, "-o", "diary.html"]).exits(0);
        let row = row(&desk, "oregon-1852", "diary.html");
        assert!(row["verified"] == true && row["ending"] == ending && ending != "quit", "{row:#}");
    }
}

#[test]
fn a_save_goes_on_where_it_was_even_if_todays_rules_would_ask_the_same_question_elsewhere() {
    let game = Game::start(&story_desk(), &["resume", "between-stops"]);
    let state = game.now.asks("belt-brother").state();
    assert!(state["date"] == "1852-06-20" && state["distance"] == 365, "{state}");
}

#[test]
fn a_party_that_is_half_named_keeps_its_names() {
    let game = Game::start(&story_desk(), &["resume", "naming"]);
    assert_eq!(game.now.asks("companion.name").state()["party"][2]["name"], "Josette");
}

#[test]
fn what_a_finished_journey_of_the_first_oregon_1852_left_is_shown() {
    let desk = story_desk();
    let row = row(&desk, "oregon-1852", "morgan.html");
    assert!(row["verified"] == true && row["ending"] == "died" && row["distance"] == 280, "{row:#}");
    desk.run(&["diary", "morgan"]).exits(0).prints("Morgan: died of cholera");
    desk.run(&["scores", "oregon-1852"]).exits(0).prints("Morgan").prints("seed 16");

    let (mut game, mut said) = (Game::start(&desk, &["resume", "after-a-fork"]), String::new());
    while game.now.is_waiting() && !said.contains("You pass a grave") {
        let first = option_ids(game.now.ask()).first().unwrap_or(&"").to_string();
        said = game.answer(first).said();
    }
    assert!(said.contains("Morgan, June 14, 1852. Bound for Oregon"), "{said}");
}
