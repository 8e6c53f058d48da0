//! `trail scores`.

use std::fs;

use serde_json::{Value, json};

use crate::playing::answerer::Dice;
use crate::playing::driver::{Game, typed};
use crate::playing::trails::{OUTFIT_1847, SET_OUT, WIN, copy_folder, edit, fixture, salt_desk, salt_game, salt_save};
use crate::support::Desk;

/// A trail with no score, whose player says how it ends.
const WISH: &str = r#"
title: Wish
start: { date: 1900-01-01 }
party: { size: 3, names: [Ann, Bob, Cat] }
route: { here: { distance: 0 }, there: { distance: 1 } }
actions:
  wait: { script: date::advance(1) }
  bury: { script: 'party::kill(party::living()[1], "age")' }
  win: { script: game::end("won") }
  lose: { script: game::end("lost") }
  quit: { script: game::end("quit") }
endings: { won: { outcome: won }, lost: { outcome: lost }, quit: { outcome: quit } }
"#;

/// Each board's heading, with the seeds on it from the top down.
fn boards(desk: &Desk, arguments: &[&str]) -> Vec<(String, Vec<u64>)> {
    let run = desk.run(&[&["scores"], arguments].concat());
    let board = |text: &str| {
        let seeds = text.lines().filter_map(|row| row.split_whitespace().last()?.parse().ok());
        (text.lines().next().unwrap().to_owned(), seeds.collect())
    };
    run.exits(0).out.split("Hall of fame: ").skip(1).map(board).collect()
}

fn give_up_1847(desk: &Desk, flags: &[&str]) {
    let answers = typed(&OUTFIT_1847) + "quit\n";
    desk.feed(&[&["play"], flags].concat(), answers).exits(0).prints("Leader: Ada");
}

#[test]
fn without_a_score_journeys_rank_by_outcome_then_survivors_then_days() {
    let desk = Desk::new();
    desk.write("wish.yaml", WISH);
    let best_first = ["win", "wait win", "bury win", "bury bury wait win", "lose", "bury lose", "quit"];
    for place in [4, 1, 6, 0, 3, 5, 2] {
        let answers = format!("\n\n\n{}\n", best_first[place].replace(' ', "\n"));
        desk.feed(&["play", "wish.yaml", "--seed", &place.to_string()], answers).exits(0);
    }
    assert_eq!(boards(&desk, &["wish.yaml"])[0].1, [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_score_outranks_all_else_and_only_the_top_ten_are_shown() {
    let desk = Desk::new();
    desk.write("wish.yaml", WISH.replace("outcome: won", "outcome: won, score: date::days_out()"));
    for days in [5, 11, 0, 7, 2, 9, 1, 10, 3, 8, 6, 4] {
        let answers = format!("\n\n\n{}win\n", "wait\n".repeat(days));
        desk.feed(&["play", "wish.yaml", "--seed", &days.to_string()], answers).exits(0);
    }
    assert_eq!(boards(&desk, &["wish"])[0].1, [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn each_scenario_has_its_own_board() {
    let desk = salt_desk();
    give_up_1847(&desk, &["--seed", "47"]);
    desk.feed(&["play", "salt-road", "--seed", "1"], typed(&WIN)).prints("number 1 in the hall of fame");
    assert_eq!(boards(&desk, &[]).len(), 2);
    assert_eq!(boards(&desk, &["oregon-1847"]), [("oregon-1847".to_owned(), vec![47])]);
    desk.run(&["scores", "salt-road"]).prints("Nell").prints("386");
}

#[test]
fn games_whose_content_differs_from_the_built_in_trail_are_kept_apart() {
    let desk = Desk::new();
    desk.write("rich.yaml", "start: { cash: 9000 }\n");
    give_up_1847(&desk, &["--seed", "1"]);
    give_up_1847(&desk, &["--seed", "2", "--set", "start.cash=5000"]);
    give_up_1847(&desk, &["--seed", "3", "--mod", "rich.yaml"]);
    for folder in ["scenarios", "scripts"] {
        copy_folder(&crate::support::repository().join(folder), &desk.folder().join(folder));
    }
    give_up_1847(&desk, &["--seed", "4"]);
    let script = "scripts/oregon-1847/rest.rhai";
    desk.write(script, format!("money::add(1);\n{}", desk.read(script)));
    give_up_1847(&desk, &["--seed", "5"]);
    let mut seeds: Vec<Vec<u64>> = boards(&desk, &["oregon-1847"]).into_iter().map(|(_, seeds)| seeds).collect();
    seeds.sort();
    assert_eq!(seeds, [vec![1, 4], vec![2], vec![3], vec![5]]);
}

#[test]
fn an_edit_of_comments_starts_no_board() {
    let desk = salt_desk();
    copy_folder(&fixture("home"), &desk.home());
    salt_game(&desk, &[]).answers(&WIN).end();
    salt_save(&desk, &[], &WIN[..14]);
    edit(&desk, "scenarios/salt-road.yaml", "toll: 2", "toll: 2 # Too cheap?\n");
    desk.write("salt-road/scripts/walk.rhai", format!("// A day.\n{}", desk.read("salt-road/scripts/walk.rhai")));
    Game::start(&desk, &["resume"]).answers(&WIN[14..]).end();
    salt_game(&desk, &[]).answers(&WIN).end();
    assert_eq!(boards(&desk, &[]).iter().map(|(_, seeds)| seeds.len()).collect::<Vec<_>>(), [6]);

    edit(&desk, "scenarios/salt-road.yaml", "toll: 2", "toll: 1");
    salt_game(&desk, &[]).answers(&WIN).end();
    assert_eq!(boards(&desk, &[]).len(), 2);
}

#[test]
fn a_journey_edited_on_the_way_is_kept_apart_even_if_the_edit_is_undone() {
    let desk = salt_desk();
    salt_game(&desk, &[]).answers(&WIN).end();
    salt_save(&desk, &[], &WIN[..14]);
    edit(&desk, "scenarios/salt-road.yaml", "toll: 2", "toll: 0");
    Game::start(&desk, &["resume"]).answers(&WIN[14..16]);
    edit(&desk, "scenarios/salt-road.yaml", "toll: 0", "toll: 2");
    Game::start(&desk, &["resume"]).answers(&WIN[16..]).end();
    assert_eq!(boards(&desk, &[]).len(), 2);
}

#[test]
fn games_that_end_at_the_same_moment_are_all_kept() {
    let desk = salt_desk();
    let all_ready = std::sync::Barrier::new(10);
    let start = |seed: u64| Game::start(&desk, &["play", "salt-road", "--seed", &seed.to_string()]);
    let mut games: Vec<Game> = (0..10).map(start).collect();
    for game in &mut games {
        game.answers(&SET_OUT);
    }
    std::thread::scope(|scope| {
        for mut game in games {
            let all_ready = &all_ready;
            scope.spawn(move || {
                all_ready.wait();
                game.answer("quit").end();
            });
        }
    });
    let mut seeds = boards(&desk, &[]).remove(0).1;
    seeds.sort();
    assert_eq!(seeds, Vec::from_iter(0..10));
    assert_eq!(desk.read("results.txt").matches("The Salt Road\nYou turn for home.\nLeader: Nell\n").count(), 10);
}

#[test]
fn ten_thousand_entries_are_ranked_and_none_is_dropped() {
    let desk = salt_desk();
    salt_game(&desk, &[]).answers(&WIN).end();
    let file = desk.home().join("scores.jsonl");
    let mut entry: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let (mut dice, mut ranked, mut lines) = (Dice(1), Vec::new(), String::new());
    for seed in 0..10_000_u64 {
        let score = 1000 + dice.below(3000);
        (entry["journey"], entry["seed"], entry["score"]) = (json!(format!("{seed:016x}")), json!(seed), json!(score));
        lines += &format!("{entry}\n");
        ranked.push((std::cmp::Reverse(score), seed));
    }
    fs::write(&file, lines).unwrap();
    salt_game(&desk, &[]).answers(&WIN).end();
    ranked.sort();
    assert_eq!(boards(&desk, &[])[0].1, Vec::from_iter(ranked[..10].iter().map(|(_, seed)| *seed)));
    assert_eq!(fs::read_to_string(file).unwrap().lines().count(), 10_001);
}

#[test]
fn damaged_and_newer_entries_are_passed_over_with_a_warning_and_kept() {
    let desk = salt_desk();
    let (file, unreadable) = (desk.home().join("scores.jsonl"), "{\"format\":99}\n{\"format\":1,\"jour");
    fs::create_dir(desk.home()).unwrap();
    fs::write(&file, unreadable).unwrap();
    salt_game(&desk, &[]).answers(&WIN).end();
    desk.run(&["scores"]).exits(0).prints("Nell").complains("scores.jsonl:1:1");
    assert!(fs::read_to_string(file).unwrap().starts_with(unreadable));
}
