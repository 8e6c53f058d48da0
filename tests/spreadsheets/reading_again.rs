//! A sheet is read again into the trail that was made from it. Ids stay, and so do the author's edits.

use serde_yaml::Value;

use super::{assert_says, questions_of, route_of};
use crate::modding::kit::*;
use crate::support::{Desk, Run};

const STOPS: &str = "Town,Miles\nFranklin,0\nCouncil Grove,60\nFort Larnd,120\nSanta Fe,260\n";
const BANK: &str = "Question,A,B,C,Correct\nWhich river did the wagons folow?,Ohio,Arkansaw,Hudson,B\n\
    What is 2 + 3?,5,6,7,A\nWho opened the trail?,Lincoln,Becknell,Boone,B\n";
const MAIN: &str = "m/scenarios/m.yaml";
const QUESTIONS: &str = "m/scenarios/m/questions.yaml";
const RECORD: &str = "m/scenarios/m/sheets.json";

fn import(desk: &Desk, stops: &str, bank: &str) -> Run {
    trail(
        desk.write("stops.csv", stops).write("bank.csv", bank),
        "new m --from blank --route stops.csv --quiz bank.csv",
    )
}

fn made() -> Desk {
    let desk = Desk::new();
    import(&desk, STOPS, BANK).exits(0);
    desk
}

#[track_caller]
fn edit(desk: &Desk, file: &str, old: &str, new: &str) {
    let text = desk.read(file);
    assert!(text.contains(old), "no `{old}` in:\n{text}");
    desk.write(file, text.replacen(old, new, 1));
}

fn stop_ids(desk: &Desk) -> String {
    keys(&shown(desk, "m")["route"]).join(" ")
}

fn question_ids(desk: &Desk) -> Vec<String> {
    let file: Value = serde_yaml::from_str(&desk.read(QUESTIONS)).unwrap();
    keys(&file["puzzles"]["quiz"]["texts"]["questions"]).into_iter().map(String::from).collect()
}

#[test]
fn the_same_sheets_change_nothing() {
    let desk = made();
    edit(&desk, MAIN, "name: Franklin", "name:   Old Franklin");
    let before = [MAIN, QUESTIONS, RECORD].map(|file| desk.read(file));
    import(&desk, STOPS, BANK).exits(0).prints("Nothing has changed");
    assert_eq!([MAIN, QUESTIONS, RECORD].map(|file| desk.read(file)), before);
}

#[test]
fn stops_keep_their_ids_when_mended_added_moved_and_removed() {
    let desk = made();
    import(
        &desk,
        "Town,Miles\nArrow Rock,0\nFranklin,15\nFort Larned,135\nCouncil Grove,150\nLa Villa Real,260\nTaos,400\n",
        BANK,
    )
    .exits(0);
    assert_eq!(stop_ids(&desk), "arrow-rock franklin fort-larnd council-grove santa-fe taos");
    assert_eq!(
        route_of(&desk),
        "Arrow Rock 0, Franklin 15, Fort Larned 135, Council Grove 150, La Villa Real 260, Taos 400"
    );
    let merged = shown(&desk, "m");
    assert_eq!(merged["route"]["taos"]["event"], "quiz-question");
    assert!(merged["route"]["arrow-rock"].get("store").is_some() && merged["route"]["franklin"].get("store").is_none());
    assert_eq!(merged["items"]["food"]["start"], 206, "the food still lasts the route");
    assert_sound(&desk, "m");
    import(&desk, STOPS, BANK).exits(0).prints("Removed `Taos`");
    assert_eq!(stop_ids(&desk), "franklin council-grove fort-larnd santa-fe");
}

#[test]
fn questions_keep_their_ids_and_a_new_one_never_gets_an_old_one() {
    let desk = made();
    let ids = question_ids(&desk);
    let bank = "Question,A,B,C,Correct\nWhat is 2 + 4?,3,6,9,B\nWho opened the trail?,Lincoln,Becknell,Boone,C\n\
        Which river did the wagons follow?,Ohio,Arkansas,Hudson,B\n";
    import(&desk, STOPS, bank).exits(0);
    let expected = [
        "Which river did the wagons follow? = Arkansas, not Ohio or Hudson",
        "Who opened the trail? = Boone, not Lincoln or Becknell",
        "What is 2 + 4? = 6, not 3 or 9",
    ];
    assert_eq!(questions_of(&desk), expected);
    let now = question_ids(&desk);
    assert!(now[0] == ids[0] && now[1] == ids[2] && !ids.contains(&now[2]), "{ids:?} {now:?}");
    import(&desk, STOPS, BANK).exits(0);
    assert_eq!(question_ids(&desk), [&*ids[0], &ids[2], &ids[1]], "a row that comes back has its id again");
    trail(&desk, "test m").exits(0);
}

#[test]
fn the_authors_edits_stay() {
    let desk = made();
    edit(
        &desk,
        MAIN,
        "  fort-larnd: { name: Fort Larnd, distance: 120, event: quiz-question }",
        "  # The middle of the unit.\n  fort-larnd:\n    name: Fort Larnd # sic\n    distance: 120\n    about: >\n      Soldiers guard\n      the mail.\n  camp: { distance: 200 }",
    );
    edit(
        &desk,
        MAIN,
        "name: Council Grove, distance: 60, event: quiz-question }",
        "name: The Grove, distance: 60, store: 150% } # shop",
    );
    edit(&desk, QUESTIONS, "answer: Becknell", "answer: Becknell\n          why: He went in 1821.");
    desk.write(MAIN, desk.read(MAIN).replace('\n', "\r\n"));
    let stops = "Town,Miles\nFranklin,0\nCouncil Grove KS,70\nFort Larned,130\nSanta Fe,260\n";
    assert_says(
        import(&desk, stops, &BANK.replace("the trail?", "this trail?")).exits(0),
        "your edit in the trail stays: row 3 ... Kept `camp`",
    );
    let text = desk.read(MAIN);
    let kept = "  council-grove: { name: The Grove, distance: 70, store: 150% } # shop\n  # The middle of the unit.\n  fort-larnd:\n    \
        name: Fort Larned # sic\n    distance: 130\n    about: >\n      Soldiers guard\n      the mail.\n  camp: { distance: 200 }\n  santa-fe:";
    assert!(text.contains(&kept.replace('\n', "\r\n")), "{text}");
    assert_eq!(
        questions_of(&desk)[2],
        "Who opened this trail? = Becknell, not Lincoln or Boone. Why: He went in 1821."
    );
}

#[test]
fn what_was_deleted_stays_so_and_an_edited_stop_outlives_its_row_as_a_comment() {
    let desk = made();
    edit(&desk, MAIN, "  council-grove: { name: Council Grove, distance: 60, event: quiz-question }\n", "");
    edit(&desk, MAIN, "distance: 120", "distance: 120, about: My own words");
    assert_says(
        import(&desk, &STOPS.replace("Fort Larnd,120\n", ""), BANK).exits(0),
        "you took it out ... Made `Fort Larnd` a comment",
    );
    assert_eq!(stop_ids(&desk), "franklin santa-fe");
    assert!(desk.read(MAIN).contains("  # fort-larnd: { name: Fort Larnd, distance: 120, about: My own words"));
}

#[test]
fn a_doubt_or_a_result_that_would_not_load_changes_nothing() {
    let desk = made();
    edit(&desk, MAIN, "  santa-fe:", "  camp: { distance: 200 }\n  santa-fe:");
    let before = [MAIN, QUESTIONS, RECORD].map(|file| desk.read(file));
    import(&desk, &STOPS.replace("Larnd", "Larned"), &BANK.replace("Boone,B", "Boone,#REF!")).exits(1);
    import(&desk, &STOPS.replace("120", "200"), &BANK.replace("folow", "follow"))
        .exits(1)
        .complains("nothing was changed");
    assert_eq!([MAIN, QUESTIONS, RECORD].map(|file| desk.read(file)), before);
}

#[test]
fn choices_are_remembered_while_they_fit() {
    let desk = Desk::new();
    let again = |sheet: &str, columns: &str| {
        trail(desk.write("ways.csv", sheet), &format!("new m --from blank --route ways.csv{columns}"))
    };
    again("Stop,By road,By river\nMill,0,0\nFord,5,7\nSea,40,66\n", " --columns distance=3,skip=3").exits(0);
    again("Stop,By road,By river\nMill,0,0\nInn,2,3\nFord,5,7\nSea,40,70\n", "").exits(0);
    assert_eq!(route_of(&desk), "Mill 0, Inn 3, Sea 70");
    again("Stop,By river,By road\nMill,0,0\nSea,70,40\n", "").exits(1).complains("which column holds the distances");
}

#[test]
fn a_trail_with_no_record_keeps_its_ids_and_its_old_words() {
    let desk = made();
    std::fs::remove_file(desk.folder().join(RECORD)).unwrap();
    edit(&desk, QUESTIONS, &question_ids(&desk)[0], "q1");
    import(&desk, &STOPS.replace("Larnd", "Larned"), &BANK.replace("folow", "follow")).exits(0);
    assert_eq!(
        (stop_ids(&desk).as_str(), question_ids(&desk)[0].as_str()),
        ("franklin council-grove fort-larnd santa-fe", "q1")
    );
    assert!(questions_of(&desk)[0].contains("follow?") && desk.read(QUESTIONS).contains("folow"));
}

#[test]
fn a_route_and_a_quiz_can_come_one_after_the_other() {
    for base in ["blank", "oregon-1847"] {
        for flags in [["route stops.csv", "quiz bank.csv"], ["quiz bank.csv", "route stops.csv"]] {
            let desk = Desk::new();
            desk.write("stops.csv", STOPS).write("bank.csv", BANK);
            for flag in flags {
                trail(&desk, &format!("new m --from {base} --{flag}")).exits(0);
            }
            assert_eq!(stop_ids(&desk), "franklin council-grove fort-larnd santa-fe");
            assert_eq!(shown(&desk, "m")["route"]["santa-fe"].get("event").is_some(), base == "blank");
            assert_eq!(questions_of(&desk).len(), 3);
            assert_sound(&desk, "m");
        }
    }
}

#[test]
fn a_trail_from_a_sheet_has_no_sample_and_no_placeholder() {
    for options in [
        "--from blank --route stops.csv",
        "--from blank --quiz bank.csv",
        "--route stops.csv",
        "--language es --route stops.csv",
    ] {
        let desk = Desk::new();
        trail(desk.write("stops.csv", STOPS).write("bank.csv", BANK), &format!("new m {options}")).exits(0);
        let text = desk.read(MAIN);
        for sample in ["Say here", "aquí", "stuck-cart", "rope", "stranger", "bundle"] {
            assert!(!text.contains(sample), "`{sample}` in:\n{text}");
        }
        trail(&desk, "test m").exits(0);
    }
}
