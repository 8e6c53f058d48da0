//! The files that commands write: whole or not at all, and never at the cost of what somebody else wrote.

use crate::modding::kit::{answer, trail};
use crate::support::Desk;

const ROAD: &str = "
title: Road
start: { date: 1900-06-01 }
party: { size: 1, names: [Ada], fixed: yes }
route: { home: {}, town: { distance: 30 } }
actions: { walk: { script: route::advance(10) }, run: { script: route::advance(15) } }
endings: { arrived: { outcome: won, when: route::arrived() } }
";

/// Each command that may write over a file, with that file.
const COMMANDS: [(&str, &str); 4] = [
    ("export road.yaml -o", "page.html"),
    ("solve road.yaml --games 60 -o", "bot.yaml"),
    ("diary -o", "diary.html"),
    ("class road.yaml ada.html --csv", "marks.csv"),
];

/// With a journey under way, and its diary handed in.
fn desk() -> Desk {
    let desk = Desk::new();
    answer(desk.write("road.yaml", ROAD), "play road.yaml --seed 1", "walk\n").exits(0);
    trail(&desk, "diary -o ada.html").exits(0);
    desk
}

fn names(desk: &Desk) -> Vec<String> {
    let entries = desk.folder().read_dir().unwrap();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn an_edited_file_is_kept_beside_the_new_one() {
    let desk = desk();
    for (command, file) in COMMANDS {
        let line = format!("{command} {file}");
        trail(&desk, &line).exits(0);
        let written = desk.read(file);
        for number in [1, 2] {
            let edited = format!("{written}# My remark {number}\n");
            let copy = format!("{file}.old{number}");
            trail(desk.write(file, &edited), &line).exits(0).complains(&copy);
            assert!(desk.read(&copy) == edited && desk.read(file) == written, "{line}");
        }
    }
}

#[test]
fn a_file_that_only_the_command_wrote_is_replaced() {
    let desk = desk();
    let write_all = || COMMANDS.map(|(command, file)| trail(&desk, &format!("{command} {file}")).exits(0).err.clone());
    write_all();
    let before = names(&desk);
    answer(&desk, "resume", "walk\n").exits(0);
    trail(&desk, "export road.yaml --seed 2 -o page.html").exits(0);
    trail(&desk, "solve road.yaml --games 60 --skill 10% -o bot.yaml").exits(0);
    assert!(write_all().iter().all(|told| !told.contains("kept")));
    assert_eq!(names(&desk), before);
}

#[test]
fn neither_an_export_nor_the_studio_destroys_a_diary() {
    for command in ["export road.yaml", "studio"] {
        let desk = desk();
        let diary = desk.read("ada.html");
        trail(&desk, &format!("{command} -o ada.html")).exits(0).complains("ada.html.old1");
        assert_eq!(desk.read("ada.html.old1"), diary);
    }
}

#[test]
fn another_classs_table_is_kept_and_a_late_diary_only_adds_a_row() {
    let desk = desk();
    desk.write("ben.html", desk.read("ada.html"));
    trail(&desk, "class road.yaml ada.html --csv marks.csv").exits(0);
    trail(&desk, "class road.yaml ben.html --csv marks.csv").exits(0).complains("marks.csv.old1");
    assert!(desk.read("marks.csv.old1").contains("ada.html"));
    answer(&desk, "play road.yaml --seed 1 --save cy", "run\n").exits(0);
    trail(&desk, "diary cy -o cy.html").exits(0);
    let late = trail(&desk, "class road.yaml ben.html cy.html --csv marks.csv");
    assert!(!late.exits(0).err.contains("kept"), "{}", late.err);
}

#[test]
fn the_diary_of_a_copied_save_keeps_the_other_copys() {
    let desk = desk();
    let save = desk.home().join("saves/road.json");
    let copy = std::fs::read(&save).unwrap();
    answer(&desk, "resume", "/note My own words\n").exits(0);
    trail(&desk, "diary -o ada.html").exits(0);
    std::fs::write(&save, copy).unwrap();
    answer(&desk, "resume", "walk\n").exits(0);
    trail(&desk, "diary -o ada.html").exits(0).complains("ada.html.old1");
    assert!(desk.read("ada.html.old1").contains("My own words"));
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_even_before_its_target_exists() {
    let desk = desk();
    desk.write("site/other.txt", "");
    for (command, file) in COMMANDS {
        let target = format!("site/{file}");
        std::os::unix::fs::symlink(&target, desk.folder().join(file)).unwrap();
        for _ in 0..2 {
            trail(&desk, &format!("{command} {file}")).exits(0);
            assert!(desk.folder().join(file).is_symlink() && !desk.read(&target).is_empty(), "{command}");
            desk.write(&target, "");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_and_no_part_of_a_new_one() {
    use crate::support::{Run, TRAIL};
    let desk = desk();
    let with_no_room = |line: &str| {
        let before = names(&desk);
        let run = Run::of(desk.command("sh").args(["-c", &format!("ulimit -f 0; exec \"$0\" {line}"), TRAIL]), "");
        run.exits(1).complains("cannot write");
        assert_eq!(names(&desk), before, "{line}");
    };
    with_no_room("play road.yaml --no-save --record game.yaml");
    with_no_room("new my-mod");
    for (command, file) in COMMANDS {
        let line = format!("{command} {file}");
        with_no_room(&line);
        trail(&desk, &line).exits(0);
        let written = desk.read(file);
        with_no_room(&line);
        assert!(desk.read(file) == written, "{line}");
    }
}

const RECORDED: &str = "\
scenario: road.yaml
tests:
  mine:
    recorded: true
    answers:
      # Slow at first.
      - turn: walk # to spare the mule
      - turn: walk
    expect:
      # Two steps.
      distance: 20 # not 30
      days: 0 to 3
      says: \"Road #1\"
      asks: turn
";

#[test]
fn blessing_keeps_comments_and_what_was_added_by_hand() {
    let desk = Desk::new();
    let road = ROAD.replace("title: Road", "title: 'Road #1'");
    desk.write("t.yaml", RECORDED).write("road.yaml", road.replace("advance(10)", "advance(5)"));
    trail(&desk, "test t.yaml --bless").exits(0).prints("blessed `mine`");
    assert_eq!(desk.read("t.yaml"), RECORDED.replace("distance: 20", "distance: 10"));
    assert_eq!(names(&desk), ["road.yaml", "t.yaml"]);

    // What the author expects is not blessed away, and goes on failing.
    desk.write("t.yaml", RECORDED).write("road.yaml", ROAD.replace("advance(10)", "advance(5)"));
    trail(&desk, "test t.yaml --bless").exits(1).complains("never said");
    assert_eq!(desk.read("t.yaml"), RECORDED.replace("distance: 20", "distance: 10"));

    desk.write("t.yaml", RECORDED).write("road.yaml", road.replace("advance(10)", "advance(30)"));
    trail(&desk, "test t.yaml --bless").exits(0).prints("only 1 of its 2 answers");
    assert_eq!(desk.read("t.yaml.old1"), RECORDED);
    let blessed = desk.read("t.yaml");
    for kept in ["# Slow at first.", "# to spare the mule", "# Two steps.", "# not 30", "0 to 3", "Road #1", "arrived"]
    {
        assert!(blessed.contains(kept), "no `{kept}` in:\n{blessed}");
    }
}
