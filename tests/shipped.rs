//! The scenario tests of the shipped trails and mods, and the checks on them.

use crate::support::{Desk, Run, TRAIL, repository, shipped_scenarios};

fn in_the_checkout(arguments: &[&str]) -> Run {
    Run::of(Desk::new().command(TRAIL).current_dir(repository()).args(arguments), "")
}

/// All of a trail's tests but its long runs of whole games.
fn passes_its_quick_tests(trail: &str) {
    let files = repository().join("tests").join(trail).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let quick: Vec<_> = files.filter(|file| !file.ends_with("balance.yaml")).collect();
    Run::of(Desk::new().command(TRAIL).arg("test").args(quick), "").exits(0);
}

fn passes_and_reaches_everything(trail: &str) {
    let run = in_the_checkout(&["test", &format!("tests/{trail}"), "--coverage"]);
    run.exits(0).prints(&format!("Coverage of {trail}\nEvery event, option and ending was reached."));
}

#[test]
fn oregon_1847() {
    passes_its_quick_tests("oregon-1847");
}

#[test]
#[ignore = "thousands of games; .ci/run runs it"]
fn oregon_1847_is_balanced() {
    passes_and_reaches_everything("oregon-1847");
}

#[test]
fn oregon_1848() {
    passes_its_quick_tests("oregon-1848");
}

#[test]
#[ignore = "thousands of games; .ci/run runs it"]
fn oregon_1848_is_balanced() {
    passes_and_reaches_everything("oregon-1848");
}

#[test]
fn oregon_1852() {
    passes_its_quick_tests("oregon-1852");
}

#[test]
#[ignore = "thousands of games; .ci/run runs it"]
fn oregon_1852_is_balanced() {
    passes_and_reaches_everything("oregon-1852");
}

#[test]
fn south_pole_1911() {
    passes_its_quick_tests("south-pole-1911");
}

#[test]
#[ignore = "thousands of games; .ci/run runs it"]
fn south_pole_1911_is_balanced() {
    passes_and_reaches_everything("south-pole-1911");
}

#[test]
fn silk_road() {
    passes_its_quick_tests("silk-road");
}

#[test]
#[ignore = "hundreds of games; .ci/run runs it"]
fn silk_road_is_balanced() {
    in_the_checkout(&["test", "tests/silk-road/balance.yaml"]).exits(0);
}

#[test]
fn the_mods() {
    in_the_checkout(&[
        "test",
        "tests/blank",
        "tests/by-the-book",
        "tests/encounters",
        "tests/gentle",
        "tests/puzzle-mix",
        "tests/quiz",
    ])
    .exits(0);
}

#[test]
fn each_is_built_in_and_checks_without_a_warning() {
    for name in shipped_scenarios() {
        let run = Desk::new().run(&["check", &name]);
        assert_eq!(run.exits(0).err, "", "{name}");
    }
}
