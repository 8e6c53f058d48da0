//! The rules that go out in a page.

use super::{Teacher, load};
use crate::engine::scenario::Request;
use crate::exported::ExportedPage;
use crate::files::MemoryFiles;
use crate::mods::built_in;
use crate::playthrough::Rules;
use crate::tools::unpack::unpack;

const COMMENTED: &str = r##"# secret at the top
extends: blank # secret after a value
title: "Trail #1" # secret # twice
summary: 'It''s #2'   # secret
intro: > # secret on a header
  A # in a block.
  # And another.
# secret after a block
route: { home: {}, # secret in braces
  end: { name: C#, distance: 9, about: "é \x23 ${1 /* secret */ + 1}" } } # secret
actions:
  one: { script: 'say("a // b"); /* secret */ say(`c`); // secret' }
  two:
    script: |
      // secret first
      say("d"); /* secret
      on two lines */ say("e");
  three: { script: "/* secret() */" }
  four: { script: mine.rhai }
"##;

fn commented(comment: &str) -> Teacher {
    let mut teacher = Teacher::default();
    teacher
        .files
        .insert("scripts/mine.rhai", format!("/// {comment}\nfn f() {{ 1 }}\nsay(`/* ${{f()}} */`); // {comment}\n"));
    teacher.files.insert("languages/en/mine.ftl", format!("### {comment}\n\n# {comment}\nnote-kept = Kept #1.\n"));
    teacher.hand_out(&COMMENTED.replace("secret", comment));
    teacher
}

fn page_of(teacher: &Teacher) -> ExportedPage {
    ExportedPage::parse(teacher.page.as_ref().unwrap().as_bytes()).unwrap()
}

#[test]
fn no_comment_goes_out_and_all_else_does() {
    let teacher = commented("secret");
    let rules = page_of(&teacher).rules;
    let json = serde_json::json!(rules).to_string();
    assert!(!json.contains("secret") && !json.contains("two lines"), "{json}");
    for kept in ["Trail #1", "s #2", "A # in a block.", "# And another.", "C#", "a // b", "/* ${f()} */", "Kept #1."] {
        assert!(json.contains(kept), "{kept}");
    }
    assert_eq!(rules.layers[1].text.lines().count(), COMMENTED.lines().count());
    assert_eq!(page_of(&commented("other words")).rules.version(), rules.version());
}

#[test]
fn no_comment_goes_out_in_a_value_that_a_later_layer_replaces() {
    let mut teacher = Teacher::default();
    let replaced = r#"
intro: ${1 /* secret */}
route: { home: { next: { end: { distance: 9, when: true /* secret */ } } }, end: {} }
actions:
  one: { $before: travel, script: say(1) // secret }
  two: { script: say(2) // secret, help: "See http://example.org" }
  quit: null
"#;
    teacher.files.insert("parts/a.yaml", replaced);
    teacher.files.insert("parts/b.yaml", "route: { home: { next: { end: { when: 1 < 2 // secret } } } }");
    teacher.hand_out(
        "extends: blank\ninclude: [parts/a.yaml, parts/b.yaml]\nintro: Hello.\n\
        route: { home: { next: { end: 9 } } }\nactions: { one: { script: say(3) }, two: null }\n",
    );
    let json = page_of(&teacher).rules.to_json();
    assert!(!json.contains("secret") && json.contains("say(2)") && json.contains("http://example.org"), "{json}");
}

#[test]
fn every_shipped_trail_is_the_same_without_its_comments() {
    for name in built_in::scenario_names() {
        let Ok(scenario) = crate::Scenario::from_files(&MemoryFiles::default(), &Request::new(&name)) else { continue };
        let rules = Rules::of(scenario.content());
        let again = rules.content().unwrap();
        assert_eq!(Rules::of(&again), rules, "{name}");
        let words = |content: &crate::engine::scenario::ScenarioContent| {
            let text = content.snippets.iter().map(|snippet| crate::playthrough::comments::strip_rhai(&snippet.text));
            text.map(|code| code.split_whitespace().collect::<String>()).collect::<Vec<_>>()
        };
        assert_eq!(words(&again), words(scenario.content()), "{name}");
        assert_eq!(again.merged.size(), scenario.content().merged.size(), "{name}");
    }
}

#[test]
fn an_unpacked_page_is_the_same_trail() {
    let page = page_of(&commented("secret"));
    let mut files = MemoryFiles::default();
    for (path, bytes) in unpack(&page).unwrap().files {
        assert!(!path.contains("blank"), "{path}");
        files.insert(path, bytes);
    }
    assert_eq!(Rules::of(load(&files, ".").content()).version(), page.rules.version());

    let mut climbing = page;
    climbing.rules.scripts.insert("../../x.rhai".into(), String::new());
    assert!(unpack(&climbing).unwrap_err().to_string().contains("outside the mod"));
}
