//! Each file of `fixtures/` gives its own route or questions, and says how it was read.

use super::{assert_says, desk_with, questions_of, route_of};
use crate::modding::kit::*;

const SANTA_FE: &str = "Starting Point 0, Cow Creek Crossing 248, Fort Larned 315, Cimarron Crossing 392, \
    Wagon Mound 660, Fort Union 685, Santa Fe 780";
const WITH_DEPTHS: &str = "Starting Point 0, Cow Creek Crossing 248 (3 ft), Fort Larned 315, \
    Cimarron Crossing 392 (4 ft), Wagon Mound 660, Fort Union 685, Santa Fe 780";

cases! { gives_the_route =>
    blank_lines: "blank-lines.txt", WITH_DEPTHS, "has no columns";
    no_header: "no-header.csv", WITH_DEPTHS, "column 2 248 distance from the start column 3 3 depth";
    spreadsheet: "spreadsheet.csv", SANTA_FE, "column 3 Kind kind ... row 1: Santa Fe Trail";
    two_lines: "two-lines.txt", SANTA_FE, "has no columns";
    windows_depths: "windows-depths.txt", WITH_DEPTHS, "has no columns";
    numbered: "numbered.csv", SANTA_FE, "column 1 Stop # not used column 2 Name name";
    town_state_notes: "town-state-notes.csv", SANTA_FE, "column 3 State not used ... column 5 Notes about";
    elevation: "elevation.csv", SANTA_FE, "column 3 Elevation (ft) not used";
    brackets: "brackets.txt", SANTA_FE, "has no columns";
    dashes: "dashes.txt", SANTA_FE, "has no columns";
    decimals: "decimals.csv", SANTA_FE, "Rounded to a whole distance: row 2: Cow Creek Crossing, 248.2";
    workbook: "workbook.xlsx", SANTA_FE, "Read workbook.xlsx [";
    legs: "legs.csv", "Franklin 0, Cow Creek 48, Fort Larned 115, Santa Fe 235", "leg from the stop before";
    leg_and_total: "leg-and-total.csv", "Franklin 0, Cow Creek 48, Fort Larned 115, Santa Fe 580",
        "column 2 Miles not used column 3 Total distance from the start";
    kilometres: "kilometres.csv", "Paris 0, Dijon 193, Lyon 289", "Converted the distances from km to miles";
    row_numbers: "row-numbers.csv", "Franklin 0, Cow Creek 48, Fort Larned 67, Santa Fe 95", "column 1 1 not used";
}

fn gives_the_route(file: &str, route: &str, words: &str) {
    let desk = desk_with(&[&format!("stops/{file}")]);
    assert_says(trail(&desk, &format!("new m --route {file}")).exits(0), words);
    assert_eq!(route_of(&desk), route);
}

#[test]
fn kilometres_stay_so_on_a_base_in_kilometres() {
    let desk = desk_with(&["stops/kilometres.csv"]);
    desk.write("metric.yaml", "extends: blank\nunits: { distance: km }\n");
    assert!(!trail(&desk, "new m --from metric.yaml --route kilometres.csv").exits(0).out.contains("Converted"));
    assert_eq!(route_of(&desk), "Paris 0, Dijon 310, Lyon 465");
}

#[test]
fn a_note_becomes_what_is_said_of_its_stop() {
    let desk = desk_with(&["stops/town-state-notes.csv"]);
    trail(&desk, "new m --route town-state-notes.csv").exits(0);
    trail(&desk, "try m wagon-mound").exits(0).prints("A hill shaped like a wagon, seen for days.");
}

const TYPED: [&str; 4] = [
    "Which river did the wagons follow across the plains? = Platte",
    "What was a wagon's toll on the Barlow Road? = $5",
    "How many oxen make a yoke? = 2",
    "Did most emigrants walk? = Yes",
];
const NO_OPTIONS: [&str; 4] = [""; 4];
const OPTIONS: [&str; 4] = [", not Ohio or Hudson", ", not $50 or 45%", ", not 3 or 1", ", not No"];
const EXPLAINED: [&str; 4] =
    [OPTIONS[0], OPTIONS[1], OPTIONS[2], ", not No. Why: Riding was rough, and tired the oxen."];

cases! { gives_the_questions =>
    two_columns: "two-columns.csv", NO_OPTIONS, "column 1 Question question column 2 Answer answer";
    cards: "cards.txt", NO_OPTIONS, "split at tabs, with no headings ... row 2: #html:false";
    right_then_wrong: "right-then-wrong.csv", OPTIONS, "column 3 Incorrect Answer 1 wrong answer ... row 1: Unit 4";
    numbered_answer: "numbered-answer.csv", OPTIONS, "answer, by its number or letter ... as empty but for a number";
    answer_as_text: "answer-as-text.csv", EXPLAINED, "column 6 Correct Answer answer, by its words";
    template: "template.xlsx", OPTIONS, "headings in row 8 ... answer, by its number or letter";
    aiken: "aiken.txt", OPTIONS, "in the Aiken format";
}

fn gives_the_questions(file: &str, endings: [&str; 4], words: &str) {
    let desk = desk_with(&[&format!("quizzes/{file}")]);
    assert_says(trail(&desk, &format!("new m --quiz {file}")).exits(0), words);
    let expected: Vec<String> = TYPED.iter().zip(endings).map(|(start, end)| format!("{start}{end}")).collect();
    assert_eq!(questions_of(&desk), expected);
    assert_eq!(keys(&shown(&desk, "m")["puzzles"]), ["quiz"]);
    assert_sound(&desk, "m");
    trail(&desk, "test m/tests/m-quiz.yaml").exits(0).prints("2 passed");
}
