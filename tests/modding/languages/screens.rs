//! Every screen, played in another language than English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::english;
use crate::modding::kit::{answer, assert_sound, trail};
use crate::support::Desk;

const EVERY_SCREEN: &str = include_str!("../fixtures/every-screen.yaml");

/// What is typed in English, up to the fork. A word in lower case is typed in the scenario's language.
const FIRST_SITTING: [&str; 38] = [
    "/status", "/journal", "Ωω", "Ωω", "...", "", "ψ", "13", "april", "ψ", "yes", "help", "map", "journal", "save",
    "/ψ", "/note", "/done", "/note ψ", "back", "exit", "3", "help", "2", "99", "6", "1", "Κκ 2", "3", "ψ", "0",
    "leave", "2", "back", "1", "3", "quit", "Ψψψψ",
];
const SECOND_SITTING: [&str; 11] = ["1", "help", "1", "2", "3", "store", "2", "7", "map", "", "journal"];

/// Commands to copy and the names of files and keys are the same in every language.
const UNTRANSLATED: [&str; 9] = ["trail", "resume", "scores", "diary", "m", "o", "html", "results", "txt"];

/// The made-up language is English in Cyrillic letters.
fn made_up(text: &str) -> String {
    let shift = |c: char, from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32).unwrap();
    let letter = |c: char| match c {
        'a'..='z' => shift(c, 'a', 'а'),
        'A'..='Z' => shift(c, 'A', 'А'),
        other => other,
    };
    text.chars().map(letter).collect()
}

fn words_in<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => found.push(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().for_each(|variant| words_in(&variant.value, found));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn made_up_messages() -> String {
    let english = english();
    let mut texts = Vec::new();
    for entry in fluent_syntax::parser::parse_runtime(english.as_str()).unwrap().body {
        if let Entry::Message(message) = entry
            && !["noun-form", "date-pattern"].contains(&message.id.name)
        {
            words_in(&message.value.unwrap(), &mut texts);
        }
    }
    let mut file = english.clone();
    for text in texts.iter().rev() {
        let start = text.as_ptr().addr() - english.as_ptr().addr();
        file.replace_range(start..start + text.len(), &made_up(text));
    }
    file
}

fn made_up_desk() -> Desk {
    let desk = Desk::new();
    desk.write("m.yaml", format!("language: zz\n{EVERY_SCREEN}")).write("languages/zz.ftl", made_up_messages());
    desk
}

#[track_caller]
fn assert_no_english(text: &str) {
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let english: BTreeSet<&str> = words.filter(|word| !UNTRANSLATED.contains(word)).collect();
    assert!(english.is_empty() && !text.contains('{'), "{english:?} in:\n{text}");
}

/// The journey was seen through, so that no screen passes by never being shown.
#[track_caller]
fn assert_reaches_every_screen(text: &str) {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let seen = "still being named|already in the party|Pick a month|cost nothing|you are here|set out from|is no /|\
        Noted|no going back|To stop for now|too dear|will not fit|You buy 20|You buy 2 |not open until|must wait|\
        Just before|What may happen|You need|died of|You gain|It costs you|no store here|run out|Survivors|Score";
    for words in seen.split('|') {
        assert!(text.contains(&made_up(words)), "no `{words}` in:\n{text}");
    }
}

#[test]
fn plain_play_in_a_made_up_language_shows_no_english() {
    let desk = made_up_desk();
    assert_sound(&desk, "m.yaml");
    let lines = |lines: &[&str]| made_up(&lines.join("\n")) + "\n";
    let first = answer(&desk, "play m.yaml --seed 1", &lines(&FIRST_SITTING));
    let second = answer(&desk, "resume", &(lines(&SECOND_SITTING) + "1\n1\n1\n"));
    let text = [first, second, trail(&desk, "diary")].map(|run| [&*run.exits(0).out, &run.err].concat()).concat();
    assert_reaches_every_screen(&text);
    assert_no_english(&text);
}

#[test]
fn spanish_is_spoken_and_understood() {
    let desk = Desk::new();
    desk.write("m.yaml", format!("language: es\n{EVERY_SCREEN}"));
    let lines =
        "\nInés\nabril\nsí\nayuda\n/help\ntienda\ncomida 4\nsalir\ndescansar\natras\nviajar\n1\n3\ndiario\nabandonar\n";
    let run = answer(&desk, "play m.yaml --seed 1 --no-save", lines);
    let expected = [
        "¿Cómo se llama tu acompañante 1 de 1? (Enter para Persona 1)",
        "Fecha: 1 de abril de 1850",
        "Dinero: 30,00 $",
        "Elige 1 (Viajar), 2 (Descansar), 3 (Tienda) o 4 (Abandonar). También puedes escribir ayuda, estado,",
        "Compras 4 libras de comida por 1,00 $.",
        "Μμ (10 millas; ",
        "Te cuesta 1 día.",
        "Αα e Inés salieron desde Λλ.",
        "Abandonas el viaje con 60 millas por delante.",
    ];
    for words in expected {
        run.exits(0).prints(words);
    }
    assert_eq!(run.out.matches("no cuestan nada").count(), 2);
    assert!(!run.out.contains(['\u{2068}', '\u{2069}', '{']), "{}", run.out);
}
