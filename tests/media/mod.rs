//! Calendars, trade, pictures, links, the glossary and written answers, on trails that have no Rhai.

mod blank;
mod calendar;
mod pictures;
mod selling;
#[cfg(unix)]
mod terminal;
mod words;

use crate::support::{Desk, Run};

const ALPS: &str = include_str!("fixtures/alps.yaml");
const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 3 2 0 4 3"/></svg>"#;
const ROUTE: &str = "route: { camp: { store: 100% }, town: { distance: 60 } }";

fn alps() -> Desk {
    let desk = Desk::new();
    desk.write("alps.yaml", ALPS).write("pass.svg", SVG);
    desk
}

/// A desk holding `t.yaml`, in which these lines start at line 3. They get a route if they have none.
fn trail(lines: &str) -> Desk {
    let route = if lines.contains("route:\n") || lines.contains("route: ") { "" } else { ROUTE };
    let desk = Desk::new();
    desk.write("t.yaml", format!("extends: blank\nparty: {{ names: [Ada], fixed: yes }}\n{lines}\n{route}\n"));
    desk
}

fn play(desk: &Desk, answers: &[&str]) -> Run {
    let run = desk.feed(&["play", "t.yaml", "--plain", "--no-save", "--seed", "1"], answers.join("\n") + "\n");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{}", run.out);
    run
}

#[track_caller]
fn assert_refused(lines: &str, line: usize, words: &str) {
    let run = trail(lines).run(&["check", "t.yaml"]);
    run.exits(1).complains(words).complains(&format!("t.yaml:{line}:"));
    assert_eq!(run.err.matches("error: ").count(), 1, "{}", run.err);
}
