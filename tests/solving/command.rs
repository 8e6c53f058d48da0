//! The command's options, its budget and its faults.

use super::{desk, solved};
use crate::modding::kit::trail;

#[test]
fn the_same_seed_gives_the_same_bytes_for_any_number_of_jobs() {
    let desk = desk();
    let output = |options: &str| {
        let run = trail(&desk, &format!("solve desert.yaml --games 1200 --answer pace=fast -o bot.yaml {options}"));
        run.exits(0).out.clone() + &desk.read("bot.yaml")
    };
    let alone = output("--jobs 1");
    assert_eq!(output("--jobs 2"), alone);
    assert_eq!(output("--jobs 5"), alone);
    assert_ne!(output("--seed 2").replace("seed 2", "seed 1"), alone);
}

#[test]
fn the_budget_is_kept_however_small() {
    let desk = desk();
    for budget in [1, 2, 9, 50, 333] {
        let found = solved(&desk, "desert.yaml", &format!("--games {budget}"));
        assert!((1..=budget).contains(&found["games"].as_u64().unwrap()), "{found}");
    }
}

#[test]
fn the_search_stops_when_it_stops_gaining() {
    let found = solved(&desk(), "rivers.yaml", "--games 10000");
    assert_eq!(found["stopped"], "no_gain");
    assert!(found["games"].as_u64().unwrap() < 7000, "{found}");
}

#[test]
fn a_wrong_answer_option_is_refused_with_its_cause() {
    let desk = desk();
    for (answers, words) in [
        ("river", "write ID=ANSWER"),
        ("rivre=swim", "`river`"),
        ("river=fery", "`ferry`"),
        ("river=swim --answer river=ferry", "two answers"),
    ] {
        trail(&desk, &format!("solve rivers.yaml --answer {answers}")).exits(2).complains(words);
    }
    trail(&desk, "solve cups.yaml --answer cup=4").exits(2).complains("from 1 to 3");
    trail(&desk, "solve rivers.yaml --games 200 --answer river=low").exits(0).prints("`river` could not be given");
}

#[test]
fn only_an_earlier_bot_is_overwritten() {
    let desk = desk();
    let before = desk.read("rivers.yaml");
    trail(&desk, "solve rivers.yaml -o rivers.yaml").exits(1).complains("did not write it");
    assert_eq!(desk.read("rivers.yaml"), before);
    trail(&desk, "solve rivers.yaml -o bot.rhai").exits(2).complains(".yaml");
    let run = trail(&desk, "solve rivers.yaml -o nowhere/bot.yaml");
    assert_eq!(run.exits(1).complains("nowhere").out, "");
}

#[test]
fn a_fault_is_reported_once_with_a_test_that_fails_alone() {
    let desk = desk();
    desk.write("mirage.yaml", "extends: rivers.yaml\nevents: { story: { pick: { hill: { choices: { high: {\n  script: say(1 / date::days_out()) } } } } } }");
    let run = trail(&desk, "solve mirage.yaml --games 1000");
    run.exits(1)
        .prints("that the search never saw")
        .complains("mirage.yaml:3:")
        .complains("trail test faults/mirage-1.yaml");
    assert_eq!(run.err.matches("error: this divides by zero").count(), 1, "{}", run.err);
    trail(&desk, "test faults").exits(1).prints("FAIL");
    desk.write("mirage.yaml", "extends: rivers.yaml");
    trail(&desk, "test faults").exits(0);
}

#[test]
fn a_faults_message_has_no_escape_code_in_json() {
    let desk = desk();
    desk.write("loud.yaml", r#"{ extends: rivers.yaml, actions: { walk: { script: 'throw "a\x1b[31mb";' } } }"#);
    let report = trail(&desk, "solve loud.yaml --games 400 --json").exits(1).json_lines().remove(0);
    let message = report["faults"][0]["message"].as_str().unwrap();
    assert!(message.ends_with('b') && !message.contains('\x1b'), "{message:?}");
}

#[test]
fn games_that_run_into_a_limit_stop_the_search() {
    let desk = desk();
    desk.write("flood.yaml", "extends: rivers.yaml\nactions: { walk: { script: 'loop { say(\"On and on.\"); }' } }");
    for jobs in [1, 3] {
        let run = trail(&desk, &format!("solve flood.yaml --jobs {jobs}"));
        run.exits(1).prints("stopped early").complains("this struck 4 of 4 games");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_reports_and_saves_the_best_so_far() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let desk = desk();
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(crate::support::TRAIL);
    command.args(["solve", "oregon-1847", "--games", "1000000", "-o", "bot.yaml"]);
    command.cwd(desk.folder());
    command.env("TRAIL_HOME", desk.home());
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut keyboard = terminal.master.take_writer().unwrap();
    let mut screen = terminal.master.try_clone_reader().unwrap();
    let mut shown = String::new();
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = screen.read(&mut bytes) {
        let had_begun = shown.contains("Searching: ");
        shown += &String::from_utf8_lossy(&bytes[..count]);
        if !had_begun && shown.contains("Searching: ") {
            keyboard.write_all(b"\x03").unwrap();
        }
    }
    assert!(child.wait().unwrap().success(), "{shown}");
    assert!(shown.contains("interrupted") && shown.contains("200 games"), "{shown}");
    trail(&desk, "simulate oregon-1847 --mod bot.yaml --bot solved --games 3").exits(0);
}
