//! A note's own place at a terminal.

use super::{play_on, quiz_desk, row};
use crate::playing::driver::Game;

#[test]
fn no_line_of_a_note_is_an_answer_and_each_is_saved_at_once() {
    let desk = quiz_desk();
    desk.feed(&["resume", "alma"], "/note\nWe are tired.\n\nhelp\nTwo\n").exits(0).prints("Nothing that you type here");
    desk.feed(&["resume", "alma"], "/notes\n/notes 9\n/notes 1\nI was sure of it.\n/done\n")
        .prints("2. We are tired.\n\nhelp\nTwo\n")
        .prints("no note with that number");
    desk.run(&["diary", "alma", "-o", "alma.html"]).exits(0);
    let row = row(&desk, "t", "alma.html");
    assert_eq!(row["notes"], serde_json::json!(["I was sure of it.", "We are tired.\n\nhelp\nTwo"]));
    assert_eq!(row["results"]["Quiz"], "3 of 3");
}

#[test]
fn the_journal_has_the_notes_and_their_question_says_only_how_they_end() {
    let run = quiz_desk().feed(&["resume", "alma"], "/note\nWe are tired.\nAnd wet.\n/done\njournal\n");
    run.prints("Your note (/done to finish):\n").prints(": My note: We are tired. And wet.\n");
}

#[test]
fn notes_can_be_changed_after_the_ending() {
    let desk = quiz_desk();
    desk.run(&["diary", "alma", "--notes"]).exits(2).complains("trail resume alma");
    play_on(&mut Game::start(&desk, &["resume", "alma"]), 9);
    desk.feed(&["diary", "alma", "--notes"], "Looking back, it was far.\n/notes 1\n/delete\n").exits(0);
    desk.run(&["diary", "alma", "-o", "alma.html"]).exits(0);
    let row = row(&desk, "t", "alma.html");
    assert!(row["verified"] == true && row["notes"] == serde_json::json!(["Looking back, it was far."]), "{row:#}");
}
