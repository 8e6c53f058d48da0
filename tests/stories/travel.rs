//! Events along a way, and supplies that are used up.

use super::{camp_with, event, start};

const WHERE: &str = "{ says: 'At ${route::travelled()}.' }";

#[test]
fn events_along_a_way_are_evenly_spaced_and_cost_no_distance() {
    let table = "wayside: { after: [], pick: { hare: { says: A hare. } } }";
    let events = format!("events: {{ story: {{ pick: {{ e: {WHERE} }} }}, {table} }}");
    let desk = camp_with(&format!("route: {{ town: {{ along: [e, wayside, e, e] }} }}\n{events}"));
    start(&desk).answer("travel").says("At 12.\nA hare.\nAt 36.\nAt 48.\nTown\nYou have reached Town, after 4 days.");
}

#[test]
fn a_ways_own_events_come_in_place_of_its_stops_and_before_the_arrival() {
    let route =
        "route: { camp: { next: { town: { distance: 1, along: [e, e] } } }, town: { distance: 1, along: song } }";
    let desk = camp_with(&format!("{route}\n{}", event(WHERE)));
    assert!(!start(&desk).answer("travel").says("At 1.\nAt 1.\nTown").said().contains("sing"));
}

#[test]
fn a_meter_at_its_bound_brings_its_event_before_the_next_along_the_way() {
    let actions = "actions: { act: { event: null, script: 'vars.morale = 10; route::advance(30);' } }";
    let desk = camp_with(&format!("route: {{ town: {{ along: [e] }} }}\n{actions}\n{}", event(WHERE)));
    start(&desk).answer("act").says("They sing.\nAt 30.");
}

#[test]
fn a_journey_that_ends_along_the_way_ends_there() {
    let desk = camp_with(&format!("route: {{ town: {{ along: [e, e] }} }}\n{}", event("{ add: { morale: -5 } }")));
    assert_eq!(start(&desk).answer("travel").end()["state"]["distance"], 20);
}

#[test]
fn going_short_is_an_event_each_day_and_no_ending() {
    let rules = "rules: { short: { food: e } }\nitems: { food: { start: 4 } }";
    let desk = camp_with(&format!("{rules}\n{}", event("{ says: Hungry. }")));
    assert_eq!(start(&desk).answers(&["rest", "7"]).asks("turn").said().matches("Hungry.").count(), 6);
}

#[test]
fn the_starving_die_on_the_day_and_not_after_the_rest() {
    let rules = "rules: { short: { food: e } }\nitems: { food: { start: 0 } }";
    let desk = camp_with(&format!("{rules}\n{}", event("{ members: { everyone: { add: { health: -1 } } } }")));
    assert_eq!(start(&desk).answers(&["rest", "7"]).says("Survivors: none").state()["date"], "1850-05-03");
}

#[test]
fn fractions_of_a_ration_and_of_a_mile_carry_over() {
    let desk = camp_with("rules: { daily: { food: 0.2 }, speed: 2.5, days_per_turn: 5 }");
    let mut game = start(&desk);
    for (food, distance) in [(98, 12), (96, 25)] {
        let state = game.answer("travel").state();
        assert_eq!([&state["items"]["food"], &state["distance"]], [food, distance]);
    }
}

const FORK: &str = "route:
  $replace: true
  camp: { next: { ridge: { distance: 10 }, marsh: { distance: 30 }, town: { distance: 70, along: [e, e] } } }
  ridge: { next: { town: { distance: 90 } } }
  marsh: { next: { town: { distance: 20 } } }
  town: { next: { port: { distance: 5 } } }
  port: {}";

#[test]
fn a_fork_tells_how_far_each_way_is_to_where_they_meet() {
    let desk = camp_with(FORK);
    let question = start(&desk).answer("travel").ask().to_string();
    for label in ["(10 miles; 100 miles in all to Town)", "(30 miles; 50 miles in all to Town)", "Town (70 miles)"] {
        assert!(question.contains(label), "{question}");
    }
}

#[test]
fn the_map_puts_the_party_among_the_stops_by_distance() {
    let desk = camp_with(&format!("{FORK}\n{}", event("{ choices: { stay: {}, go: {} } }")));
    let map = start(&desk).answers(&["travel", "town", "map"]).said();
    let stops: Vec<&str> = map.lines().filter_map(|line| Some(line.split_once(", at ")?.0)).collect();
    assert_eq!(stops, ["Camp", "Ridge", "On the way", "Marsh", "Town", "Port"], "{map}");
}

#[test]
fn the_journal_has_each_choice_before_what_came_of_it() {
    let desk = camp_with(&event("{ choices: { wade: { label: Wade in, says: It is cold. }, wait: {} } }"));
    start(&desk).answers(&["act", "wade", "journal"]).says("What do you do? Wade in\nMay 1, 1850: It is cold.");
}
