//! The files in `tests/fixtures/release-2` and `format-3`, which every later release must go on opening.

use super::{QUESTIONS, add_a_question, assert_full_marks, play_on, quiz_desk, row};
use crate::playing::driver::{Game, text};
use crate::playing::trails::copy_folder;
use crate::support::{Desk, repository};

#[test]
fn an_old_diary_is_marked_truly_or_not_at_all() {
    let desk = quiz_desk();
    assert_full_marks(&desk, "t", "dora.html");
    assert_full_marks(&desk, "page.html", "dora.html");
    add_a_question(&desk);
    let row = row(&desk, "t", "dora.html");
    assert!(row["results"].is_null() && text(&row["reason"]).contains("so it has no mark"), "{row:#}");
    assert_eq!([&row["leader"], &row["notes"][0]], ["Dora", "I hope we get there."]);
}

#[test]
fn an_export_over_an_old_page_keeps_its_rules_for_its_pupils() {
    let desk = quiz_desk();
    add_a_question(&desk);
    desk.run(&["export", "t", "--seed", "5", "-o", "page.html"]).exits(0);
    let mut game = Game::start(&desk, &["resume", "alma"]);
    assert_eq!(game.now.ask()["text"], "How many oxen make a yoke?");
    play_on(&mut game, 9);
    desk.run(&["diary", "alma", "-o", "alma.html"]).exits(0);
    for scenario in ["t", "page.html"] {
        assert_full_marks(&desk, scenario, "dora.html");
        assert_full_marks(&desk, scenario, "alma.html");
    }
}

#[test]
fn an_old_save_goes_on_after_an_upgrade_and_is_verified() {
    let desk = quiz_desk();
    let mut game = Game::start(&desk, &["resume", "alma"]);
    assert!(!game.now.said().contains("changed"), "{}", game.now.said());
    play_on(&mut game, 9);
    desk.run(&["diary", "alma", "-o", "alma.html"]).exits(0);
    assert_full_marks(&desk, "t", "alma.html");
}

#[test]
fn an_old_save_and_diary_of_a_trail_that_was_rewritten_open() {
    let desk = quiz_desk();
    let mut game = Game::start(&desk, &["resume", "eve"]);
    assert_eq!(game.now.state()["party"][0]["name"], "Eve");
    game.answer("journal").says("set out");
    let row = row(&desk, "oregon-1852", "eve.html");
    assert_eq!(row["leader"], "Eve");
    assert_eq!(row["verified"], true, "{row:#}");
}

#[test]
fn a_save_a_diary_and_a_list_of_exports_of_format_3_open() {
    let desk = quiz_desk();
    let fixture = repository().join("tests/fixtures/format-3");
    copy_folder(&fixture.join("work"), &desk.folder());
    copy_folder(&fixture.join("home"), &desk.home());
    play_on(&mut Game::start(&desk, &["resume", "bea"]), 9);
    desk.run(&["diary", "bea", "-o", "bea.html"]).exits(0).prints("bea.html");
    assert_eq!(row(&desk, "t", "bea.html")["results"]["Quiz"], "5 of 5");
    assert_full_marks(&desk, "t", "cleo.html");
    assert_full_marks(&desk, "t", "cleo.mhtml");
}

#[test]
fn a_page_a_kept_diary_a_score_and_the_attempts_of_format_3_open() {
    let desk = quiz_desk();
    let fixture = repository().join("tests/fixtures/format-3");
    copy_folder(&fixture.join("work"), &desk.folder());
    copy_folder(&fixture.join("home"), &desk.home());
    desk.run(&["diary", "dee"]).exits(0).prints("The diary of Dee").prints("Quiz: 5 of 5");
    assert_full_marks(&desk, "new-page.html", "cleo.html");
    desk.write("newer.html", desk.read("new-page.html").replace(r#"{"format":2,"#, r#"{"format":99,"#));
    desk.run(&["class", "newer.html", "cleo.html"]).exits(1).complains("needs a newer version");

    desk.write(QUESTIONS, desk.read(QUESTIONS) + "# Only a comment.\n");
    play_on(&mut Game::start(&desk, &["play", "t", "--save", "next"]), 9);
    desk.run(&["diary", "next", "-o", "next.html"]).exits(0);
    assert_eq!(row(&desk, "t", "next.html")["attempt"], 2);
    let scores = desk.run(&["scores", "t"]);
    assert!(scores.prints("Dee").prints("  2. ").out.matches("Hall of fame").count() == 1, "{}", scores.out);
}

#[test]
fn an_old_recorded_test_passes_and_an_old_solvers_bot_plays_as_it_did() {
    let desk = quiz_desk();
    desk.run(&["test", "recorded.yaml"]).exits(0).prints("1 passed");
    let run = desk.run(&["simulate", "t", "--mod", "solved.yaml", "--bot", "solved", "--games", "3", "--json"]);
    let figures = run.exits(0).json_lines().remove(0);
    assert_eq!([&figures["wins"], &figures["answers"], &figures["refused_answers"]], [3, 66, 0]);
}

#[test]
fn a_record_of_sheets_keeps_its_columns_and_tells_an_edit_from_a_changed_cell() {
    let desk = Desk::new();
    copy_folder(&repository().join("tests/fixtures/format-3/sheets"), &desk.folder());
    let trail = "ways/scenarios/ways.yaml";
    desk.write(trail, desk.read(trail).replace("name: Ford", "name: Old Ford"));
    desk.write("ways.csv", "Stop,By road,By river\nMill,0,0\nFord,10,15\nSea,40,66\n");
    desk.run(&["new", "ways", "--route", "ways.csv"]).exits(0);
    assert!(desk.read(trail).contains("ford: { name: Old Ford, distance: 15"), "{}", desk.read(trail));
}

#[test]
fn what_an_extension_adds_is_no_edit() {
    let desk = quiz_desk();
    for diary in ["dora.html", "cleo.html"] {
        if diary == "cleo.html" {
            copy_folder(&repository().join("tests/fixtures/format-3/work"), &desk.folder());
        }
        let style = "<style class=\"darkreader\">html { color: red }</style>";
        let html =
            desk.read(diary).replace("<head>", &format!("<head>{style}")).replace("<main>", &format!("<main>{style}"));
        desk.write(diary, html.replace("</body>", "<div>Check your spelling</div><script>go()</script></body>"));
        assert_full_marks(&desk, "t", diary);
    }
}
