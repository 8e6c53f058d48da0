use super::*;
use crate::engine::base::edge_cases;
use crate::engine::language::Language;

fn menu_of(options: &[(&str, &str)]) -> Prompt {
    let options = options.iter().enumerate().map(|(index, (id, label))| Choice::new(index + 1, id, Some(label)));
    Prompt::new("menu", "", PromptKind::Choice(options.collect()))
}

fn menu() -> Prompt {
    menu_of(&[("rest", "Rest"), ("run", "Run"), ("press-on", "Keep going"), ("big", "10 boxes")])
}

fn for_a_person(options: &[(&str, &str)]) -> Prompt {
    Prompt { is_for_a_person: true, ..menu_of(options) }
}

fn number(text: &str, min: i64, max: i64, is_month: bool) -> Prompt {
    Prompt::new("number", text, PromptKind::Number { min, max, is_month, suggestion: None })
}

/// The answer, or the refusal.
fn read(prompt: &Prompt, line: &str) -> String {
    prompt.read(line).map_or_else(|why| why, Answer::into_text)
}

#[test]
fn a_choice_takes_a_number_an_id_a_label_or_a_start() {
    for line in ["3", " 3. ", "press-on", "PRESS  ON", "p", "keep going", "Kee"] {
        assert_eq!(read(&menu(), line), "press-on", "{line}");
    }
}

#[test]
fn anything_else_is_told_what_is_wanted() {
    for line in ["", "0", "5", "10", "-1", "2.5", "walk", "-", "?!", "\u{1b}[A", &"r".repeat(2000)] {
        assert!(read(&menu(), line).contains("Pick 1 (rest), 2 (run)"), "{line}");
    }
    assert_eq!(read(&menu(), "r"), "That could be 1 (rest) or 2 (run). Type a little more.");
}

#[test]
fn a_slip_is_named_and_a_unit_is_forgiven() {
    assert!(read(&menu(), "rset").starts_with("Did you mean rest? Pick"));
    let boxes = number("How many boxes?", 0, 2000, false);
    assert_eq!(read(&boxes, "1,000 Boxes"), "1000");
    assert_eq!(read(&boxes, "3 dozen"), "Pick a number from 0 to 2,000.");
}

#[test]
fn a_month_takes_its_name() {
    let month = number("", 3, 5, true);
    for line in ["April", "apr", "APR.", "4", "04"] {
        assert_eq!(read(&month, line), "4", "{line}");
    }
    assert_eq!(read(&month, "ma"), "Pick a month from March (3) to May (5).");
    assert!(month.check_range(&Answer::Number(6)).is_err());
}

#[test]
fn spanish_is_read_with_or_without_its_accents() {
    let spanish = Language::built_in("es").unwrap();
    let read = |prompt: &Prompt, line| read(&Prompt { language: Some(spanish.clone()), ..prompt.clone() }, line);
    let sure = Prompt::new("", "", PromptKind::yes_or_no(spanish));
    assert_eq!(
        ["sí", "SI", "si\u{301}", "s", "yes", "n"].map(|line| read(&sure, line)),
        ["yes", "yes", "yes", "yes", "yes", "no"]
    );
    assert_eq!(read(&sure, "quizá"), "Elige 1 (Sí) o 2 (No).");
    assert_eq!(["abril", "ABR"].map(|line| read(&number("", 3, 5, true), line)), ["4", "4"]);
    assert_eq!(["1.500", "3 dias"].map(|line| read(&number("¿Cuántos días?", 0, 2000, false), line)), ["1500", "3"]);
    let turn = menu_of(&[("travel", "Viajar"), ("store", "Tienda"), ("run", "¡Corre!")]);
    assert_eq!(["t", "travel", "corre"].map(|line| read(&turn, line)), ["store", "travel", "run"]);
}

#[test]
fn accents_are_optional_where_one_option_fits() {
    let cities = [("capital", "México"), ("port", "Veracruz")];
    for line in ["mexico", "MEX", "Me\u{301}xico", "veracrúz"] {
        let expected = if line.starts_with('v') { "port" } else { "capital" };
        assert_eq!([read(&menu_of(&cities), line), read(&for_a_person(&cities), line)], [expected; 2], "{line}");
    }
    assert_eq!(read(&for_a_person(&cities), "lima"), "Pick 1 (México) or 2 (Veracruz).");
    assert_eq!(read(&menu_of(&cities), "lima"), "Pick 1 (capital) or 2 (port).");
    let alike = for_a_person(&[("potato", "papa"), ("father", "papá"), ("first", "bébé"), ("second", "bebé")]);
    assert_eq!(["papa", "papá"].map(|line| read(&alike, line)), ["potato", "father"]);
    assert_eq!(read(&alike, "bebe"), "That could be 3 (bébé) or 4 (bebé). Type a little more.");
}

#[test]
fn a_person_means_the_option_that_reads_as_the_number() {
    let sums = [("1", "3"), ("2", "1"), ("3", "2")];
    assert_eq!(["2", "2.", "c", "C)", "a"].map(|line| read(&for_a_person(&sums), line)), ["3", "3", "3", "3", "1"]);
    assert_eq!(read(&menu_of(&sums), "2"), "2");
    let prices = for_a_person(&[("dear", "$5"), ("cheap", "$1"), ("loan", "3 days of work")]);
    assert_eq!(["1", "$1", "5", "3"].map(|line| read(&prices, line)), ["cheap", "cheap", "dear", "loan"]);
    assert_eq!(read(&prices, "2"), "Pick a ($5), b ($1) or c (3 days of work).");
    let halves = for_a_person(&[("whole", "2"), ("half", "1/2"), ("more", "1.5"), ("less", "-1")]);
    assert_eq!(["1/2", "1.5", "-1"].map(|line| read(&halves, line)), ["half", "more", "less"]);
    assert!(read(&halves, "1").starts_with("Did you mean"));
}

#[test]
fn numbers_that_cannot_be_confused_still_pick_by_place() {
    let years = for_a_person(&[("early", "1848"), ("late", "1852")]);
    assert_eq!(["b", "1852", "2"].map(|line| read(&years, line)), ["late"; 3]);
    assert!(years.is_lettered());
    assert!(!for_a_person(&[("one", "1 day"), ("two", "2 days"), ("long", "40 days")]).is_lettered());
}

#[test]
fn the_digits_of_a_code_may_be_typed_apart() {
    let code = number("", 111, 555, false);
    assert_eq!(["1 2 3", "1-2-3", "1, 2, 3"].map(|line| read(&code, line)), ["123"; 3]);
    for line in ["1 2", "1 23 4", "-1 2 3", "1 2 x"] {
        assert!(read(&code, line).starts_with("Pick"), "{line}");
    }
    assert!(read(&number("", 0, 500, false), "1 2 3").starts_with("Pick"));
}

#[test]
fn any_answer_reads_back_as_itself_or_is_refused_in_plain_words() {
    let options = vec![Choice::new(1, "press-on", None), Choice::new(3, "10", Some("Ten, or so"))];
    let number = PromptKind::Number { min: 1, max: 12, is_month: true, suggestion: None };
    for kind in [PromptKind::Choice(options), number, PromptKind::Text { suggestion: None }] {
        let prompt = Prompt::new("", "", kind);
        let read = |line: &str| prompt.read(line);
        for text in edge_cases::texts(10_000) {
            match read(&text) {
                // A save keeps an answer as text.
                Ok(answer) => assert_eq!(read(&answer.to_string()), Ok(answer), "{text:?}"),
                Err(wanted) => assert!(!wanted.contains(|c: char| is_unsafe(c) || c == '\n'), "{text:?}"),
            }
        }
    }
}
