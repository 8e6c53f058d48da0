//! A data folder that cannot be written. A file stands in its way, since permissions do not stop root.

use std::fs;

use crate::playing::driver::{Game, typed};
use crate::playing::trails::{WIN, salt_desk, salt_game, salt_save, save_path};

#[test]
fn there_is_one_warning_play_goes_on_and_leaving_says_that_nothing_is_saved() {
    let desk = salt_desk();
    fs::write(desk.home(), "in the way").unwrap();
    let run = desk.feed(&["play", "salt-road", "--seed", "1"], typed(&WIN[..12]));
    run.exits(0).complains("not being saved").prints("Try 3").prints("NOT saved");
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    assert!(!run.out.contains("trail resume"));
}

#[test]
fn a_whole_game_can_be_played_and_its_results_kept() {
    let desk = salt_desk();
    fs::write(desk.home(), "in the way").unwrap();
    let run = desk.feed(&["play", "salt-road", "--seed", "1"], typed(&WIN));
    run.exits(0).prints("You sell your salt").complains("hall of fame");
    assert!(desk.read("results.txt").contains("You sell your salt"));
}

#[test]
fn saving_starts_by_itself_once_the_folder_can_be_written() {
    for flags in [&[][..], &["--save", "mine"]] {
        let desk = salt_desk();
        fs::write(desk.home(), "in the way").unwrap();
        let mut game = salt_game(&desk, flags);
        game.answers(&WIN[..10]);
        fs::remove_file(desk.home()).unwrap();
        let ask = game.answer(WIN[10]).says("Saving works again").ask().clone();
        desk.run(&["resume"]).exits(1).complains("locked");
        assert_eq!(game.stop().exits(0).prints("trail resume").err.lines().count(), 1);
        assert_eq!(*Game::start(&desk, &["resume"]).now.ask(), ask);
    }
}

#[test]
fn a_game_that_saves_late_does_not_replace_a_save_that_took_its_name() {
    let desk = salt_desk();
    fs::write(desk.home(), "in the way").unwrap();
    let mut late = salt_game(&desk, &["--save", "mine"]);
    fs::remove_file(desk.home()).unwrap();
    let ask = salt_save(&desk, &["--save", "mine"], &["Ann"]);
    late.answers(&WIN).end();
    assert_eq!(*Game::start(&desk, &["resume", "mine"]).now.ask(), ask);
}

#[cfg(unix)]
#[test]
fn a_failure_in_mid_journey_leaves_the_last_good_save() {
    let desk = salt_desk();
    let mut game = salt_game(&desk, &[]);
    let ask = game.answers(&WIN[..11]).ask().clone();
    let away = desk.folder().join("away");
    fs::rename(desk.home(), &away).unwrap();
    fs::write(desk.home(), "in the way").unwrap();
    game.answers(&WIN[11..15]);
    game.answer("save").says("NOT saved");
    assert_eq!(game.stop().exits(0).prints("NOT saved").err.lines().count(), 1);
    fs::remove_file(desk.home()).unwrap();
    fs::rename(away, desk.home()).unwrap();
    assert_eq!(*Game::start(&desk, &["resume"]).now.ask(), ask);
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_good_save_and_no_litter() {
    use crate::support::{Run, TRAIL};
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    let before = crate::playing::trails::snapshot(&desk.home());
    let with_no_room = "trap '' XFSZ; ulimit -f 0; exec \"$0\" resume";
    let run = Run::of(desk.command("sh").args(["-c", with_no_room, TRAIL]), typed(&WIN[11..15]));
    assert_eq!(run.exits(0).prints("NOT saved").err.lines().count(), 1, "{}", run.err);
    assert_eq!(crate::playing::trails::snapshot(&desk.home()), before);
}

#[test]
fn a_journey_whose_score_cannot_be_kept_keeps_its_save_and_is_counted_once() {
    let desk = salt_desk();
    let in_the_way = desk.home().join("scores.jsonl");
    fs::create_dir_all(&in_the_way).unwrap();
    desk.feed(&["play", "salt-road", "--seed", "1"], typed(&WIN)).exits(0).complains("hall of fame");
    assert!(save_path(&desk, "salt-road").exists());
    fs::remove_dir(in_the_way).unwrap();
    Game::start(&desk, &["resume"]).now.end();
    assert_eq!(desk.read("results.txt").matches("Leader: Nell").count(), 1);
    assert_eq!(desk.run(&["scores"]).out.matches("Nell").count(), 1);
}
