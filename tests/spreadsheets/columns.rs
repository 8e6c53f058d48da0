//! Doubt about the columns is a refusal, and the `--columns` that it offers settles it.

use super::{assert_says, questions_of, route_of};
use crate::modding::kit::*;
use crate::support::Desk;

const TWO_DISTANCES: &str = "Stop,By road,By river\nMill,10,14\nFord,25,31\nSea,40,66\n";
const UNHEADED_BANK: &str = "Who led?,Ada,Ben,Cy\nWhere to?,West,East,North\n";

cases! { is_settled_as_offered =>
    two_columns_of_distances: "--route", TWO_DISTANCES, "column 3 By river not used ... Mill, 14 miles Ford, 31 miles",
        "--columns distance=3", "Starting Point 0, Mill 14, Ford 31, Sea 66";
    two_columns_of_names: "--route", "Ort,Land,km\nUlm,Bayern,0\nLinz,Tirol,161\n", "names of the stops",
        "--columns name=1", "Ulm 0, Linz 100";
    legs_under_a_plain_heading: "--route", "Stop,Miles\nHome,0\nMill,30\nFord,20\n", "no further than the stop before",
        "--columns leg=2", "Home 0, Mill 30, Ford 50";
    a_column_with_no_heading: "--route", "Home,0,Ohio\nMill,30,Iowa\n", "not clear what column 3 is",
        "--columns unused=3", "Home 0, Mill 30";
    options_with_no_headings: "--quiz", UNHEADED_BANK, "column 2 Ada",
        "--columns question=1,answer=2,wrong=3-4", "Who led? = Ada, not Ben or Cy; Where to? = West, not East or North";
    a_number_or_an_option: "--quiz", "Question,A,B,C,Answer\nA yoke?,3,1,2,2\n", "either of two options",
        "--columns answer-text=5", "A yoke? = 2, not 3 or 1";
}

fn is_settled_as_offered(flag: &str, file: &str, words: &str, option: &str, expected: &str) {
    let desk = Desk::new();
    let command = format!("new m --from blank {flag} file.csv");
    assert_says(trail(desk.write("file.csv", file), &command).exits(1).complains(option), words);
    assert!(!desk.folder().join("m").exists());
    trail(&desk, &format!("{command} {option}")).exits(0);
    assert_eq!(if flag == "--route" { route_of(&desk) } else { questions_of(&desk).join("; ") }, expected);
}

fn both_files() -> Desk {
    let desk = Desk::new();
    desk.write("stops.csv", TWO_DISTANCES).write("bank.csv", UNHEADED_BANK);
    desk
}

#[test]
fn one_option_speaks_of_both_files() {
    let desk = both_files();
    trail(&desk, "new m --from blank --route stops.csv --quiz bank.csv --columns leg=B,question=1,answer=4").exits(0);
    assert_eq!(route_of(&desk), "Starting Point 0, Mill 10, Ford 35, Sea 75");
    assert_eq!(questions_of(&desk), ["Who led? = Cy", "Where to? = North"]);
}

cases! { is_a_mistake =>
    an_unknown_key: "--route stops.csv --columns distence=2", 2, "`distance`";
    a_key_of_the_other_file: "--route stops.csv --columns answer=2", 2, "for the file of --quiz";
    column_0: "--route stops.csv --columns name=0", 2, "count them from 1";
    a_column_twice: "--route stops.csv --columns name=1,distance=1", 2, "given twice";
    a_column_that_is_not_there: "--route stops.csv --columns distance=9", 1, "column 9, which is not there";
    a_sheet_of_either_file: "--route stops.csv --quiz bank.csv --columns sheet=2", 2, "`route-sheet` or `quiz-sheet`";
    no_file: "--columns name=1", 2, "--route";
    an_unknown_language: "--language fr", 2, "choose from en, es";
}

fn is_a_mistake(arguments: &str, status: i32, words: &str) {
    trail(&both_files(), &format!("new m {arguments}")).exits(status).complains(words);
}
