//! Each mistake in YAML is shown at its own line and column, which `‸` marks here.

use crate::modding::kit::*;

fn is_an_error(yaml: &str, words: &str) {
    let desk = desk();
    let marked = write_mod(&desk, yaml);
    assert_errors(&trail(&desk, "check m.yaml"), &marked, words);
}

cases! { is_an_error =>
    unknown_key: "‸titel: X", "unknown key `titel` ... did you mean `title`?";
    unknown_inner_key: "items:\n  food:\n    ‸prise: 2", "did you mean `price`?";
    unknown_key_after_wide_text: "items: { 李: { name: Zoë, ‸prise: 2 } }", "did you mean `price`?";
    misspelt_required_key: "actions:\n  run: { ‸scirpt: date::advance(1) }", "did you mean `script`?";
    missing_required_key: "actions:\n  ‸run: { label: Run }", "needs the key `script`";
    duplicate_key: "title: A\n‸title: B", "`title` is written twice ... line 2";
    duplicate_id: "items:\n  rope: { max: 1 }\n  ‸rope: { max: 2 }", "`rope` is written twice";
    duplicate_event_in_two_tables:
        "events:\n  a: { pick: { rain: { days: 1 } } }\n  b: { pick: { ‸rain: { days: 1 } } }", "the table `a`";
    words_for_a_number: "items: { food: { max: ‸plenty } }", "a whole number ... plenty";
    fraction_for_a_count: "items: { food: { start: ‸2.5 } }", "a whole number";
    list_for_a_map: "‸start: [a, b]", "a map";
    word_for_a_map: "items: { rope: ‸yes }", "a map";
    map_for_text: "‸title: { a: b }", "expected text";
    word_for_a_flag: "party: { fixed: ‸maybe }", "yes or no";
    not_a_number: "items: { food: { weight: ‸.nan } }", "a number";
    number_too_large: "items: { food: { start: ‸999999999999999999999999 } }", "999";
    rule_of_another_kind: "rules: { pace: ‸fast }", "a number ... tiny.yaml:8:9";
    unknown_outcome: "endings: { starved: { outcome: ‸lsot } }", "did you mean `lost`?";
}

cases! { is_an_error =>
    unknown_item: "events: { t: { pick: { e: { items: { ‸fod: 1 } } } } }", "did you mean `food`?";
    unknown_action: "events: { t: { after: [‸wlak], pick: { e: { days: 1 } } } }", "did you mean `walk`?";
    unknown_stop: "route: { home: { next: { mill: 10, ‸see: 5 } } }", "did you mean `sea`?";
    unknown_kind: "kinds: { fort: { store: 100% } }\nroute: { mill: { kind: ‸frot } }", "did you mean `fort`?";
    unknown_picture: "route: { mill: { art: ‸wheel } }", "`wheel`";
    unknown_item_in_a_limit: "store: { limits: { a: { item: ‸fod, most: 3 } } }", "did you mean `food`?";
    missing_script: "actions: { run: { script: ‸run.rhai } }", "there is no script `run.rhai`";
    script_without_its_ending: "actions: { run: { script: ‸derelict } }", "derelict";
    negative_price: "items: { food: { price: ‸-1 } }", "negative";
    negative_cash: "start: { cash: ‸-$5 }", "negative";
    part_of_a_cent: "items: { food: { price: ‸0.005 } }", "cent";
    negative_weight: "events: { t: { pick: { e: { weight: ‸-1 } } } }", "negative";
    negative_days: "events: { t: { pick: { e: { days: ‸-1 } } } }", "backwards";
    empty_pack: "items: { food: { pack: ‸0 } }", "at least 1";
    empty_party: "party: { size: ‸0 }", "from 1 to 50";
}

cases! { is_an_error =>
    chance_above_all: "events: { t: { chance: ‸140%, pick: { e: { days: 1 } } } }", "100%";
    chance_below_none: "events: { t: { chance: ‸-5%, pick: { e: { days: 1 } } } }", "100%";
    chance_as_a_bare_number: "events: { t: { chance: ‸40, pick: { e: { days: 1 } } } }", "40%";
    chance_as_a_bare_fraction: "events: { t: { chance: ‸0.4, pick: { e: { days: 1 } } } }", "40% ... 0.4%";
    chance_as_a_bare_one: "events: { t: { each: { e: { chance: ‸1 } } } }", "1%";
    chance_as_a_ratio: "events: { t: { chance: ‸1/4, pick: { e: { days: 1 } } } }", "%";
    percent_in_words: "events: { t: { chance: ‸40 percent, pick: { e: { days: 1 } } } }", "40%";
    range_in_words: "events: { t: { pick: { e: { days: 1 ‸to 3 } } } }", "dice::between";
    range_with_a_dash: "events: { t: { pick: { e: { days: ‸1-3 } } } }", "dice::between";
    chance_under_rules: "rules: { fall_chance: ‸40 }", "40%";
    chance_under_pick: "events: { t: { pick: { e: { chance: ‸40% } } } }", "`weight`";
    stops_out_of_order: "route: { mill: { distance: ‸35 } }", "out of order";
    new_stop_left_at_the_end: "route: { ford: { distance: ‸20 } }", "out of order ... `$before`";
    two_stops_in_one_place: "route: { sea: { distance: ‸10 } }", "out of order";
    stop_without_a_distance: "route: { ‸isle: { name: Isle } }", "needs a `distance`";
    unreachable_stop:
        "route:\n  mill: { next: { sea: 20 } }\n  ‸cave: { distance: 20, $after: mill }", "no way leads to `cave`";
    route_emptied: "‸route: { $replace: true }", "route";
    route_as_a_list: "‸route:\n  - home\n  - sea", "a map";
    way_that_goes_back: "route: { mill: { next: { ‸home: 5, sea: 20 } } }", "further down";
    day_that_does_not_exist: "start: { date: ‸1900-04-31 }", "1900-04-31";
    leap_day_in_1900: "start: { date: ‸1900-02-29 }", "1900-02-29";
    month_that_does_not_exist: "deadline: ‸1900-13-01", "1900-13-01";
    ambiguous_date: "start: { date: ‸03/04/1847 }", "1847-03-04 ... 1847-04-03";
    deadline_before_the_start: "deadline: ‸1899-12-31", "before the start";
    winning_ending_removed: "‸endings: { arrived: null }", "no winning ending";
    winning_ending_never_holds: "‸endings: { arrived: { when: no } }", "no winning ending";
}

cases! { is_an_error =>
    null_for_a_key_that_never_was: "route: { ‸mil: null }", "no earlier layer has `route.mil` ... did you mean `mill`?";
    table_commented_out: "‸route:\n#  mill: { distance: 12 }", "`route` has no value";
    tag: "endings:\n  starved:\n    when: ‸!done", "YAML tag ... quotes";
    merge_key: "items:\n  rope: &r { max: 1 }\n  cord: { ‸<<: *r }", "merge keys";
    before_an_unknown_entry: "actions: { run: { script: say(\"x\"), $before: ‸wlak } }", "did you mean `walk`?";
    both_before_and_after: "route: { mill: { $before: sea, $after: ‸home } }", "not both";
    misspelt_instruction: "route: { ‸$replce: true }", "did you mean `$replace`?";
    newer_format: "format: ‸2\nnew_thing: 1", "format 2";
    second_document: "---\n‸title: B", "second document";
    tab_as_indentation: "start:\n‸\tcash: 5", "indented with a tab";
    no_break_space_as_indentation: "start:\n‸\u{a0}\u{a0}cash: 5", "no-break space";
    no_break_space_after_a_colon: "title:‸\u{a0}Mine\nsummary: Easy", "no-break space";
    colon_in_bare_text: "intro: Beware‸: wolves", "needs quotes";
    no_space_after_the_colon: "start:\n  ‸cash:5", "space after";
    no_colon: "start:\n  ‸cash 5\n  date: 1900-01-01", "has no colon";
    a_key_left_of_its_map: "start:\n  date: 1900-01-01\n‸cash: 5", "if it belongs to `start`, indent it further";
    a_map_with_its_keys_unindented: "‸start:\ntitle: Mine", "if the lines below belong to it";
    a_first_key_out_of_line: "items:\n food:\n    price: 1\n  ‸rope: {}", "line 3 by 1, and line 4 by 4";
    a_dash_for_a_minus: "endings:\n  starved:\n    when: 1 ‸– 2 > 0", "type a plain `-`";
    quote_never_closed: "title: ‸\"Open\nsummary: Easy", "quotes";
    comma_in_a_flow_map: "endings: { arrived: { says: At last, ‸the sea } }", "put quotes around text with a comma";
    thousands_in_a_flow_list: "rules: { loads: [1,‸600] }", "ambiguous";
    curly_quotes_in_a_formula: "endings:\n  starved:\n    when: inventory::count(‸“food”) == 0", "curly quotes";
}

cases! { is_an_error =>
    in_a_bare_formula: "endings:\n  starved:\n    when: 1 + ‸fod > 0", "unknown variable `fod`";
    in_a_quoted_formula: "endings: { starved: { when: 'vars.‸lcuk > 0' } }", "did you mean `luck`?";
    in_a_formula_after_escapes: r#"actions: { walk: { script: "say(\"a\"); ‸sya(\"b\");" } }"#, "did you mean `say`?";
    in_a_formula_after_doubled_quotes: r#"actions: { walk: { script: 'say("it''s"); ‸sya("b");' } }"#, "`say`";
    in_a_block_of_code:
        "actions:\n  walk:\n    script: |\n      let a = 1;\n\n      if a > 0 {\n        ‸sya(a);\n      }", "`say`";
    in_a_folded_formula: "endings:\n  starved:\n    when: >\n      vars.luck > 0 &&\n      rules.‸paec > 0", "`pace`";
    in_a_line_of_text: "intro: You have ${money::‸txet()} left.", "did you mean `text`?";
    in_folded_text: "intro: >\n  One ${rules.pace} and\n  two.\n\n  Then ${rules.pace} or ${rules.‸paec}.", "`pace`";
    twice_the_same_in_text: "intro: |\n  ${rules.‸paec}\n  ${rules.‸paec}", "`pace`";
    text_with_an_open_brace: "intro: You have ‸${money::text() left.", "`}`";
    and_in_a_condition: "endings:\n  starved:\n    when: vars.luck > 1 ‸and vars.luck < 5", "&&";
    dice_in_a_condition: "endings:\n  starved:\n    when: dice::‸chance(0.5)", "cannot be used here";
    one_equals_sign_in_a_condition: "endings:\n  starved:\n    when: ‸vars.luck = 3", "cannot be set here";
}

fn is_a_warning(yaml: &str, words: &str) {
    let desk = desk();
    let marked = write_mod(&desk, yaml);
    let run = trail(&desk, "check m.yaml");
    assert_eq!(places(run.exits(0).complains(words), "warning"), marked, "\n{}", run.err);
    play(&desk, "walk\nwalk\nwalk\n").exits(0).prints(r#""outcome":"won""#);
}

cases! { is_a_warning =>
    unused_variable: "vars: { ‸mood: { start: 0 } }", "no script uses the variable `mood`";
    unused_rule: "rules: { ‸paec: 5 }", "did you mean `pace`?";
    unused_picture: "art: { ‸cat: meow }", "nothing shows the picture";
    unused_ending: "endings: { ‸eaten: { outcome: lost } }", "`eaten`";
    unused_table: "events: { ‸t: { after: [], pick: { e: { days: 1 } } } }", "nothing rolls the table";
    table_with_no_events: "events: { ‸t: { chance: 5% } }", "no events";
    help_for_no_question: "help: { ‸trun: Pick one. }", "`trun`";
    misspelt_item_becomes_a_new_one: "items: { ‸fod: { price: 2 } }", "did you mean `food`?";
    start_above_the_most: "items: { food: { start: ‸60, max: 10 } }", "`max`";
    braces_between_double_quotes: "start:\n  script: say(‸\"${vars.luck}\")", "backticks";
    text_cut_by_a_number_sign: "route:\n  mill:\n    name: ‸Camp #2", "as a comment";
}

#[test]
fn a_diagnostic_reads_like_one_from_rustc() {
    let run = trail(&with_mod("items:\n  food: { prise: 2 }"), "check m.yaml");
    let expected = "\
error: unknown key `prise`
 --> m.yaml:3:11
  |
3 |   food: { prise: 2 }
  |           ^^^^^
  |
  = help: did you mean `price`?
";
    assert_eq!(run.exits(1).complains(expected).out, "");
}

#[test]
fn one_run_finds_every_mistake_each_in_the_file_of_its_author() {
    let desk = desk();
    let mut marked = write_mod(&desk, "‸titel: A\nitems: { food: { price: ‸-1 } }\nintro: ${‸nobody}");
    marked.extend(write_marked(&desk, "mid.yaml", &format!("extends: m.yaml\ndeadline: ‸1900-02-30\n{ACT}")));
    marked.extend(write_marked(&desk, "top.yaml", "extends: mid.yaml\nroute: { ‸mil: null }\ntitle: A\n‸title: B"));
    marked.extend(write_marked(&desk, "act.rhai", "‸sya(1);\ninventory::add(‸\"fod\", 1);"));
    marked.sort();
    for command in ["check top.yaml", "play top.yaml --no-save", "simulate top.yaml"] {
        let mut found = places(trail(&desk, command).exits(1), "error");
        found.sort();
        assert_eq!(found, marked, "{command}");
    }
}

#[test]
fn a_mistake_that_a_later_layer_overrides_is_none() {
    let desk = with_mod("items: { food: { price: -1 } }");
    desk.write("top.yaml", "extends: m.yaml\nitems: { food: { price: 1 } }");
    assert_sound(&desk, "top.yaml");
}

cases! { is_a_faulty_file =>
    empty_file: "‸", "empty";
    only_comments: "‸# nothing yet\n", "empty";
    extends_forgotten: "‸title: Mine\n", "`extends`";
    extends_misspelt: "‸extend: oregon-1847\ntitle: Mine\n", "did you mean `extends`?";
    extends_an_unknown_name: "extends: ‸by-the-bok\n", "did you mean `by-the-book`?";
    extends_a_missing_file: "extends: ‸gone.yaml\n", "gone.yaml";
}

fn is_a_faulty_file(yaml: &str, words: &str) {
    let desk = desk();
    let marked = write_marked(&desk, "m.yaml", yaml);
    assert_errors(&trail(&desk, "check m.yaml"), &marked, words);
}

#[test]
fn a_script_that_is_nearly_there_is_named() {
    for (file, hint) in [("act.rhai.txt", "take `.txt` off"), ("atc.rhai", "did you mean `atc.rhai`?")] {
        let desk = with_mod(ACT);
        trail(desk.write(file, "1"), "check m.yaml").exits(1).complains(hint);
    }
}
