//! `trail new`.

use crate::modding::kit::*;
use crate::support::{Desk, Run, TRAIL, shipped_scenarios};

#[test]
fn a_new_mod_checks_plays_and_passes_its_tests() {
    let desk = Desk::new();
    trail(&desk, "new my-mod").exits(0).prints("trail play my-mod");
    assert_sound(&desk, "my-mod");
    trail(&desk, "test my-mod").exits(0).prints(" 0 failed");
    trail(&desk, "play my-mod --no-save").exits(0).prints("My Mod");
    assert!(figures(&desk, "my-mod --bot careful --games 10")["events"]["lost-stranger"].as_u64() > Some(0));
    trail(&desk, "check oregon-1847 --mod my-mod").exits(0);
}

#[test]
fn its_tests_run_from_inside_it_and_from_afar() {
    let desk = Desk::new();
    trail(desk.write("far/note.txt", ""), "new far/my-mod").exits(0);
    trail(&desk, "test far/my-mod").exits(0);
    for arguments in [&["test"][..], &["check", "."], &["check", "my-mod"]] {
        Run::of(desk.command(TRAIL).current_dir(desk.folder().join("far/my-mod")).args(arguments), "").exits(0);
    }
}

#[test]
fn its_test_fails_when_its_script_is_broken() {
    let desk = Desk::new();
    trail(&desk, "new my-mod").exits(0);
    let script = "my-mod/scripts/lost-stranger.rhai";
    desk.write(script, desk.read(script).replace("+= 1", "+= 2"));
    trail(&desk, "test my-mod").exits(1).complains("expected 1, got 2");
}

#[test]
fn its_files_point_editors_to_a_schema_that_is_there() {
    let desk = Desk::new();
    trail(&desk, "new my-mod").exits(0);
    for (folder, key) in [("scenarios", "route"), ("tests", "tests")] {
        let text = desk.read(&format!("my-mod/{folder}/my-mod.yaml"));
        let path = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
        let schema: serde_json::Value = serde_json::from_str(&desk.read(&format!("my-mod/{folder}/{path}"))).unwrap();
        assert!(schema["properties"][key].is_object());
    }
}

#[test]
fn it_never_overwrites() {
    let desk = Desk::new();
    desk.write("folder/scenarios/folder.yaml", "mine").write("file", "mine");
    for name in ["folder", "file"] {
        trail(&desk, &format!("new {name}")).exits(1).complains(name);
    }
    assert_eq!([desk.read("folder/scenarios/folder.yaml"), desk.read("file")], ["mine", "mine"]);
    assert!(!desk.folder().join("folder/scripts").exists());
}

cases! { makes_a_working_mod =>
    named_with_spaces: &["new", "my first mod"];
    named_like_a_number: &["new", "1849"];
    named_like_nothing: &["new", "null"];
    named_in_another_script: &["new", "丝绸之路"];
    named_with_a_closing_slash: &["new", "mine/"];
    from_a_shipped_mod: &["new", "mine", "--from", "by-the-book"];
    from_a_file: &["new", "mine", "--from", "tiny.yaml"];
    from_a_trail_with_no_money_and_no_items: &["new", "mine", "--from", "bare.yaml"];
}

fn makes_a_working_mod(arguments: &[&str]) {
    let desk = desk();
    let removals = "start: { cash: null }\nitems: null\nendings: { starved: null }\nroute: { home: { store: null } }";
    desk.write("bare.yaml", format!("extends: tiny.yaml\n{removals}"));
    desk.run(arguments).exits(0);
    assert_sound(&desk, arguments[1]);
    desk.run(&["test", arguments[1]]).exits(0);
}

#[test]
fn a_mod_can_be_made_from_a_new_mod() {
    let desk = Desk::new();
    trail(&desk, "new first").exits(0);
    trail(&desk, "new second --from first").exits(0);
    trail(&desk, "test first second").exits(0);
}

#[test]
fn a_mod_can_be_made_from_each_shipped_scenario_with_or_without_a_route() {
    let desk = Desk::new();
    desk.write("stops.csv", "Old Mill,20\nFar End,45\n");
    for base in shipped_scenarios() {
        trail(&desk, &format!("new on-{base} --from {base}")).exits(0);
        trail(&desk, &format!("test on-{base}")).exits(0);
        // A trail whose scripts name its own stops cannot take another route, and must say so at once.
        let rerouted = trail(&desk, &format!("new off-{base} --from {base} --route stops.csv"));
        if rerouted.code == Some(0) {
            figures(&desk, &format!("off-{base} --games 3"));
        } else {
            rerouted.exits(1).complains("route");
            assert!(!desk.folder().join(format!("off-{base}")).exists());
        }
    }
}

#[test]
fn a_refusal_leaves_no_folder() {
    let desk = Desk::new();
    trail(&desk, "new mine --from nowhere").exits(2).complains("`nowhere`");
    trail(&desk, "new mine --route nowhere.csv").exits(1).complains("nowhere.csv");
    trail(&desk, "new ${mine}").exits(2).complains("letters, digits");
    trail(desk.write("far/away.yaml", TINY), "new mine --from far/away.yaml").exits(1).complains("must lie beside");
    assert_eq!(desk.folder().read_dir().unwrap().count(), 1);
}

#[test]
fn the_name_of_what_it_extends_is_refused() {
    let desk = Desk::new();
    assert_ne!(trail(&desk, "new oregon-1847").complains("oregon-1847").code, Some(0));
    assert_sound(&desk, "oregon-1847");
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_mod_passes_its_test_in_a_folder_whose_name_is_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    let folder = desk.folder().join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    std::fs::create_dir(&folder).unwrap();
    let run = |command: &str| Run::of(desk.command(TRAIL).args([command, "my-mod"]).current_dir(&folder), "");
    run("new").exits(0);
    run("test").exits(0).prints(" passed, 0 failed");
}

#[test]
fn from_blank_it_is_a_whole_trail_with_no_rhai_that_can_be_won() {
    for (stops, distance) in [("", 240), ("Mill, 900\n", 900), ("Mill, 20\nFord, 45\nSea, 61\n", 61)] {
        let desk = Desk::new();
        let route = if stops.is_empty() { "" } else { " --route stops.csv" };
        trail(desk.write("stops.csv", stops), &format!("new own --from blank{route}")).exits(0);
        assert_sound(&desk, "own");
        trail(&desk, "test own").exits(0).prints(if stops.is_empty() { "4 passed" } else { "1 passed" });
        let yaml = desk.read("own/scenarios/own.yaml");
        assert!(!desk.folder().join("own/scripts").exists() && yaml.contains("${") != stops.is_empty(), "{yaml}");
        let answers = if stops.is_empty() { "\npass\n".repeat(30).replacen("pass", "\n", 1) } else { "\n".repeat(60) };
        let run = answer(&desk, "play own --json --no-save", &answers);
        let end = run.json_lines().pop().unwrap();
        assert_eq!((end["ending"].as_str(), end["state"]["distance"].as_i64()), (Some("arrived"), Some(distance)));
        assert_eq!(run.out.contains("that cart is still there"), stops.is_empty());
    }
}
