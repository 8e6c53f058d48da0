//! `trail new --quiz`: what real banks of questions have that the samples lack.

use super::{assert_says, questions_of};
use crate::modding::kit::*;
use crate::support::Desk;

cases! { gives_the_questions =>
    several_right_answers:
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct\nWhich pull?,Ox,Hen,Cat,Mule,\"1,4\"\n",
        &["Which pull? = Ox or Mule, not Hen or Cat"], "any one will do";
    advice_and_a_poll:
        "Question Text,Question Type,Option 1,Option 2,Correct Answer\n\
        Text of the question (required),Type,Text for option 1,Text for option 2,The correct option (required)\n\
        Enjoying it?,Poll,Yes,No,\nWhich river?,Multiple Choice,Ohio,Platte,2\nName a fort.,Fill-in-the-Blank,Hall,Boise,\n",
        &["Which river? = Platte, not Ohio", "Name a fort. = Hall or Boise"],
        "as advice on filling in the table: row 2 ... a quiz cannot mark: row 3";
    spanish_with_letters:
        "Nº;Pregunta;A;B;C;Respuesta correcta;Explicación\n1;¿Qué río pasa por Logroño?;Tajo;Ebro;Miño;b;Nace en Cantabria.\n",
        &["¿Qué río pasa por Logroño? = Ebro, not Tajo or Miño. Why: Nace en Cantabria."], "column 1 Nº not used";
    one_answer_to_two_questions:
        "Who led?\tMeek\nWho got lost?\tMeek\nWho led?\tMeek\n",
        &["Who led? = Meek", "Who got lost? = Meek"], "the same as an earlier question: row 3";
    true_or_false:
        "Question,Answer\nOxen are fast.,FALSE\nMost walked.,true\n",
        &["Oxen are fast. = False, not True", "Most walked. = True, not False"], "column 2 Answer answer";
    options_that_need_their_order:
        "Question,A,B,C,Answer\nWhat was carried?,Flour,Bacon,All of the above,C\n",
        &["What was carried? = All of the above, of Flour or Bacon or All of the above"], "by its number or letter";
    a_figure_among_letters_is_the_option_itself:
        "Question,A,B,C,Answer,Pts\nWho?,Ada,Ben,Cy,b,1\nHow many?,0,1,2,1,1\nWhen?,1803,1804,1805,1804,2\nOxen?,,,,2,1\n",
        &["Who? = Ben, not Ada or Cy", "How many? = 1, not 0 or 2", "When? = 1804, not 1803 or 1805", "Oxen? = 2"], "4 questions";
    a_letter_among_numbers_is_the_option_itself:
        "Question,Option 1,Option 2,Option 3,Answer\nWho?,Ada,Ben,Cy,2\nWhich note?,C,A,B,A\n",
        &["Who? = Ben, not Ada or Cy", "Which note? = A, not C or B"], "2 questions";
    t_and_f_among_other_answers:
        "Question,A,B,Answer\nWho?,Ada,Ben,B\nMost walked.,,,T\nT/F: Oxen are fast?,,,F\nWhich note?,,,F\nWhere?,,,Here\n",
        &["Who? = Ben, not Ada", "Most walked. = True, not False", "T/F: Oxen are fast? = False, not True", "Which note? = F", "Where? = Here"], "5 questions";
    a_lone_false_in_spanish:
        "Pregunta;Respuesta\nV o F: llueve;F\n¿Dónde?;Aquí\n", &["V o F: llueve = Falso, not Verdadero", "¿Dónde? = Aquí"], "2 questions";
    a_row_with_no_answer: "Question,Answer\nWho?,\nWhere?,Here\n", &["Where? = Here"], "no right answer: row 2";
}

fn gives_the_questions(bank: &str, questions: &[&str], words: &str) {
    let desk = Desk::new();
    assert_says(trail(desk.write("bank.csv", bank), "new m --from blank --quiz bank.csv").exits(0), words);
    assert_eq!(questions_of(&desk), questions);
}

cases! { is_refused =>
    an_answer_that_is_no_option:
        "Question,A,B,Answer\nWho?,Ada,Ben,Ada\nWhere?,Here,There,‸Hear\n", "`Hear` is none of this row's options";
    a_number_past_the_options: "Question,A,B,Answer\nWho?,Ada,Ben,1\nWhere?,Here,There,‸3\n", "`3` is none";
    a_comma_outside_quotes: "Question,Answer\nWho?,Ada\n‸Well, where?,Here\nWhen?,Now\n", "put quotes around";
    an_answer_with_no_question: "Question,Answer\nWho?,Ada\n‸,Here\n", "no question";
    aiken_with_an_answer_line_missing: "‸Who?\nA) Ada\nB) Ben\n\nWhere?\nA) Here\nB) There\nANSWER: A\n", "ANSWER";
}

fn is_refused(bank: &str, words: &str) {
    let desk = Desk::new();
    let marked = write_marked(&desk, "bank.csv", bank);
    assert_errors(&trail(&desk, "new m --quiz bank.csv"), &marked, words);
    assert!(!desk.folder().join("m").exists());
}

#[test]
fn a_typed_answer_may_be_any_that_its_cell_gives() {
    for (key, typed, verdict) in [
        ("France (or Napoleon)", "france", "Right!"),
        ("France or Napoleon", "Napoleon", "Right!"),
        ("Trick or treat", "trick or treat", "Right!"),
        ("Jefferson (the president)", "Jefferson", "Right!"),
        ("Jefferson (the president)", "president", "Not this time"),
        ("Give me liberty or give me a death", "Give me liberty", "Not this time"),
    ] {
        let desk = Desk::new();
        desk.write("bank.csv", format!("Question,Answer\nWhat?,{key}\n"));
        trail(&desk, "new m --from blank --quiz bank.csv").exits(0);
        answer(&desk, "try m quiz", &format!("{typed}\n")).prints(verdict);
    }
}

#[test]
fn no_question_is_asked_again_once_its_answer_has_been_shown() {
    let desk = Desk::new();
    desk.write("bank.csv", "Question,Answer\nWho?,Ada\nWhere?,Here\n");
    desk.write("stops.csv", "Stop,Miles\nHome,0\nMill,10\nFord,20\nRidge,30\nSea,40\n");
    trail(&desk, "new m --from blank --quiz bank.csv --route stops.csv").exits(0);
    let lines = format!("A\nB\nC\n{}", "travel\n".repeat(6));
    answer(&desk, "play m --no-save --seed 1", &lines).exits(0).prints("Quiz: 0 of 2");
}

#[test]
fn the_questions_that_are_left_follow_a_sheet_that_is_read_again() {
    for (mended, mark) in
        [("Who?,Ada\nWhere?,Here\n", "0 of 2"), ("Who?,Ada\nWhere?,Here\nWhen?,Now\nWhy?,So\n", "0 of 4")]
    {
        let desk = Desk::new();
        desk.write("bank.csv", "Question,Answer\nWho?,Ada\nWhere?,Here\n");
        desk.write("stops.csv", "Stop,Miles\nHome,0\nMill,10\nFord,20\nRidge,30\nHill,40\nSea,50\n");
        trail(&desk, "new m --from blank --quiz bank.csv --route stops.csv").exits(0);
        answer(&desk, "play m --seed 1", "A\nB\nC\ntravel\nno\ntravel\nno\n").exits(0);
        trail(desk.write("bank.csv", format!("Question,Answer\n{mended}")), "new m --quiz bank.csv").exits(0);
        answer(&desk, "resume", &"travel\n".repeat(6)).exits(0).prints(&format!("Quiz: {mark}"));
    }
}

#[test]
fn a_mistyped_answer_does_not_hide_the_way_out_of_another_doubt() {
    let desk = Desk::new();
    desk.write("bank.csv", "Question,A,B,Answer,Week\nWho?,Ada,Ben,B,1\nWhere?,Here,There,A,1\nWhen?,Now,Then,G,2\n");
    assert_says(trail(&desk, "new m --quiz bank.csv").exits(1), "what is in doubt, give --columns unused=5");
    assert_says(trail(&desk, "new m --quiz bank.csv --columns unused=5").exits(1), "`G` is none");
}

#[test]
fn a_cell_stays_text_in_the_yaml_and_in_play() {
    let desk = Desk::new();
    let question = r##"${1 + 1} {{name}} #x: "y" \n *z?"##;
    let bank = format!("Question\tAnswer\tExplanation\n{question}\tnull\t${{game::text(\"quiz-right\")}}\n");
    let stops = "Stop\tMiles\tNotes\nHome\t0\t\n${2 + 2}\t10\t${3 + 3} \u{1b}[31m{{name}}\n";
    desk.write("bank.txt", bank).write("stops.txt", stops);
    trail(&desk, "new m --from blank --quiz bank.txt --route stops.txt").exits(0);
    assert_sound(&desk, "m");
    let run = answer(&desk, "try m 2-2", "no\n");
    for text in [question, "is: null", "${game::text(\"quiz-right\")}", "${2 + 2}", "${3 + 3}", "{{name}}"] {
        run.exits(0).prints(text);
    }
    assert!(!run.out.contains('\u{1b}'));
}
