//! What the search finds.

use serde_json::json;

use super::{assert_covers, assert_says, desk, solved};

#[test]
fn the_best_answer_to_each_question_is_found() {
    let found = solved(&desk(), "rivers.yaml", "--games 3000");
    assert_covers(&found["win_interval"], 0.72);
    assert_says(&found, "pick \"Take the ferry\".");
    assert_says(&found, "pick \"Low\".");
}

#[test]
fn two_changes_that_pay_only_together_are_found() {
    let found = solved(&desk(), "together.yaml", "--games 3000");
    assert_covers(&found["win_interval"], 0.9);
    assert_says(&found, "pick \"Skis\".");
    assert_says(&found, "pick \"Snow\".");
}

#[test]
fn a_hidden_variable_is_not_seen_and_a_visible_one_is() {
    let desk = desk();
    assert_covers(&solved(&desk, "cups.yaml", "--games 4000")["win_interval"], 1.0 / 3.0);
    let found = solved(&desk, "cups.yaml --set vars.pea.visible=yes", "--games 4000");
    assert_eq!(found["win_rate"], 1.0);
    assert_says(&found, "if pea is");
}

#[test]
fn dice_that_are_yet_to_be_rolled_are_not_seen() {
    let desk = desk();
    let toss = r#"if confirm("heads", "Heads?") != dice::chance(0.5) { game::end("lost"); }"#;
    desk.write("toss.yaml", format!("extends: road.yaml\nroute: {{ first: {{ arrive: '{toss}' }} }}"));
    assert_covers(&solved(&desk, "toss.yaml", "--games 4000")["win_interval"], 0.5);
}

#[test]
fn what_is_said_and_asked_is_read() {
    let found = solved(&desk(), "signs.yaml", "--games 8000");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    for words in ["just said \"bl", "the first number in the question is", "the leader"] {
        assert_says(&found, words);
    }
}

#[test]
fn an_action_is_found_with_its_purchase_and_its_answer() {
    let found = solved(&desk(), "desert.yaml", "--games 4000");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    for words in ["bullets", "pick \"Hunt\"", "pick \"Shoot\".", "pick \"Slow\"."] {
        assert_says(&found, words);
    }
    assert!(!found["strategy"].to_string().contains("hats"), "{found}");
}

#[test]
fn getting_far_does_not_count_for_more_than_winning() {
    let found = solved(&desk(), "dead-end.yaml", "--games 4000");
    assert_covers(&found["win_interval"], 0.2);
}

#[test]
fn a_locked_option_is_bought_its_key() {
    let desk = desk();
    desk.write(
        "gorge.yaml",
        "extends: road.yaml
start: { cash: $10, script: store::open() }
items: { cake: { price: 1 }, rope: { price: 8 } }
route: { home: { store: 100% }, first: { event: gorge } }
events:
  story:
    after: []
    pick:
      gorge:
        choices:
          jump: { outcomes: { over: { chance: 30% }, fell: { ending: lost } } }
          climb: { needs: { items: { rope: 1 } } }",
    );
    let found = solved(&desk, "gorge.yaml", "--games 2000");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    assert_says(&found, "stock up to 1 rope.");
}

#[test]
fn selling_meters_newcomers_and_writing_are_all_played() {
    let found = solved(&desk(), "toll.yaml", "--games 3000");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    for words in ["sell all your ", "pick \"Hire\"", "pick \"Pay\""] {
        assert_says(&found, words);
    }
}

#[test]
fn an_action_whose_good_is_hidden_is_taken_often_enough() {
    let desk = desk();
    desk.write(
        "drill.yaml",
        "extends: road.yaml
vars: { drills: { start: 0 } }
actions: { drill: { script: vars.drills += 1 } }
route: { town: { arrive: 'if vars.drills != 2 { game::end(\"lost\"); }' } }",
    );
    let found = solved(&desk, "drill.yaml", "--games 2000");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    assert_says(&found, "pick \"Drill\"");
}

/// Each of 48 questions has a way that costs water and one that costs feet, and only the feet matter.
#[test]
fn a_long_story_is_played_by_prices() {
    let question = |number: usize| {
        let mut ways = ["wade: { add: { feet: -1 } }", "drink: { add: { water: -1 } }"];
        ways.rotate_left(number % 2);
        format!("      q{number}: {{ once: yes, choices: {{ {} }} }}\n", ways.join(", "))
    };
    let questions: String = (0..48).map(question).collect();
    let desk = desk();
    desk.write(
        "story.yaml",
        format!(
            "extends: road.yaml
vars: {{ feet: {{ start: 6, min: 0, name: Feet }}, water: {{ start: 20, min: 0, name: Water }} }}
route: {{ town: {{ arrive: 'if !dice::chance(vars.feet / 6.0) {{ game::end(\"lost\"); }}' }} }}
actions: {{ walk: {{ script: 'events::roll(\"story\"); events::roll(\"story\"); route::advance(10)' }} }}
events:
  story:
    after: []
    pick:
{questions}"
        ),
    );
    let found = solved(&desk, "story.yaml", "--games 1500");
    assert_eq!(found["win_rate"], 1.0, "{found}");
    assert_says(&found, "pick the best value, at these prices in points: 1 feet, ");
}

#[test]
fn a_fixed_answer_is_kept_and_the_rest_is_solved_around_it() {
    let desk = desk();
    let found = solved(&desk, "rivers.yaml", "--games 3000 --answer river=Swim");
    assert_covers(&found["win_interval"], 0.32);
    assert_says(&found, "\"Swim\", as fixed");
    assert_eq!(found["unused_answers"], json!([]));
    assert_covers(&solved(&desk, "together.yaml", "--games 2000 --answer feet=1")["win_interval"], 0.6);
    assert_covers(&solved(&desk, "desert.yaml", "--games 4000 --answer pace=fast")["win_interval"], 0.95_f64.powi(12));
}

#[test]
fn the_saved_bot_plays_the_same_games_on_the_shipped_trails() {
    let found = solved(&desk(), "oregon-1847", "--games 400");
    assert_says(&found, "At the start, stock up to");
    solved(&desk(), "oregon-1848", "--games 30 --answer start.month=april --answer pace=strenuous");
    solved(&desk(), "south-pole-1911", "--games 30");
}

#[test]
#[ignore = "thousands of games; .ci/run runs it"]
fn the_saved_bot_weighs_prices_and_gains_as_the_search_does() {
    let found = solved(&desk(), "oregon-1852", "--games 1200 --answer outfit=merchant");
    assert_says(&found, " lb of food, ");
}
