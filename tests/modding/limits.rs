//! Each limit in `docs/limits.md`, at its edge and one past it.

use crate::modding::kit::*;
use crate::support::Desk;

#[track_caller]
fn has_its_edge_at(most: usize, words: &str, make: fn(usize) -> Desk) {
    play(&make(most), "act\n").exits(0);
    play(&make(most + 1), "act\n").exits(1).complains(words);
}

#[track_caller]
fn loads_up_to(most: usize, words: &str, make: fn(usize) -> Desk) {
    play(&make(most), "act\n").exits(0);
    let checked = trail(&make(most + 1), "check m.yaml --json").exits(1).json_lines();
    let diagnostics = checked[0]["diagnostics"].as_array().unwrap();
    let refusal = diagnostics.iter().find(|found| found["message"].as_str().unwrap().contains(words));
    assert_eq!(refusal.map(|found| &found["kind"]), Some(&"limit".into()), "{diagnostics:?}");
}

fn numbered(count: usize, entry: impl Fn(usize) -> String) -> String {
    (1..=count).map(entry).collect()
}

fn with_events(events: &str) -> Desk {
    let act = r#"actions: { act: { script: 'events::run("e1")' } }"#;
    with_mod(&format!("{act}\nevents: {{ t: {{ after: [], pick: {{ {events} }} }} }}"))
}

/// The files `f1` to `fCOUNT`, of which each but the last refers to the next.
fn with_chain(desk: Desk, count: usize, ending: &str, link: fn(usize) -> String, last: &str) -> Desk {
    for n in 1..count {
        desk.write(&format!("f{n}.{ending}"), link(n + 1));
    }
    desk.write(&format!("f{count}.{ending}"), last);
    desk
}

fn with_message(text: &str) -> Desk {
    let desk = with_mod("");
    desk.write("languages/en.ftl", format!("note-kept = {text}"));
    desk
}

fn comment(sign: &str, bytes: usize) -> String {
    format!("{sign}{}", "x".repeat(bytes - sign.len()))
}

// While scripts run.
cases! { has_its_edge_at =>
    hundred_thousands_of_steps: 19, "2,000,000 steps",
        |n| with_script(&format!("for i in 0..{} {{}}", n * 100_000));
    thousands_of_characters_said: 99, "100,000 characters",
        |n| with_script(&format!(r#"let s = ""; s.pad(980, "界"); for i in 0..{n} {{ say(s); }} say("");"#));
    mebibytes_held: 15, "16 MiB",
        |n| with_script(&format!(
            r#"let s = "x"; for i in 0..17 {{ s += s; }} let m = #{{}}; for i in 0..{} {{ m[i + s] = 0; }}"#, n * 8));
    bytes_of_a_text: 2_000_000, "2,000,000 bytes", |n| with_script(&format!(r#"let s = ""; s.pad({n}, "x");"#));
    entries_of_a_list: 2_000, "2,000 entries", |n| with_script(&format!("let a = []; a.pad({n}, 0);"));
    entries_of_lists_in_a_list: 1_999, "2,000 entries",
        |n| with_script(&format!("let a = []; a.pad({n}, 0); let b = [a];"));
    entries_of_a_map: 2_000, "2,000 entries",
        |n| with_script(&format!("let m = #{{}}; for i in 0..{n} {{ m.set(`k${{i}}`, 0); }}"));
    calls: 24, "24 levels", |n| with_script(&format!("fn f(n) {{ if n > 1 {{ f(n - 1) }} }} f({n});"));
    variables: 500, "500 variables", |n| with_script(&numbered(n, |n| format!("let v{n} = 0;")));
    scripts_and_events: 12, "12 levels",
        |n| with_events(&format!("e1: {{ script: 'vars.luck += 1; if vars.luck + 1 < {n} {{ events::run(\"e1\") }}' }}"));
    lists_in_a_variable: 8, "8 levels",
        |n| with_mod(&format!(
            "vars: {{ a: {{ start: [] }} }}\nactions: {{ act: {{ script: 'vars.a = {}0{}' }} }}", "[".repeat(n), "]".repeat(n)));
    options: 100, "100 options",
        |n| with_script(&format!(r#"choose("q", "Which?", [{}]);"#, numbered(n, |n| format!("\"o{n}\","))));
    events_to_come: 1_000, "1,000 events to come",
        |n| with_events(&format!(
            "e1: {{ script: 'for i in 0..{n} {{ events::run(\"e2\") }}' }}, e2: {{ later: {{ event: e3, days: 9 }} }}, e3: {{}}"));
    imports_inside_one_another: 8, "8 levels",
        |n| with_chain(with_script("import \"f1\";"), n, "rhai", |next| format!("import \"f{next}\";"), "");
}

// While loading.
cases! { loads_up_to =>
    bytes_of_a_file: 1 << 20, "1 MiB", |n| with_mod(&comment("#", n - "extends: tiny.yaml\n\n".len()));
    layers: 32, "32 layers", |n| {
        let desk = with_chain(desk(), n - 1, "yaml", |next| format!("extends: f{next}.yaml"), TINY);
        desk.write("m.yaml", "extends: f1.yaml");
        desk
    };
    included_files: 500, "500 files", |n| {
        let desk = with_mod(&format!("include: [{}]", numbered(n, |n| format!("f{n}.yaml, "))));
        with_chain(desk, n, "yaml", |_| "{}".into(), "{}")
    };
    included_mebibytes: 8, "8 MiB", |n| {
        let desk = with_mod(&format!("include: [{}]", numbered(n, |n| format!("f{n}.yaml, "))));
        with_chain(desk, n, "yaml", |_| comment("{}\n#", 1 << 20), &comment("{}\n#", 1 << 20))
    };
    includes_inside_one_another: 8, "8 includes",
        |n| with_chain(with_mod("include: f1.yaml"), n, "yaml", |next| format!("include: f{next}.yaml"), "{}");
    thousands_of_values: 399, "400,000 values",
        |n| with_mod(&format!("rules: {{ a: &a [{}], b: [{}] }}", "1, ".repeat(998), "*a, ".repeat(n - 2)));
    keys_of_a_map: 20_000, "20,000 keys",
        |n| with_mod(&format!("rules: {{ a: {{ {} }} }}", numbered(n, |n| format!("k{n}: 1, "))));
    nesting: 32, "32 levels", |n| with_mod(&format!("rules: {}1{}", "{ a: ".repeat(n - 1), " }".repeat(n - 1)));
    kibibytes_of_rhai: 639, "640 KiB", |n| with_script(&comment("//", n << 10));
    script_files: 1_000, "1,000 files", |n| {
        let desk = with_script(&numbered(n - 1, |n| format!("import \"f{n}\";")));
        with_chain(desk, n - 1, "rhai", |_| String::new(), "")
    };
    functions: 500, "500 functions", |n| with_script(&numbered(n, |n| format!("fn f{n}() {{}}")));
    bytes_of_an_address: 2_000, "2000 bytes",
        |n| with_mod(&format!("route: {{ mill: {{ link: {{ title: A, url: '{}' }} }} }}", comment("https://", n)));
    brackets_in_a_message: 100, "100 brackets", |n| with_message(&"(".repeat(n));
    bytes_of_a_message: 5_000, "5000 bytes", |n| with_message(&comment("", n));
    members: 50, "50 members",
        |n| with_mod(&format!("party: {{ size: {n}, names: [{}] }}", numbered(n, |n| format!("Ada {n}, "))));
    people: 200, "200 people",
        |n| with_mod(&format!("party: {{ people: {{ {} }} }}", numbered(n, |n| format!("p{n}: {{ name: Ada {n} }}, "))));
    roles: 8, "8 roles", |n| with_events(&format!("e1: {{}}, e2: {{ cast: {{ {} }} }}", numbered(n, |n| format!("r{n}: {{}}, "))));
    choices: 100, "100 choices",
        |n| with_events(&format!("e1: {{ choices: {{ {} }} }}", numbered(n, |n| format!("c{n}: {{}}, "))));
}
