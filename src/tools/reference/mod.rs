//! The reference pages and JSON Schemas, made from the types and the registered functions.

mod schema;

use serde_json::Value as Json;

pub use schema::{scenario_schema, schema_of, test_schema};

use super::test::format::TestFile;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::script::Function;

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
