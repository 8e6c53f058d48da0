//! A save that cannot go on is refused by name, and left as it is.

use std::fs;

use serde_json::{Value, json};

use crate::playing::driver::Game;
use crate::playing::trails::{WIN, edit, salt_desk, salt_save, save_path, snapshot};
use crate::support::{Desk, Run, TRAIL};

fn saved(flags: &[&str]) -> Desk {
    let desk = salt_desk();
    desk.write("dear.yaml", "rules: { toll: 9 }\n");
    salt_save(&desk, &[&["--save", "mine"], flags].concat(), &WIN[..16]);
    desk
}

fn change(desk: &Desk, pointer: &str, value: Value) {
    let mut save: Value = serde_json::from_slice(&fs::read(save_path(desk, "mine")).unwrap()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    fs::write(save_path(desk, "mine"), save.to_string()).unwrap();
}

#[track_caller]
fn refusal(desk: &Desk) -> Run {
    let before = snapshot(&desk.home());
    let run = desk.feed(&["resume", "mine", "--json"], "1\n");
    assert_eq!(run.exits(1).complains("mine").json_lines().last().unwrap()["type"], "error");
    assert_eq!(snapshot(&desk.home()), before);
    run
}

#[test]
fn a_journey_whose_mod_or_scenario_is_missing_goes_on_by_the_rules_that_it_carries() {
    let desk = saved(&["--mod", "dear.yaml"]);
    fs::remove_file(desk.folder().join("dear.yaml")).unwrap();
    Game::start(&desk, &["resume"]).now.says("dear.yaml cannot be found").asks("turn");
    fs::remove_dir_all(desk.folder().join("salt-road")).unwrap();
    Game::start(&desk, &["resume"]).now.says("the rules that it carries").asks("turn");
}

#[test]
fn a_missing_scenario_is_a_faulty_save_if_that_carries_no_rules() {
    let desk = saved(&[]);
    change(&desk, "/rules", json!({}));
    fs::remove_dir_all(desk.folder().join("salt-road")).unwrap();
    refusal(&desk).complains("salt-road");
    // The player must be able to tell where to put it back.
    let mut elsewhere = desk.command(TRAIL);
    let run = Run::of(elsewhere.arg("resume").current_dir(desk.home()), "");
    run.exits(1).complains(desk.folder().strip_prefix(std::env::temp_dir()).unwrap().to_str().unwrap());
}

#[test]
fn a_scenario_that_is_now_faulty_is_shown_at_its_line() {
    let desk = saved(&[]);
    edit(&desk, "scenarios/salt-road.yaml", "title:", "titel:");
    refusal(&desk).complains("salt-road.yaml:3:1");
}

#[test]
fn a_party_whose_stop_is_gone_is_not_moved_in_silence() {
    let desk = saved(&[]);
    edit(&desk, "scenarios/salt-road.yaml", "  crossroads:", "  gibbet:");
    assert_eq!(Game::start(&desk, &["resume"]).now.says("the rules that it had").state()["at"], "crossroads");
    change(&desk, "/rules", json!({}));
    Game::start(&desk, &["resume"]).now.says("the stop `crossroads` (the party is back").asks("turn");
}

#[test]
fn a_file_that_is_no_save_is_refused_with_a_place() {
    let desk = saved(&[]);
    let whole = fs::read(save_path(&desk, "mine")).unwrap();
    for bytes in [&whole[..whole.len() / 2], b"", b"\0\0\0\0", b"\xff\xfe", b"[]", b"{\"format\":1}"] {
        fs::write(save_path(&desk, "mine"), bytes).unwrap();
        refusal(&desk).complains("damaged").complains("mine.json:1:");
        desk.run(&["list"]).exits(0).prints("mine");
    }
}

#[test]
fn a_save_of_an_impossible_journey_is_damaged() {
    let cases = [
        ("/world/items/bread", json!(-1)),
        ("/world/cents", json!(-1)),
        ("/world/date", json!("1720-02-30")),
        ("/world/party", json!([])),
        ("/world/path", json!([])),
        ("/world/along", json!(-4)),
    ];
    for (pointer, value) in cases {
        let desk = saved(&[]);
        change(&desk, pointer, value);
        refusal(&desk).complains("damaged");
    }
}

#[test]
fn answers_that_do_not_fit_an_unchanged_scenario_are_damage() {
    let desk = saved(&[]);
    change(&desk, "/answers", json!([["turn", "nonsense"]]));
    refusal(&desk).complains("damaged");
}

#[test]
fn a_save_from_a_newer_version_is_refused_whatever_its_shape() {
    let desk = saved(&[]);
    change(&desk, "/format", json!(99));
    refusal(&desk).complains("newer").complains("99");
    change(&desk, "/world", json!("something new"));
    refusal(&desk).complains("newer");
}
