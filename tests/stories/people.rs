//! People who are chosen, join, leave and advise, and questions that loop.

use serde_json::Value;

use super::{camp_with, event, start};
use crate::modding::kit::{answer, trail};
use crate::playing::driver::{Game, option_ids, text};

const PARTING: &str =
    "{ cast: { guide: { trait: guide } }, members: { guide: { add: { health: -1 }, leaves: goes home } } }";

fn names(state: &Value) -> Vec<&str> {
    state["party"].as_array().unwrap().iter().map(|member| text(&member["name"])).collect()
}

#[test]
fn one_who_left_is_not_dead_and_comes_back_as_they_were_even_after_a_save() {
    let desk = camp_with(&event(PARTING));
    let mut game = start(&desk);
    assert!(!option_ids(game.now.ask()).contains(&"act"), "nobody can be cast yet");
    assert_eq!(
        names(game.answer("hire").says("Cy joins the party.\nCy: Knows the hills.").state()),
        ["Ada", "Ben", "Cy"]
    );
    assert_eq!(names(game.answer("hire").state()).len(), 3);
    game.answer("act").says("Cy goes home.");
    game.stop();
    let mut game = Game::start(&desk, &["resume"]);
    assert_eq!(names(game.now.state()), ["Ada", "Ben"]);
    assert_eq!(game.answers(&["rest", "1"]).state()["items"]["food"], 96);
    game.answer("hire").says("Cy joins the party.").says("Cy weak");
}

#[test]
fn a_diary_tells_one_who_left_from_the_living_and_the_dead() {
    let desk = camp_with(&event(PARTING));
    let mut game = start(&desk);
    game.answers(&["hire", "act", "travel"]).says("Survivors: Ada and Ben").end();
    game.wait();
    trail(&desk, "diary -o d.html").exits(0);
    assert!(desk.read("d.html").contains("left the party"));
}

#[test]
fn a_script_can_do_the_same() {
    let script = r#"let cy = party::join("cy"); party::leave(cy, "slips off"); say(`${party::has("cy")} ${cy.alive} ${cy.has_left} ${party::size()} ${listing(party::departed())}`)"#;
    let desk = camp_with(&event(&format!("{{ script: '{script}' }}")));
    start(&desk).answer("act").says("Cy slips off.\nfalse true true 2 Cy");
}

#[test]
fn one_who_joins_under_a_name_that_is_taken_gets_another() {
    let desk = camp_with("party: { fixed: no }");
    assert_eq!(names(start(&desk).answers(&["Cy", "", "hire"]).state()), ["Cy", "Ben", "Traveller 1"]);
}

#[test]
fn try_and_test_know_those_who_join() {
    let desk = camp_with(&event(PARTING));
    answer(&desk, "try m.yaml e", "").exits(0).prints("Cy goes home.");
    let test = "given: { party: [ada, { person: ben, left: yes }, cy] }, event: e, expect: { alive: 1, party: [Ada, { left: yes }, { left: yes, alive: yes }] }";
    desk.write("t.yaml", format!("scenario: m.yaml\ntests: {{ t: {{ {test} }} }}"));
    trail(&desk, "test t.yaml").exits(0);
}

fn pronouns_read(language: &str, words: &str) {
    let says = r#"${a.They} ${a.them} ${a.their}; ${b.they} ${b.them}; ${c.them}; ${agree(a, "o", "a")}${agree(b, "o", "a")}${agree(c, "o", "a", "e")}"#;
    let cast = "{ a: { person: ada }, b: { person: ben }, c: { person: cy } }";
    let desk = camp_with(&format!("language: {language}\n{}", event(&format!("{{ cast: {cast}, says: '{says}' }}"))));
    start(&desk).answers(&["hire", "act"]).says(words);
}

cases! { pronouns_read =>
    in_english: "en", "She her her; he him; them; aoe";
    in_spanish: "es", "Ella la su; él lo; le; aoe";
}

#[test]
fn companions_are_chosen_from_a_dealt_few() {
    let people = "{ ben: { always: no }, di: {}, ed: {}, flo: {}, gus: {} }";
    let desk = camp_with(&format!("party: {{ size: 3, choose_from: 4, people: {people} }}"));
    let mut game = start(&desk);
    let offered: Vec<String> =
        option_ids(game.now.asks("companion.choice").ask()).into_iter().map(String::from).collect();
    assert!(offered.len() == 4 && !offered.iter().any(|id| id == "ada" || id == "cy"), "{offered:?}");
    assert_eq!(option_ids(game.answer(&offered[3]).ask()), offered[..3]);
    let party = &game.answer(&offered[1]).asks("turn").state()["party"];
    assert_eq!([&party[0]["id"], &party[1]["id"], &party[2]["id"]], ["ada", &offered[3], &offered[1]]);
}

#[test]
fn the_next_pick_is_not_taken_for_a_new_name() {
    let people = "{ ben: { always: no }, di: {}, ed: {} }";
    let desk = camp_with(&format!("party: {{ size: 3, choose_from: 3, fixed: no, people: {people} }}"));
    let mut game = start(&desk);
    let question = game.answers(&["", "di"]).asks("companion.name").ask().to_string();
    assert!(question.contains("You have picked Di."), "{question}");
    for pick in ["ED", "2"] {
        assert!(game.refuses(pick).contains("only about what to call Di"));
    }
    assert_eq!(names(game.answers(&["Dinah", "ed", ""]).state()), ["Ada", "Dinah", "Ed"]);
}

#[test]
fn only_those_present_advise_and_each_once() {
    let ford = "{ advice: { cy: It is shallow., cook: { when: vars.morale > 5, says: Splash! } } }";
    let wait = "{ default: yes, advice: { ben: I cannot swim., guide: Or wait. } }";
    let desk = camp_with(&event(&format!("{{ choices: {{ ford: {ford}, wait: {wait} }} }}")));
    let mut game = start(&desk);
    assert_eq!(game.answer("act").said(), "Well?\nBen: \"I cannot swim.\"\n");
    assert_eq!(game.answers(&["", "hire", "act"]).said(), "Well?\nCy: \"It is shallow.\"\nBen: \"I cannot swim.\"\n");
}

#[test]
fn a_talk_loops_until_its_questions_are_spent_even_if_it_comes_only_once() {
    let choices = "{ who: { once: yes, goto: e }, why: { once: yes, goto: e }, leave: {} }";
    let desk = camp_with(&event(&format!("{{ once: yes, choices: {choices} }}")));
    let mut game = start(&desk);
    assert_eq!(option_ids(game.answers(&["act", "why"]).ask()), ["who", "leave"]);
    assert_eq!(option_ids(game.answer("who").ask()), ["leave"]);
    assert!(!option_ids(game.answer("leave").asks("turn").ask()).contains(&"act"));
}

#[test]
fn the_dead_are_asked_nothing() {
    let desk = camp_with(&event("{ members: { everyone: { dies: a flood } }, choices: { swim: {}, wait: {} } }"));
    assert_eq!(start(&desk).answer("act").end()["ending"], "perished");
}

#[test]
fn nor_is_a_menu_shown_to_a_party_that_died_on_setting_out() {
    let desk = camp_with(&format!(
        "route: {{ camp: {{ event: e }} }}\n{}",
        event("{ members: { everyone: { dies: a flood } } }")
    ));
    assert_eq!(start(&desk).now.end()["ending"], "perished");
}

#[test]
fn those_to_pick_from_are_shown_with_their_meters() {
    let desk = camp_with(&format!(
        "party: {{ people: {{ ben: {{ vars: {{ health: 1 }} }} }} }}\n{}",
        event("{ cast: { x: { ask: Who? } } }")
    ));
    assert_eq!(start(&desk).answer("act").ask()["options"][1]["label"], "Ben, weak");
}

#[test]
fn a_mods_event_takes_the_place_of_an_actions_script() {
    start(&camp_with("actions: { rest: { event: song } }")).answer("rest").says("They sing.").asks("turn");
}
