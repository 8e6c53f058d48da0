//! A file is read as it was meant, or is refused by its true cause, with advice that has been tried on it.

use super::{assert_says, desk_with, questions_of, route_of};
use crate::modding::kit::*;
use crate::support::Desk;

const RIVER: &str = "Which river? = Platte, not Ohio or Hudson";
const CARDS: &str = "yoke = a pair of oxen, joined; ford = a shallow place, for crossing";

fn made(desk: &Desk, flag: &str) -> String {
    if flag == "route" { route_of(desk) } else { questions_of(desk).join("; ") }
}

cases! { is_read =>
    lettered_options_in_a_cell: "quiz", "Question,Choices,Answer\nWhich river?,A) Ohio B) Platte C) Hudson,B\n", RIVER;
    numbered_options_in_a_cell: "quiz", "Question,Options,Answer\nWhich river?,\"1. Ohio\n2. Platte\n3. Hudson\",2\n", RIVER;
    options_listed_in_a_cell: "quiz", "Question,Options,Answer\nWhich river?,Ohio | Platte | Hudson,Platte\n", RIVER;
    wrong_answers_in_a_cell: "quiz", "Question,Answer,Wrong answers\nWhich river?,Platte,\"Ohio, Hudson\"\n", RIVER;
    a_series_of_headings: "quiz", "Pregunta,R1,R2,R3,Correcta\nWhich river?,Ohio,Platte,Hudson,2\n", RIVER;
    options_counted_from_0: "quiz", "Question,Option 0,Option 1,Option 2,Answer\nWhich river?,Ohio,Platte,Hudson,1\n", RIVER;
    options_out_of_order: "quiz", "Question,A,C,B,Answer\nWhich river?,Ohio,Platte,Hudson,C\n", RIVER;
    a_heading_over_three_columns: "quiz", "Question,Options,,,Answer\nWhich river?,Ohio,Platte,Hudson,B\n", RIVER;
    numbered_headings_in_two_rows: "quiz",
        "1. Quiz name:,Unit 4\n2. Question Type:,3. Question:,4. Enter answers below each column:,,,5. Optional (Choose correct answer)\n\
        ,,Answer A:,Answer B:,Answer C:,\nMultiple choice,Which river?,Ohio,Platte,Hudson,B\n", RIVER;
    cards_with_dashes: "quiz", "yoke - a pair of oxen, joined\nford - a shallow place, for crossing\n", CARDS;
    cards_with_colons: "quiz", "yoke: a pair of oxen, joined\nford: a shallow place, for crossing\n", CARDS;
    cards_between_rules: "quiz", "yoke\na pair of oxen, joined\n---\nford\na shallow place, for crossing\n", CARDS;
    cards_with_a_rule_inside: "quiz", "yoke\n---\na pair of oxen, joined\n\nford\n---\na shallow place, for crossing\n", CARDS;
    cards_with_labels: "quiz", "Q: yoke\nA: a pair of oxen, joined\n\nQ: ford\nA: a shallow place, for crossing\n", CARDS;
    cards_with_labels_and_no_gaps: "quiz", "Q: yoke\nA: a pair of oxen, joined\nQ: ford\nA: a shallow place, for crossing\n", CARDS;
    cards_with_two_kinds_of_dash: "quiz", "yoke - a beam\nford – a crossing\nbutte – a hill\n", "yoke = a beam; ford = a crossing; butte = a hill";
    cards_with_spans_of_years: "quiz", "War (1861 – 1865) - civil\nRush - 1848 – 1855\nyoke – a beam - for oxen\n",
        "War (1861 – 1865) = civil; Rush = 1848 – 1855; yoke = a beam - for oxen";
    a_space_before_a_quoted_cell: "quiz", "Question,Answer\nWho led?, \"Al, the elder\"\nWho?,Bo\n", "Who led? = Al, the elder; Who? = Bo";
    a_curly_apostrophe_in_an_option: "quiz", "Question,A,B,Correct\nWhich?,Ohio,Bent’s Fort,Bent's Fort\n", "Which? = Bent’s Fort, not Ohio";
    aiken_with_tabs: "quiz", "Which river?\nA.\tOhio\nB.\tPlatte\nC.\tHudson\nANSWER: B\n", RIVER;
    aiken_with_brackets: "quiz", "Which river?\n(A) Ohio\n(B) Platte\n(C) Hudson\nANSWER: B\n", RIVER;
    aiken_under_a_title: "quiz", "Unit 4 Quiz\nWhich river?\nA. Ohio\nB. Platte\nC. Hudson\nANSWER: B\n", RIVER;
    numbered_aiken_under_a_title: "quiz", "Going west\n1. Which river?\nA. Ohio\nB. Platte\nC. Hudson\nANSWER: B\n", RIVER;
    accents_apart_from_their_letters: "quiz", "Where?,Me\u{301}xico\n", "Where? = México";
    sums_that_are_no_dashes: "quiz", "What is 5 - 3?, 2\nWhat is 9 - 1?, 8\n", "What is 5 - 3? = 2; What is 9 - 1? = 8";
    short_cards: "quiz", "France,Paris\nSpain,Madrid\nPeru,Lima\n", "France = Paris; Spain = Madrid; Peru = Lima";
    quotes_after_backslashes: "quiz", "Question,Answer\n\"Who said \\\"Go west\\\", and when?\",Greeley\n", "Who said \"Go west\", and when? = Greeley";
    options_named_by_letter: "quiz", "Question,A,B,C,Correct\nForts?,Laramie,Hall,Both A and B,C\n",
        "Forts? = C) Both A and B, of A) Laramie or B) Hall or C) Both A and B";
    options_named_by_number: "quiz", "Question,A,B,C,D,Correct\nRivers?,Platte,Hall,Snake,Both 1 and 3,D\n",
        "Rivers? = Both 1 and 3, of Platte or Hall or Snake or Both 1 and 3";
    all_of_the_above_given_first: "quiz", "Question,Answer,Wrong 1,Wrong 2\nWhat?,All of the above,Flour,Bacon\n",
        "What? = All of the above, of Flour or Bacon or All of the above";
    from_and_to: "route", "From,To,Miles\nMill,Ford,12\nFord,Ridge,15\nRidge,Harbour,21\n", "Mill 0, Ford 12, Ridge 27, Harbour 48";
    from_and_to_with_a_total: "route", "From,To,Miles,Total\nMill,Ford,12,12\nFord,Ridge,15,27\nRidge,Sea,9,36\n", "Mill 0, Ford 12, Ridge 27, Sea 36";
    stops_within_a_mile: "route", "Stop,Miles\nMill,0\nFord,120.2\nFerry,120.4\nSea,520\n", "Mill 0, Ford 120, Ferry 121, Sea 520";
    merged_headings: "route", "Stop,Distance,\n,km,Miles\nMill,0,0\nSea,161,100\n", "Mill 0, Sea 100";
    miles_first: "route", "Mile 0: Mill\nMile 40: Mud Springs, Nebraska - good water\nMile 90 Sea\n", "Mill 0, Mud Springs, Nebraska 40, Sea 90";
    figures_among_words: "route", "Mill (mile 0)\nFort Hall (1834) - about 40 miles (64 km): a post\n20 Mile House ..... 90\n", "Mill 0, Fort Hall (1834) 40, 20 Mile House 90";
    lines_under_a_numbered_title: "route", "Unit 4\nMill 0\nSea 30\n", "Mill 0, Sea 30";
    totals_among_the_legs: "route", "Stop,Miles from previous\nMill,0\nFord,10\nTotal,10\nSea,20\nTrip total,30\n", "Mill 0, Ford 10, Sea 30";
    legs_that_rise: "route", "Stop,Miles from preceding stop\nMill,0\nFord,20\nSea,30\n", "Mill 0, Ford 20, Sea 50";
    a_town_and_its_location: "route", "Town,Location,Miles\nMill,Missouri,0\nSea,Oregon,300\n", "Mill 0, Sea 300";
    a_city_and_its_country: "route", "City,Country name,Miles\nVenice,Italy,0\nAcre,Israel,1500\n", "Venice 0, Acre 1500";
    a_location_and_its_nearest_town: "route", "Nearest town,Location,Miles\nBayard,Rock,0\nGering,Bluff,20\n", "Rock 0, Bluff 20";
    states_alone: "route", "State name,Miles,Notes\nKansas,0,Flat\nNebraska,200,Dry\n", "Kansas 0, Nebraska 200";
    a_dash_for_the_start: "route", "Stop,Miles\nMill,-\nFord,10\nSea,20\n", "Mill 0, Ford 10, Sea 20";
    a_note_that_starts_with_a_figure: "route", "Stop,Miles,Notes\nMill,0,300 people\nSea,40, 200\n", "Mill 0, Sea 40";
    words_after_the_figure: "route", "Mill - 0 (a ford)\nSea - 780\n", "Mill 0, Sea 780";
}

fn is_read(flag: &str, file: &str, expected: &str) {
    let desk = Desk::new();
    trail(desk.write("file.txt", file), &format!("new m --from blank --{flag} file.txt")).exits(0).prints("It gives");
    assert_eq!(made(&desk, flag), expected);
}

cases! { is_refused =>
    a_column_beside_bare_answers: "quiz", "Question,Pick one,Answer\nWhich river?,A) Ohio B) Platte C) Hudson,B\n", "column 2 is not used", &[RIVER];
    columns_that_hold_the_answer: "quiz", "Question,Red,Blue,Green,Answer\nWhich river?,Ohio,Platte,Hudson,Platte\n", "may hold the options", &[RIVER];
    an_option_with_no_heading: "quiz", "Question,A,B,,Answer\nWhich river?,Ohio,Platte,Hudson,B\n", "column 4 is not used",
        &[RIVER, "Which river? = Platte, not Ohio"];
    letters_with_no_options: "quiz", "Question,Answer\nWhich note?,B\n", "there are no options", &["Which note? = B"];
    headings_of_cards: "quiz", "English,Spanish\nriver,río\n", "could be the headings", &["river = río", "English = Spanish; river = río"];
    a_first_card_unlike_the_rest: "quiz", "Battle,When\nHastings,1066\nBosworth,1485\n", "could be the headings",
        &["Hastings = 1066; Bosworth = 1485", "Battle = When; Hastings = 1066; Bosworth = 1485"];
    a_first_card_that_asks_nothing: "quiz", "Capital of Oregon,Salem\nWho led?,Al\nWho hid?,Bo\n", "could be the headings",
        &["Who led? = Al; Who hid? = Bo", "Capital of Oregon = Salem; Who led? = Al; Who hid? = Bo"];
    a_figure_before_other_figures: "quiz", "Question,Correct Answer,Option 1,Option 2\nOxen?,2,3,4\n", "the right answer itself",
        &["Oxen? = 4, not 3", "Oxen? = 2, not 3 or 4"];
    an_answer_cut_at_its_comma: "quiz", "Question,Answer,Explanation\nHow far?,2,000 miles\n", "`2,000 miles` could be one cell", &[];
    a_question_cut_at_its_comma: "quiz", "Question,Answer,Explanation\nIn 1848, who led?,Al\n", "the end of the question", &[];
    a_distance_cut_at_its_comma: "route", "Stop,Miles from previous,Notes\nMill,0,Start\nFord,950,Wet\nSea,1,200\n", "`1,200` could be one cell", &[];
    a_card_of_two_lines: "quiz", "yoke\ta pair of oxen\njoined by a beam\nford\ta shallow place\n", "file.txt:2:1 ... line break", &[];
    a_formulas_error: "quiz", "Question,Answer\nWhich animal?,Ox\nWhich river?,#REF!\n", "file.txt:3:14 ... #REF!", &[];
    a_spanish_formulas_error: "route", "Lugar;km\nMolino;0\nMar;#¡VALOR!\n", "file.txt:3:5 ... formula's error", &[];
    answers_that_count_from_0: "quiz", "Question,A,B,Correct\nRiver?,Ohio,Platte,1\nWho?,Meek,Polk,0\n", "count from 0", &[];
    options_and_no_key: "quiz", "Question,A,B,C\nWhich river?,Ohio,Platte,Hudson\n", "no column says which", &[];
    a_first_stop_with_no_figure: "route", "Stop,Miles\nMill,NA\nSea,40\n", "no distance in miles", &[];
    no_answers: "quiz", "Question,A,B,C,Correct\nWhich river?,Ohio,Platte,Hudson,\n", "the column Correct is empty", &[];
    a_row_that_describes_the_columns: "quiz", "Question,A,B,C,Correct\nType it here,First,Second,Third,Its letter\nWhich river?,Ohio,Platte,Hudson,B\n", "skip=2", &[RIVER];
    letters_that_are_not_there: "quiz", "Question,Answer,Wrong 1,Wrong 2\nForts?,Both A and B,Hall,Boise\n", "by letters", &[];
    years: "route", "Place,Year\nVenice,1271\nAcre,1272\nHormuz,1273\n", "no column of distances", &[];
    years_with_no_heading: "route", "Venice,1271\nAcre,1272\nHormuz,1273\n", "no column of distances", &[];
    no_distances: "route", "Stop,Miles\nMill,\nSea,\n", "the column Miles is empty", &[];
    one_slip_in_the_distances: "route", "Stop,Miles\nMill,0\nFord,120\nFerry,12\nRidge,300\nSea,520\n", "no further than", &[];
    figures_under_an_unknown_heading: "route", "Stop,People\nMill,300\nSea,900\n", "which column holds the distances", &["Starting Point 0, Mill 300, Sea 900"];
    a_leg_that_starts_elsewhere: "route", "From,To,Miles\nMill,Ford,12\nMill,Ridge,27\n", "ends at `Ford`", &[];
}

/// `ways` are what each piece of advice gives.
fn is_refused(flag: &str, file: &str, words: &str, ways: &[&str]) {
    let command = format!("new m --from blank --{flag} file.txt");
    let desk = Desk::new();
    let run = trail(desk.write("file.txt", file), &command);
    assert_says(run.exits(1), words);
    assert!(!desk.folder().join("m").exists());
    let follow = |option: &str| {
        let desk = Desk::new();
        trail(desk.write("file.txt", file), &format!("{command} --columns {option}")).exits(0);
        made(&desk, flag)
    };
    let advised = run.err.lines().filter_map(|line| Some(line.split_once("--columns ")?.1));
    assert_eq!(advised.map(follow).collect::<Vec<_>>(), ways, "{}", run.err);
}

cases! { a_workbook_gives =>
    raised_figures_and_no_hidden_row: "formatting.xlsx", "en", "What is 2³? = 8; Which river? = Platte", "hidden in the sheet: row 3";
    spanish_forms: "spanish.xlsx", "es",
        "¿La catedral de Burgos es gótica? = Verdadero, not Falso; ¿Cuántos pasos hay? = 1.500; ¿Cuándo se pisó la Luna? = 20 de julio de 1969", "Took a date";
    numbers_as_shown: "numbers.xlsx", "en", "A mole? = 6.02E+23; Unformatted? = 6.02E+23; To two places? = 1.01; A half? = 2.5", "4 questions";
    spanish_numbers: "numbers.xlsx", "es", "A mole? = 6,02E+23; Unformatted? = 6,02E+23; To two places? = 1,01; A half? = 2,5", "4 questions";
    options_under_a_merged_heading: "merged.xlsx", "en", RIVER, "Ohio / [Platte] / Hudson";
}

fn a_workbook_gives(file: &str, language: &str, expected: &str, words: &str) {
    let desk = desk_with(&[&format!("quizzes/{file}")]);
    assert_says(trail(&desk, &format!("new m --from blank --language {language} --quiz {file}")).exits(0), words);
    assert_eq!(made(&desk, "quiz"), expected);
}

#[test]
fn a_formula_with_no_value_is_refused_as_such() {
    let run = trail(&desk_with(&["quizzes/uncalculated.xlsx"]), "new m --from blank --quiz uncalculated.xlsx");
    assert_says(run.exits(1), "column 2 has a formula with no stored value ... [Sheet]:3:");
}

#[test]
fn one_workbook_gives_both_and_only_its_other_sheet_is_called_unread() {
    let desk = desk_with(&["with-stops.xlsx"]);
    let run = trail(&desk, "new m --from blank --route with-stops.xlsx --quiz with-stops.xlsx");
    assert_says(run.exits(0), "6 stops ... 6 questions ... Sheet 3 (`Seating`) was not read");
    assert!(!run.out.contains("Sheet 1") && !run.out.contains("Sheet 2"), "{}", run.out);
    assert_eq!(questions_of(&desk)[5], "How many men died? = 1, not 0 or 2 or 3. Why: Sgt. Floyd");
}
