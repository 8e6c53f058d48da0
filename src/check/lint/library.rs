//! The functions, methods and properties that every script has without a `::`.

use std::any::TypeId;
use std::collections::HashMap;

use rhai::{Engine, FuncInfo};

/// How Rhai names the function behind a property.
const GETTER: &str = "get$";

/// The parameter types of each form of each function.
pub struct Library(HashMap<String, Vec<Vec<TypeId>>>);

impl Library {
    pub fn of(engine: &Engine) -> Self {
        let describe = |function: FuncInfo| {
            if !function.namespace.is_empty() {
                return None;
            }
            Some((function.metadata.name.to_string(), function.metadata.param_types.to_vec()))
        };
        let mut forms: HashMap<String, Vec<Vec<TypeId>>> = HashMap::new();
        for (name, params) in engine.collect_fn_metadata(None, describe, true) {
            forms.entry(name).or_default().push(params);
        }
        Self(forms)
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn has_property(&self, name: &str) -> bool {
        self.has_function(&format!("{GETTER}{name}"))
    }

    pub fn has_property_of(&self, name: &str, is_owner: impl Fn(TypeId) -> bool) -> bool {
        let forms = self.0.get(&format!("{GETTER}{name}"));
        forms.into_iter().flatten().filter_map(|params| params.first()).any(|owner| is_owner(*owner))
    }

    /// How many arguments the function takes, in each of its forms.
    pub fn argument_counts(&self, name: &str) -> impl Iterator<Item = usize> {
        self.0.get(name).into_iter().flatten().map(Vec::len)
    }

    /// In no order.
    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| rhai::is_valid_identifier(name))
    }

    /// In no order.
    pub fn properties(&self) -> impl Iterator<Item = &str> {
        self.0.keys().filter_map(|name| name.strip_prefix(GETTER))
    }
}
