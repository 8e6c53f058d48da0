//! A terminal tells the story at a reader's pace.

use crate::playing::answerer::Journey;
use crate::playing::pty::Terminal;
use crate::playing::trails::{WIN, for_each_shipped, salt_desk, salt_save};
use crate::support::Desk;

const PLAY: [&str; 5] = ["play", "tale.yaml", "--seed", "1", "--no-save"];

fn tale_desk() -> Desk {
    let desk = Desk::new();
    let tale = r#"
title: A tale
start: { date: 1850-05-01 }
party: { size: 2, names: [Ada, Ben], fixed: yes }
route: { here: {}, there: { distance: 100 } }
actions:
  walk: { default: yes, script: route::advance(10) }
  read: { script: 'for line in 1..=40 { say(`Line ${line}.`) }' }
  fall: { script: 'party::kill(party::living()[1], "a fall"); say("Ben is dead.")' }
  rest: { script: 'date::advance(ask_number("days", "How many days?", 1, 9))' }
endings: { home: { outcome: won, when: route::arrived() } }
epilogue: { ada: { says: Ada farms. }, ben: { says: Ben sails. } }
"#;
    desk.write("tale.yaml", tale);
    desk
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn nothing_scrolls_away_unread_on_any_shipped_trail() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        let journey = Journey::careful(&desk, scenario);
        let mut terminal = Terminal::spawn(&desk, &["play", scenario, "--seed", &journey.seed, "--no-save"], 80, &[]);
        for answer in &journey.answers {
            loop {
                let (screen, is_waiting) = terminal.next_screen();
                assert!(screen.trim_start_matches('\n').lines().count() < 24, "{scenario}:\n{screen}");
                if !is_waiting {
                    break;
                }
                terminal.press("\r");
            }
            terminal.press(format!("{answer}\r"));
        }
        assert_eq!(terminal.exit_code(), 0);
    });
}

#[test]
fn the_paragraphs_of_an_epilogue_stand_apart() {
    let desk = tale_desk();
    let mut terminal = Terminal::spawn(&desk, &[&PLAY[..], &["--set", "route.there.distance=10"]].concat(), 80, &[]);
    terminal.next_screen();
    terminal.press("walk\r");
    terminal.wait_for("Ada farms.\r\n\r\nBen sails.");
}

#[test]
fn a_death_waits_for_a_key_before_the_next_turn() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    let (news, is_waiting) = terminal.press("fall\r").next_screen();
    assert_eq!((news.trim(), is_waiting), ("Ben is dead.", true));
    let (turn, is_waiting) = terminal.press("\r").next_screen();
    assert!(turn.contains("Travelled: 0 miles") && !is_waiting, "{turn}");
    assert!(!terminal.press("walk\r").next_screen().1);
}

#[test]
fn what_is_typed_at_a_wait_is_the_start_of_the_next_answer() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    let (screen, is_waiting) = terminal.press("read\r").next_screen();
    assert!(screen.contains("Line 23.") && !screen.contains("Line 24.") && is_waiting, "{screen}");
    terminal.press("r").next_question();
    assert!(terminal.enter(&["est"]).contains("How many days?"));
}

#[test]
fn ctrl_c_at_a_wait_stops_the_game_with_its_turn_saved() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY[..4]);
    terminal.press("fall\r").next_screen();
    assert_eq!(terminal.press("\x03").exit_code(), 0);
    desk.run(&["resume", "--json"]).prints(r#""name":"Ben","alive":false"#);
}

#[test]
fn piped_play_never_waits() {
    let run = tale_desk().feed(&PLAY, "read\nfall\nwalk\n");
    run.exits(0).prints("Travelled: 10 miles\n");
    assert!(!run.out.contains("Enter to go on"));
}

#[test]
fn enter_takes_the_default_action_and_the_status_marks_what_it_changed() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.wait_for("Enter for Walk");
    let turn = terminal.enter(&[""]);
    assert!(turn.contains("Date: May 1, 1850  ") && turn.contains("Travelled: 10 miles*"), "{turn}");
}

#[test]
fn back_is_offered_where_it_works() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&["rest"]);
    terminal.wait_for("1 to 9, back, or help");
    assert!(terminal.enter(&["back"]).contains("What will you do?"));
}

#[test]
fn pasted_lines_are_separate_answers_until_one_is_refused() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "--no-save"]);
    let text = terminal.enter(&["\x1b[200~Ada\rBen\rCy\rCy\rDi\r\x1b[201~"]);
    assert!(text.contains("> Ben\n") && text.contains("Cy is already in the party"), "{text}");
    assert!(!text.contains("> Di"), "{text}");
}

#[test]
fn the_editor_sees_a_signal_to_stop() {
    let desk = tale_desk();
    let mut terminal = Terminal::open(&desk, &PLAY[..4]);
    terminal.signal("INT");
    assert_eq!(terminal.exit_code(), 0);
    assert!(terminal.text().contains("trail resume tale") && terminal.settings().contains("ICANON"));
}

#[test]
fn at_a_terminal_enter_goes_on_with_the_latest_save() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    assert!(Terminal::open(&desk, &[]).enter(&[""]).contains("Try 2: which cup?"));
}

#[test]
fn only_a_sentence_in_capitals_is_bold() {
    let desk = tale_desk();
    for (sentence, is_bold) in [("YOU HAVE DIED", true), ("我们出发了。", false), ("我们到了 USA。", false)]
    {
        let terminal = Terminal::open(&desk, &[&PLAY[..], &["--set", &format!("intro={sentence}")]].concat());
        assert_eq!(terminal.raw().contains(&format!("\x1b[1m{sentence}")), is_bold, "{sentence}");
    }
}
