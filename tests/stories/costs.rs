//! What is told of a choice before it is taken.

use serde_json::json;

use super::{camp_with, event, start};
use crate::modding::kit::{answer, figures};
use crate::support::Desk;

fn with_choice(choice: &str) -> Desk {
    camp_with(&event(&format!("{{ choices: {{ go: {choice}, stay: {{}} }} }}")))
}

fn is_told(choice: &str, line: &str, help: &str) {
    answer(&with_choice(choice), "try m.yaml e --seed 1", "help\n")
        .exits(0)
        .prints(&format!("  1. {line}\n"))
        .prints(help);
}

cases! { is_told =>
    fixed: "{ cash: -$5, items: { rope: -1, food: 5 }, days: 2 }", "Go ($5.00, 1 rope, 2 days)", "Go: It costs $5.00, 1 rope and 2 days.\n";
    formula: "{ cash: -300 * party::alive() }", "Go ($6.00)", "It costs $6.00.";
    formula_beyond_the_purse: "{ cash: -900 * party::alive() }", "Go ($10.00)", "It costs $10.00.";
    dice: "{ cash: -$1, days: 'dice::between(1, 3)' }", "Go ($1.00, some days)", "It costs $1.00 and some days.";
    script: "{ script: money::take(250) }", "Go ($2.50)", "It costs $2.50.";
    stake: "{ cash: -$5, outcomes: { win: { chance: 50%, cash: $20 }, lose: {} } }", "Go ($5.00)", "win (50%) or lose (50%).\n";
    sure_outcome: "{ outcomes: { late: { days: 3 } } }", "Go (3 days)", "Go: It costs 3 days.\n";
    every_outcome: "{ outcomes: { a: { chance: 50%, days: 1 }, b: { days: 3 } } }", "Go (at least 1 day)", "A: 1 day. B: 3 days.";
    meter_at_its_bound: "{ add: { morale: 9 } }", "Go (Morale +5)", "Go: Morale +5.";
    ruin_by_a_meter: "{ add: { morale: -9 } }", "Go (Morale -5, the journey ends)", "The journey ends.";
    everyone: "{ members: { everyone: { add: { health: -1 } } } }", "Go (Health -1 for everyone)", "Health -1 for everyone.";
    whoever_is_picked: "{ cast: { x: { ask: Who? } }, members: { x: { add: { health: -1 } } } }", "Go (Health -1 for someone)", "for someone.";
    risk_to_a_meter: "{ outcomes: { a: { chance: 35%, add: { morale: -1 } }, b: {} } }", "Go (a risk to Morale)", "a (35%) or b (65%). A: Morale -1.";
    risk_inside_a_sure_outcome: "{ outcomes: { in: { cast: { x: {} }, outcomes: { a: { chance: 10%, members: { x: { dies: cold } } }, b: {} } } } }", "Go (10% risk to life)", "a (10%) or b (90%). A: someone dies. In all, the risk to life is 10%.";
    odds_after_its_own_effects: "{ add: { morale: 3 }, outcomes: { a: { chance: vars.morale / 10.0 }, b: {} } }", "Go (Morale +3)", "a (80%) or b (20%)";
    outcome_that_it_rules_out: "{ cash: -$10, outcomes: { a: { chance: 90%, needs: { cash: $5 } }, b: { ending: deserted } } }", "Go ($10.00, the journey ends)", "What may happen: b (100%).";
    odds_after_dice: "{ add: { morale: 'dice::between(1, 3)' }, outcomes: { a: { chance: vars.morale / 10.0 }, b: {} } }", "Go (Morale may rise)", "The odds are not known.";
    risk_to_life_beside_an_ending: "{ cast: { x: {} }, outcomes: { a: { chance: 10%, members: { x: { dies: cold } } }, b: { chance: 20%, ending: deserted }, c: {} } }", "Go (10% risk to life, 20% risk of ending the journey)", "In all, the risk to life is 10%. In all, the risk that the journey ends is 20%.";
    a_death_or_else_an_ending: "{ cast: { x: {} }, outcomes: { a: { chance: 40%, members: { x: { dies: cold } } }, b: { ending: deserted } } }", "Go (40% risk to life, 60% risk of ending the journey)", "the risk to life is 40%.";
    nearly_sure: "{ outcomes: { a: { chance: 99.96% }, b: { ending: deserted } } }", "Go (0.04% risk of ending the journey)", "a (99.96%) or b (0.04%)";
    rare_chance: "{ script: 'if dice::chance(0.0001) { party::kill(party::leader(), \"cold\") }' }", "Go (a risk to life)", "a risk to life";
    rare_number: "{ script: 'if dice::between(1, 100) == 37 { party::kill(party::leader(), \"cold\") }' }", "Go (a risk to life)", "a risk to life";
    rare_pair: "{ script: 'if dice::between(1, 9) + dice::between(1, 9) == 2 { game::end(\"deserted\") }' }", "Go (may end the journey)", "may end the journey";
    rare_in_a_wide_range: "{ script: 'if dice::between(1, 50000) < 3 && dice::fraction() > 0.999 { game::end(\"deserted\") }' }", "Go (may end the journey)", "may end the journey";
    dice_with_no_risk: "{ script: 'if dice::between(1, 100) == 101 || dice::chance(0.0) { game::end(\"deserted\") }' }", "Go", "> \nPick 1";
    starving: "{ items: { food: -100 }, days: 4 }", "Go (100 lb of food, 4 days, the journey ends)", "The journey ends.";
    typed_already: "{ label: 'Go ($5, 1 day)', cash: -$5, days: 1 }", "Go ($5, 1 day)", "It costs $5.00 and 1 day.";
    secret: "{ secret: yes, ending: deserted }", "Go", "> \nPick 1";
    too_dear: "{ cash: -$11 }", "Go [Locked: You need $11.00.]", "Pick 2";
    too_few: "{ items: { rope: -2 } }", "Go [Locked: You need 2 ropes.]", "Pick 2";
}

#[test]
fn a_rare_risk_in_a_table_or_in_the_days_that_pass_is_told() {
    let tables = "  rare: { after: [], chance: 0.1%, pick: { calm: { weight: 999 }, flood: { ending: deserted } } }
  daily: { after: [], pick: { night: { outcomes: { frost: { chance: 0.1%, ending: deserted }, mild: {} } } } }";
    let choices = r#"{ roll: { script: 'events::roll("rare")' }, wait: { days: 1 } }"#;
    let desk = camp_with(&format!(
        "each_day: events::bring(\"night\")\nevents:\n{tables}\n  story: {{ pick: {{ e: {{ choices: {choices} }} }} }}"
    ));
    answer(&desk, "try m.yaml e --seed 1", "")
        .prints("1. Roll (may end the journey)")
        .prints("2. Wait (1 day, may end the journey)");
}

#[test]
fn a_choice_that_leaves_a_meter_at_its_bound_is_told_what_follows() {
    let desk = camp_with(&event("{ add: { morale: -5 }, choices: { pay: { add: { morale: 1 } }, refuse: {} } }"));
    answer(&desk, "try m.yaml e", "").prints("1. Pay (Morale +1)\n").prints("2. Refuse (the journey ends)\n");
}

#[test]
fn a_choice_that_goes_nowhere_is_told_where_its_event_goes() {
    let desk =
        camp_with(&event("{ outcomes: { only: { choices: { stay: {}, sing: { goto: song } } } }, goto: mutiny }"));
    answer(&desk, "try m.yaml e", "").prints("1. Stay (the journey ends)\n").prints("2. Sing\n");
}

#[test]
fn money_with_a_name_is_written_with_no_sign() {
    let desk = camp_with(&format!(
        "units: {{ currency: coin/coins }}\n{}",
        event("{ choices: { go: { cash: -3 }, stay: {} } }")
    ));
    answer(&desk, "try m.yaml e", "go\n").exits(0).prints("1. Go (3 coins)").prints("You pay 3 coins.");
}

#[test]
fn costs_are_data_in_json_and_are_paid_not_lost() {
    let desk =
        with_choice("{ cash: -$5, days: 1, outcomes: { a: { chance: 0.1%, ending: deserted }, b: { cash: -$9 } } }");
    let mut game = start(&desk);
    let option = &game.answer("act").ask()["options"][0];
    assert_eq!(option["label"], "Go");
    assert_eq!(option["costs"][1], json!({ "kind": "days", "change": -1.0, "is_exact": true, "text": "1 day" }));
    assert_eq!(
        option["risk"],
        json!({ "is_to_life": false, "chance": 0.001, "text": "0.1% risk of ending the journey" })
    );
    game.answer("go").says("You pay $5.00.\nIt costs you 1 day.\nYou lose $5.00.");
}

#[test]
fn an_action_that_is_an_event_shows_and_needs_its_cost_in_spanish() {
    let desk = camp_with(&format!("language: es\n{}", event("{ items: { rope: -1 }, days: 2 }")));
    let mut game = start(&desk);
    let options = game.now.ask()["options"].as_array().unwrap();
    assert_eq!(options.iter().find(|option| option["id"] == "act").unwrap()["note"], "1 rope, 2 días");
    assert_eq!(game.answer("act").says("Te cuesta 1 rope y 2 días.").ask()["locked"][0]["id"], "act");
}

#[test]
fn a_bot_can_ask_what_a_player_is_told() {
    let choices =
        "{ go: { outcomes: { a: { chance: 25%, days: 4, ending: deserted }, b: {} } }, stay: { ending: arrived } }";
    let desk =
        camp_with(&format!("bots: {{ b: {{ script: b.rhai }} }}\n{}", event(&format!("{{ choices: {choices} }}"))));
    let is_as_told = r#"events::risk(q, "go") == 0.25 && events::costs(q, "go")["days"] == -1.0"#;
    desk.write(
        "b.rhai",
        format!("fn turn() {{ \"act\" }}\nfn e(q) {{ if {is_as_told} {{ \"stay\" }} else {{ throw \"wrong\" }} }}"),
    );
    figures(&desk, "m.yaml --bot b --games 2");
}
