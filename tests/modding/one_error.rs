//! One slip gives one error, at its own place, that names its cause.

use crate::modding::kit::*;
use crate::support::Desk;

cases! { is_the_one_error =>
    a_key_joined_to_its_value_in_braces: "store: 100% }", "‸store:300% }", "put a space after the colon: `store: 300%`";
    a_joined_distance: "{ distance: 10 }", "{ ‸distance:10 }", "`distance: 10`";
    a_joined_key_above_another: "mill: { distance: 10 }", "mill:\n    ‸store:300%\n    distance: 10", "`store: 300%`";
    a_joined_key_below_another: "mill: { distance: 10 }", "mill:\n    distance: 10\n    ‸store:300%\n\n    # Far", "`store: 300%`";
    a_joined_key_at_the_top: "title: Tiny", "‸title:Tiny", "`title: Tiny`";
    a_no_break_space_in_a_key: "title: Tiny", "‸title\u{a0}: Tiny", "a no-break space (U+00A0)";
    a_zero_width_space_in_a_key: "{ distance: 10 }", "{ ‸dist\u{200b}ance: 10 }", "a zero-width space (U+200B)";
    a_byte_order_mark_in_a_key: "rules:", "‸\u{feff}rules:", "a byte order mark";
    a_zero_width_space_in_a_value: "cash: 100", "cash: ‸100\u{200b}", "a zero-width space (U+200B) at column 37";
    a_wide_space_after_a_colon: "title: Tiny", "title:‸\u{3000}Tiny", "U+3000";
    a_wide_space_as_an_indent: "  sea:", "‸\u{3000}sea:", "U+3000";
    a_misspelt_distance: "{ distance: 10 }", "{ ‸distnace: 10 }", "`distance`";
    misspelt_cash: "cash: 100", "‸cahs: 100", "`cash`";
    a_misspelt_table: "items:", "‸itmes:", "`items`";
    misspelt_rules: "rules:", "‸rulse:", "`rules`";
    a_table_that_is_written_twice: "items:\n", "items: { rope: {} }\n‸items:\n", "written twice";
    a_fence_copied_from_a_page: "# The", "‸```yaml\n# The", "delete the lines";
    a_misspelt_route: "route:", "‸ruote:", "`route`";
    a_stop_that_is_a_number: "mill: { distance: 10 }", "mill: ‸10", "expected a map";
    a_win_with_no_condition: "when: \"route::arrived()\"", "‸when: ", "has no value";
    an_unclosed_brace: "{ distance: 10 }", "‸{ distance: 10", "add the `}`";
    an_unclosed_brace_above_a_comment: "{ distance: 30 }", "‸{ distance: 30\n\n# What to do", "add the `}`";
    an_unclosed_list: "party: { size: 1, names: [Ada], fixed: yes }", "party:\n  names: ‸[Ada\n  size: 1", "add the `]`";
    commas_in_a_sentence: "You see the sea.", "You see sand, ‸gulls, and the sea.", "a comma ends a text";
    words_for_a_formula: "status:", "events:\n  t:\n    pick:\n      e:\n        cash: ten ‸dollars\nstatus:", "a number alone";
    a_joined_rule: "pace: 10", "‸pace:10", "put a space after the colon";
    a_rule_with_no_value: "pace: 10", "‸pace:", "has no value";
}

fn is_the_one_error(good: &str, slip: &str, words: &str) {
    let desk = Desk::new();
    assert!(TINY.contains(good));
    let expected = write_marked(&desk, "s.yaml", &TINY.replacen(good, slip, 1));
    assert_errors(&trail(&desk, "check s.yaml"), &expected, words);
}

#[test]
fn an_invisible_character_in_an_id_of_ones_own_is_warned_of() {
    let desk = desk();
    let expected = write_mod(&desk, "items: { ‸rope\u{200b}: {}, می\u{200c}خ: {} }");
    assert_eq!(places(trail(&desk, "check m.yaml").exits(0).complains("U+200B"), "warning"), expected);
}
