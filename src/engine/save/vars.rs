//! Variables as a save holds them.

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::losses::{Loss, Losses};
use crate::engine::base::text::clean;
use crate::engine::scenario::format::{Table, Var};
use crate::engine::world::value::Value;

pub type SavedVars = IndexMap<String, Json>;

pub fn save(declared: &Table<Var>, values: &IndexMap<String, Value>) -> SavedVars {
    let start = |id: &str| declared.get(id).map(|var| &var.start.value);
    values.iter().map(|(id, value)| (id.clone(), json_of(value, start(id)))).collect()
}

/// A key that a script has removed from a map is saved as null, to tell it from one that an edit adds later.
fn json_of(value: &Value, start: Option<&Value>) -> Json {
    let (Value::Map(map), Some(Value::Map(start))) = (value, start) else { return json!(value) };
    let kept = map.iter().map(|(key, value)| (key.clone(), json_of(value, start.get(key))));
    let removed = start.keys().filter(|key| !map.contains_key(*key)).map(|key| (key.clone(), Json::Null));
    Json::Object(kept.chain(removed).collect())
}

/// Lays the saved values over `values`, which hold the starting ones. With `fills_maps`, a map takes the starting
/// value of each key that the save does not mention.
pub fn restore(
    declared: &Table<Var>,
    saved: &SavedVars,
    values: &mut IndexMap<String, Value>,
    fills_maps: bool,
    losses: &mut Losses,
) -> Result<(), String> {
    for (id, json) in saved {
        let Some(var) = declared.get(id.as_str()) else {
            losses.insert(Loss::Variable(id.clone()));
            continue;
        };
        let filling = if fills_maps { Some(&var.start.value) } else { None };
        let value =
            value_of(json, filling).ok_or_else(|| format!("it is damaged: the variable `{id}` has no value"))?;
        if let Ok(value) = value.fitted_to(&var.start) {
            values.insert(id.clone(), var.bounded(value));
        } else {
            losses.insert(Loss::Value(id.clone()));
        }
    }
    Ok(())
}

fn value_of(json: &Json, filling: Option<&Value>) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => number.as_i64().map(Value::Whole).or(number.as_f64().map(Value::Decimal))?,
        Json::String(text) => Value::Text(clean(text).into()),
        Json::Array(list) => Value::List(list.iter().map(|json| value_of(json, None)).collect::<Option<_>>()?),
        Json::Object(saved) => {
            let no_filling = IndexMap::new();
            let filling = if let Some(Value::Map(start)) = filling { start } else { &no_filling };
            let mut map = IndexMap::new();
            for (key, json) in saved.iter().filter(|(_, json)| !json.is_null()) {
                map.insert(key.clone(), value_of(json, filling.get(key))?);
            }
            let new = filling.iter().filter(|(key, _)| !saved.contains_key(*key));
            map.extend(new.map(|(key, value)| (key.clone(), value.clone())));
            Value::Map(map)
        }
    })
}
