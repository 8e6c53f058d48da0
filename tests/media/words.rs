//! The glossary, links and written answers.

use serde_json::json;

use super::{alps, assert_refused, play, trail};

const TO_THE_LEDGE: &str = "travel\nhire\n";
const GLOSSARY: &str = "glossary: { scree: Loose stones., ox/oxen: A draught animal., lie by: To rest for a day. }";
const DILEMMA: &str = "route: { a: { event: e }, b: { distance: 9 } }\nevents: { t: { after: [], pick: { e: \
                       { choices: { up: { label: Help him up, says: He stands. }, on: {} } } } } }";

#[test]
fn programs_get_a_picture_a_link_and_a_question_for_text() {
    let lines = alps().feed(&["play", "alps.yaml", "--json", "--no-save"], TO_THE_LEDGE).json_lines();
    let of_topic = |topic: &str| lines.iter().find(|line| line["topic"] == topic).unwrap()[topic].clone();
    assert_eq!(
        of_topic("picture"),
        json!({ "id": "pass", "alt": "Elephants in single file on a ledge.", "credit": null })
    );
    assert_eq!(of_topic("link"), json!({ "title": "What Polybius wrote", "url": "https://example.org/polybius" }));
    let ask = lines.iter().rfind(|line| line["type"] == "ask").unwrap();
    assert_eq!(
        json!([ask["id"], ask["kind"], ask["text"], ask["max"], ask["state"]["date"]]),
        json!(["ledge.write", "text", "What do you tell the army now?", 4000, "0218-10-24 BC"])
    );
}

#[test]
fn a_paragraph_is_kept_whole_under_its_question() {
    let (desk, words) = (alps(), format!("help the wounded, {}<b>and</b> go on.", "más allá ".repeat(400)));
    let input = format!("{TO_THE_LEDGE}\n{}\nhelp scree\n{words}\n", "x".repeat(4001));
    let run = desk.feed(&["play", "alps.yaml", "--save", "s"], input);
    run.exits(0).prints("That is too long. Answer in your own words").prints("scree: Loose stones on a mountainside.");
    assert_eq!(run.out.matches("What do you tell the army now?").count(), 4);
    desk.feed(&["resume", "s"], "travel\n").exits(0).prints("You have reached Plain");
    let diary = desk.run(&["diary", "s"]).out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(diary.split_once("What do you tell the army now?").unwrap().1.contains(&words), "{diary}");
}

#[test]
fn help_explains_a_word_and_leaves_an_option_alone() {
    let run = play(
        &trail(&format!("{GLOSSARY}\n{DILEMMA}")),
        &["help", "help glossary", "HELP Oxen", "/help lie-by", "help scre", "help him"],
    );
    run.prints("type help and the word. To list them, type help glossary.");
    run.prints("type help and the word: lie by, ox, scree.").prints("ox: A draught animal.");
    run.prints("lie by: To rest for a day.").prints("Did you mean scree?").prints("He stands.");
    play(&trail("language: es\nglossary: { cañón: Un valle estrecho. }"), &["ayuda canones"]).prints("cañón: Un valle");
}

#[test]
fn scripts_can_do_the_same() {
    let script =
        r#"show_link("More", "https://example.org/a"); say(meaning_of("oxen") + ask_paragraph("why", "Why?"));"#;
    let desk = trail(&format!("{GLOSSARY}\nstart: {{ script: s.rhai }}"));
    desk.write("s.rhai", script);
    let words = "Because. ".repeat(20);
    play(&desk, &[&words])
        .prints("Further reading: More\nhttps://example.org/a\n")
        .prints(&format!("animal.{}", words.trim()));
}

#[test]
fn each_mistake_is_named_at_its_line() {
    for (url, why) in [
        ("http://example.org", "does not start with `https://`"),
        ("javascript:alert(1)", "does not start with `https://`"),
        ("https://school.org@example.org", "the plain name of a site"),
        ("https://example.org/a b", "has a space"),
    ] {
        assert_refused(&format!("endings: {{ quit: {{ link: {{ title: T, url: '{url}' }} }} }}"), 3, why);
    }
    assert_refused("endings: { quit: { link: { url: 'https://example.org' } } }", 3, "needs the key `title`");
    assert_refused("glossary:\n  ox/oxen: One.\n  Oxen: Two.", 5, "has this word already");
    assert_refused("glossary: { ox: '' }", 3, "no meaning yet");
}

#[test]
fn a_persons_word_goes_to_what_is_shown_and_a_programs_to_the_id() {
    let desk = trail(
        "route: { a: { event: e }, b: { distance: 9 } }\nevents: { t: { after: [], pick: { e: { choices: { \
         stay: { label: Keep the ox, says: Kept. }, keep: { label: Trade him, says: Traded. } } } } } }",
    );
    play(&desk, &["keep"]).prints("Kept.");
    desk.feed(&["play", "t.yaml", "--json", "--no-save"], "keep\n").prints("Traded.");
}

#[test]
fn a_class_has_each_answer_under_its_question() {
    let desk = alps();
    desk.feed(&["play", "alps.yaml", "--save", "s"], format!("{TO_THE_LEDGE}Cut a road.\ntravel\n")).exits(0);
    desk.run(&["diary", "s", "-o", "s.html"]).exits(0);
    desk.write("pass.svg", super::SVG.replace("M0", "M1"));
    let class = desk.run(&["class", "alps.yaml", "s.html", "--json"]);
    class.exits(0).prints("What do you tell the army now?").prints("Cut a road.").prints(r#""verified":true"#);
}
