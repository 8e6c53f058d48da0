//! A line of Rhai means the same wherever it stands.

use crate::modding::kit::*;

fn says(rhai: &str, words: &str) {
    let desk = with_script(rhai);
    desk.write("h.rhai", "fn one() { 1 }");
    let run = play(&desk, "act\n");
    assert!(run.exits(0).json_lines().iter().any(|line| line["text"] == words), "{}", run.out);
}

cases! { says =>
    a_loop_variable_hides_a_constant: r#"const n = 5; let all = ""; for n in 0..3 { all += n; } say(all);"#, "012";
    an_entry_is_appended: r#"let a = [1]; a += 2; a += "ox"; say(a);"#, "[1, 2, ox]";
    a_sum_joins_lists: "let a = [1]; a = a + [2]; say(a);", "[1, 2]";
    a_band_is_the_last_reached: "say([4, 5, 9.5].map(|n| band_of([#{ from: 5, n: 1 }, #{ from: 9, n: 2 }], n).n));", "[1, 1, 2]";
    a_band_overlooks_rounding: "say(band_of([#{ from: 0 }, #{ from: 0.1 + 0.2 }], 0.3).from > 0);", "true";
    a_band_of_dates: "say(band_of([#{ from: date::today() - 1 }, #{ from: date::today() + 1 }], date::today()).from.day);", "31";
    a_list_starts_a_sentence: r#"let a = [1]; say(a + " is all");"#, "[1] is all";
    a_name_finds_its_member: r#"say(["Ada" in party::members(), party::members().index_of("Ada")]);"#, "[true, 0]";
    a_text_is_found_in_a_list: r#"say([["a", "len"].index_of("len"), ["a"].index_of("b")]);"#, "[1, -1]";
    a_text_is_found_by_characters: r#"say(["李a李a".index_of("a"), "李a李a".index_of("a", -2), "a".index_of("b")]);"#, "[1, 3, -1]";
    an_import_runs_many_times: r#"fn f() { import "h" as h; 1 } let n = 0; for i in 0..501 { n += f(); } say(n);"#, "501";
    two_thousand_sayings_fit:
        r#"let all = []; for i in 0..2000 { let line = ""; line.pad(200, "界"); all.push(line); } say(all.len());"#, "2000";
    speech_is_counted_in_characters:
        r#"let line = ""; line.pad(1000, "界"); for i in 0..90 { say(line); } say("Done.");"#, "Done.";
    a_long_sum_is_not_a_runaway: "let total = 0; for i in 0..600000 { total += 1; } say(total);", "600000";
    powers_group_as_in_rhai: "say([2 ** 3 ** 2, (2 ** 3) ** 2, 2 * 3 ** 2 * 2, 2 ** 2 ** 1 ** 5, 4 ** -0.5]);", "[512, 64, 36, 4, 0.5]";
}

fn is_told_to_append(rhai: &str, level: &str) {
    let desk = with_mod(ACT);
    let marked = write_marked(&desk, "act.rhai", rhai);
    let run = trail(&desk, "check m.yaml");
    assert_eq!(places(run.complains("`a += ...`"), level), marked, "{}", run.err);
}

cases! { is_told_to_append =>
    a_number_added_to_a_list: "let a = [1]; a = a ‸+ 2; say(a);", "error";
    a_text_added_to_a_list: r#"let a = [1]; a = a ‸+ "ox"; say(a);"#, "error";
    a_text_added_to_a_parameter: r#"fn f(a) { a = a ‸+ "ox"; a } say(f([1]));"#, "warning";
    a_parameter_added_to_another: r#"fn f(a, b) { a = a ‸+ b; a } say(f([1], "ox"));"#, "warning";
}

#[test]
fn a_number_added_to_a_list_that_check_cannot_see_is_a_fault() {
    let desk = with_script("fn f(a) { a = a + 2; a } let n = 0; n = n + 1; say(f([n]));");
    assert_sound(&desk, "m.yaml");
    play(&desk, "act\n").exits(1).complains("`list += entry`");
}

#[test]
fn a_script_cannot_ask_which_functions_have_been_looked_up() {
    trail(&with_script(r#"say(is_def_fn("abs", 1));"#), "check m.yaml")
        .exits(1)
        .complains("`is_def_fn` is not available");
}

/// The digits are libm's. GNU's library, which Rhai would call on Linux, gives another last digit for most of these.
#[test]
fn decimals_have_the_same_digits_on_every_system() {
    let numbers = || (1..=200).map(|n| f64::from(n) / 7.0);
    type Function = fn(f64) -> f64;
    let functions: [(_, Function); 9] = [
        ("1.1 ** x ** 1.3", |x| libm::pow(1.1, libm::pow(x, 1.3))),
        ("loop { break x ** 2.3; }", |x| libm::pow(x, 2.3)),
        ("x ** 1.7", |x| libm::pow(x, 1.7)),
        ("x ** 5", |x| libm::pow(x, 5.0)),
        ("3 ** x", |x| libm::pow(3.0, x)),
        ("exp(x)", libm::exp),
        ("ln(x)", libm::log),
        ("log(x)", libm::log10),
        ("sin(x)", libm::sin),
    ];
    for (formula, function) in functions {
        let desk = with_script(&format!("for n in 1..=200 {{ let x = n / 7.0; say(`=${{{formula}}}`); }}"));
        for command in ["play m.yaml --json --no-save", "try m.yaml act --json"] {
            let lines = answer(&desk, command, "act\n").exits(0).json_lines();
            let said = lines.iter().filter_map(|line| line["text"].as_str()?.strip_prefix('=')?.parse().ok());
            assert_eq!(said.collect::<Vec<f64>>(), numbers().map(function).collect::<Vec<_>>(), "{formula}");
        }
    }
}

/// A helper's results are remembered, and each of these changes what one of them depends on.
fn is_worked_out_again(helper: &str, change: &str, words: &str) {
    let desk = with_mod(&format!("{ACT}\nhelpers: {{ h: h.rhai }}\nparty: {{ vars: {{ ill: {{ start: 0 }} }} }}"));
    desk.write("h.rhai", helper);
    desk.write("act.rhai", format!("let a = h::f(); let b = h::f(); {change}; say([a, b, h::f()]);"));
    play(&desk, "act\n").exits(0).prints(words);
}

cases! { is_worked_out_again =>
    after_a_variable_changes: "fn f() { vars.luck }", "vars.luck = 2", "[0, 0, 2]";
    after_a_variable_turns_decimal: "fn f() { (vars.luck + 1) / 2 }", "vars.luck = 0.0", "[0, 0, 0.5]";
    after_a_stock_changes: r#"fn g() { inventory::count("food") } fn f() { g() + g() }"#,
        r#"inventory::take("food", 10)"#, "[100, 100, 80]";
    after_a_member_changes: r#"fn f() { party::living_with("ill").len() }"#,
        "let ada = party::leader(); ada.ill = 2", "[0, 0, 1]";
    after_the_date_changes: "fn f() { return date::today().day; }", "date::advance(2)", "[1, 1, 3]";
    when_it_changes_something: "fn f() { vars.luck += 1; vars.luck }", "", "[1, 2, 3]";
    when_what_it_calls_acts: r#"fn g() { inventory::take("food", 20) } fn f() { g() }"#, "", "[20, 20, 10]";
    after_more_reads_than_are_kept: "fn f() { for i in 0..99 { money::cash(); } vars.luck }", "vars.luck = 2", "[0, 0, 2]";
    for_other_arguments: "fn g(n) { n / 2 } fn f() { [g(1), g(1.0)] }", "", "[[0, 0.5], [0, 0.5], [0, 0.5]]";
    for_another_this: "fn g() { this + 1 } fn f() { 1.g() + 5.g() }", "", "[8, 8, 8]";
}

/// Rhai looks among a caller's functions and imports too, so `plain` and `rival` get different results.
fn is_not_told_another_callers_result(helper: &str, plain: &str, rival: &str) {
    let event = |setup: &str| format!("{{ script: '{setup} say(`<${{h::f()}}>`);' }}");
    let desk = with_mod(&format!(
        "{ACT}\nhelpers: {{ h: h.rhai, g: g.rhai }}\nevents: {{ t: {{ after: [], pick: {{ a: {}, b: {} }} }} }}",
        event(plain),
        event(rival)
    ));
    desk.write("h.rhai", helper).write("g.rhai", "fn n() { 1 }").write("two.rhai", "fn n() { 2 }");
    desk.write("act.rhai", r#"events::run("a"); events::run("b");"#);
    play(&desk, "act\n").exits(0).prints("<1>").prints("<2>");
}

cases! { is_not_told_another_callers_result =>
    function_passed_by_name: "fn one(x) { 1 } fn f() { [0].map(one)[0] }", "", "fn one(x) { 2 }";
    function_named_in_text: r#"fn f() { [0].map("o" + "ne")[0] }"#, "fn one(x) { 1 }", "fn one(x) { 2 }";
    function_of_the_library: "fn f() { abs(-1) }", "", "fn abs(x) { 2 }";
    function_in_a_break: "fn f() { loop { break abs(-1); } }", "", "fn abs(x) { 2 }";
    import_with_the_name_of_a_helper: "fn f() { g::n() }", "", r#"import "two" as g;"#;
}

#[test]
fn a_remembered_result_still_counts_what_it_copied() {
    let desk = with_mod(&format!("{ACT}\nhelpers: {{ h: h.rhai }}"));
    desk.write("h.rhai", r#"fn f() { let s = "x"; for i in 0..20 { s += s; } 1 }"#);
    play(desk.write("act.rhai", "for i in 0..3000 { h::f(); }"), "act\n").exits(1).complains("copied or searched");
}

#[test]
fn a_remembered_result_still_counts_its_steps() {
    let desk = with_mod(&format!("{ACT}\nhelpers: {{ h: h.rhai }}"));
    desk.write("h.rhai", "fn f() { for i in 0..10000 {} }").write("act.rhai", "for i in 0..300 { h::f(); }");
    play(&desk, "act\n").exits(1).complains("endless loop");
}

#[test]
fn a_bot_is_not_told_a_hidden_variable_that_a_helper_remembers() {
    let desk = with_mod("helpers: { h: h.rhai }\nbots: { b: { script: b.rhai } }\nintro: ${h::f()}");
    desk.write("h.rhai", "fn f() { vars.luck }").write("b.rhai", r#"fn turn() { h::f(); "walk" }"#);
    trail(&desk, "simulate m.yaml --bot b --games 30").exits(1).complains("a bot cannot see `vars.luck`");
}
