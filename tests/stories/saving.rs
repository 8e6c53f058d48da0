//! A story saves and resumes at any question, and after it was edited.

use super::{PEDLAR, desk};
use crate::playing::answerer::Journey;
use crate::playing::driver::Game;
use crate::support::Desk;

#[test]
fn a_story_stopped_at_every_question_goes_as_an_unbroken_one() {
    for seed in 1..=3 {
        let desk = desk();
        let journey = Journey::random(&desk, "caravan.yaml", seed);
        let mut game = Game::start(&desk, &["play", "caravan.yaml", "--seed", &journey.seed]);
        for (index, line) in journey.answers.iter().enumerate() {
            game.kill();
            game = Game::start(&desk, &["resume"]);
            assert_eq!(game.now.ask(), journey.batches[index].ask(), "seed {seed}");
            assert_eq!(game.answer(line).without_asides(), journey.batches[index + 1].without_asides(), "seed {seed}");
        }
    }
}

fn saved_after(answers: &[&str]) -> Desk {
    let desk = desk();
    let mut game = Game::start(&desk, &["play", "pedlar.yaml", "--seed", "1"]);
    game.answers(answers);
    game.stop().exits(0);
    desk
}

#[test]
fn a_choice_put_in_above_the_saved_one_changes_nothing() {
    let desk = saved_after(&["walk", "pass"]);
    desk.write("pedlar.yaml", PEDLAR.replace("          haul:", "          sing: {}\n          haul:"));
    assert_eq!(Game::start(&desk, &["resume"]).answers(&["walk"; 3]).end()["ending"], "shunned");
}

#[test]
fn a_consequence_whose_stop_was_renamed_is_named_for_that() {
    let (desk, at_the_inn) = (desk(), PEDLAR.replace("stops: 2", "at: inn"));
    let mut game = Game::start(desk.write("pedlar.yaml", &at_the_inn), &["play", "pedlar.yaml", "--seed", "1"]);
    game.answers(&["walk", "push"]);
    game.stop().exits(0);
    desk.write("pedlar.yaml", at_the_inn.replace("at: inn", "at: tavern").replace("  inn:", "  tavern:"));
    Game::start(&desk, &["resume"]).now.says("the stop at which the event `thanks` was to come");
}

#[test]
fn a_consequence_that_was_edited_out_is_named() {
    let desk = saved_after(&["walk", "push"]);
    desk.write("pedlar.yaml", PEDLAR.replace("thanks", "reward"));
    let mut game = Game::start(&desk, &["resume"]);
    game.now.says("`thanks`");
    assert_eq!(game.answers(&["walk"; 3]).end()["state"]["cash_cents"], 1000);
}
