//! The reference pages and JSON Schemas, made from the types and the registered functions.

use serde_json::{Map, Value as Json, json};

use super::test::format::TestFile;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::script::Function;

pub fn schema_of<T: schemars::JsonSchema>() -> Json {
    schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<T>().to_value()
}

/// Any file may be a mod, so nothing is required, `null` may stand anywhere, and maps take the merge instructions.
pub fn scenario_schema() -> Json {
    let mut schema = schema_of::<ScenarioSpec>();
    loosen(&mut schema, true);
    schema
}

pub fn test_schema() -> Json {
    let mut schema = schema_of::<TestFile>();
    loosen(&mut schema, false);
    schema
}

/// Fits a derived schema to what the reader really takes.
fn loosen(schema: &mut Json, merges: bool) {
    let Some(map) = schema.as_object_mut() else { return };
    for (key, inner) in map.iter_mut() {
        match (key.as_str(), inner) {
            ("properties" | "definitions", Json::Object(named)) => {
                named.values_mut().for_each(|inner| loosen(inner, merges))
            }
            ("anyOf" | "allOf" | "oneOf", Json::Array(list)) => list.iter_mut().for_each(|inner| loosen(inner, merges)),
            ("items" | "additionalProperties", inner) => loosen(inner, merges),
            _ => {}
        }
    }
    map.shift_remove("default");
    map.shift_remove("format");
    if map.contains_key("const") || map.contains_key("enum") {
        return take_any_case(map, merges);
    }
    if let Some(words) = map.shift_remove("oneOf") {
        map.insert("anyOf".into(), words);
    }
    let mut types: Vec<Json> =
        map.get("type").map_or(Vec::new(), |types| types.as_array().cloned().unwrap_or(vec![types.clone()]));
    let has = |types: &[Json], name: &str| types.contains(&json!(name));
    let is_table = has(&types, "object") && !map.contains_key("title") || map.contains_key("properties");
    let also: &[&str] = match &types {
        types if has(types, "array") => &["string", "number", "boolean", "object"],
        types if has(types, "boolean") || has(types, "integer") => &["string"],
        types if has(types, "string") && !map.contains_key("title") => &["number", "boolean"],
        _ => &[],
    };
    // A test's `set` may remove a key, and a value of the author's own may hold anything.
    let null: &[&str] = if merges || map.get("title") == Some(&json!("any")) { &["null"] } else { &[] };
    for name in also.iter().chain(null) {
        if !types.is_empty() && !has(&types, name) {
            types.push(json!(name));
        }
    }
    if !types.is_empty() {
        map.insert("type".into(), types.into());
    }
    if is_table {
        map.entry("additionalProperties").or_insert(false.into());
    }
    if is_table && merges {
        map.shift_remove("required");
        map.insert("patternProperties".into(), json!({ "^\\$(replace|placeholder|before|after)$": {} }));
    }
}

/// Lets a word such as `won` be written `Won` too. The word itself stays, for an editor to complete.
fn take_any_case(word: &mut Map<String, Json>, merges: bool) {
    let words = word.get("enum").and_then(Json::as_array).into_iter().flatten().chain(word.get("const"));
    let either_case = |c: char| format!("[{}{}]", c.to_ascii_uppercase(), c.to_ascii_lowercase());
    let patterns: Vec<String> =
        words.filter_map(Json::as_str).map(|word| word.chars().map(either_case).collect()).collect();
    let types = if merges { json!(["string", "null"]) } else { json!("string") };
    let any_case = json!({ "type": types, "pattern": format!("^({})$", patterns.join("|")) });
    *word = Map::from_iter([("anyOf".into(), json!([std::mem::take(word), any_case]))]);
}

/// A table of keys for each part of a format.
fn keys_page(title: &str, schema: &Json) -> String {
    let mut page =
        format!("# {title}\n\n<!-- Made by `trail reference`. Edit the comments on the types, not this page. -->\n");
    let root = (schema["title"].as_str().unwrap_or_default(), schema);
    let parts = schema["definitions"].as_object().into_iter().flatten().map(|(name, part)| (name.as_str(), part));
    for (name, part) in [root].into_iter().chain(parts) {
        page += &format!("\n## {name}\n\n| Key | Takes | Meaning |\n|---|---|---|\n");
        for (key, field) in part["properties"].as_object().into_iter().flatten() {
            let meaning = field["description"].as_str().unwrap_or_default().replace('\n', " ");
            page += &format!("| `{key}` | {} | {meaning} |\n", type_name(field));
        }
    }
    page
}

fn type_name(schema: &Json) -> String {
    let first_type = schema["type"].as_str().or(schema["type"][0].as_str());
    if let Some(title) = schema["title"].as_str() {
        title.to_owned()
    } else if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        format!("[{name}](#{})", name.to_lowercase())
    } else if let Some(inner) = schema["anyOf"].get(0).or(schema["allOf"].get(0)) {
        type_name(inner)
    } else {
        match first_type {
            Some("object") => format!("map of {}", type_name(&schema["additionalProperties"])),
            Some("array") => format!("list of {}", type_name(&schema["items"])),
            Some("boolean") => "yes or no".to_owned(),
            Some("integer") => "count".to_owned(),
            _ => "words".to_owned(),
        }
    }
}

pub fn scenario_keys() -> String {
    keys_page("Scenario keys", &schema_of::<ScenarioSpec>())
}

pub fn test_keys() -> String {
    keys_page("Test keys", &schema_of::<TestFile>())
}

pub fn rhai_functions(functions: &[Function]) -> String {
    let mut page = String::from(
        "# Rhai functions\n\n<!-- Made by `trail reference`. Edit the comments on the functions, not this page. -->\n\n\
         A function that *acts* talks, rolls dice or changes the game. Conditions, chances, text and bots can \
             use only the others.\n",
    );
    for group in functions.chunk_by(|one, other| one.module == other.module) {
        let title =
            if group[0].module.is_empty() { "Talk and words".to_owned() } else { format!("`{}::`", group[0].module) };
        page += &format!("\n## {title}\n\n| Function | Acts | What it does |\n|---|---|---|\n");
        for function in group {
            page += &format!(
                "| `{}` | {} | {} |\n",
                function.signature(),
                if function.acts { "yes" } else { "" },
                function.doc.trim()
            );
        }
    }
    page
}
