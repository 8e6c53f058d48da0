use std::collections::BTreeSet;

use super::*;
use crate::engine::base::edge_cases;
use crate::engine::base::text::is_unsafe;
use crate::engine::language::built_in::{built_in_codes, built_in_sources};
use crate::engine::language::{Language, tr};

/// Each message of a built-in language, with its variables.
fn messages(code: &str) -> BTreeSet<String> {
    let resources: Vec<_> =
        built_in_texts(code).map(|text| parse_runtime(text).map_err(|(_, errors)| errors).unwrap()).collect();
    let entries: Vec<_> = resources.iter().flat_map(|resource| &resource.body).collect();
    let definitions = Definitions::of(entries.iter().copied());
    assert_eq!(definitions.keys().count(), entries.len(), "{code} has an id twice");
    let described = definitions.keys().map(|id| {
        let expansion = definitions.expand(definitions.get(id, None).unwrap());
        let variables = expansion.unwrap_or_else(|mistake| panic!("{code}, {id}: {}", mistake.message)).variables;
        format!("{id} {:?}", BTreeSet::from_iter(variables.into_keys()))
    });
    described.collect()
}

#[test]
fn every_built_in_language_has_the_messages_of_english_with_the_same_variables() {
    let english = messages(DEFAULT_LANGUAGE);
    assert!(english.len() > 100 && built_in_codes().contains(&"es"));
    for code in built_in_codes() {
        let own = messages(code);
        assert_eq!(Vec::from_iter(own.symmetric_difference(&english)), [""; 0], "{code}");
    }
}

#[test]
fn any_file_is_refused_or_gives_plain_text() {
    let pieces = [
        "\nwarning = ",
        "\n-t = ",
        "\nx = ",
        "{ ",
        " }",
        "{ $text }",
        "{ x }",
        "{ -t }",
        "{ -t(a: 1) }",
        "{ \"",
        "\" }",
        "\\u",
        "\\",
        "001b",
        "é",
        "\n",
        " ",
        "$text ->\n",
        "1 ->\n",
        " *[other] ",
        "\n [one] ",
        "\n}",
        "(",
        "\n .a = ",
        "#",
    ];
    let mut passed = 0;
    for text in edge_cases::texts_of(&pieces, 4000) {
        let file = Source::new("m.ftl", &format!("warning = {text}"));
        let mut report = Report::default();
        if parse(&file, &mut report).body.is_empty() || report.has_errors() || passed == 40 {
            continue;
        }
        let files = [built_in_sources(DEFAULT_LANGUAGE), vec![file]].concat();
        check(&files, &mut report);
        if !report.has_errors() {
            let said = tr!(Language::of_files(DEFAULT_LANGUAGE, &files, &[]), "warning", text = 1_i64);
            assert!(!said.contains(is_unsafe), "{text:?}");
            passed += 1;
        }
    }
    assert_eq!(passed, 40);
}
