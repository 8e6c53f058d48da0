//! The JSON Schemas of the formats.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value as Json, json};

use crate::engine::scenario::code::Text;
use crate::engine::scenario::format::{Count, Picture, ScenarioSpec, WaySpec, WrittenPicture, WrittenWay};
use crate::engine::scenario::yaml::Spanned;
use crate::tools::test::format::TestFile;

pub fn schema_of<T: JsonSchema>() -> Json {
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

impl<T: JsonSchema> JsonSchema for Spanned<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

impl JsonSchema for WrittenPicture {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "picture or text".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<Picture>(), generator.subschema_for::<Text>()] })
    }
}

impl JsonSchema for WrittenWay {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "way or count".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [generator.subschema_for::<WaySpec>(), generator.subschema_for::<Count>()] })
    }
}
