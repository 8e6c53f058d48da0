//! Plain lines: nothing that a screen reader would stumble on, and nothing left out.

use crate::playing::answerer::Journey;
use crate::playing::driver::{text, typed};
use crate::playing::trails::{OUTFIT_1847, WIN, for_each_shipped, salt_desk};
use crate::support::Desk;

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn plain_play_is_the_same_game_as_json_with_every_word_and_question_printed() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        let journey = Journey::long(&desk, scenario);
        let run = desk.feed(&["play", scenario, "--seed", &journey.seed, "--no-save"], typed(&journey.typed_answers()));
        let mut rest = run.exits(0).out.as_str();
        for line in journey.lines().filter(|line| line["text"].is_string()) {
            let labels = line["options"].as_array().into_iter().flatten().map(|option| &option["label"]);
            for words in [&line["text"]].into_iter().chain(labels).map(text) {
                rest = rest.split_once(words).unwrap_or_else(|| panic!("no `{words}` in:\n{rest}")).1;
            }
        }
        let afterwords: Vec<&str> =
            rest.trim().lines().filter(|line| !line.starts_with("In all your journeys")).collect();
        assert_eq!(afterwords, ["These results have been added to results.txt."]);
    });
}

#[test]
#[ignore = "whole games of every trail; .ci/run runs it"]
fn plain_play_has_no_escapes_bars_or_drawn_lines() {
    for_each_shipped(|scenario| {
        let desk = Desk::new();
        let journey = Journey::careful(&desk, scenario);
        let answers: Vec<String> = journey.answers.iter().map(|answer| format!("/map\n/status\n{answer}")).collect();
        let run = desk.feed(&["play", scenario, "--seed", &journey.seed, "--no-save", "--plain"], typed(&answers));
        for line in run.exits(0).out.lines() {
            let is_drawn = |c: char| c.is_control() || ('\u{2190}'..='\u{25ff}').contains(&c) || "|\\".contains(c);
            assert!(!line.contains(is_drawn) && !line.contains("__") && !line.contains("~~"), "{line:?}");
        }
    });
}

#[test]
fn plain_play_leaves_out_the_art_and_says_what_a_number_may_be() {
    let run = salt_desk().feed(&["play", "salt-road", "--seed", "1", "--plain"], typed(&WIN));
    run.exits(0).prints("which cup? (1 to 6)").prints("3. Play at dice").prints("Enter for Nell");
    assert!(!run.out.contains("SALT") && !run.out.contains("/^\\"), "{}", run.out);
}

#[test]
fn the_store_shows_unit_price_stock_most_bill_and_days_of_food() {
    let settings = ["--set", "start.cash=1000", "--set", "items.food.price=0.50", "--set", "items.oxen.price=40"];
    let answers = [&OUTFIT_1847[..7], &["food", "300"]].concat();
    let run = Desk::new().feed(&[&["play", "--no-save"], &settings[..]].concat(), typed(&answers));
    let shelf = run.exits(0).out.rsplit("You buy").next().unwrap();
    for fact in ["$0.50 per pound", "have 300 lb", "can buy 700 pounds", "$310.00", "$690.00", "20 days"] {
        assert!(shelf.contains(fact), "no `{fact}` in {shelf}");
    }
}

#[test]
fn the_status_warns_of_short_food_and_a_slipping_deadline() {
    let first_status = |answers: &[&str]| {
        let run = Desk::new().feed(&["play", "--no-save"], typed(&[&OUTFIT_1847[..5], answers].concat()));
        run.exits(0).out.rsplit("Date: ").next().unwrap().to_owned()
    };
    let ready = first_status(&["oxen", "5", "food", "1000", "parts", "3", "leave", "no", "March", "1"]);
    assert!(!ready.contains("Warning"), "{ready}");
    let unready = first_status(&["oxen", "3", "food", "30", "parts", "3", "leave", "no", "May", "1"]);
    assert!(unready.contains("food may not last") && unready.contains("deadline is slipping"), "{unready}");
}
