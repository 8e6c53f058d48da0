//! Mistakes with meters, people, costs and ways that would pass in silence if `check` did not name them.

use super::{desk, event};
use crate::modding::kit::{assert_errors, assert_sound, places, trail, write_marked};
use crate::support::Run;

fn check(yaml: &str) -> (Run, Vec<String>) {
    let desk = desk();
    let marks = write_marked(&desk, "m.yaml", &format!("extends: camp.yaml\n{yaml}\n"));
    (trail(&desk, "check m.yaml"), marks)
}

fn is_an_error(yaml: &str, words: &str) {
    let (run, marks) = check(yaml);
    assert_errors(&run, &marks, words);
}

fn is_a_warning(yaml: &str, words: &str) {
    let (run, marks) = check(yaml);
    assert_eq!(places(run.exits(0).complains(words), "warning"), marks, "{}", run.err);
}

#[test]
fn the_trail_that_they_are_made_in_is_sound() {
    assert_sound(&desk(), "camp.yaml");
}

cases! { is_an_error =>
    bounds_of_text: "vars: { way: { start: north, min: ‸0 } }", "only for a number";
    bounds_crossed: "vars: { morale: { max: ‸-1 } }", "below `min`";
    start_beyond_a_bound: "vars: { morale: { start: ‸11 } }", "starts above its `max`";
    person_beyond_a_bound: "party: { people: { ada: { vars: { health: ‸3 } } } }", "starts above its `max`";
    event_with_no_bound: "vars: { luck: { start: 1, at_min: ‸song } }", "has no `min`";
    unknown_event_at_a_bound: "vars: { morale: { at_max: ‸snog } }", "did you mean `song`?";
    level_the_wrong_way_round: "vars: { morale: { levels: { ‸glum: 3 } } }", "write the number first";
    unknown_pronouns: "party: { people: { ada: { pronouns: ‸shee } } }", "did you mean `she`?";
    always_and_never: "party: { people: { ada: { dealt: ‸no } } }", "always comes";
    too_few_to_choose_from: "party: { size: 3, choose_from: ‸2 }", "has only 0";
    unknown_joiner: &event("{ joins: ‸bem }"), "did you mean `ben`?";
    dies_and_leaves: &event("{ members: { everyone: { dies: cold, leaves: ‸goes } } }"), "both die and leave";
    unknown_adviser: &event("{ choices: { a: { advice: { ‸giude: Go. } } } }"), "did you mean `guide`?";
    advice_on_an_event: "events: { story: { pick: { ‸f: { advice: { ben: Go. } } } } }", "only a choice has `advice`";
    bare_cash: &event("{ cash: ‸-5 }"), "-$5 ... -$0.05";
    bare_pounds: &format!("units: {{ currency: £ }}\n{}", event("{ cash: ‸-5 }")), "-£5 ... -£0.05";
    script_and_event: "actions: { sing: { script: say(1), event: ‸song } }", "not both";
    unknown_event_of_an_action: "actions: { sing: { event: ‸snog } }", "did you mean `song`?";
    unknown_along: "route: { town: { along: ‸snog } }", "did you mean `song`?";
    along_the_first_stop: "route: { camp: { along: ‸song } }", "no way leads to the first stop";
    unknown_daily_item: "rules: { daily: { ‸fod: 1 } }", "did you mean `food`?";
    unknown_daily_item_of_a_way: "route: { camp: { next: { town: { distance: 60, data: { daily: { ‸fod: 2 } } } } } }", "did you mean `food`?";
    speed_in_words: "route: { camp: { next: { town: { distance: 60, data: { speed: ‸slow } } } } }", "expected a number";
    unknown_short_event: "rules: { short: { food: ‸snog } }", "did you mean `song`?";
}

cases! { is_a_warning =>
    speed_of_a_stop: "route: { town: { data: { ‸speed: 5 } } }", "is read from a way";
    at_least_zero: &format!("vars: {{ lies: {{ start: 2 }} }}\n{}", event("{ needs: { vars: { ‸lies: 0 } } }")), "write `0 to 0`";
    at_least_no_item: &event("{ needs: { items: { ‸rope: 0 } } }"), "always holds";
    need_beyond_a_bound: &event("{ needs: { vars: { ‸morale: 11 } } }"), "never holds";
    closed_before_the_start: "route: { camp: { next: { town: { distance: 60, needs: { until: ‸1849-10-01 } } } } }", "never holds";
    names_with_no_size: "party: { $replace: true, vars: { health: { start: 1, name: Health } }, names: [Ada, ‸Ben, Di], people: { cy: { dealt: no } } }\nevents: { story: { pick: { collapse: null } } }", "write `size: 3`";
    names_with_no_brackets: "party:\n  names: ‸Ada, Ben", "read as one name";
    names_with_no_space_after_the_dash: "party:\n  names:\n    ‸-Ada\n    -Ben", "read as one name";
    never_joins: "party: { people: { ‸di: { dealt: no } } }", "never joins";
    every_choice_has_a_price: "actions: { sing: { event: market } }\nevents: { story: { pick: { ‸market: { choices: { a: { cash: -$1 }, b: { once: yes } } } } } }", "may have no open choice";
}
