//! Mistakes in scripts: those found without running them, puzzles that cannot be solved, and faults in play.

use crate::modding::kit::*;

/// The script stands in a dead branch, so only reading it can find the mistake.
fn is_found_unrun(rhai: &str, words: &str) {
    let desk = with_mod(ACT);
    desk.write("sums.rhai", "fn double(n) { n * 2 }");
    let script = format!("import \"sums\" as sums;\nfn own(a) {{ a }}\nif false {{\n    {rhai}\n}}\n");
    let marked = write_marked(&desk, "act.rhai", &script);
    assert_errors(&trail(&desk, "check m.yaml"), &marked, words);
}

cases! { is_found_unrun =>
    missing_semicolon: "say(\"a\")\n    ‸say(\"b\");", "`;` may be missing";
    text_never_closed: "say(‸\"a);", "no closing quote";
    single_quotes: "say(‸'hello');", "double quotes";
    curly_quotes: "say(‸“hello”);", "curly quotes";
    reserved_word: "let ‸new = 1;", "pick another name";
    unknown_variable: "let count = 1; say(‸cuont);", "unknown variable `cuont` ... did you mean `count`?";
    variable_out_of_its_block: "{ let a = 1; } say(‸a);", "a variable ends with its { }";
    variable_in_a_closure: "let k = 2; [1].map(|x| x * ‸k);", "closures see only their own arguments";
    variable_without_vars: "‸luck += 1;", "did you mean `vars.luck`?";
    undeclared_variable: "vars.‸lcuk = 1;", "did you mean `luck`?";
    unknown_rule: "say(rules.‸paec);", "did you mean `pace`?";
    changing_a_rule: "‸rules.pace = 1;", "cannot be changed";
    unknown_function: "‸sya(\"a\");", "unknown function `sya` ... did you mean `say`?";
    in_the_value_of_a_break: "let n = loop { break ‸sya(1); };", "unknown function `sya`";
    unknown_function_of_a_module: "date::‸advnce(1);", "did you mean `advance`?";
    function_without_its_module: "‸days_out();", "did you mean `date::days_out`?";
    function_without_brackets: "say(date::‸today);", "date::today()";
    unknown_module: "‸inventroy::count(\"food\");", "did you mean `inventory`?";
    unknown_function_of_a_helper: "sums::‸duoble(1);", "did you mean `double`?";
    unknown_method: "\"a\".‸to_uper();", "did you mean `to_upper`?";
    unknown_property: "say(party::leader().‸nmae);", "did you mean `name`?";
    too_few_arguments: "inventory::‸add(\"food\");", "given 1 argument, but takes 2 ... inventory::add(item, amount)";
    too_many_arguments: "‸say(\"a\", \"b\");", "given 2 arguments, but takes 1";
    arguments_of_an_own_function: "‸own(1, 2);", "given 2 arguments, but takes 1";
    arguments_of_a_helper: "sums::‸double();", "given 0 arguments, but takes 1";
    in_an_interpolation: "say(`a ${‸nope()} b`);", "`nope`";
    in_a_closure: "[1].map(|x| ‸nope(x));", "`nope`";
    in_a_switch_arm: "switch 1 { 0..5 => ‸nope(), _ => 1 }", "`nope`";
    in_a_switch_guard: "switch 1 { 1 if ‸nope() => 1, _ => 2 }", "`nope`";
    in_a_loop: "for i in 0..2 { while i > 5 { ‸nope(); } }", "`nope`";
    in_a_map: "let a = #{ b: [‸nope()] };", "`nope`";
    in_an_index: "let a = [1]; a[‸nope()] = 2;", "`nope`";
    in_the_arguments_of_a_method: "let a = []; a.push(‸nope());", "`nope`";
    after_wide_text: "say(\"李 Zoë\"); ‸nope();", "`nope`";
    several_at_once: "‸nope(); ‸nada(); say(‸nix);", "`nope` ... `nada` ... `nix`";
}

cases! { is_found_unrun =>
    literal_item: "inventory::take(‸\"fod\", 1);", "did you mean `food`?";
    literal_stop: "route::passed(‸\"mil\");", "did you mean `mill`?";
    literal_stop_in_a_comparison: "route::at() == ‸\"mil\";", "did you mean `mill`?";
    literal_ending: "game::end(‸\"starvd\");", "did you mean `starved`?";
    literal_event: "events::run(‸\"rain\");", "`rain`";
    literal_table: "events::roll(‸\"weather\");", "`weather`";
    literal_picture: "show_art(‸\"cat\");", "`cat`";
    literal_option: "choose(\"q\", \"Go?\", [\"stay\", \"run\"]) == ‸\"rnu\";", "did you mean `run`?";
    literal_option_in_a_switch:
        "switch choose(\"q\", \"Go?\", [\"stay\", \"run\"]) { \"stay\" => 1, \"rnu\" => ‸2 }", "choose from stay, run";
    literal_chance: "dice::chance(‸40);", "0.4";
    deadline_that_the_trail_lacks: "date::‸days_left();", "no `deadline`";
    missing_import: "‸import \"gone\" as gone;", "there is no script `gone.rhai`";
}

#[test]
fn a_constant_is_not_seen_inside_a_function() {
    let desk = with_mod(ACT);
    let marked = write_marked(&desk, "act.rhai", "const MOST = 3;\nfn f() { ‸MOST + global::‸MSOT }\nf();");
    assert_errors(&trail(&desk, "check m.yaml"), &marked, "only their own arguments ... did you mean `MOST`?");
}

cases! { runs_and_says =>
    methods_of_text_and_lists:
        "let a = [3, 1, 2]; a.sort(); say(`${a} ${\"x\".to_upper()} ${a.len}`);", "[1, 2, 3] X 3";
    sorting_by_a_closure: "let a = [1, 3, 2]; a.sort(|x, y| y - x); say(`${a}`);", "[3, 2, 1]";
    own_function_as_a_method: "fn twice() { this * 2 } say(`${21.twice()}`);", "42";
    own_map_keys: "let a = #{ size: 1 }; a.colour = 2; say(`${a.size + a.colour}`);", "3";
    constant_by_global: "const MOST = 3; fn f() { global::MOST } say(`${f()}`);", "3";
    game_state_in_a_function: "fn f() { vars.luck += rules.pace; vars.luck } say(`${f()}`);", "10";
    half_the_food:
        "inventory::set(\"food\", inventory::count(\"food\") * 0.5); say(inventory::text(\"food\"));", "25 kg";
    closure_that_uses_the_rules: "say(`${[1, 2].map(|x| x * rules.pace)}`);", "[10, 20]";
}

/// The checker must not cry wolf.
fn runs_and_says(rhai: &str, text: &str) {
    let desk = with_script(rhai);
    assert_sound(&desk, "m.yaml");
    play(&desk, "act\n").exits(0).prints(&format!(r#""text":"{text}""#));
}

const ASK: &str = r#"ask_number("n", "Which?", 1, 9)"#;

cases! { is_unsolvable =>
    wrong_solution: "puzzle::solution([4]); ASK == 5", "not solved by its own solution [4]";
    no_solution: "ASK == 5", "puzzle::solution";
    solution_out_of_range: "puzzle::solution([12]); ASK == 12", "refused";
    solution_too_short: "puzzle::solution([1]); ASK + ASK == 2", "no answer left for `n`";
    wrong_on_some_seeds: "let n = dice::between(1, 4); puzzle::solution([min(n, 3)]); ASK == n", "with seed";
    no_verdict: "puzzle::solution([1]); ASK;\nsay(\"Done.\");", "true";
}

fn is_unsolvable(rhai: &str, words: &str) {
    let desk = with_mod("puzzles: { sum: { script: sum.rhai } }");
    desk.write("sum.rhai", rhai.replace("ASK", ASK));
    trail(&desk, "check m.yaml").exits(1).complains(words).complains("--> ");
}

#[test]
fn a_puzzle_is_one_file_and_one_line_and_players_never_see_its_solution() {
    let desk = with_mod("puzzles: { word: { script: word.rhai } }");
    desk.write("word.rhai", r#"puzzle::solution(["xyzzy"]); ask_text("word", "The word?") == "xyzzy""#);
    trail(&desk, "check m.yaml").exits(0).prints("1 solvable puzzle");
    for front_end in ["--json", "--plain"] {
        let run = answer(&desk, &format!("try m.yaml word {front_end}"), "/help\n/status\n/journal\nplugh\n");
        assert!(!run.exits(0).prints("The word?").out.contains("xyzzy"), "{}", run.out);
    }
}

cases! { is_a_fault_in_play =>
    division_by_zero: "let none = vars.luck;\nsay(`${1 ‸/ none}`);", "zero";
    index_past_the_end: "let a = [1];\nsay(a[‸5]);", "5";
    computed_id: "let id = \"fo\" + \"d\";\ninventory::‸add(id, 1);", "did you mean `food`?";
    text_for_a_number: "let n = \"many\";\ninventory::‸add(\"food\", n);", "number";
    text_into_a_number_variable: "let n = \"many\";\nvars.‸luck = n;", "number";
    empty_range_of_dice: "dice::‸between(5, vars.luck);", "5";
    impossible_chance: "dice::‸chance(vars.luck + 1.5);", "1.5";
    pick_from_nothing: "dice::‸pick([]);", "nothing";
    question_with_no_options: "‸choose(\"q\", \"Which?\", []);", "option";
    question_with_no_number: "‸ask_number(\"q\", \"Which?\", 5, vars.luck);", "5";
    time_going_back: "date::‸advance(vars.luck - 1);", "negative";
    date_past_all_calendars: "date::‸advance(9223372036854775807);", "outside the years";
    thrown_by_the_author: "if vars.luck == 0 {\n    ‸throw \"out of luck\";\n}", "out of luck";
    inside_a_function: "fn f(a) {\n    a[‸3]\n}\nf([]);", "3";
}

fn is_a_fault_in_play(rhai: &str, words: &str) {
    let desk = with_mod(ACT);
    let marked = write_marked(&desk, "act.rhai", rhai);
    let run = play(&desk, "act\n");
    assert_errors(&run, &marked, words);
    assert_eq!(run.json_lines().last().unwrap()["type"], "error");
}

#[test]
fn a_fault_in_a_nested_script_names_that_script() {
    let desk = with_mod(&format!("{ACT}\nevents: {{ t: {{ after: [], pick: {{ e: {{ script: e.rhai }} }} }} }}"));
    desk.write("act.rhai", "events::run(\"e\");").write("e.rhai", "import \"deep\" as deep;\ndeep::fail();");
    let marked = write_marked(&desk, "deep.rhai", "\nfn fail() { ‸throw \"deep down\"; }");
    assert_errors(&play(&desk, "act\n"), &marked, "deep down");
}

#[test]
fn a_fault_keeps_the_save_and_says_how_to_replay_it() {
    let desk = with_script("throw \"oops\";");
    let run = answer(&desk, "play m.yaml --seed 9 --save trip --set start.cash=7", "walk\nact\n");
    run.exits(1).complains("act.rhai:1:1").complains("trail resume trip").complains("--seed 9");
    desk.write("act.rhai", "say(\"Mended.\");");
    let resumed = answer(&desk, "resume trip --json", "act\n");
    assert_eq!(last_state(resumed.exits(0).prints("Mended."))["distance"], 10);
}
