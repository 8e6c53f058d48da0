//! Variables with bounds, names, levels and events.

use super::{camp_with, event, start};
use crate::modding::kit::trail;
use crate::playing::driver::Game;

#[test]
fn a_meter_stands_in_the_status_and_the_state() {
    let desk = camp_with("");
    let game = start(&desk);
    let state = game.now.says("Morale: 5 (low)\nHealth: Ada well, Ben well").state();
    assert_eq!([&state["vars"]["morale"], &state["party"][1]["health"]], [5, 2]);
}

#[test]
fn a_line_of_the_same_id_takes_its_place() {
    let desk = camp_with(r#"status: { morale: { label: Mood, text: '${level_of("morale")}' } }"#);
    assert!(!start(&desk).now.says("Mood: low").said().contains("Morale"));
}

fn is_held_to_its_bounds(change: &str) {
    let desk = camp_with(&event(change));
    let mut game = start(&desk);
    assert_eq!(game.answer("act").says("Morale: up 5, to 10 (high).\nThey sing.").state()["vars"]["morale"], 10);
    let again = game.answer("act").said();
    assert!(!again.contains("Morale: up") && !again.contains("sing"), "{again}");
}

cases! { is_held_to_its_bounds =>
    by_add: "{ add: { morale: 50 } }";
    by_set: "{ set: { morale: 50 } }";
    by_rhai: "{ script: 'for i in 0..9 { vars.morale += 1 }' }";
}

#[test]
fn members_who_fare_alike_share_the_news_and_each_has_the_event() {
    let desk = camp_with(&event("{ members: { everyone: { add: { health: -1 } } } }"));
    let mut game = start(&desk);
    game.answer("act").says("Ada and Ben are now weak (Health down 1).");
    assert_eq!(game.answer("act").says("Ada died of hunger.").says("Ben died of hunger.").end()["ending"], "perished");
}

#[test]
fn what_the_start_sets_is_no_news() {
    let desk =
        camp_with(&(event("{ add: { morale: 1 } }") + "\nstart: { script: 'events::run(\"e\"); vars.morale += 1' }"));
    let mut game = start(&desk);
    assert_eq!(game.now.says("Morale: 7").said().matches("Morale:").count(), 1);
    game.answer("act").says("Morale: up 1, to 8");
}

#[test]
fn a_member_who_comes_back_at_a_bound_has_its_event() {
    let hurt = event("{ cast: { x: { person: ben } }, members: { x: { add: { health: -2 }, leaves: stays behind } } }");
    let desk = camp_with(&hurt.replace("pick: {", "pick: { hire: { joins: [ben] },"));
    let mut game = start(&desk);
    assert!(!game.answer("act").said().contains("died"));
    game.answer("hire").says("Ben died of hunger");
}

#[test]
fn a_member_who_comes_back_as_they_started_has_no_event() {
    let away = event("{ cast: { x: { person: ben } }, members: { x: { leaves: stays behind } } }");
    let events = away.replace("pick: {", "pick: { hire: { joins: [ben] },");
    let desk = camp_with(&format!("party: {{ vars: {{ health: {{ at_max: song }} }} }}\n{events}"));
    assert!(!start(&desk).answers(&["act", "hire"]).says("Ben").said().contains("They sing"));
}

#[test]
fn a_bound_that_is_left_again_brings_nothing() {
    let desk = camp_with(&event("{ set: { morale: 0 }, script: vars.morale = 5 }"));
    assert!(!start(&desk).answer("act").asks("turn").said().contains("falls"));
}

#[test]
fn a_saved_value_keeps_within_bounds_that_were_edited() {
    let desk = camp_with(&event("{ add: { morale: 4 } }"));
    let mut game = start(&desk);
    game.answer("act");
    game.stop();
    desk.write("m.yaml", "extends: camp.yaml\nvars: { morale: { max: 8, at_max: null } }");
    assert_eq!(Game::start(&desk, &["resume"]).answer("act").state()["vars"]["morale"], 8);
}

#[test]
fn a_level_agrees_with_its_member_in_spanish() {
    let health = "party: { vars: { health: { name: Salud, levels: { 1: cansado/cansada } } } }";
    let hurt = event("{ members: { everyone: { add: { health: -1 } } } }");
    let desk = camp_with(&format!("language: es\n{health}\n{hurt}"));
    start(&desk)
        .answer("act")
        .says("Ada ahora está cansada (Salud: 1 menos). Ben ahora está cansado (Salud: 1 menos).");
}

#[test]
fn a_test_cannot_give_a_value_beyond_the_bounds() {
    let desk = camp_with("");
    desk.write(
        "t.yaml",
        "scenario: m.yaml\ntests: { t: { given: { vars: { morale: 11 } }, event: e, expect: { days: 0 } } }",
    );
    trail(&desk, "test t.yaml").exits(1).complains("beyond the `min` or `max`");
}
