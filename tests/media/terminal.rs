use super::{alps, trail};
use crate::playing::pty::{PLAIN_PROMPT, Terminal};

const PLAY: [&str; 3] = ["play", "t.yaml", "--no-save"];

#[test]
fn a_command_at_are_you_sure_returns_to_that_question() {
    let desk = trail("");
    let mut terminal = Terminal::open(&desk, &PLAY);
    terminal.enter(&["quit"]);
    for command in ["help", "status"] {
        let screen = terminal.enter(&[command]);
        assert!(screen.contains("Are you sure?") && !screen.contains("What will you do?"), "{screen}");
    }
    assert_eq!(terminal.press("1\r").exit_code(), 0);
    assert!(terminal.text().contains("You give up"));
}

#[test]
fn plain_play_at_a_terminal_asks_before_it_quits() {
    let desk = trail("");
    let mut terminal = Terminal::spawn(&desk, &["play", "t.yaml", "--plain"], 80, &[]);
    terminal.wait_for(PLAIN_PROMPT);
    terminal.press("q\r").wait_for("Are you sure?");
    terminal.press("n\r").wait_for("What will you do?");
    desk.feed(&PLAY, "q\n").prints("You give up");
}

#[test]
fn a_pasted_paragraph_is_one_answer() {
    let desk = alps();
    let mut terminal = Terminal::open(&desk, &["play", "alps.yaml", "--save", "s"]);
    terminal.enter(&["travel", "hire"]);
    terminal.press("\x1b[200~We go on.\n\ntravel\x1b[201~\r").wait_for("What will you do?");
    for shown in ["Picture: Elephants in single", "Type help scree to see", "https://example.org/polybius", "* marks"] {
        assert!(terminal.text().contains(shown), "no {shown} in {}", terminal.text());
    }
    desk.run(&["diary", "s"]).prints("We go on. travel");
}
