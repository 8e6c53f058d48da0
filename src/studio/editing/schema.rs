//! Which keys may stand where, and which functions there are.

use std::sync::{Arc, LazyLock};

use serde_json::Value as Json;

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::Request;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::script::{Function, ScriptRunner};
use crate::files::MemoryFiles;
use crate::mods::load_content;
use crate::tools::new::NEUTRAL_BASE;
use crate::tools::reference::schema_of;
use crate::tools::test::format::TestFile;

static SCENARIO: LazyLock<Json> = LazyLock::new(schema_of::<ScenarioSpec>);
static TESTS: LazyLock<Json> = LazyLock::new(schema_of::<TestFile>);

pub static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
    let (request, mut report) = (Request { scenario: NEUTRAL_BASE.into(), ..Request::default() }, Report::default());
    let content = load_content(&MemoryFiles::default(), &request, &mut report);
    ScriptRunner::new(Arc::new(content.expect("the built-in base loads")), &mut report).functions().to_vec()
});

/// A part of a JSON Schema.
#[derive(Clone, Copy)]
pub struct Schema {
    root: &'static Json,
    part: &'static Json,
}

impl Schema {
    /// That of the value at this path in a file.
    pub fn at(file: &str, path: &[&str]) -> Option<Self> {
        let root: &Json = if file.starts_with("tests/") { &TESTS } else { &SCENARIO };
        path.iter().try_fold(Self { root, part: root }, |schema, key| schema.child(key))
    }

    /// All that the value may be. A list stands for its entries too, since one entry may be written alone.
    fn forms(self) -> Vec<&'static Json> {
        let mut forms = vec![self.part];
        let mut next = 0;
        while let Some(&form) = forms.get(next) {
            let named = form["$ref"].as_str().and_then(|path| self.root.pointer(path.trim_start_matches('#')));
            let listed = ["anyOf", "allOf", "oneOf"].into_iter().filter_map(|key| form[key].as_array()).flatten();
            forms.extend(named.into_iter().chain(listed).chain(form.get("items")));
            next += 1;
        }
        forms
    }

    fn child(self, key: &str) -> Option<Self> {
        let in_form = |form: &'static Json| {
            form["properties"].get(key).or(form.get("additionalProperties").filter(|inner| inner.is_object()))
        };
        Some(Self { part: self.forms().into_iter().find_map(in_form)?, ..self })
    }

    pub fn keys(self) -> Vec<(&'static str, Self)> {
        let properties = self.forms().into_iter().filter_map(|form| form["properties"].as_object()).flatten();
        properties.map(|(key, part)| (key.as_str(), Self { part, ..self })).collect()
    }

    pub fn description(self) -> Option<String> {
        Some(self.part["description"].as_str()?.replace('\n', " "))
    }

    /// The name of the format's type, such as `Event`.
    pub fn type_name(self) -> &'static str {
        let named = self.forms().into_iter().find_map(|form| form["$ref"].as_str()?.rsplit('/').next());
        named.or(self.part["title"].as_str()).unwrap_or_default()
    }

    /// Whether it is a formula, a condition or a script.
    pub fn takes_rhai(self) -> bool {
        let mut titles = self.forms().into_iter().filter_map(|form| form["title"].as_str());
        titles.any(|title| matches!(title, "condition" | "script") || title.ends_with("formula"))
    }

    /// Its few possible values, if it has only a few.
    pub fn words(self) -> Vec<&'static str> {
        let of_form = |form: &'static Json| {
            let is_flag = form["type"] == "boolean" || form["type"][0] == "boolean" && form["title"].is_null();
            let listed = form["enum"].as_array().into_iter().flatten().chain(form.get("const"));
            listed.filter_map(Json::as_str).chain(["yes", "no"].into_iter().filter(move |_| is_flag))
        };
        self.forms().into_iter().flat_map(of_form).collect()
    }
}
