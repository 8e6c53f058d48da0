//! `trail test`: each expectation can pass and can fail, at the line that `‸` marks.

use crate::modding::kit::*;
use crate::support::{Desk, Run};

fn market() -> Desk {
    let desk = desk();
    desk.write("m.yaml", include_str!("fixtures/market.yaml"));
    desk
}

/// Runs one test, whose keys are given as they would stand between `{ }`.
fn run_test(keys: &str) -> (Run, Vec<String>) {
    let desk = market();
    let (mark, keys) = keys.strip_prefix('‸').map_or(("", keys), |keys| ("‸", keys));
    let marked = write_marked(&desk, "t.yaml", &format!("scenario: m.yaml\ntests:\n  {mark}it: {{ {keys} }}\n"));
    (trail(&desk, "test t.yaml"), marked)
}

fn passes(keys: &str) {
    run_test(keys).0.exits(0).prints("1 passed, 0 failed");
}

/// A mark before the first key stands for the test's name.
fn fails(keys: &str, words: &str) {
    let (run, marked) = run_test(keys);
    assert_errors(&run, &marked, words);
}

fn tells_apart(test: &str, right: &str, wrong: &str, words: &str) {
    passes(&format!("{test}, expect: {{ {right} }}"));
    fails(&format!("{test}, expect: {{ {wrong} }}"), words);
}

const WALK: &str = "action: walk";
const WIN: &str = "answers: [walk, walk, walk]";
const PAY: &str = "event: toll, answers: [pay, 7]";
const FIGHT: &str = "event: toll, answers: [fight]";

cases! { tells_apart =>
    date: WALK, "date: 1900-01-02", "date: ‸1900-01-03", "expected 1900-01-03, got 1900-01-02";
    days: WALK, "days: 1", "days: ‸2", "expected 2, got 1";
    distance_in_a_range: WALK, "distance: 10 to 12", "distance: ‸11 to 12", "expected 11 to 12, got 10";
    at: WALK, "at: mill", "at: ‸none", "expected none, got mill";
    homeward: WALK, "homeward: no", "homeward: ‸yes", "homeward: expected";
    cash: PAY, "cash: $93", "cash: ‸93.01", "expected $93.01, got $93.00";
    items: "event: rats", "items: { food: 0 }", "items: { ‸food: 1 }", "food: expected 1, got 0";
    variables: "given: { vars: { luck: 4 } }, action: walk", "vars: { luck: 4 }", "vars: { luck: ‸5 to 9 }", "got 4";
    alive: FIGHT, "alive: 1", "alive: ‸2", "expected 2, got 1";
    variables_of_a_member:
        FIGHT, "party: [{ health: 6 }]", "party: [{ health: ‸10 }]", "Ada: health: expected 10, got 6";
    fate: FIGHT, "party: [Ada, { fate: a troll }]", "party: [Ada, { alive: ‸yes }]", "Bo: alive";
    says: PAY, "says: [wants a toll, How much]", "says: ‸WANTS", "\"WANTS\" is never said ... A troll wants a toll.";
    never_says: PAY, "never_says: dragon", "never_says: [dragon, ‸troll]", "\"troll\" is said";
    in_curly_quotes: PAY, "says: “wants a toll”", "never_says: ‸“wants a toll”", "is said";
    journal: PAY, "journal: Paid the troll", "journal: ‸How much", "is not in the journal";
    asks: "event: toll, answers: [pay]", "asks: sum", "asks: ‸toll", "expected toll, got sum";
    options:
        "event: toll", "asks: toll, options: [pay, fight]", "asks: toll, ‸options: [fight, pay]", "got [pay, fight]";
    rejected: "event: toll, answers: [pay, 21, 20]", "rejected: 1", "rejected: ‸2", "expected 2, got 1";
    events: "event: rats", "events: [rats]", "‸events: []", "got [rats]";
    ending: "event: rats", "ending: starved", "ending: ‸none", "expected none, got starved";
    outcome: WIN, "outcome: won", "outcome: ‸lost", "expected lost, got won";
    score: WIN, "score: 100", "score: ‸99", "expected 99, got 100";
    solved: "puzzle: door, rolls: [2], answers: [2]", "solved: yes", "solved: ‸no", "solved: expected";
    error: "action: stumble", "error: loose stone", "error: ‸a hole", "expected a hole, got a loose stone";
    no_error: WALK, "error: none", "error: ‸stone", "got none";
}

cases! { passes =>
    rolls_in_order: "action: gamble, rolls: [6, 2, yes, blue], expect: { vars: { luck: 62 }, says: [Heads, blue] }";
    rolls_by_name:
        "action: gamble, rolls: { second: 1, first: 3, coin: no }, expect: { vars: { luck: 31 }, never_says: Heads }";
    rolls_by_name_in_turn:
        "answers: [gamble, gamble], turns: 2, rolls: { first: [1, 5], second: 2 }, expect: { vars: { luck: 52 } }";
    answers_that_name_their_questions: "event: toll, answers: [{ toll: pay }, { sum: 5 }], expect: { cash: 95 }";
    given_between_stops: "given: { at: mill, past: 15 }, action: walk, expect: { distance: 30, ending: arrived }";
    given_by_distance_and_date:
        "given: { distance: 4, date: 1900-02-28 }, action: walk, expect: { at: mill, date: 1900-03-01 }";
    given_a_party: "given: { party: [{ name: Cy, health: 5 }] }, event: toll, answers: [fight], \
        expect: { party: [{ name: Cy, health: 1 }] }";
    settings_of_one_test: "set: { rules.pace: 3 }, action: walk, expect: { distance: 3 }";
    a_bot_finishes_the_game: "answers: [gamble], bot: random, expect: { ending: arrived }";
    skill_plays_the_puzzle: "puzzle: door, skill: 100%, expect: { solved: yes }";
    odds_of_events: "table: road, odds: { games: 2000, events: { rats: 34% to 41%, toll: 10% to 15% } }";
    odds_of_endings: "table: road, odds: { endings: { starved: 33% to 42% }, won: 0% }";
    odds_of_text: "action: gamble, odds: { says: { Heads.: 45% to 55% } }";
    odds_of_a_puzzle: "puzzle: door, skill: 80%, odds: { solved: 76% to 84% }";
}

cases! { fails =>
    expects_nothing: "‸action: walk", "expects nothing";
    expects_an_empty_map: "‸action: walk, expect: {}", "expects nothing";
    expects_empty_things: "‸action: walk, expect: { says: '', items: {}, never_says: [] }", "expects nothing";
    odds_of_nothing: "action: walk, ‸odds: { games: 5 }", "expects nothing";
    misspelt_key: "action: walk, ‸expcet: { days: 1 }", "did you mean `expect`?";
    misspelt_expectation: "action: walk, expect: { days: 1, ‸csah: 5 }", "did you mean `cash`?";
    misspelt_state: "given: { ‸itmes: {} }, action: walk, expect: { days: 1 }", "did you mean `items`?";
    unknown_action: "action: ‸wlak, expect: { days: 1 }", "did you mean `walk`?";
    unknown_event: "event: ‸rast, expect: { days: 1 }", "did you mean `rats`?";
    unknown_item: "action: walk, expect: { items: { ‸fod: 50 } }", "did you mean `food`?";
    unknown_ending: "action: walk, expect: { ending: ‸starvd }", "did you mean `starved`?";
    unknown_event_in_odds: "table: road, odds: { events: { ‸rast: 0% } }", "did you mean `rats`?";
    unknown_bot: "bot: ‸randmo, expect: { days: 3 }", "did you mean `random`?";
    given_past_the_end: "given: { distance: ‸31 }, action: walk, expect: { days: 1 }", "beyond the end";
    two_things_to_run: "action: walk, event: ‸rats, expect: { days: 1 }", "only one";
    unused_answer: "event: toll, answers: [fight, ‸pay], expect: { alive: 1 }", "never used";
    unused_answer_with_odds: "action: walk, answers: [‸pay], odds: { games: 5, won: 0% }", "never used";
    missing_answer: "‸event: toll, answers: [pay], expect: { cash: 100 }", "an answer is missing ... `sum`";
    refused_answer: "event: toll, answers: [‸flee, fight], expect: { alive: 1 }", "refused";
    answer_to_another_question: "event: toll, answers: [‸{ sum: 5 }], expect: { alive: 2 }", "the game asks `toll`";
    unused_roll: "action: walk, ‸rolls: [3], expect: { days: 1 }", "never used";
    misspelt_roll: "action: gamble, ‸rolls: { frist: 3 }, expect: { days: 0 }", "frist";
    misspelt_roll_with_odds: "action: gamble, ‸rolls: { frist: 3 }, odds: { games: 5, won: 0% }", "frist";
    odds_out_of_range:
        "table: road, odds: { events: { ‸rats: 50% to 60% } }", "expected 50% to 60%, got 3 ... of 1,000";
    odds_with_no_percent_sign: "table: road, odds: { won: ‸0.4 }", "%";
    range_the_wrong_way_round: "action: walk, expect: { days: ‸5 to 1 }", "5 to 1";
    every_difference_at_once: "action: walk, expect: { days: ‸2, cash: ‸1 }", "days: ... cash:";
}

#[test]
fn a_roll_that_the_dice_could_not_give_is_refused() {
    run_test("action: gamble, rolls: [7], expect: { days: 0 }").0.exits(1).complains("7").complains("t.yaml:3:");
}

#[test]
fn an_unexpected_fault_names_the_script_and_the_test() {
    let (run, _) = run_test("action: stumble, expect: { days: 0 }");
    run.exits(1).complains("a loose stone").complains("m.yaml:14:").complains("t.yaml:3:3");
}

#[test]
fn surrendering_to_raiders_is_tested_in_five_lines() {
    let test = "\
scenario: oregon-1847
tests:
  surrender costs a quarter of the cash:
    given: { at: fort-kearney, cash: 400, items: { oxen: 6, food: 500 } }
    event: raiders
    answers: [surrender]
    expect: { cash: 300, items: { oxen: 6 }, says: RIDERS AHEAD }
";
    trail(Desk::new().write("tests/raiders.yaml", test), "test").exits(0).prints("1 passed");
}

#[test]
fn finding_no_tests_is_a_failure() {
    let desk = market();
    desk.write("empty/note.txt", "").write("none.yaml", "scenario: m.yaml\ntests: {}");
    for line in ["test", "test empty", "test none.yaml", "test gone.yaml", "test m.yaml"] {
        trail(&desk, line).exits(1).complains("error");
    }
}

#[test]
fn one_bad_file_hides_neither_itself_nor_the_others() {
    let desk = market();
    desk.write("tests/a.yaml", "tests: [").write("tests/b.yaml", "format: 2\nscenario: tiny\ntests: {}");
    desk.write("tests/deep/c.yml", "scenario: ../../m.yaml\ntests: { it: { action: walk, expect: { days: 1 } } }");
    trail(&desk, "test").exits(1).prints("1 passed").complains("a.yaml:").complains("format 2");
}

#[test]
fn a_recorded_game_is_a_test_and_blessing_brings_it_up_to_date() {
    let desk = market();
    let line = "play m.yaml --no-save --set start.cash=7 --record tests/game.yaml";
    answer(desk.write("tests/note.txt", ""), line, "nonsense\n/help\n2\n1\nWALK\nwalk\n").exits(0);
    trail(&desk, "test").exits(0).prints("1 passed");
    let recorded = format!("# Keep this remark.\n{}", desk.read("tests/game.yaml"));
    assert!(recorded.contains("turn: gamble"), "answers are kept by id:\n{recorded}");

    desk.write("tests/game.yaml", &recorded).write("tiny.yaml", TINY.replace("start: 50", "start: 40"));
    trail(&desk, "test").exits(1).complains("food: expected 50, got 40");
    trail(&desk, "test --bless").exits(0);
    trail(&desk, "test").exits(0);
    assert_eq!(
        desk.read("tests/game.yaml"),
        recorded.replace("food: 50", "food: 40").replace("score: 100", "score: 80")
    );
}

#[test]
fn blessing_leaves_a_written_test_alone_and_never_blesses_a_fault() {
    let desk = market();
    for test in ["action: walk", "recorded: yes, answers: [stumble]"] {
        let text = format!("scenario: m.yaml\ntests:\n  it: {{ {test}, expect: {{ days: 2 }} }}\n");
        trail(desk.write("t.yaml", &text), "test t.yaml --bless").exits(1);
        assert_eq!(desk.read("t.yaml"), text);
    }
}

#[test]
fn a_game_that_was_stopped_is_recorded_too_and_no_file_is_overwritten() {
    let desk = Desk::new();
    answer(&desk, "play --no-save --record game.yaml", "null\nNo\n007\nA: b\n\n").exits(0);
    trail(&desk, "test game.yaml").exits(0).prints("1 passed");
    let recorded = desk.read("game.yaml");
    trail(&desk, "play --no-save --record game.yaml").exits(1).complains("game.yaml");
    assert_eq!(desk.read("game.yaml"), recorded);
}

#[test]
fn coverage_lists_just_what_was_never_reached() {
    let desk = market();
    let tests = format!("a: {{ {PAY}, expect: {{ cash: 93 }} }}, b: {{ {WIN}, expect: {{ days: 3 }} }}");
    let run = trail(desk.write("t.yaml", format!("scenario: m.yaml\ntests: {{ {tests} }}")), "test t.yaml --coverage");
    run.prints("2 passed");
    for missed in ["event rats", "option toll: fight", "option turn: gamble", "ending starved"] {
        run.prints(missed);
    }
    for reached in ["event toll", "toll: pay", "turn: walk", "ending arrived"] {
        assert!(!run.out.contains(reached), "{}", run.out);
    }
}
