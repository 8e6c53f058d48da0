//! `rules`, the other tables of the YAML, and `vars`.

use rhai::{Array, Dynamic, Map};

use super::registry::Api;
use crate::engine::base::text::no_such;
use crate::engine::scenario::format::{Var, ids};
use crate::engine::script::convert::{FromScript, MemberRef, Str, as_decimal, copy_of, describe, from_value, to_value};
use crate::engine::script::data::Data;
use crate::engine::script::host::{GameResult, Mode, ScriptHost};
use crate::engine::world::VarSlot;
use crate::engine::world::date::Date;
use crate::engine::world::value::Value;

#[derive(Debug, Clone, Copy)]
pub struct Vars;

pub fn register(api: &mut Api) {
    let host = api.host.clone();
    for key in host.tables.keys() {
        api.getter(&key.clone(), move |_, data: &Data| Ok(data.get(&key)?));
    }
    for (index, id) in host.content.spec.vars.keys().enumerate() {
        let name = format!("vars.{}", id.value);
        api.getter(id, {
            let name = name.clone();
            move |host, _: &Vars| read_var(host, &name, &host.content.spec.vars[index], &host.world().vars[index])
        });
        api.setter(id, move |host, _: &Vars, value| {
            let value = checked_value(host, &name, &host.content.spec.vars[index], value)?;
            store(host, &name, VarSlot { index, member: None }, value)
        });
    }
    functions! { api, host;
        /// Of entries with a rising `from`, the last that this number or date has reached, or else the first.
        looks band_of(bands: Dynamic, value: Dynamic) -> Dynamic { band_of(host, &bands, &value)? }
        /// The word that the variable's `levels` give to its value.
        looks level_of(variable: Str) -> String { level_of(host, None, &variable)? }
        /// The same, for a member's variable.
        looks level_of(member: MemberRef, variable: Str) -> String { level_of(host, Some(member.0), &variable)? }
    }
    api.readable::<Data>();
    let globals = api.globals();
    // Variables of a module are seen inside functions too, which those of a scope are not.
    globals.set_var("rules", host.tables.rules.clone()).set_var("vars", Vars);
    globals.set_iterable::<Data>();
    globals.set_indexer_get_fn(|data: &mut Data, key: &str| Ok(data.get(key)?));
    globals.set_indexer_get_fn(|data: &mut Data, key: i64| Ok(data.get(&key.to_string())?));
    globals.set_native_fn("get", |data: &mut Data, key: &str, fallback: Dynamic| {
        Ok(data.entries().get(key).cloned().unwrap_or(fallback))
    });
    globals.set_native_fn("contains", |data: &mut Data, key: &str| Ok(data.entries().contains_key(key)));
    globals.set_native_fn("len", |data: &mut Data| Ok(data.entries().len() as i64));
    globals.set_native_fn("keys", |data: &mut Data| {
        Ok(data.entries().keys().map(|key| key.as_str().into()).collect::<Array>())
    });
    globals.set_native_fn("values", |data: &mut Data| Ok(data.clone().into_iter().collect::<Array>()));
    api.comparable(Data::is, |_, data, text| {
        data.id() == text || data.get("name").is_ok_and(|name| name.to_string() == text)
    });
}

fn level_of(host: &ScriptHost, member: Option<usize>, id: &str) -> GameResult<String> {
    let vars = if member.is_some() { &host.content.spec.party.vars } else { &host.content.spec.vars };
    let (index, _, declared) = vars.get_full(id).ok_or_else(|| no_such("variable", id, ids(vars)))?;
    check_visible(host, id, declared)?;
    let (world, slot) = (host.world(), VarSlot { index, member });
    let word = world.var(slot).as_number().and_then(|number| host.content.level_word(&world, slot, number));
    Ok(word.ok_or_else(|| format!("`{id}` has no `levels`"))?.to_owned())
}

fn band_of(host: &ScriptHost, bands: &Dynamic, value: &Dynamic) -> GameResult<Dynamic> {
    match bands.read_lock::<Data>() {
        Some(table) => last_reached(host, table.entries().values(), value),
        None => {
            last_reached(host, Array::from_script(bands, host).map_err(|why| format!("`bands` {why}"))?.iter(), value)
        }
    }
}

fn last_reached<'a>(
    host: &ScriptHost,
    bands: impl Iterator<Item = &'a Dynamic>,
    value: &Dynamic,
) -> GameResult<Dynamic> {
    let mut reached = None;
    for band in bands {
        let from = match (band.read_lock::<Data>(), band.read_lock::<Map>()) {
            (Some(table), _) => table.get("from")?,
            (_, Some(map)) if map.contains_key("from") => map["from"].clone(),
            _ => return Err("each band must be a table with a `from`".into()),
        };
        let Some(is_ahead) = is_above(&from, value) else {
            return Err(format!("{} cannot be compared with {}", describe(&from, host), describe(value, host)).into());
        };
        if is_ahead && reached.is_some() {
            break;
        }
        reached = Some(band);
    }
    Ok(reached.cloned().ok_or("there are no bands")?)
}

/// As `>` in a script, which overlooks the rounding of decimals.
fn is_above(one: &Dynamic, other: &Dynamic) -> Option<bool> {
    let (Some(one), Some(other)) = (as_decimal(one), as_decimal(other)) else {
        return Some(copy_of::<Date>(one)? > copy_of(other)?);
    };
    let scale = if one * other == 0.0 { 1.0 } else { one.abs().max(other.abs()) };
    Some((one - other) / scale > f64::EPSILON)
}

pub fn read_var(host: &ScriptHost, name: &str, declared: &Var, value: &Value) -> GameResult<Dynamic> {
    check_visible(host, name, declared)?;
    Ok(from_value(value))
}

pub fn check_visible(host: &ScriptHost, name: &str, declared: &Var) -> GameResult {
    if host.mode.get() == Mode::Bot && !declared.visible {
        return Err(
            format!("a bot cannot see `{name}`, because a player cannot; declare it with `visible: yes`").into()
        );
    }
    Ok(())
}

pub fn checked_value(host: &ScriptHost, name: &str, declared: &Var, value: &Dynamic) -> GameResult<Value> {
    let value = to_value(value, host, 0).and_then(|value| value.fitted_to(&declared.start));
    Ok(value.map_err(|why| format!("`{name}` {why}"))?)
}

/// Rhai writes a list or map back after calling any method on it. That is no change, so a formula may do it.
pub fn store(host: &ScriptHost, name: &str, slot: VarSlot, value: Value) -> GameResult {
    if !host.is_acting() && *host.world().var(slot) != value {
        host.may_act(&format!("{name} = ..."))?;
    }
    host.set_var(slot, value);
    Ok(())
}
