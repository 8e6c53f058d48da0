use serde_json::{Value as Json, json};

use super::patch::{Yaml, set};
use crate::studio::Workspace;
use crate::studio::tests::{ask, started, with_text};

const TRAIL: &str = "\
extends: blank
title: Año 🐂
items: { rope: { start: 1 } }
route:
    home: { store: 100% } # the start
    ford: { distance: 60, event: cart }
    town:
        distance: 120
events:
    story:
        after: []
        pick:
            cart:
                cast: { driver: {} }
                says: >
                    The cart is stuck: ${driver} swears at the wheel.
                choices:
                    push: { label: Push it out, says: It rolls free. }
";

/// `|` in what is typed is the cursor.
fn at_cursor(call: &str, old: &str, typed: &str) -> Json {
    assert!(TRAIL.contains(old));
    let mut workspace = with_text(TRAIL);
    ask(&mut workspace, json!({ "outline": {} }));
    let text = TRAIL.replacen(old, typed, 1);
    let offset = text[..text.find('|').unwrap()].encode_utf16().count();
    ask(&mut workspace, json!({ "sync": { "entry": "t.yaml", "changes": [["t.yaml", text.replace('|', "")]] } }));
    ask(&mut workspace, json!({ call: { "file": "t.yaml", "offset": offset } }))
}

fn offered(old: &str, typed: &str) -> Vec<String> {
    let reply = at_cursor("complete", old, typed);
    reply["options"].as_array().unwrap().iter().map(|option| option["apply"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn completion_knows_where_it_is_in_text_that_does_not_parse() {
    let has = |options: &[String], wanted: &str| options.iter().any(|option| option == wanted);
    let of_a_stop = offered("distance: 120", "distance: 120\n        ab|");
    assert!(has(&of_a_stop, "about: ") && !has(&of_a_stop, "distance: ") && !has(&of_a_stop, "says: "));
    assert!(has(&offered("It rolls free. }", "It rolls free., da|"), "days: "));
    assert_eq!(offered("event: cart", "event: c|"), ["cart"]);
    assert_eq!(offered("event: cart", "event: [cart, |"), ["cart"]);
    assert_eq!(offered("says: It rolls free.", "items: { | }"), ["food: ", "rope: "]);
    assert_eq!(offered("says: It rolls free.", "members: { | }"), ["driver: ", "everyone: "]);
    assert_eq!(offered("says: It rolls free.", "once: |"), ["yes", "no"]);
    assert!(has(&offered("${driver}", "${party::al|"), "party::alive()"));
    assert!(has(&offered("says: It rolls free.", "when: party::al|"), "party::alive()"));
    for (old, typed) in [("the wheel.", "the wh|"), ("It rolls free.", "It ro|"), ("# the start", "# event: c|")] {
        assert_eq!(offered(old, typed), [""; 0], "{typed}");
    }
}

#[test]
fn hover_explains_keys_ids_and_functions() {
    let key = at_cursor("hover", "distance: 60", "dis|tance: 60");
    assert!(key["help"].as_str().unwrap().starts_with("How far it is from the start"));
    assert_eq!(key["from"], TRAIL[..TRAIL.find("distance").unwrap()].encode_utf16().count());
    assert!(at_cursor("hover", "event: cart", "event: c|art")["help"].as_str().unwrap().starts_with("The cart is"));
    assert_eq!(at_cursor("hover", "${driver}", "${party::al|ive()}")["title"], "party::alive()");
    assert_eq!(at_cursor("hover", "wheel", "wh|eel"), Json::Null);
}

#[test]
fn the_cursor_has_a_subject_inside_an_event_or_a_stop() {
    assert_eq!(at_cursor("subject", "Push", "Pu|sh"), "cart");
    assert_eq!(at_cursor("subject", "    ford", "|    ford"), "ford");
    assert_eq!(at_cursor("subject", "blank", "bl|ank"), Json::Null);
}

#[test]
fn a_line_of_the_story_leads_to_its_source() {
    let mut workspace = with_text(TRAIL);
    let mut line_of = |text: &str, event: Option<&str>| {
        ask(&mut workspace, json!({ "locate": { "text": text, "event": event } }))["line"].as_u64()
    };
    assert!(matches!(line_of("The cart is stuck: Ada swears at the wheel.", None), Some(15 | 16)));
    assert_eq!(line_of("Push it out (2 days)", None), Some(18));
    assert_eq!(line_of("Xyzzy plugh.", Some("cart")), Some(13));
    assert_eq!(line_of("Xyzzy plugh.", None), None);
}

#[test]
fn a_value_is_set_in_any_layout() {
    let cases = [
        ("a:\n    b: 1 # note\nz: 1\n", "a:\n    b: 1 # note\n    c: 2\nz: 1\n"),
        ("a: { b: [1, 2] } # note", "a: { b: [1, 2], c: 2 } # note"),
        ("a: {\n  b: '}',\n}\n", "a: {\n  b: '}', c: 2,\n}\n"),
        ("a: {}\n", "a:\n  c: 2\n"),
        ("a: # to do\n", "a: # to do\n  c: 2\n"),
        ("a:\n  c: 1 # note\n", "a:\n  c: 2 # note\n"),
        ("a:\n  c:\n  - x\n  - y\n  d: 1\n", "a:\n  c: 2\n  d: 1\n"),
        (
            "a:\n  b: |\n    c: art\n\n    # art\n# next\nz: 1",
            "a:\n  b: |\n    c: art\n\n    # art\n  c: 2\n# next\nz: 1",
        ),
        ("z: 1", "z: 1\n\na:\n  c: 2"),
        ("{ z: 1 }", "{ z: 1, a: { c: 2 } }"),
    ];
    for (before, after) in cases {
        assert_eq!(set(before, &["a", "c"], Yaml::raw(2), None), after);
    }
}

fn add(workspace: &mut Workspace, addition: &Json) -> Json {
    let reply = ask(workspace, json!({ "add": addition }));
    if let Some(added) = reply.get("Ok") {
        ask(workspace, json!({ "sync": { "entry": workspace.entry, "changes": added["changes"] } }));
    }
    reply
}

#[test]
fn every_addition_leaves_every_kind_of_trail_sound_the_second_time_too() {
    const AWKWARD: &str = "No: \"#1\", ${x} & {y}";
    let mut trails = vec![with_text(TRAIL), with_text("extends: blank\ntitle: Bare"), started(None, false)];
    trails.extend([started(Some("oregon-1847"), false), started(Some("oregon-1852"), true)]);
    for workspace in &mut trails {
        for round in 0..2 {
            let stop = add(
                workspace,
                &json!({ "kind": "stop", "name": "12", "distance": 31 + round, "about": AWKWARD, "has_store": true }),
            );
            assert!(stop.get("Ok").is_some(), "{stop}");
            let choices = json!([
                { "label": "Yes", "says": AWKWARD, "effect": { "on": "cash", "amount": -1 } },
                { "label": "Yes", "says": "", "effect": { "on": "days", "amount": 2 } },
            ]);
            let additions = [
                json!({ "kind": "dilemma", "says": AWKWARD, "choices": choices, "stop": "stop-12" }),
                json!({ "kind": "dilemma", "says": "¡Ñu!", "choices": choices, "stop": null }),
                json!({ "kind": "person", "name": (["Zoë", "No"][round]), "about": AWKWARD, "pronouns": "they" }),
                json!({ "kind": "item", "name": format!("Lamp {round}"), "start": 1, "price": 0.5 }),
            ];
            for addition in &additions {
                let reply = add(workspace, addition);
                assert!(reply.get("Ok").is_some(), "{addition} in {}: {reply}", workspace.entry);
            }
        }
        let scenario = workspace.scenario().unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(scenario.content().spec.route["stop-12"].event.len(), 2);
    }
    let text = trails[0].text("t.yaml").unwrap();
    let order = ["home: { store: 100% } # the start\n    stop-12:", "\n    stop-12-2:", "\n    ford:"]
        .map(|part| text.find(part));
    assert!(order.is_sorted() && order[0].is_some(), "{text}");
}

#[test]
fn an_added_person_is_a_companion_and_not_the_player() {
    let cases = [
        ("{ size: 3, names: [Ada, Ben] }", "Zoë", ["Ada", "Zoë", "Rosa"]),
        ("{ size: 1, names: [Ada, Ben] }", "Ada", ["Ben", "Ada", "Rosa"]),
        ("{ size: 1, people: { jo: { always: yes } } }", "Zoë", ["Jo", "Zoë", "Rosa"]),
    ];
    for (party, first, expected) in cases {
        let mut workspace = with_text(&format!("{TRAIL}party: {party}\n"));
        for name in [first, "Rosa"] {
            add(&mut workspace, &json!({ "kind": "person", "name": name, "about": "", "pronouns": "she" }));
        }
        let content = workspace.content().unwrap();
        let names: Vec<String> = content.deal_people(Some(1)).into_iter().map(|member| member.name).collect();
        assert_eq!((names, content.spec.party.size()), (expected.map(String::from).to_vec(), 3));
    }
}

#[test]
fn a_comma_may_be_typed_into_what_a_stop_says() {
    let mut workspace = started(None, false);
    add(
        &mut workspace,
        &json!({ "kind": "stop", "name": "Cave", "distance": 9, "about": "Dark.", "has_store": false }),
    );
    let text = workspace.text(&workspace.entry).unwrap().replace("about: ", "about: Well, well. ");
    let content = with_text(&text).content().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(content.spec.route.values().filter(|stop| stop.about.is_some()).count(), 3);
}

#[test]
fn an_addition_that_cannot_be_right_is_refused() {
    let stop = json!({ "kind": "stop", "name": "Mill", "distance": 60, "about": "", "has_store": false });
    assert_eq!(add(&mut with_text(TRAIL), &stop)["Err"], json!({ "why": "distance-taken", "detail": "Ford" }));
    assert_eq!(add(&mut with_text("route: { a"), &stop)["Err"]["why"], "unreadable");
    let mut workspace = with_text(TRAIL);
    let person = json!({ "kind": "person", "name": "Ada", "about": "", "pronouns": "she" });
    add(&mut workspace, &person);
    assert_eq!(add(&mut workspace, &person)["Err"]["why"], "would-break");
}

#[test]
fn text_that_is_cut_off_anywhere_gets_an_answer() {
    let text = TRAIL.to_owned() + "x: [ 'a''b', \"b\\\"é\", { c: [d]} # e\n\t- - &f g:";
    let mut workspace = with_text(TRAIL);
    ask(&mut workspace, json!({ "outline": {} }));
    for (end, _) in text.char_indices() {
        ask(&mut workspace, json!({ "sync": { "entry": "t.yaml", "changes": [["t.yaml", text[..end]]] } }));
        for call in ["complete", "hover", "subject"] {
            ask(&mut workspace, json!({ call: { "file": "t.yaml", "offset": end.saturating_sub(4) } }));
        }
        assert!(set(&text[..end], &["route", "new"], Yaml::raw(1), None).contains("new: 1"), "{}", &text[..end]);
    }
}
