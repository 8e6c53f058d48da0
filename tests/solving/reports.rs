//! What the report says of the strategy.

use serde_json::{Value, json};

use super::{assert_covers, desk, solved};
use crate::modding::kit::{assert_sound, trail};

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn decisions_are_ranked_by_what_a_mistake_costs() {
    let found = solved(&desk(), "rivers.yaml", "--games 5000");
    let decisions = &found["decisions"];
    assert_eq!(column(decisions, "decision"), json!(["river", "hill"]));
    assert_eq!(column(decisions, "mistake"), json!(["always \"Swim\"", "always \"High\""]));
    assert_covers(&decisions[0]["interval"], 0.4);
    assert_covers(&decisions[1]["interval"], 0.18);
    assert_eq!(found["never_taken"], json!(["river: swim", "hill: high"]));
    assert_eq!(found["changes_nothing"], json!(["song"]));
    assert_eq!(found["perverse"], json!([]));
    // Nothing is left that makes no difference.
    assert_eq!(found["strategy"].as_array().unwrap().len(), 2, "{found}");
    assert!(!found["strategy"].to_string().contains(" if "), "{found}");
}

#[test]
fn the_report_has_each_of_its_parts() {
    let desk = desk();
    let run = trail(&desk, "solve rivers.yaml --games 2000 --skill 40% -o bot.yaml");
    let parts = [
        "that the search never saw",
        "95% interval",
        "skill of 40%",
        "The strategy",
        "Endings",
        "wrong decision costs",
    ];
    for part in parts.into_iter().chain(["never takes\n  river: swim", "whether a game was won\n  song\n"]) {
        run.exits(0).prints(part);
    }
    run.complains("trail simulate rivers.yaml --mod bot.yaml --bot solved");
    desk.write("with-bot.yaml", format!("extends: rivers.yaml\n{}", desk.read("bot.yaml")));
    assert_sound(&desk, "with-bot.yaml");
}

#[test]
fn a_death_or_a_failed_puzzle_that_pays_is_called_perverse() {
    let found = solved(&desk(), "lifeboat.yaml", "--games 4000 --skill 80%");
    assert_covers(&found["win_interval"], 0.9 * (1.0 - 0.8 * 0.5));
    let perverse = found["perverse"].to_string();
    assert!(perverse.contains("A companion's death pays at `fever`"), "{perverse}");
    assert!(perverse.contains("Failing puzzles pays"), "{perverse}");
}

#[test]
fn with_no_win_it_says_how_far_it_got_and_never_that_there_is_none() {
    let desk = desk();
    desk.write(
        "wall.yaml",
        "extends: rivers.yaml\nroute: { wall: { $before: town, distance: 25, arrive: game::end(\"lost\") } }",
    );
    let run = trail(&desk, "solve wall.yaml --games 2000");
    for part in ["No win was found", "a better strategy may have one", "Take the ferry", "  100.0%", "\n  Wall  "] {
        run.exits(0).prints(part);
    }
    assert!(!run.out.contains("cannot") && !run.out.contains("Won "), "{}", run.out);
}

#[test]
fn a_game_that_goes_on_and_on_is_cut_off_and_is_no_win() {
    let desk = desk();
    desk.write("mill.yaml", "extends: road.yaml\nactions: { walk: { script: date::advance(1) } }");
    trail(&desk, "solve mill.yaml --games 20").exits(0).prints("No win was found").prints("went on and on");
}
