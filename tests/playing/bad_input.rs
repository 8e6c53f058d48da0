//! What each kind of question takes, and that anything else costs nothing.

use serde_json::Value;

use crate::playing::answerer::Journey;
use crate::playing::driver::{Game, number, typed};
use crate::playing::trails::{OUTFIT_1847, SET_OUT, WIN, after_setting_out, for_each_shipped, salt_desk, salt_game};
use crate::support::Desk;

/// Lines that this question must refuse.
fn bad_lines(ask: &Value) -> Vec<Vec<u8>> {
    let mut lines = vec![b"\xff\xfe1".to_vec(), b"1\0".to_vec(), b"\x1b[2J1".to_vec(), vec![b'1'; 5000]];
    if ask["kind"] != "text" {
        lines.extend(["", "   "].into_iter().filter(|_| ask["suggestion"].is_null()).map(Vec::from));
        let words = ["qzxj", "-7000000", "2.5", "1e3", "1,0", "123456789012345678901234567890"];
        lines.extend(words.map(Vec::from));
    }
    if ask["kind"] == "number" {
        lines.extend([number(&ask["min"]) - 1, number(&ask["max"]) + 1].map(|beyond| beyond.to_string().into()));
    }
    if ask["kind"] == "choice" {
        lines.extend(["0", "-1", "999"].map(Vec::from));
    }
    lines
}

fn assert_bad_lines_change_nothing(desk: &Desk, scenario: &str, journey: &Journey) {
    let mut game = Game::start(desk, &["play", scenario, "--seed", &journey.seed, "--no-save"]);
    for (answer, expected) in journey.answers.iter().zip(&journey.batches[1..]) {
        for line in bad_lines(game.now.ask()) {
            game.refuses(line);
        }
        assert_eq!(game.answer(answer), expected);
    }
}

#[test]
fn bad_lines_at_every_kind_of_question_cost_no_try_time_money_or_roll() {
    let desk = salt_desk();
    assert_bad_lines_change_nothing(&desk, "salt-road", &Journey::scripted(&desk, "salt-road", 1, &WIN));
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn bad_lines_cost_nothing_on_any_shipped_scenario() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        assert_bad_lines_change_nothing(&desk, scenario, &Journey::long(&desk, scenario));
    });
}

#[test]
fn a_line_of_ten_megabytes_is_refused_once_at_each_kind_of_question() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    for answer in ["Nell", "Wat", "3", "rest"] {
        game.refuses(vec![b'1'; 10 << 20]);
        game.answers(&[answer]);
    }
    game.now.asks("rest.days");
}

#[test]
fn a_long_line_never_swallows_or_spills_into_the_next() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &["--no-save"]);
    for length in (990..1030).chain([4095, 4096, 8191, 8192, 8193]) {
        game.refuses("x".repeat(length));
    }
    game.answer("Nell").asks("companion.name");
}

#[test]
fn a_refusal_says_what_is_wanted() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&["Nell", "Wat"]);
    let month = game.refuses("June");
    assert!(month.contains("March") && month.contains("May"), "{month}");
    game.answer("3");
    let choice = game.refuses("fly");
    assert!(["walk", "rest", "dice", "shop", "quit"].iter().all(|id| choice.contains(id)), "{choice}");
    game.answer("dice");
    assert_eq!(game.refuses("seven"), "Pick a number from 1 to 6.");
}

#[test]
fn a_choice_takes_its_number_id_label_or_a_start_in_any_case() {
    let desk = salt_desk();
    for line in ["3", " 3 ", "dice", "DICE", "\t Dice  ", "d", "play at dice", "PLAY  AT", "pl", "dice\r"] {
        salt_game(&desk, &["--no-save"]).answers(&after_setting_out(&[line])).asks("cup");
    }
}

#[test]
fn an_ambiguous_start_is_refused_with_what_it_could_mean() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &["--set", "actions.rest.label=Wait"]);
    game.answers(&SET_OUT);
    let why = game.refuses("wa");
    assert!(why.contains("walk") && why.contains("rest") && !why.contains("dice"), "{why}");
    game.answer("wai").asks("rest.days");
}

#[test]
fn a_month_takes_its_name_and_april_has_no_31st() {
    let desk = Desk::new();
    for (no, month) in [("n", "April"), ("N", "apr"), ("no", " APR "), ("2", "4")] {
        let mut game = Game::start(&desk, &["play", "--no-save"]);
        game.answers(&OUTFIT_1847[..OUTFIT_1847.len() - 1]);
        game.answers(&[no, month]).asks("start.day");
        assert!(game.refuses("31").contains("30"));
        assert_eq!(game.answer("30").state()["date"], "1847-04-30");
    }
}

#[test]
fn y_means_yes() {
    let desk = Desk::new();
    let mut game = Game::start(&desk, &["play", "--no-save"]);
    game.answers(&OUTFIT_1847[..OUTFIT_1847.len() - 1]);
    assert_eq!(game.answer("y").asks("turn").state()["date"], "1847-03-28");
}

#[test]
fn a_store_takes_commas_and_refuses_with_its_reason() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    game.answers(&after_setting_out(&["shop", "salt"]));
    assert!(game.refuses("3").contains("The mule will carry no more."));
    assert_eq!(game.answers(&["0", "bread", "1,500"]).state()["items"]["bread"], 1530);
    game.answer("salt");
    assert!(game.refuses("2").contains("£5.00"));
    game.refuses(i64::MAX.to_string());
    assert_eq!(game.answer("1").state()["cash_cents"], 200);
}

#[test]
fn answers_from_a_file_may_have_a_bom_crlf_and_no_last_line_break() {
    let input = format!("\u{feff}{}", typed(&WIN).replace('\n', "\r\n").trim_end());
    let run = salt_desk().feed(&["play", "salt-road", "--seed", "1"], input);
    run.exits(0).prints("Leader: Nell\n").prints("You sell your salt");
}
