//! A whole trail with no Rhai, in play and through each of an author's tools.

use crate::modding::kit::{answer, assert_sound, figures, trail};
use crate::playing::driver::{Game, option_ids};
use crate::support::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("alps.yaml", include_str!("fixtures/alps.yaml")).write("pass.svg", include_str!("fixtures/pass.svg"));
    desk
}

fn start(desk: &Desk) -> Game {
    Game::start(desk, &["play", "alps.yaml", "--seed", "1"])
}

#[test]
fn it_checks_without_a_warning() {
    assert_sound(&desk(), "alps.yaml");
}

#[test]
fn it_is_won_with_a_guide_across_a_save_and_its_diary_is_marked() {
    let desk = desk();
    let mut game = start(&desk);
    game.now.says("October 20, 218 BC").says("Morale: 2").says("Health: Hanno well, Elissa well");
    game.answer("speech").says(", to 4.");
    assert_eq!(game.answer("travel").asks("stranger").state()["distance"], 20);
    assert_eq!(option_ids(game.answer("ask").says("He herds goats").ask()), ["hire", "refuse"]);
    game.stop();
    let mut game = Game::start(&desk, &["resume"]);
    assert_eq!(game.now.ask()["options"][0]["note"], "$5.00");
    let at_the_pass = game.answer("hire").says("You pay $5.00.\nBrennos joins the party.");
    at_the_pass.says("Elephants in single file").says("https://example.org/polybius");
    assert_eq!(at_the_pass.ask()["kind"], "text");
    game.answer("Italy is just below us.");
    game.answer("help scree").says("Loose stones");
    let end = game.answer("travel").says("Brennos has done his part.\nBrennos goes home to the goats.");
    assert_eq!(end.says("Survivors: Hanno and Elissa").end()["ending"], "arrived");
    game.wait();
    trail(&desk, "diary -o hanno.html").exits(0);
    trail(&desk, "class alps.yaml hanno.html")
        .exits(0)
        .prints("What do you tell the army now?")
        .prints("Italy is just below us.");
}

#[test]
fn it_is_lost_to_mutiny_as_the_choice_warns() {
    let desk = desk();
    let mut game = start(&desk);
    assert_eq!(game.answer("travel").ask()["options"][2]["note"], "Morale -2, the journey ends");
    assert_eq!(game.answer("refuse").says(", to 0.").end()["ending"], "deserted");
}

#[test]
fn it_is_lost_to_hunger() {
    let desk = desk();
    let mut game = start(&desk);
    game.answers(&["rest", "7", "rest", "7", "rest", "2"]).says("Hanno and Elissa are now weak (Health down 1).");
    assert_eq!(game.answers(&["rest", "1"]).says("Elissa died of hunger.").end()["ending"], "perished");
}

#[test]
fn it_is_tried_simulated_and_exported() {
    let desk = desk();
    answer(&desk, "try alps.yaml parting", "").exits(0).prints("Brennos has done his part.");
    let endings = figures(&desk, "alps.yaml --bot random --games 30")["never_reached"]["endings"].to_string();
    assert!(!endings.contains("arrived") && !endings.contains("deserted"), "{endings}");
    trail(&desk, "export alps.yaml -o alps.html").exits(0);
}
