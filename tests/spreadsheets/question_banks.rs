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
