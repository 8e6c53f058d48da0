//! Several journeys, their names and their locks.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::playing::driver::{Game, typed};
use crate::playing::trails::{STARVE, WIN, files_below, salt_desk, salt_game, salt_save, save_path, snapshot};
use crate::support::TRAIL;

#[test]
fn several_journeys_are_kept_and_the_latest_resumes_by_default() {
    let desk = salt_desk();
    for (hours_ago, name) in [(3, "Ann"), (1, "Bob"), (2, "Cat")] {
        salt_save(&desk, &["--save", name], &[name]);
        // Some file systems cannot tell apart saves made within a second.
        let file = File::options().write(true).open(save_path(&desk, name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours_ago)).unwrap();
    }
    desk.run(&["list"]).exits(0).prints("Ann").prints("Bob").prints("Cat");
    let leader = |arguments: &[&str]| Game::start(&desk, arguments).now.state()["party"][0]["name"].clone();
    assert_eq!(leader(&["resume"]), "Bob");
    assert_eq!(leader(&["resume", "Ann"]), "Ann");
    assert_eq!(leader(&["resume"]), "Ann");
    desk.run(&["resume", "Bbo"]).exits(2).complains("Bob");
}

#[test]
fn a_running_journey_is_locked_until_its_process_is_gone() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &["--save", "mine"]);
    for answer in ["Nell", "Wat"] {
        let ask = game.answer(answer).ask().clone();
        let before = snapshot(&desk.home());
        desk.feed(&["resume", "mine"], "Intruder\n").exits(1).complains("mine").complains("locked");
        assert_eq!(snapshot(&desk.home()), before);
        game.kill();
        game = Game::start(&desk, &["resume", "mine"]);
        assert_eq!(*game.now.ask(), ask);
    }
}

#[test]
fn a_new_game_never_replaces_a_save() {
    let desk = salt_desk();
    let ask = salt_save(&desk, &[], &WIN[..11]);
    let before = fs::read(save_path(&desk, "salt-road")).unwrap();
    desk.feed(&["play", "salt-road"], "Ann\n").exits(0).prints("trail resume salt-road-2");
    desk.feed(&["play", "salt-road", "--seed", "1"], typed(&WIN)).exits(0).prints("You sell your salt");
    desk.feed(&["play", "--save", "salt-road"], "Ann\n").exits(1).complains("trail resume salt-road");
    assert_eq!(fs::read(save_path(&desk, "salt-road")).unwrap(), before);
    assert_eq!(*Game::start(&desk, &["resume", "salt-road"]).now.ask(), ask);
}

#[test]
fn games_begun_at_the_same_moment_each_get_a_save() {
    let desk = salt_desk();
    let leaders = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
    std::thread::scope(|scope| {
        for leader in leaders {
            let desk = &desk;
            scope.spawn(move || salt_save(desk, &[], &[leader]));
        }
    });
    let list = desk.run(&["list"]);
    for leader in leaders {
        list.prints(&format!("The Salt Road: {leader}"));
    }
}

#[test]
fn a_finished_journey_frees_its_name() {
    let desk = salt_desk();
    for _ in 0..2 {
        salt_game(&desk, &["--save", "mine"]).answers(&WIN).end();
    }
    assert!(files_below(&desk.home().join("saves")).is_empty());
}

#[test]
fn odd_names_stay_in_the_saves_folder_and_apart_from_each_other() {
    let desk = salt_desk();
    let outside = desk.folder().join("outside").to_string_lossy().into_owned();
    let names =
        ["my trip", "my%20trip", "Zoë 李", "../up", "a/b", "a\\b", ".", "..", "NUL", "x.json", "x", "-x", &outside];
    let work = snapshot(&desk.folder());
    for (index, name) in names.iter().enumerate() {
        salt_save(&desk, &[&format!("--save={name}")], &[&format!("Leader {index}")]);
    }
    for (index, name) in names.iter().enumerate() {
        let game = Game::start(&desk, &["resume", "--", name]);
        assert_eq!(game.now.state()["party"][0]["name"], format!("Leader {index}"), "{name}");
    }
    let mut others = files_below(&desk.home());
    others.retain(|file| file.parent().unwrap() != desk.home().join("saves"));
    assert_eq!(others, [desk.home().join("attempts.json")]);
    assert_eq!(snapshot(&desk.folder()), work);
}

#[cfg(unix)]
#[test]
fn the_command_that_leaving_prints_works_in_a_shell() {
    let desk = salt_desk();
    for name in ["Nell's trip", "-x", "$HOME *"] {
        let run = desk.feed(&["play", "salt-road", &format!("--save={name}")], "Nell\n");
        let arguments = run.out.rsplit_once("trail resume").unwrap().1;
        let script = format!("\"$0\" resume {arguments}");
        crate::support::Run::of(desk.command("sh").args(["-c", &script, TRAIL]), "").exits(0).prints("Enter for Wat");
    }
}

#[test]
fn a_name_that_cannot_be_used_is_wrong_usage() {
    let desk = salt_desk();
    for name in ["", "two\nlines", "\x1b[2J", &"long".repeat(100)] {
        assert!(!desk.run(&["play", "salt-road", "--save", name]).exits(2).complains("name").err.contains('\x1b'));
    }
}

#[test]
fn no_save_writes_nothing_in_the_data_folder() {
    let desk = salt_desk();
    let play = ["play", "salt-road", "--seed", "2", "--no-save"];
    desk.feed(&play, typed(&STARVE)).exits(0).prints("not saved");
    desk.feed(&play, typed(&STARVE) + "/save\nFarewell\n").exits(0).prints("Leader: Tom");
    assert!(!desk.home().exists());
    assert!(desk.read("results.txt").contains("Leader: Tom"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_trail_home_saves_go_to_the_platforms_data_folder() {
    let desk = salt_desk();
    let mut command = desk.command(TRAIL);
    command.args(["play", "salt-road"]).env_remove("TRAIL_HOME").env("XDG_DATA_HOME", desk.home());
    crate::support::Run::of(&mut command, "Nell\n").exits(0);
    assert!(desk.home().join("trail/saves/salt-road.json").exists());
}
