//! Playing at a terminal: the line editor, colour and wrapping.

use unicode_width::UnicodeWidthStr;

use crate::playing::answerer::Journey;
use crate::playing::driver::{Game, text, typed};
use crate::playing::pty::{PLAIN_PROMPT, Terminal};
use crate::playing::trails::{SET_OUT, WIN, after_setting_out, for_each_shipped, salt_desk, snapshot};
use crate::support::Desk;

const PLAY: [&str; 4] = ["play", "salt-road", "--seed", "1"];
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";

#[track_caller]
fn assert_has(screen: &str, words: &str) {
    assert!(screen.contains(words), "no `{words}` in:\n{screen}");
}

#[track_caller]
fn assert_fits(screen: &str, columns: u16) {
    // An address is never broken, so that it can be clicked.
    for line in screen.lines().filter(|line| !line.starts_with("https://")) {
        assert!(line.width() <= columns.into(), "wider than {columns} columns: {line}");
    }
}

fn has_colour(raw: &str) -> bool {
    raw.split("\x1b[")
        .skip(1)
        .any(|code| code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m'))
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_whole_game_has_art_and_colour_and_the_results_of_plain_play() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&WIN[..WIN.len() - 1]);
    assert_eq!(terminal.press("pay\r").exit_code(), 0);
    assert_has(&terminal.text(), "/\\/\\ SALT /\\/\\");
    assert!(has_colour(&terminal.raw()));
    // All of a turn stays on the screen to be read.
    assert!(!terminal.raw().contains("\x1b[2J") && !terminal.raw().contains("\x1b[?1049h"));
    desk.feed(&PLAY, typed(&WIN)).exits(0);
    let results = desk.read("results.txt");
    let lines: Vec<&str> = results.lines().filter(|line| !line.starts_with("Journey")).collect();
    assert_eq!(lines[..lines.len() / 2], lines[lines.len() / 2..]);
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn every_shipped_scenario_tells_the_same_story_as_json_within_40_columns() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        let journey = Journey::careful(&desk, scenario);
        let mut terminal = Terminal::spawn(&desk, &["play", scenario, "--seed", &journey.seed, "--no-save"], 40, &[]);
        let (last, others) = journey.answers.split_last().unwrap();
        terminal.next_question();
        for answer in others {
            terminal.enter(&["/help", answer]);
        }
        terminal.enter(&["/map", "/journal", "/status"]);
        assert_eq!(terminal.press(format!("{last}\r")).exit_code(), 0);
        assert_fits(&terminal.text(), 40);
        let screen = unwrapped(&terminal.text());
        let mut rest = screen.as_str();
        for line in journey.lines().filter(|line| line["topic"] == "story" || line["type"] == "ask") {
            rest = rest.split_once(&unwrapped(text(&line["text"]))).unwrap_or_else(|| panic!("not shown: {line}")).1;
        }
    });
}

#[test]
fn wide_characters_wrap_to_the_terminal_and_none_is_lost() {
    let (name, story) = ("李小龍".repeat(9), "長い道のりを歩いて市場へ行く。".repeat(12));
    for columns in [40, 41, 80, 120] {
        let desk = salt_desk();
        desk.write("wide.yaml", format!("intro: {story}\nactions: {{ rest: {{ label: {name} }} }}\n"));
        let mut terminal = Terminal::spawn(&desk, &["play", "salt-road", "--mod", "wide.yaml"], columns, &[]);
        assert_has(&unwrapped(&terminal.next_question()), &story);
        terminal.enter(&[&name, "Zoë 李", "3", "shop", "leave", "journal", "map", "help", "quit"]);
        assert_eq!(terminal.press("y\r").exit_code(), 0);
        assert_fits(&terminal.text(), columns);
    }
}

#[test]
fn the_menu_the_lists_and_the_scores_fit_40_columns() {
    let desk = salt_desk();
    desk.feed(&["play", "salt-road", "--seed", "123456789"], "Mary Ann Elizabeth\n\n3\nquit\n").exits(0);
    let mut menu = Terminal::spawn(&desk, &[], 40, &[]);
    menu.next_question();
    assert_has(&menu.enter(&["scores"]), "123456789");
    assert_has(&menu.enter(&[""]), "name?");
    assert_fits(&menu.text(), 40);
    for command in ["list", "scores"] {
        let mut terminal = Terminal::spawn(&desk, &[command], 40, &[]);
        assert_eq!(terminal.exit_code(), 0);
        assert_fits(&terminal.text(), 40);
    }
}

#[test]
fn text_follows_a_window_that_is_made_narrower() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&SET_OUT);
    assert!(terminal.enter(&["help"]).lines().any(|line| line.width() > 40));
    terminal.resize(40);
    assert_fits(&terminal.enter(&["help"]), 40);
}

#[test]
fn tab_completes_options_months_and_commands() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    assert_has(&terminal.enter(&["/ma\t"]), "Market Cross");
    assert_has(&terminal.enter(&["Nell", "Wat", "a\t"]), "1 April 1720");
    // A command needs its whole word, so only completion can have made this one.
    assert_has(&terminal.enter(&["jo\t"]), "set out from");
    terminal.press("di\t").wait_for("dice");
    assert_has(&terminal.enter(&[""]), "which cup?");
}

#[test]
fn tab_twice_lists_the_options() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&after_setting_out(&["walk"]));
    assert_has(&terminal.press("\t\t").wait_for("round"), "pay");
}

#[test]
fn a_hint_shows_what_is_allowed_and_is_never_typed() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&SET_OUT);
    terminal.press("3").wait_for("Play at dice");
    terminal.enter(&[""]);
    terminal.wait_for("1 to 6");
    assert_has(&terminal.enter(&["\x1b[C3"]), "You win a pound.");
}

#[test]
fn the_up_arrow_recalls_answers_in_this_sitting_and_the_next() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&after_setting_out(&["rest", "2"]));
    assert_has(&terminal.enter(&[UP.repeat(2)]), "How many days?");
    terminal.enter(&["3"]);
    assert_eq!(terminal.press(CTRL_D).exit_code(), 0);
    assert_has(&Terminal::open(&desk, &["resume"]).enter(&[UP]), "which cup?");
}

#[test]
fn no_save_keeps_no_history() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &["play", "salt-road", "--no-save"]);
    terminal.enter(&SET_OUT);
    assert_eq!(terminal.press(CTRL_D).exit_code(), 0);
    assert!(!desk.home().exists());
}

#[test]
fn quitting_asks_first() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    assert_has(&terminal.enter(&after_setting_out(&["q"])), "Give up for good?");
    assert_has(&terminal.enter(&[""]), "Give up for good?");
    assert_has(&terminal.enter(&["n"]), "What now?");
    terminal.enter(&["5"]);
    assert_eq!(terminal.press("y\r").exit_code(), 0);
    assert_has(&desk.read("results.txt"), "You turn for home.");
}

#[test]
fn a_slash_command_works_at_the_question_before_quitting() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    assert_has(&terminal.enter(&after_setting_out(&["quit", "/save"])), "trail resume salt-road");
}

#[test]
fn ctrl_c_and_ctrl_d_stop_cleanly_at_any_question_and_give_the_terminal_back() {
    let half_typed = format!("wal{CTRL_C}");
    let places = [(&WIN[..0], "leader.name"), (&WIN[..11], "cup"), (&after_setting_out(&["quit"]), "turn")];
    for (answers, id) in places {
        for keys in [CTRL_C, CTRL_D, &half_typed] {
            let desk = salt_desk();
            let mut terminal = Terminal::open(&desk, &PLAY);
            terminal.enter(answers);
            assert_eq!(terminal.press(keys).exit_code(), 0);
            assert_has(&terminal.text(), "trail resume salt-road");
            assert_has(&terminal.settings(), "ICANON");
            Game::start(&desk, &["resume"]).now.asks(id);
        }
    }
}

#[test]
fn a_closed_terminal_loses_nothing() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&WIN[..11]);
    terminal.hang_up();
    assert_has(&Terminal::open(&desk, &["resume"]).text(), "Try 2: which cup?");
}

#[test]
fn bytes_that_are_not_text_get_the_same_question() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&WIN[..11]);
    assert_has(&terminal.press(b"\xff").next_question(), "Try 2: which cup?");
}

#[test]
fn a_huge_paste_is_refused_and_not_kept_in_the_history() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    assert_has(&terminal.enter(&[format!("\x1b[200~{}\x1b[201~", "x".repeat(50_000))]), "too long");
    assert_has(&terminal.enter(&["Nell"]), "Enter for Wat");
    assert_eq!(terminal.press(CTRL_D).exit_code(), 0);
    assert!(snapshot(&desk.home()).iter().all(|(_, bytes)| bytes.len() < 10_000));
}

#[test]
fn answers_pasted_or_typed_ahead_are_all_taken() {
    let desk = salt_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.press(WIN.join("\r") + "\r").wait_for("You sell your salt");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn no_color_takes_away_the_colour_and_nothing_else() {
    let screens = ["1", ""].map(|value| {
        let desk = salt_desk();
        let mut terminal = Terminal::spawn(&desk, &PLAY, 80, &[("NO_COLOR", value)]);
        terminal.next_question();
        terminal.enter(&after_setting_out(&["map", "fly", "shop"]));
        (has_colour(&terminal.raw()), terminal.text())
    });
    assert_eq!([screens[0].0, screens[1].0], [false, true]);
    assert_eq!(screens[0].1, screens[1].1);
}

#[test]
fn plain_and_a_dumb_terminal_have_no_escape_codes_or_art_and_ask_before_quitting() {
    for (flags, term) in [(&["--plain"][..], "xterm"), (&[], "dumb")] {
        let desk = salt_desk();
        let mut terminal = Terminal::spawn(&desk, &[&PLAY[..], flags].concat(), 40, &[("TERM", term)]);
        for answer in after_setting_out(&["map", "help", "quit", "yes"]) {
            terminal.wait_for(PLAIN_PROMPT);
            terminal.press(format!("{answer}\r"));
        }
        assert_eq!(terminal.exit_code(), 0);
        assert!(!terminal.raw().contains(['\x1b', '█', '\\']), "{}", terminal.raw());
        assert_fits(&terminal.text(), 40);
    }
}

#[test]
fn ctrl_c_and_ctrl_d_stop_plain_play_at_a_terminal() {
    for keys in [CTRL_C, CTRL_D] {
        let desk = salt_desk();
        let mut terminal = Terminal::spawn(&desk, &["play", "salt-road", "--plain"], 80, &[]);
        terminal.wait_for(PLAIN_PROMPT);
        assert_eq!(terminal.press(keys).exit_code(), 0);
        assert_has(&terminal.text(), "trail resume salt-road");
    }
}
