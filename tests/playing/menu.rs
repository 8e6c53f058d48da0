//! `trail` alone.

use crate::playing::driver::typed;
use crate::playing::trails::{
    WIN, after_setting_out, copy_folder, files_below, fixture, salt_desk, salt_save, save_path, shipped_files,
};
use crate::support::{Desk, repository};

/// The number of the menu's line that holds these words.
#[track_caller]
fn number_of(desk: &Desk, words: &str) -> String {
    let menu = desk.run(&[]).out;
    let line = menu.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("no `{words}` in {menu}"));
    line.trim().split('.').next().unwrap().to_owned()
}

#[test]
fn enter_takes_a_newcomer_straight_into_1847() {
    Desk::new().feed(&[], "\n").exits(0).prints("What is your name?").prints("trail resume oregon-1847");
}

#[test]
fn a_piped_empty_line_starts_1847_afresh_even_when_there_is_a_save() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    desk.feed(&[], "\n").exits(0).prints("trail resume oregon-1847");
    desk.run(&["resume", "salt-road"]).prints("Try 2: which cup?");
}

#[test]
fn every_shipped_scenario_has_a_line_with_its_own_summary() {
    let desk = Desk::new();
    let scenarios = repository().join("scenarios");
    copy_folder(&scenarios, &desk.folder().join("scenarios"));
    let menu = desk.run(&[]);
    for file in &shipped_files() {
        let yaml: serde_yaml::Value = serde_yaml::from_slice(&std::fs::read(file).unwrap()).unwrap();
        let summary = yaml["summary"].as_str().unwrap_or_else(|| panic!("{file:?} has no summary"));
        menu.exits(0).prints(summary.trim());
    }
}

#[test]
fn each_mod_stands_under_its_trail_and_no_base_is_offered() {
    let desk = Desk::new();
    desk.write("scenarios/gentler.yaml", "extends: gentle\ntitle: Gentler");
    desk.write("scenarios/circle.yaml", "extends: circle\ntitle: Circle");
    let menu = desk.run(&[]).out;
    let expected = [
        "1. The Oregon Trail, 1847",
        "2.   Mod: The Oregon Trail, a gentle",
        "3.   Mod: The Oregon Trail, with encounters",
        "4.   Mod: The Oregon Trail, with six",
        "5.   Mod: The Oregon Trail, by the book",
        "6.   Mod: Gentler",
        "7. The Oregon Trail, 1852",
        "8. The Silk Road",
        "9. The Oregon Trail, 1848",
        "10. The South Pole",
        "11. Circle",
        "12. Hall of fame",
    ];
    for (line, start) in menu.lines().skip(1).zip(expected) {
        assert!(line.trim_start().starts_with(start), "no `{start}` in {menu}");
    }
    desk.run(&["list"]).prints("Bases\n  blank\n");
}

#[test]
fn a_saved_journey_goes_on_from_the_menu() {
    let desk = salt_desk();
    salt_save(&desk, &[], &WIN[..11]);
    let answers = format!("{}\n{}", number_of(&desk, "Go on with The Salt Road"), typed(&WIN[11..]));
    desk.feed(&[], answers).exits(0).prints("Try 2: which cup?").prints("You sell your salt");
    assert!(!desk.run(&[]).out.contains("Go on with"));
}

#[test]
fn the_scores_help_and_a_bad_line_all_lead_back_to_the_menu() {
    let desk = salt_desk();
    desk.feed(&["play", "salt-road", "--seed", "4242"], typed(&after_setting_out(&["quit"]))).exits(0);
    let run = desk.feed(&[], typed(&["scores", "help", "99", "salt-road"]));
    run.exits(0).prints("4242").prints("saves itself").prints("Carry your salt");
    assert_eq!(run.out.matches("Welcome").count(), 4);
}

#[test]
fn leaving_the_menu_starts_nothing() {
    let desk = Desk::new();
    for input in ["", "quit\n"] {
        assert!(!desk.feed(&[], input).exits(0).out.contains("your name"));
    }
    assert!(files_below(&desk.home()).is_empty());
}

#[test]
fn a_broken_mod_or_save_leaves_the_rest_of_the_menu_playable() {
    let desk = salt_desk();
    salt_save(&desk, &["--save", "torn"], &[]);
    std::fs::write(save_path(&desk, "torn"), "{").unwrap();
    desk.write("scenarios/broken.yaml", "title: [");
    let run = desk.feed(&[], typed(&["broken", &number_of(&desk, "torn"), ""]));
    run.exits(0).complains("broken.yaml:").complains("torn.json:").prints("What is your name?");
}

#[test]
fn an_installed_mod_is_on_the_menu_and_plays_from_any_folder() {
    let desk = Desk::new();
    copy_folder(&fixture("salt-road"), &desk.home().join("mods/salt-road"));
    let answers = typed(&[&number_of(&desk, "The Salt Road. Easy."), "Nell"]);
    desk.feed(&[], answers).exits(0).prints("Carry your salt");
    desk.run(&["resume"]).exits(0).prints("Enter for Wat");
}
