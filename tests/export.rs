//! `trail export`, as far as it can be tested with no browser.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::Desk;

/// The text of the script element that starts so.
fn script<'a>(page: &'a str, tag: &str) -> &'a str {
    page.split_once(tag).unwrap().1.split_once("</script>").unwrap().0
}

fn settings(page: &str) -> Value {
    serde_json::from_str(script(page, r#"<script id="settings" type="application/json">"#)).unwrap()
}

#[test]
fn the_largest_trail_is_one_small_file_with_every_word_that_its_script_uses() {
    let desk = Desk::new();
    desk.write("trail.html", "an earlier export");
    desk.run(&["export", "oregon-1852", "-o", "trail.html"]).exits(0).prints("Wrote trail.html");
    let page = desk.read("trail.html");
    assert!((500_000..2_000_000).contains(&page.len()), "{} bytes", page.len());

    let sources = [script(&page, "<script>"), include_str!("../web/page.html")].concat();
    let is_in_an_id = |letter: char| letter.is_ascii_lowercase() || letter == '-';
    let used: BTreeSet<&str> =
        sources.split(|letter| !is_in_an_id(letter)).filter(|id| id.starts_with("page-")).collect();
    let settings = settings(&page);
    assert_eq!(used, settings["words"].as_object().unwrap().keys().map(String::as_str).collect());
}

#[test]
fn a_comment_in_a_setting_does_not_go_out() {
    let desk = Desk::new();
    let export = |setting| desk.run(&["export", "blank", "--set", setting, "-o", "a.html"]);
    export("start.script=say(`Go.`); // The answer is 7.").exits(2).complains("this setting has a comment");
    assert!(!desk.folder().join("a.html").exists());
    export("start.script=say(`See https://example.org`);").exits(0);
}

#[test]
fn a_title_stays_text_and_a_seed_keeps_its_digits() {
    let desk = Desk::new();
    let (title, seed) = ("title=</script><b>{{engine}}", u64::MAX.to_string());
    desk.run(&["export", "blank", "--set", title, "--set", "language=es", "--seed", &seed, "-o", "a.html"]).exits(0);
    let page = desk.read("a.html");
    assert!(
        page.contains("<h1>&lt;/script&gt;&lt;b&gt;{{engine}}</h1>") && page.contains(r#"<html lang="es" dir="ltr">"#)
    );
    let settings = settings(&page);
    assert_eq!([&settings["seed"], &settings["variant"][0], &settings["words"]["page-help"]], [&seed, title, "Ayuda"]);
}

#[test]
fn a_failed_export_costs_no_file() {
    let desk = Desk::new();
    desk.write("mine.yaml", "extends: blank\n")
        .write("faulty.yaml", "extends: blank\nrout: {}\n")
        .write("old.html", "old");
    desk.run(&["export", "mine.yaml", "-o", "mine.yaml"]).exits(1).complains("is no web page");
    desk.run(&["export", "faulty.yaml", "-o", "old.html"]).exits(1).complains("faulty.yaml:2:1");
    desk.run(&["export", "nowhere", "-o", "old.html"]).exits(2);
    desk.run(&["export", "mine.yaml", "-o", "missing/new.html"]).exits(1).complains("new.html");
    assert_eq!([desk.read("mine.yaml"), desk.read("old.html")], ["extends: blank\n", "old"]);
}
