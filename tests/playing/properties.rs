//! What holds for any answers and any save, tried on seeded samples.

use std::fs;

use serde_json::{Value, json};

use crate::playing::answerer::{Dice, MAX_ANSWERS};
use crate::playing::driver::{Game, number, text, typed};
use crate::playing::trails::{WIN, for_each_shipped, salt_desk, salt_save, save_path};
use crate::support::Desk;

const ODD_LINES: [&str; 16] =
    ["", "0", "1", "2", "3", "-1", "y", "n", "1,000", "9223372036854775807", "apr", "help", "/map", "/", "李", "${x}"];

fn any_line(dice: &mut Dice, ask: &Value) -> Vec<u8> {
    match dice.below(10) {
        0 => (0..dice.below(12)).map(|_| dice.below(256) as u8).filter(|byte| *byte != b'\n').collect(),
        1 => dice.pick(&ODD_LINES).as_bytes().into(),
        2 | 3 if ask["kind"] == "number" => ask[*dice.pick(&["min", "max"])].to_string().into(),
        _ => dice.answer(ask).into(),
    }
}

#[track_caller]
fn assert_nothing_is_negative(state: &Value) {
    let stocks = state["items"].as_object().unwrap().values().chain([&state["distance"]]);
    assert!(stocks.map(number).chain(state["cash_cents"].as_i64()).all(|count| count >= 0), "{state}");
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn any_answers_end_in_one_ending_with_no_negative_stock_and_no_going_back() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        for seed in 100..112 {
            let mut game = Game::start(&desk, &["play", scenario, "--no-save", "--seed", &seed.to_string()]);
            let (mut dice, mut lines) = (Dice(seed), game.now.0.clone());
            for _ in 0..MAX_ANSWERS {
                let Some(ask) = lines.last().filter(|line| line["type"] == "ask") else { break };
                lines.extend_from_slice(&game.answer(any_line(&mut dice, ask)).0);
            }
            assert_eq!(game.stop().exits(0).out, "", "seed {seed}");
            assert_eq!(lines.iter().position(|line| line["type"] == "end"), Some(lines.len() - 1), "seed {seed}");
            lines.iter().filter_map(|line| line.get("state")).for_each(assert_nothing_is_negative);
            // Until the first turn the date is only a default, and an earlier one may be chosen.
            let on_the_trail = lines.iter().skip_while(|line| line["id"] != "turn");
            let states: Vec<&Value> = on_the_trail.filter_map(|line| line.get("state")).collect();
            assert!(states.is_sorted_by_key(|state| text(&state["date"])), "seed {seed}");
            assert!(states.is_sorted_by_key(|state| number(&state["distance"])), "seed {seed}");
        }
    });
}

/// Resumes from these bytes, and gives whether the game went on.
fn resumes(desk: &Desk, bytes: &[u8]) -> bool {
    fs::remove_dir_all(desk.home()).unwrap();
    let path = save_path(desk, "salt-road");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    let run = desk.feed(&["resume", "--json"], "/status\n/map\n/journal\n".to_owned() + &typed(&WIN[18..]));
    let (lines, save) = (run.json_lines(), String::from_utf8_lossy(bytes));
    assert!(matches!(run.code, Some(0 | 1)) && !run.err.contains("panicked"), "{save}\n{}", run.err);
    lines.iter().filter_map(|line| line.get("state")).for_each(assert_nothing_is_negative);
    if run.code == Some(1) {
        assert!(run.err.contains("error") && lines.last().unwrap()["type"] == "error", "{save}\n{}", run.err);
        let has_played = lines.iter().any(|line| line["type"] == "ask");
        assert!(has_played || fs::read(path).unwrap() == bytes, "{save}");
    }
    run.code == Some(0)
}

fn a_save_past_the_fork(desk: &Desk) -> Vec<u8> {
    salt_save(desk, &[], &WIN[..18]);
    fs::read(save_path(desk, "salt-road")).unwrap()
}

fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => {
            list.iter().take(2).enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{path}/{key}")));
    below.chain([path.to_owned()]).collect()
}

#[test]
#[ignore = "thousands of inputs; .ci/run runs it"]
fn any_value_in_any_field_of_a_save_resumes_or_gives_a_diagnostic() {
    let (desk, mut dice) = (salt_desk(), Dice(1));
    let save: Value = serde_json::from_slice(&a_save_past_the_fork(&desk)).unwrap();
    let texts = ["", "market", "9999-12-31", "0001-01-01", "\u{1b}[2J"].map(Value::from);
    let shapes = [json!(null), json!(true), json!([]), json!({}), json!(1e308), json!("walk")];
    let mut outcomes = Vec::new();
    for pointer in pointers(&save, "") {
        let values = match save.pointer(&pointer).unwrap() {
            Value::Number(_) => {
                vec![json!(i64::MAX), json!(u64::MAX), dice.pick(&[-1, 0, 1_000_000]).to_owned().into()]
            }
            Value::String(_) => vec![dice.pick(&texts).clone()],
            _ => Vec::new(),
        };
        for value in values.into_iter().chain([dice.pick(&shapes).clone()]) {
            let mut changed = save.clone();
            *changed.pointer_mut(&pointer).unwrap() = value;
            outcomes.push(resumes(&desk, changed.to_string().as_bytes()));
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
#[ignore = "thousands of inputs; .ci/run runs it"]
fn any_damage_to_the_bytes_of_a_save_resumes_or_gives_a_diagnostic() {
    let (desk, mut dice) = (salt_desk(), Dice(2));
    let save = a_save_past_the_fork(&desk);
    assert!(resumes(&desk, &save));
    for _ in 0..80 {
        let (mut bytes, place) = (save.clone(), dice.below(save.len()));
        match dice.below(4) {
            0 => bytes.truncate(place),
            1 => drop(bytes.remove(place)),
            2 => bytes.insert(place, *dice.pick(b"9-\"{[,\\\xff")),
            _ => bytes[place] ^= 1 << dice.below(8),
        }
        resumes(&desk, &bytes);
    }
}
