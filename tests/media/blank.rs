//! `blank` without money or food, what it says, and its bot.

use super::{alps, assert_refused, play, trail};
use crate::support::Desk;

fn wins(desk: &Desk, name: &str, bot: &str) -> u64 {
    let run = desk.run(&["simulate", name, "--bot", bot, "--games", "20", "--jobs", "1", "--json"]);
    assert!(!run.exits(0).err.contains("warning"), "{}", run.err);
    run.json_lines()[0]["wins"].as_u64().unwrap()
}

#[test]
fn one_line_takes_away_the_money_or_the_food() {
    for (lines, status) in [
        ("start: { cash: null }", "miles\nSupplies: 100 lb of food\nWhat"),
        ("items: { food: null }", "miles\nCash: $100.00\nWhat"),
        ("start: { cash: null }\nitems: null", "Town, 60 miles\nWhat"),
        ("start: { cash: null }\nitems: { food: null }\nrules: { daily: null }", "Town, 60 miles\nWhat"),
    ] {
        let desk = trail(&format!("{lines}\nroute: {{ camp: {{}}, town: {{ distance: 60 }} }}"));
        assert_eq!(desk.run(&["check", "t.yaml"]).exits(0).err, "");
        play(&desk, &["help", "travel"]).prints(status).prints("  3. Quit\n").prints("You have reached Town");
        assert_eq!(wins(&desk, "t.yaml", "careful"), 20);
    }
    assert_refused("start: { cash: null }\nitems: { rope: { price: 2 } }", 4, "this trail has no money");
}

#[test]
fn the_menu_has_no_gap_and_its_numbers_never_move() {
    play(&trail("route: { a: { store: 100% }, b: { distance: 200 } }"), &["travel"])
        .prints("  3. Store\n  4. Quit")
        .prints("  3. Store [Locked: There is no store here.]\n  4. Quit");
}

#[test]
fn a_starved_party_is_neither_called_survivors_nor_ranked() {
    let desk = trail("items: { food: { start: 0 } }\nroute: { a: {}, b: { distance: 200 } }");
    let run = desk.feed(&["play", "t.yaml"], "travel\n".repeat(4));
    run.prints("Stranded: Ada");
    assert!(!run.out.contains("Survivors") && !run.out.contains("hall of fame"), "{}", run.out);
}

#[test]
fn the_hall_of_fame_is_wholly_in_the_trails_language() {
    let desk = trail("language: es\ntitle: T");
    desk.feed(&["play", "t.yaml"], "viajar\n").prints("el puesto 1");
    desk.run(&["scores"]).prints("Salón de la fama: t (versión ");
}

#[test]
fn a_way_that_is_longer_than_told_is_found_out() {
    let desk = trail("route: { a: { next: { b: { distance: 200, told: 20 } } }, b: {} }");
    let run = play(&desk, &["travel"]);
    run.prints("Next stop: B, 20 miles").prints("It is still 170 miles to B.").prints("Next stop: B, 95 miles");
}

#[test]
fn the_map_gives_the_length_of_a_way_that_its_rows_do_not() {
    let desk = trail("route: { a: { next: { b: 10, c: 20 } }, b: { next: { d: 75 } }, c: { next: { d: 50 } }, d: {} }");
    play(&desk, &["map"]).prints("B, at 10 miles: ahead; 75 miles on to D.").prints("C, at 20 miles: ahead.");
}

#[test]
fn the_bot_buys_what_the_way_needs_and_sells_to_pay_for_it() {
    let desk = trail(
        "start: { cash: 20 }\nstore: { buys: 50% }\nitems:\n  food: { start: 0 }\n  water: { price: 0.10 }\n  \
         rope: { price: 1 }\n  silk: { start: 9, price: 10 }\nroute:\n  a: { store: 100%, next: { b: 300 } }\n  \
         b: { next: { c: { distance: 200, needs: { items: { rope: 3 } }, data: { speed: 5, daily: { water: 3 } } } } }\n  c: {}",
    );
    assert_eq!(wins(&desk, "t.yaml", "careful"), 20);
}

#[test]
fn the_bot_avoids_sure_ruin_where_chance_does_not() {
    let desk = alps();
    assert_eq!(wins(&desk, "alps.yaml", "careful"), 20);
    assert!(wins(&desk, "alps.yaml", "random") < 15);
}

#[test]
fn the_poles_forecast_goes_by_the_team_that_is_left() {
    let run = Desk::new().feed(&["play", "south-pole-1911", "--seed", "7", "--no-save"], "1\n\ndogs\n52\nmarch\n");
    let (_, after) =
        run.prints("you many months later").prints("you must make up").out.split_once("0 dogs left").unwrap();
    assert!(!after.contains("still beat Scott") && !after.contains("dogs will die"), "{after}");
}
