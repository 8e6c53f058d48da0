//! The saves of the first release, resumed with the shipped files as they are now.

use std::fs;

use serde_json::Value;

use crate::playing::driver::{Game, typed};
use crate::playing::trails::copy_folder;
use crate::released::{fixture, recorded_game};
use crate::support::{Desk, repository};

fn old_desk() -> Desk {
    let desk = Desk::new();
    copy_folder(&fixture("home/saves"), &desk.home().join("saves"));
    desk.write("renamed.yaml", fs::read(fixture("renamed.yaml")).unwrap());
    desk
}

/// Without their journeys' ids, or what format 2 adds.
fn scores_in(home: &std::path::Path) -> Vec<Value> {
    let text = fs::read_to_string(home.join("scores.jsonl")).unwrap();
    let mut scores: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for score in &mut scores {
        score.as_object_mut().unwrap().retain(|key, _| !["journey", "format", "rules"].contains(&key.as_str()));
    }
    scores
}

#[test]
fn each_save_resumes_with_no_word_of_an_edit_and_ends_on_its_old_board() {
    let desk = old_desk();
    let released = scores_in(&fixture("home"));
    for score in &released {
        let name = score["scenario"].as_str().unwrap();
        let (_, answers) = recorded_game(if name == "renamed" { "oregon-1847" } else { name }, "careful");
        let run = desk.feed(&["resume", name], typed(&answers[answers.len() / 2..]));
        assert_eq!(run.exits(0).err, "", "{name}");
        assert!(!run.out.contains("since this was saved") && !run.out.contains("left behind"), "{}", run.out);
    }
    assert_eq!(scores_in(&desk.home()), released);
}

#[test]
fn a_new_journey_of_an_old_mod_joins_its_old_board() {
    let desk = old_desk();
    let (seed, answers) = recorded_game("oregon-1847", "careful");
    desk.feed(&["play", "renamed.yaml", "--seed", &seed], typed(&answers)).exits(0);
    assert_eq!(scores_in(&desk.home()).last(), scores_in(&fixture("home")).last());
}

#[test]
fn an_edit_of_a_shipped_file_in_a_checkout_is_noticed() {
    let desk = old_desk();
    for folder in ["scenarios", "scripts"] {
        copy_folder(&repository().join(folder), &desk.folder().join(folder));
    }
    Game::start(&desk, &["resume", "gentle"]).now.ask();
    let script = "scripts/oregon-1847/rest.rhai";
    desk.write(script, format!("money::add(1);\n{}", desk.read(script)));
    for name in ["oregon-1847", "gentle"] {
        Game::start(&desk, &["resume", name]).now.says("oregon-1847/rest.rhai");
    }
}
