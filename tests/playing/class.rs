//! `trail class`.

use std::fs;

use serde_json::{Value, json};

use crate::playing::diaries::{DROWN, HELP_THE_PEDLAR};
use crate::playing::driver::{text, typed};
use crate::playing::format_2::pedlar_desk;
use crate::playing::trails::{WIN, copy_folder, salt_desk};
use crate::released::recorded_game;
use crate::support::{Desk, repository};

/// Plays, and puts the diary in the folder `in`.
fn hand_in(desk: &Desk, pupil: &str, arguments: &[&str], answers: &[impl AsRef<str>]) {
    fs::create_dir_all(desk.folder().join("in")).unwrap();
    desk.feed(&[&["play", "--save", pupil], arguments].concat(), typed(answers)).exits(0);
    desk.run(&["diary", pupil, "-o", &format!("in/{pupil}.html")]).exits(0);
}

const PEDLAR: [&str; 3] = ["pedlar.yaml", "--seed", "1"];

fn report(desk: &Desk, scenario: &str) -> Value {
    desk.run(&["class", scenario, "in", "--json"]).exits(0).json_lines().remove(0)
}

#[track_caller]
fn row<'a>(report: &'a Value, name: &str) -> &'a Value {
    let rows = report["journeys"].as_array().unwrap();
    rows.iter().find(|row| text(&row["file"]).contains(name)).unwrap_or_else(|| panic!("no {name} in {report:#}"))
}

#[track_caller]
fn assert_fails(report: &Value, name: &str, reason: &str) {
    let row = row(report, name);
    assert!(row["verified"] == false && text(&row["reason"]).contains(reason), "{row:#}");
}

#[track_caller]
fn assert_sound(report: &Value, name: &str) {
    let row = row(report, name);
    assert!(row["verified"] == true && row["remarks"] == json!([]), "{row:#}");
}

#[test]
fn each_diary_has_its_row_and_each_dilemma_its_split() {
    let desk = pedlar_desk();
    hand_in(&desk, "ann", &PEDLAR, &[&["/note Kind."], &HELP_THE_PEDLAR[..]].concat());
    hand_in(&desk, "bob", &PEDLAR, &DROWN);
    hand_in(&desk, "cat", &PEDLAR, &["walk", "push", "walk"]);
    let report = report(&desk, "pedlar.yaml");
    for (name, expected) in [
        ("ann", json!(["won", "home", 2, { "Goodwill": "1" }, ["Kind."]])),
        ("bob", json!(["lost", "turned-back", 1, { "Goodwill": "0" }, []])),
        ("cat", json!(["unfinished", null, 2, { "Goodwill": "1" }, []])),
    ] {
        assert_sound(&report, name);
        let fields = ["outcome", "ending", "survivors", "results", "notes"].map(|field| &row(&report, name)[field]);
        assert_eq!(json!(fields), expected);
    }
    let ids: Vec<&str> = report["dilemmas"].as_array().unwrap().iter().map(|dilemma| text(&dilemma["id"])).collect();
    assert_eq!(ids, ["pedlar", "dog", "miller"]);
    desk.run(&["class", "pedlar.yaml", "in"])
        .prints("The Pedlar, on seed 1: 3 of 3 files verified.")
        .prints("pedlar (3 parties)\n  A pedlar's cart hangs over the edge of the bridge. What do you do?")
        .prints("2 parties. In the end 1 won, 1 unfinished; 4 of 4 people alive.")
        .prints("Walk on: 1 party. In the end 1 lost; 1 of 2 people alive.")
        .prints("Feed: nobody.")
        .prints("cannot prove who played, or that it was a first try");
}

#[test]
fn a_line_of_results_has_a_column_of_its_own_whatever_its_label() {
    let desk = pedlar_desk();
    desk.write("pedlar.yaml", desk.read("pedlar.yaml").replace("goodwill: { text", "days: { text"));
    hand_in(&desk, "ann", &PEDLAR, &HELP_THE_PEDLAR);
    desk.run(&["class", "pedlar.yaml", "in", "--csv", "marks.csv"])
        .prints("Days  Days (results)\n")
        .prints("4     1\n");
    assert!(desk.read("marks.csv").contains("\"Seed\",\"Days (results)\""));
}

#[test]
fn a_choices_own_outcomes_are_counted() {
    let desk = pedlar_desk();
    let outcomes = "road: { label: Keep to the road, outcomes: { dry: { chance: 0% }, muddy: {} } }";
    desk.write("pedlar.yaml", desk.read("pedlar.yaml").replace("road: { label: Keep to the road }", outcomes));
    hand_in(&desk, "ann", &PEDLAR, &HELP_THE_PEDLAR);
    desk.run(&["class", "pedlar.yaml", "in"]).prints("Keep to the road: 1 party (1 muddy).");
}

#[test]
fn a_whole_game_of_each_kind_verifies_though_it_was_stopped_on_the_way() {
    for name in ["puzzle-mix", "oregon-1848", "south-pole-1911"] {
        let desk = Desk::new();
        let (seed, answers) = recorded_game(name, "random");
        let (first, rest) = answers.split_at(answers.len() / 2);
        hand_in(&desk, "ann", &[name, "--seed", &seed], first);
        assert_sound(&report(&desk, name), "ann");
        desk.feed(&["resume"], typed(rest)).prints("trail diary ann");
        desk.run(&["diary", "-o", "in/ann.html"]);
        let report = report(&desk, name);
        assert_sound(&report, "ann");
        assert_ne!(row(&report, "ann")["outcome"], "unfinished");
    }
}

#[test]
fn answers_that_were_refused_or_taken_back_are_no_part_of_the_replay() {
    let desk = salt_desk();
    let answers = [&WIN[..3], &["fly", "help", "rest", "/note Or not.", "back"], &WIN[3..]].concat();
    hand_in(&desk, "ann", &["salt-road", "--seed", "1"], &answers);
    let report = report(&desk, "salt-road");
    assert_sound(&report, "ann");
    assert_eq!(row(&report, "ann")["score"], 386);
}

#[test]
fn changed_rules_are_named() {
    let desk = pedlar_desk();
    let yaml = desk.read("pedlar.yaml");
    desk.write("rich.yaml", "start: { cash: 99 }\n");
    hand_in(&desk, "set", &[&PEDLAR[..], &["--set", "start.cash=99"]].concat(), &HELP_THE_PEDLAR);
    hand_in(&desk, "mod", &[&PEDLAR[..], &["--mod", "rich.yaml"]].concat(), &HELP_THE_PEDLAR);
    desk.write("pedlar.yaml", yaml.replace("outcome: lost", "outcome: won, score: 9"));
    hand_in(&desk, "file", &PEDLAR, &DROWN);
    desk.write("pedlar.yaml", yaml.replace("A dog", "A hound"));
    hand_in(&desk, "typo", &PEDLAR, &DROWN);
    desk.write("pedlar.yaml", yaml.replace("cash: $10", "cash: $99"));
    hand_in(&desk, "undone", &PEDLAR, &["walk", "push"]);
    desk.write("pedlar.yaml", &yaml);
    desk.run(&["diary", "undone", "-o", "in/undone.html"]);
    desk.write("renamed.yaml", &yaml);
    hand_in(&desk, "renamed", &["renamed.yaml", "--seed", "1"], &HELP_THE_PEDLAR);

    let report = report(&desk, "pedlar.yaml");
    assert_fails(&report, "set", "changed rules (start.cash)");
    assert_fails(&report, "mod", "changed rules (start.cash)");
    assert_fails(&report, "file", "changed rules (endings.turned-back.outcome");
    assert_fails(&report, "undone", "changed rules (start.cash)");
    assert_fails(&report, "typo", "not yours or any that you are known to have exported");
    assert_eq!([&row(&report, "file")["outcome"], &row(&report, "typo")["outcome"]], ["won", "lost"]);
    assert_eq!(report["dilemmas"][0]["parties"], 1);
    assert_sound(&report, "renamed");
}

#[test]
fn any_edit_of_the_words_or_the_answers_is_pointed_out() {
    let desk = pedlar_desk();
    hand_in(&desk, "true", &PEDLAR, &DROWN);
    let html = desk.read("in/true.html");
    let edits = [
        ("was lost", "was won"),
        ("Goodwill</dt><dd>0", "Goodwill</dt><dd>9"),
        ("Ada", "Eve"),
        ("\"wade\"", "\"road\""),
        ("\"seed\":1", "\"seed\":2"),
        ("</main>", "<p>We all lived.</p></main>"),
    ];
    for (index, (old, new)) in edits.into_iter().enumerate() {
        assert!(html.contains(old), "{old}");
        desk.write(&format!("in/edit{index}.html"), html.replace(old, new));
    }
    let report = report(&desk, "pedlar.yaml");
    for index in 0..edits.len() {
        assert_fails(&report, &format!("edit{index}"), "has been edited");
    }
    assert_eq!(row(&report, "edit0")["ending"], "turned-back");
    assert_sound(&report, "true");
}

#[test]
fn a_sealed_diary_that_is_not_true_is_not_believed() {
    let desk = pedlar_desk();
    hand_in(&desk, "true", &PEDLAR, &DROWN);
    let stored = desk.home().join("diaries/true.1.json");
    let diary = fs::read_to_string(&stored).unwrap();
    for (name, old, new) in [
        ("words", "was lost", "was won"),
        ("answer", "\"wade\"", "\"road\""),
        ("command", "\"wade\"", "\"/help\""),
        ("surplus", "\"wade\"]", "\"wade\"],[\"turn\",\"walk\"]"),
    ] {
        fs::write(&stored, diary.replace(old, new)).unwrap();
        desk.run(&["diary", "-o", &format!("in/{name}.html")]).exits(0);
    }
    let report = report(&desk, "pedlar.yaml");
    assert_eq!(row(&report, "words")["outcome"], "lost");
    assert!(text(&row(&report, "words")["remarks"][0]).contains("not those of the replay"));
    assert_fails(&report, "answer", "do not lead where it says");
    assert_fails(&report, "command", "answer 5, `/help` to `miller`, does not fit");
    assert_fails(&report, "surplus", "answer 6");
}

#[test]
fn a_diary_that_was_only_saved_again_is_no_edit() {
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |html| format!("\u{feff}{}", html.replace('\n', "\r\n")).into(),
        |html| format!("\u{feff}{html}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |html| {
            html.replace("<html", "<!-- saved from url=(0014)about:internet -->\n<html").replace(">\n<", "><").into()
        },
    ];
    let desk = pedlar_desk();
    hand_in(&desk, "ann", &PEDLAR, &[&["/note Zoë & <李>"], &DROWN[..]].concat());
    let html = desk.read("in/ann.html");
    for form in forms {
        desk.write("in/ann.html", form(&html));
        assert_sound(&report(&desk, "pedlar.yaml"), "ann");
    }
}

#[test]
fn a_different_seed_and_identical_games_are_pointed_out() {
    let desk = salt_desk();
    let on_seed = |seed| ["salt-road", "--seed", seed];
    hand_in(&desk, "ann", &on_seed("1"), &WIN);
    hand_in(&desk, "bob", &on_seed("1"), &[&["Bob", "Bill"], &WIN[2..]].concat());
    hand_in(&desk, "cat", &on_seed("1"), &WIN[..5]);
    hand_in(&desk, "dan", &on_seed("2"), &WIN[..5]);
    let report = report(&desk, "salt-road");
    for (name, remark) in
        [("ann", "bob.html"), ("bob", "identical to"), ("dan", "different seed: 2, where the class had 1")]
    {
        assert!(row(&report, name)["verified"] == true && text(&row(&report, name)["remarks"][0]).contains(remark));
    }
    assert_sound(&report, "cat");
    assert!(!desk.run(&["class", "salt-road", "in/cat.html", "in/dan.html"]).out.contains("different seed"));
    desk.run(&["class", "salt-road", "in/cat.html", "--seed", "2"]).prints("different seed: 1");
}

#[test]
fn each_bad_file_has_its_own_row_and_spoils_no_other() {
    let desk = pedlar_desk();
    hand_in(&desk, "ann", &PEDLAR, &DROWN);
    hand_in(&desk, "foreign", &["oregon-1847"], &["Ada"]);
    let html = desk.read("in/ann.html");
    desk.write("in/half.html", &html[..html.len() - 400]).write("in/empty.html", "").write("in/all.zip", "PK\x03\x04");
    desk.write("in/deeper/essay.docx", b"\xff\0\x01")
        .write("in/._ann.html", "")
        .write("in/huge.html", vec![b'<'; 9 << 20]);
    desk.write("in/newer.html", html.replace("\"format\":2", "\"format\":7"));
    desk.write("in/torn.html", html.replace("\"answers\":[", "\"answers\":"));
    desk.write("in/printed.pdf", "%PDF-1.4\n").write("in/game.html", include_str!("../../web/page.html"));
    let report = report(&desk, "pedlar.yaml");
    let reasons = [
        ("printed", "a PDF"),
        ("game", "the game's page"),
        ("foreign", "another trail, `oregon-1847`"),
        ("half", "cut short"),
        ("empty", "empty"),
        ("all.zip", "damaged zip"),
        ("essay", "not a diary"),
        ("huge", "8 MiB"),
        ("newer", "newer version"),
        ("torn", "damaged"),
    ];
    for (name, reason) in reasons {
        assert_fails(&report, name, reason);
    }
    assert_sound(&report, "ann");
    assert_eq!(report["journeys"].as_array().unwrap().len(), reasons.len() + 1);
    desk.run(&["class", "pedlar.yaml", "in", "nowhere"]).exits(1).complains("nowhere");
}

#[test]
fn many_diaries_keep_their_order_and_each_is_read_once() {
    let desk = pedlar_desk();
    hand_in(&desk, "10", &PEDLAR, &DROWN);
    for number in 11..50 {
        desk.write(&format!("in/{number}.html"), desk.read("in/10.html"));
    }
    let run = desk.run(&["class", "pedlar.yaml", "in", "./in/10.html", "--json"]);
    let report = run.json_lines().remove(0);
    let files: Vec<&str> = report["journeys"].as_array().unwrap().iter().map(|row| text(&row["file"])).collect();
    assert!(files.len() == 40 && files.is_sorted(), "{files:?}");
    assert!(text(&row(&report, "49")["remarks"][0]).contains("and 36 more"));
}

#[test]
fn the_csv_keeps_names_as_text_and_a_teachers_own_columns() {
    let desk = salt_desk();
    hand_in(&desk, "ann", &["salt-road", "--seed", "1"], &[&["=1+1", "/note Zoë, \"李\""], &WIN[1..]].concat());
    desk.write("in/junk.txt", "junk");
    let command = ["class", "salt-road", "in", "--csv", "in/marks.csv"];
    desk.run(&command).exits(0);
    let csv = desk.read("in/marks.csv");
    assert!(csv.starts_with("\u{feff}\"File\",") && csv.matches("\r\n").count() == 3, "{csv}");
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let rows: Vec<std::collections::HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let cells = ["Verified", "Leader", "Outcome", "Score", "Tolls paid", "Notes"].map(|column| &rows[0][column]);
    assert_eq!(cells, ["yes", "'=1+1", "won", "386", "4", "Zoë, \"李\""]);
    assert!(rows[1]["Verified"] == "no" && rows[1]["Remarks"].contains("not a diary"));

    assert_eq!(desk.run(&command).exits(0).prints("of 2 files").err, "");
    desk.write("in/marks.csv", csv.replacen("\r\n", ",Mark\r\n", 1));
    desk.run(&command).complains("marks.csv.old1");
    assert!(desk.read("in/marks.csv.old1").contains("Mark"));
}

#[test]
fn the_diaries_of_the_fixture_open_and_verify() {
    let desk = pedlar_desk();
    let fixture = repository().join("tests/fixtures/format-2");
    copy_folder(&fixture.join("home"), &desk.home());
    desk.write("in/ada.html", fs::read(fixture.join("diary.html")).unwrap());
    desk.run(&["diary", "finished"]).prints("My note: Ben wants to help.");
    desk.run(&["diary", "finished", "-o", "in/stored.html"]);
    let report = report(&desk, "pedlar.yaml");
    for name in ["ada", "stored"] {
        assert!(row(&report, name)["verified"] == true && row(&report, name)["ending"] == "home", "{report:#}");
    }
    desk.feed(&["play", "pedlar.yaml"], "quit\n").prints("met 2 of");
}
