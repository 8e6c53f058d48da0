//! A finished journey is never lost, whatever has happened to the disk or to its save.

use std::fs;

use crate::playing::driver::{Game, typed};
use crate::playing::trails::{SET_OUT, WIN, files_below, salt_desk, salt_game, salt_save, save_path};
use crate::support::{Desk, Run, TRAIL};

fn journey_id(desk: &Desk, name: &str) -> String {
    let save: serde_json::Value = serde_json::from_slice(&fs::read(save_path(desk, name)).unwrap()).unwrap();
    save["journey"].as_str().unwrap().to_owned()
}

#[test]
fn an_entry_that_was_cut_short_does_not_pass_for_the_journeys_record() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..20]);
    let id = journey_id(&desk, "salt-road");
    fs::write(desk.home().join("scores.jsonl"), format!("{{\"format\":1,\"journey\":\"{id}\",\"scen")).unwrap();
    desk.write("results.txt", format!("Journey: {id}"));
    desk.feed(&["resume"], "pay\n").exits(0).prints("number 1 in the hall of fame");
    desk.run(&["scores"]).prints("Nell");
    assert!(desk.read("results.txt").contains("Leader: Nell"));
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_in_the_middle_of_an_entry_keeps_the_save_and_no_part_of_the_entry() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..20]);
    // The limit is one block of 512 bytes, so a part of each entry fits.
    let (scores, nearly_full) = (desk.home().join("scores.jsonl"), "\n".repeat(460));
    fs::write(&scores, &nearly_full).unwrap();
    desk.write("results.txt", &nearly_full);
    let with_little_room = "trap '' XFSZ; ulimit -f 1; exec \"$0\" resume";
    let run = Run::of(desk.command("sh").args(["-c", with_little_room, TRAIL]), "pay\n");
    run.exits(0).prints("Leader: Nell").complains("hall of fame").complains("trail resume salt-road");
    assert!(!run.out.contains("have been added") && !run.out.contains("hall of fame"), "{}", run.out);
    assert_eq!([fs::read_to_string(scores).unwrap(), desk.read("results.txt")], [nearly_full.as_str(); 2]);

    assert_eq!(desk.feed(&["resume"], "pay\n").exits(0).prints("have been added").err, "");
    assert_eq!(desk.run(&["scores"]).prints("Nell").err, "");
    assert!(!save_path(&desk, "salt-road").exists());
}

#[test]
fn a_save_and_its_copy_each_keep_their_ending() {
    let desk = salt_desk();
    salt_save(&desk, &["--save", "a"], &SET_OUT);
    fs::copy(save_path(&desk, "a"), save_path(&desk, "b")).unwrap();
    desk.feed(&["resume", "a"], "quit\n").exits(0);
    desk.feed(&["resume", "b"], typed(&WIN[3..])).exits(0).prints("number 1 in the hall");
    desk.run(&["scores"]).prints("Nell: won").prints("Nell: quit");
    assert_eq!(desk.read("results.txt").matches("Leader: Nell").count(), 2);
}

#[test]
fn a_copy_of_a_save_resumes_under_any_file_name() {
    let files = ["a (1).json", "a - Copy.JSON", "100%.json", "Zoë.json", "a.old.json", "nul%41.json"];
    for (file, name) in files.into_iter().zip(["a (1)", "a - Copy", "100%", "Zoë", "a.old", "nulA"]) {
        let desk = salt_desk();
        let ask = salt_save(&desk, &["--save", "a"], &WIN[..11]);
        let saves = desk.home().join("saves");
        fs::rename(save_path(&desk, "a"), saves.join(file)).unwrap();
        fs::write(saves.join("._a.json"), "left by another system").unwrap();
        assert!(!desk.run(&["list"]).prints(name).out.contains("cannot be read"));
        desk.run(&["play", "salt-road", "--save", name]).exits(1).complains("already");
        assert_eq!(*Game::start(&desk, &["resume"]).now.ask(), ask);
        Game::start(&desk, &["resume", name]).answers(&WIN[11..]).end();
        desk.run(&["resume"]).exits(2);
    }
}

#[test]
fn two_files_that_read_as_one_name_can_both_be_resumed() {
    let desk = salt_desk();
    let first = salt_save(&desk, &["--save", "my trip"], &WIN[..1]);
    let second = salt_save(&desk, &["--save", "other"], &WIN[..11]);
    fs::rename(save_path(&desk, "other"), save_path(&desk, "my trip")).unwrap();
    desk.run(&["list"]).prints("my trip.json");
    assert_eq!(*Game::start(&desk, &["resume", "my trip"]).now.ask(), first);
    assert_eq!(*Game::start(&desk, &["resume", "my trip.json"]).now.ask(), second);
}

#[test]
fn results_with_nowhere_to_go_are_refused_before_play() {
    let desk = salt_desk();
    for file in ["nodir/r.txt", "salt-road"] {
        let run = desk.feed(&["play", "salt-road", "--results", file], typed(&WIN));
        assert_eq!(run.exits(1).complains(&format!("cannot add results to {file}")).out, "");
    }
    assert!(!desk.home().exists());
    salt_save(&desk, &["--results", "r.txt"], &SET_OUT);
    assert!(!desk.folder().join("r.txt").exists());
}

#[test]
fn results_whose_folder_has_gone_keep_the_save_and_the_score_is_counted_once() {
    let desk = salt_desk();
    fs::create_dir(desk.folder().join("out")).unwrap();
    salt_save(&desk, &["--results", "out/r.txt"], &WIN[..20]);
    fs::remove_dir(desk.folder().join("out")).unwrap();
    desk.feed(&["resume"], "pay\n").exits(0).complains("no results can be added").complains("the save is kept");
    fs::create_dir(desk.folder().join("out")).unwrap();
    assert_eq!(desk.feed(&["resume"], "pay\n").exits(0).err, "");
    assert!(desk.read("out/r.txt").contains("Leader: Nell"));
    assert_eq!(desk.run(&["scores"]).out.matches("Nell").count(), 1);
}

#[test]
fn a_score_that_would_not_read_back_keeps_the_save() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..20]);
    fs::write(desk.home().join("scores.jsonl"), b"\xff\xfe\n\0").unwrap();
    desk.feed(&["resume"], "pay\n").exits(0).complains("scores.jsonl").complains("the save is kept");
}

#[test]
fn drafts_that_a_killed_game_left_are_cleared_away() {
    let desk = salt_desk();
    salt_save(&desk, &[], &SET_OUT);
    let saves = desk.home().join("saves");
    let in_use = saves.join("other.json.a1B2c3.draft");
    for name in [".tmpa1B2c3", "salt-road.json.a1B2c3.draft", "old.json.a1B2c3.draft", "other.json.a1B2c3.draft"] {
        fs::write(saves.join(name), "{").unwrap();
    }
    let old = fs::File::options().write(true).open(saves.join("old.json.a1B2c3.draft")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    Game::start(&desk, &["resume"]).answer("quit").end();
    assert_eq!(files_below(&saves), [in_use]);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error_and_the_save_is_kept() {
    for arguments in [&["play", "salt-road", "--json"][..], &["play", "salt-road"], &["try", "salt-road", "dice"], &[]]
    {
        let desk = salt_desk();
        let output =
            desk.command(TRAIL).args(arguments).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"), "{arguments:?}");
        assert_eq!(save_path(&desk, "salt-road").exists(), arguments.first() == Some(&"play"));
    }
}

const PURSE: &str = "
vars:
  purse: { start: { gold: 1, lead: 1, pouch: { salt: 1 } }, visible: yes }
  mood: { start: 1, visible: yes }
actions:
  spend: { script: 'vars.purse.gold += 1; vars.purse.remove(\"lead\"); vars.mood = 2;' }
";

#[test]
fn a_map_takes_the_keys_that_its_start_has_gained_and_not_those_that_play_removed() {
    let desk = salt_desk();
    desk.write("purse.yaml", PURSE);
    salt_game(&desk, &["--mod", "purse.yaml"]).answers(&[&SET_OUT[..], &["spend"]].concat());
    let edited = PURSE.replace("gold: 1,", "gold: 1, tin: 5,").replace("salt: 1", "salt: 1, mace: 7");
    desk.write("purse.yaml", edited.replace("start: 1,", "start: calm,").replace("mood = 2", "mood = \"sad\""));
    let game = Game::start(&desk, &["resume"]);
    let vars = &game.now.says("`mood` now holds a new kind of value").state()["vars"];
    assert_eq!(vars["purse"], serde_json::json!({ "gold": 2, "tin": 5, "pouch": { "salt": 1, "mace": 7 } }));
    assert_eq!(vars["mood"], "calm");
    assert!(!game.now.said().contains("No longer"));
}
