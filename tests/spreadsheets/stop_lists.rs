//! `trail new --route`: lists of stops in the shapes that people keep them.

use crate::modding::kit::*;
use crate::support::Desk;

const STOPS: [(&str, i64, Option<&str>); 4] = [
    ("Otter Creek", 95, Some("river")),
    ("Fort Alder", 210, Some("fort")),
    ("St. Anne's Well", 640, None),
    ("Port Hope", 1200, None),
];

const ROWS: &str = "Otter Creek,95,3\nFort Alder,210,0\nSt. Anne's Well,640,0\nPort Hope,1200,0";

cases! { gives_the_stops =>
    rows_with_no_header: ROWS;
    spreadsheet_with_a_title:
        "Hope Trail;;\n;;\nStop;Mile;Kind\n\
        Otter Creek;95;river\nFort Alder;210;fort\nSt. Anne's Well;640;\nPort Hope;1200;\n;;\n";
    lines_with_blanks_between: "Otter Creek\n95\n3ft\n\nFort Alder\n210\nSt. Anne's Well\n640\n\nPort Hope\n1200";
    two_lines_for_each: "Otter Creek\n \t95mi\nFort Alder\n \t210mi\nSt. Anne's Well\n \t640mi\nPort Hope\n \t1200mi";
    windows_with_depths:
        "\u{feff}Otter Creek\r\n95mi     3ft\r\nFort Alder\r\n210mi\r\n\
        St. Anne's Well\r\n640mi\r\nPort Hope\r\n1,200mi";
    tabs_and_the_miles_first:
        "Miles\tPlace\n95\tOtter Creek\n210\tFort Alder\n640\tSt. Anne's Well\n1,200\tPort Hope\n";
    everything_in_quotes:
        "\"Otter Creek\",\"95\"\n\"Fort Alder\",\"210\"\n\"St. Anne's Well\",\"640\"\n\"Port Hope\",\"1,200\"\n";
    typed_by_hand: "Otter Creek - 95 miles\nFort Alder: 210 miles\nSt. Anne's Well 640 mi\nPort Hope, 1,200 miles\n";
    table_with_bars:
        "| Stop | Miles |\n|---|---|\n\
        | Otter Creek | 95 |\n| Fort Alder | 210 |\n| St. Anne's Well | 640 |\n| Port Hope | 1200 |";
    separator_named_by_a_spreadsheet: "sep=;\nOtter Creek;95\nFort Alder;210\nSt. Anne's Well;640\nPort Hope;1200\n";
    numbered_list: "1. Otter Creek, 95\n2. Fort Alder, 210\n3. St. Anne's Well, 640\n4. Port Hope, 1200\n";
    bulleted_list: "- Otter Creek 95\n- Fort Alder 210\n- St. Anne's Well 640\n- Port Hope 1200\n";
    title_with_a_year: "Hope Trail 1849\n\nOtter Creek,95\nFort Alder,210\nSt. Anne's Well,640\nPort Hope,1200\n";
    total_at_the_foot:
        "Stop,Miles\nOtter Creek,95\nFort Alder,210\nSt. Anne's Well,640\nPort Hope,1200\nTotal,2145\n";
}

fn gives_the_stops(list: &str) {
    let desk = Desk::new();
    trail(desk.write("stops.txt", list), "new hope --route stops.txt").exits(0).prints("no stop at 0");
    let merged = shown(&desk, "hope");
    let stops = merged["route"].as_mapping().unwrap().values();
    let stops: Vec<_> = stops
        .map(|stop| (stop["name"].as_str().unwrap(), stop["distance"].as_i64().unwrap(), stop["kind"].as_str()))
        .collect();
    assert_eq!((stops[0].1, &stops[1..]), (0, &STOPS[..]));
}

cases! { is_ambiguous =>
    thousands_or_a_depth: "Mill,95\nEnd,1,‸200\n", "could be a depth, or the end of a distance";
    thousands_or_a_decimal: "Mill;95\nEnd;‸1.200\n", "`1.200`";
    legs_in_place_of_totals: "Mill,95\nFord,‸40\nEnd,200\n", "distances count from the start";
    stop_with_no_distance: "Mill\n95\n‸Ford\nEnd\n200\n", "`Ford` has no distance";
    distance_with_no_stop: "Mill\n95\n‸140\nEnd\n200\n", "is a name missing?";
    kilometres_on_only_some_rows: "Mill,‸95 km\nEnd,200\n", "could be miles";
    negative_distance: "Mill,‸-95\nEnd,200\n", "-95";
    first_row_with_a_mistyped_distance: "Mill,‸9S\nFord,140\nEnd,200\n", "Mill";
    empty_distance_before_a_depth: "‸Ford,,3\nMill,95,0\nEnd,200,0\n", "`Ford` has no distance";
    first_stop_under_a_header_with_no_distance: "Stop;Mile;Kind\n‸Ford;;river\nEnd;200;\n", "`Ford` has no distance";
    every_distance_with_an_exponent: "Stop,Miles\nMill,‸1.3E+03\n", "`1.3E+03`";
    depths_in_centimetres: "Stop,Miles,‸Depth (cm)\nMill,0,\nElk River,20,90\n", "not a depth in feet or metres";
    nothing_at_all: "‸\n", "no stops";
}

fn is_ambiguous(list: &str, words: &str) {
    let desk = Desk::new();
    let marked = write_marked(&desk, "stops.txt", list);
    assert_errors(&trail(&desk, "new hope --route stops.txt"), &marked, words);
    assert!(!desk.folder().join("hope").exists());
}

#[test]
fn a_depth_has_the_decimal_mark_of_the_distances() {
    let desk = Desk::new();
    desk.write("stops.csv", "Stop;Miles;Depth (m)\nMill;0;\nElk River;12,4;1,250\nSea;20;\n");
    trail(&desk, "new m --route stops.csv").exits(0);
    assert_eq!(super::route_of(&desk), "Mill 0, Elk River 12 (4.1 ft), Sea 20");
}

#[test]
fn a_teachers_own_notes_are_not_said_to_pupils() {
    let desk = Desk::new();
    desk.write("stops.csv", "Stop,Miles,Teacher notes,What happened here\nMill,0,Ask Ben,Corn.\nSea,40,,Salt.\n");
    trail(&desk, "new m --from blank --route stops.csv").exits(0);
    let trail = desk.read("m/scenarios/m.yaml");
    assert!(trail.contains("about: Corn.") && !trail.contains("Ask Ben"), "{trail}");
}

#[test]
fn headings_alone_are_refused_as_such() {
    let desk = Desk::new();
    for (option, headings) in [("route", "Stop,Miles\n"), ("quiz", "Question,Answer\n")] {
        let run = trail(desk.write("list.csv", headings), &format!("new hope --{option} list.csv"));
        assert!(run.exits(1).err.contains("has headings, but no rows under them"), "{}", run.err);
    }
}

#[test]
fn guesses_are_told_and_their_words_come_from_the_scenario() {
    let desk = with_mod("kinds: { oasis: { words: [well] } }");
    let run = trail(desk.write("stops.csv", ROWS), "new hope --from m.yaml --route stops.csv");
    assert!(!run.exits(0).prints("Guessed that St. Anne's Well is of the kind `oasis`").out.contains("`fort`"));
}

#[test]
fn a_listed_start_is_kept_and_awkward_names_survive() {
    let desk = Desk::new();
    desk.write("stops.csv", "Home,0\n\"Camp #2, North\",10\nCamp,20\nCamp,30\nnull,40\nStart: {x},50\n");
    trail(&desk, "new hope --route stops.csv").exits(0);
    let merged = shown(&desk, "hope");
    let names: Vec<_> =
        merged["route"].as_mapping().unwrap().values().map(|stop| stop["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Home", "Camp #2, North", "Camp", "Camp", "null", "Start: {x}"]);
}

#[test]
fn the_trail_plays_to_its_own_goal_with_no_oregon_left() {
    let desk = Desk::new();
    trail(desk.write("stops.csv", ROWS), "new hope-trail --route stops.csv").exits(0);
    assert_sound(&desk, "hope-trail");
    trail(&desk, "test hope-trail").exits(0);
    let mut text = answer(&desk, "play hope-trail --no-save", "/help\n/map\n\n\n\n\n\n/help\n").exits(0).out.clone();
    for game in 1..=8 {
        text += &trail(&desk, &format!("simulate hope-trail --bot careful --show-game {game}")).exits(0).out;
    }
    assert!(text.contains("Hope Trail") && text.contains("You have reached Port Hope"), "{text}");
    let merged = trail(&desk, "show hope-trail").out;
    text.extend(merged.lines().filter(|line| !line.contains("oregon-1847")));
    for word in ["oregon", "independence", "willamette", "2,040"] {
        assert!(!text.to_lowercase().contains(word), "`{word}` is left in:\n{text}");
    }
}
