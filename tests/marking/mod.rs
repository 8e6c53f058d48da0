//! Marking through the real binary. `src/tools/class/tests` has the edits that teachers make.

mod legacy;
mod notes;
mod stored;

use serde_json::Value;

use crate::playing::driver::{Game, option_ids, text};
use crate::playing::trails::copy_folder;
use crate::support::{Desk, repository};

const QUESTIONS: &str = "t/scenarios/t/questions.yaml";
const KEY: [(&str, &str); 7] = [
    ("river", "Arkansas"),
    ("oxen", "Two"),
    ("state", "Missouri"),
    ("country", "Mexico"),
    ("animal", "Bison"),
    ("opened", "Becknell"),
    ("pass", "Raton"),
];

/// With the quiz trail `t`, and all that the second release stored of it.
fn quiz_desk() -> Desk {
    let desk = Desk::new();
    let fixture = repository().join("tests/fixtures/release-2");
    copy_folder(&fixture, &desk.folder());
    copy_folder(&fixture.join("home"), &desk.home());
    desk
}

fn add_a_question(desk: &Desk) {
    desk.write(QUESTIONS, desk.read(QUESTIONS) + "        q0: { ask: Which pass did they cross?, answer: Raton }\n");
}

/// Answers this many questions rightly, and stops at the next one or at the ending.
fn play_on(game: &mut Game, mut questions: usize) {
    while game.now.is_waiting() {
        let ask = game.now.ask().clone();
        let line = match text(&ask["id"]) {
            "quiz" if questions == 0 => return,
            "quiz" => {
                questions -= 1;
                KEY.iter().find(|(word, _)| text(&ask["text"]).contains(word)).unwrap().1
            }
            "turn" => "travel",
            _ => option_ids(&ask).pop().unwrap_or_default(),
        };
        game.answers(&[line]);
    }
}

fn row(desk: &Desk, scenario: &str, diary: &str) -> Value {
    desk.run(&["class", scenario, diary, "--json"]).exits(0).json_lines()[0]["journeys"][0].take()
}

#[track_caller]
fn assert_full_marks(desk: &Desk, scenario: &str, diary: &str) {
    let row = row(desk, scenario, diary);
    assert!(row["verified"] == true && row["results"]["Quiz"] == "5 of 5", "{row:#}");
    assert_eq!(row["notes"][0], "I hope we get there.");
    let questions = row["quiz"].as_array().unwrap();
    assert!(questions.len() == 5 && questions.iter().all(|asked| text(&asked["id"]).starts_with('q')), "{row:#}");
}

#[test]
fn a_journey_ends_once_even_if_its_results_cannot_be_written() {
    let desk = quiz_desk();
    desk.write("results.txt/in-the-way", "");
    let mut game = Game::start(&desk, &["resume", "alma"]);
    play_on(&mut game, 1);
    game.answer("Boone").says("The right answer is");
    game.wait().complains("the save is kept");
    std::fs::remove_dir_all(desk.folder().join("results.txt")).unwrap();
    desk.feed(&["resume", "alma"], "Becknell\n").exits(0).prints("Quiz: 4 of 5");
    assert_eq!(desk.run(&["scores"]).out.matches("Alma").count(), 1);
    assert_eq!(desk.run(&["list"]).out.matches("The diary of Alma").count(), 1);
}

#[test]
fn a_page_plays_on_its_own_seed_and_a_diary_goes_on_on_another_machine() {
    let desk = quiz_desk();
    let mut game = Game::start(&desk, &["play", "page.html", "--save", "cy"]);
    game.answer("/note I hope we get there.");
    play_on(&mut game, 2);
    let question = game.now.ask().clone();
    game.stop();
    desk.run(&["diary", "cy", "-o", "cy.html"]).exits(0);

    let elsewhere = Desk::new();
    elsewhere.write("cy.html", desk.read("cy.html"));
    let mut game = Game::start(&elsewhere, &["resume", "cy.html"]);
    assert_eq!(*game.now.ask(), question);
    play_on(&mut game, 1);
    game.stop();
    play_on(&mut Game::start(&elsewhere, &["resume"]), 9);
    elsewhere.run(&["diary", "-o", "cy.html"]).exits(0);
    desk.write("cy.html", elsewhere.read("cy.html"));
    assert_full_marks(&desk, "page.html", "cy.html");
    let row = row(&desk, "page.html", "cy.html");
    assert_eq!([&row["seed"], &row["attempt"]], [5, 1]);
}

#[test]
fn a_page_with_a_quiz_is_unpacked_only_if_its_author_allowed_it() {
    let desk = quiz_desk();
    desk.run(&["unpack", "page.html", "mine"]).exits(1).complains("did not allow editing");
    desk.run(&["show", "page.html"]).exits(1).complains("did not allow editing");
    desk.run(&["export", "t", "--allow-editing", "-o", "open.html"]).exits(0);
    desk.run(&["unpack", "open.html"]).exits(1).complains("t exists");
    desk.run(&["unpack", "open.html", "mine"]).exits(0).prints("trail play mine");
    assert!(desk.read("mine/scenarios/t/questions.yaml").contains("Becknell"));
    desk.run(&["check", "mine"]).exits(0);
    desk.run(&["play", "dora.html"]).exits(1).complains("is a diary");
}
