//! What is forgiven in a typed answer, and what is not. Each case is a key, `|`, and what was typed.

use crate::engine::language::Language;

#[track_caller]
fn check(code: &str, is_right: bool, cases: &str) {
    let language = Language::built_in(code).unwrap();
    let cases = cases.split([';', '\n']).filter_map(|case| case.split_once('|'));
    let misjudged: Vec<_> = cases.filter(|(key, typed)| language.is_same_answer(typed, key) != is_right).collect();
    assert!(misjudged.is_empty(), "{misjudged:?}");
}

#[test]
fn the_listed_things_are_forgiven() {
    check(
        "en",
        true,
        "−5|-5; $2.50|2.5; $2.50|2.5 $; 1.50|1.5; ½|1/2; 1½|1 1/2; 1,200|1200; 0.5|.5; 5|+5; 5%|5; 5 km|5km; 5 km|5
        -$5|-5; 100 °C|100; x²|x^2; H₂O|h2o; x = -3|x=−3; (3, -2)|(3,-2); 1776|1776.; July 4, 1776|july 4 1776
        U.S.A.|USA; USA|U.S.A; J.R.R. Tolkien|J. R. R. Tolkien; St. Louis|st louis; John F. Kennedy|john f kennedy
        Lewis and Clark|Lewis & Clark; A map|map; Mississippi|the mississippi; México|mexico; Bent's Fort|Bent’s  fort
        Bent's Fort|bents fort; twenty-one|twenty one; Bison|\"Bison!\"; Independence, Missouri|independence missouri
        ?|?; 李白|李白; año|an\u{303}o",
    );
    check("es", true, "El mapa|mapa; 2,5|2,50; 2,5|2.5; 1.200|1200; 5 €|5; Lewis y Clark|Lewis & Clark; Sí|¡si!");
}

#[test]
fn all_else_counts() {
    check(
        "en",
        false,
        "−5|5; 3.141|3,141; $50|50¢; 5 €|5 £; año|ano; x = -3|x = 3; (3, -2)|(3, 2); 2^-1|2^1; (x+1)/2|x+1/2; 5%|$5
        B♭|B♯; B♭|B; C++|C; 1/2|1.2; 1/2|2/4; 2³|23; 5|$5; 5 km|5 m; 44 BC|44; 5 million|5; 3x|3; x-y|x y; 5!|5
        (3, -2)|(3-2); 10|1; 100|1.00; 1.05|1.5; 3:30|330; f'|f; a + b|+ b; A|the; ?|!; x<3|x>3; й|и; New York|NewYork
        100 °C|100 °F; 1, 2|12; 1½|11/2; 5'|5\"; Arkansas|Arkansaw; Bison|; 0|",
    );
    check("es", false, "3,141|3.141; 1.200|1,2; año|ano; el capital|la capital");
}
