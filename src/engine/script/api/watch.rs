//! Operators that do what Rhai's own would, and warn of what they were given.

use std::any::TypeId;
use std::rc::Rc;

use rhai::{Array, Dynamic, FuncRegistration, Map, NativeCallContext, RhaiFunc};

use super::registry::Api;
use crate::engine::base::source::Span;
use crate::engine::script::convert::{MemberRef, Str};
use crate::engine::script::data::Data;
use crate::engine::script::errors::faults::Origin;
use crate::engine::script::host::ScriptHost;
use crate::engine::world::date::Date;

const KINDS: [(TypeId, &str); 10] = [
    (TypeId::of::<i64>(), "a number"),
    (TypeId::of::<f64>(), "a number"),
    (TypeId::of::<Str>(), "text"),
    (TypeId::of::<bool>(), "true or false"),
    (TypeId::of::<Date>(), "a date"),
    (TypeId::of::<()>(), "nothing"),
    (TypeId::of::<Array>(), "a list"),
    (TypeId::of::<Map>(), "a map"),
    (TypeId::of::<Data>(), "a table"),
    (TypeId::of::<MemberRef>(), "a member of the party"),
];

pub fn register(api: &mut Api) {
    for (left_type, left) in KINDS {
        for (right_type, right) in KINDS {
            if left != right {
                register_mixed_comparisons(api, [left_type, right_type], [left, right]);
            }
        }
    }
    let host = api.host.clone();
    let warn = move |call: &NativeCallContext| {
        if let Some(span) = place_of(&host, call) {
            host.warnings.borrow_mut().add_nothing_in_text(&span);
        }
    };
    let [in_template, after, before, appended] = [(); 4].map(|()| warn.clone());
    let globals = api.globals();
    globals.set_native_fn("to_string", move |call: NativeCallContext, (): ()| {
        in_template(&call);
        Ok(Str::new())
    });
    globals.set_native_fn("+", move |call: NativeCallContext, text: Str, (): ()| {
        after(&call);
        Ok(text)
    });
    globals.set_native_fn("+", move |call: NativeCallContext, (): (), text: Str| {
        before(&call);
        Ok(text)
    });
    globals.set_native_fn("+=", move |call: NativeCallContext, _: &mut Str, (): ()| {
        appended(&call);
        Ok(())
    });
}

/// Unless scripts are watched, Rhai compares its own kinds without calling these.
fn register_mixed_comparisons(api: &mut Api, types: [TypeId; 2], kinds: [&'static str; 2]) {
    let host = api.host.clone();
    let compare = move |call: Option<NativeCallContext>, _: &mut [&mut Dynamic]| {
        let Some(call) = call else { return Ok(Dynamic::FALSE) };
        if let Some(span) = place_of(&host, &call) {
            host.warnings.borrow_mut().add_mixed_comparison(&span, call.fn_name(), kinds);
        }
        Ok((call.fn_name() == "!=").into())
    };
    let compare = RhaiFunc::Pure { func: Rc::new(compare), has_context: true, is_pure: true, is_volatile: true };
    // It is usual to ask whether a value is nothing, or whether a table or a member has some name.
    let are_plain = kinds.iter().all(|kind| matches!(*kind, "a number" | "text" | "true or false" | "a date"));
    let signs: &[&str] = if are_plain { &["<", "<=", ">", ">=", "==", "!="] } else { &["<", "<=", ">", ">="] };
    for sign in signs {
        FuncRegistration::new(*sign).set_into_module_raw(api.globals(), types, compare.clone());
    }
}

/// None if the call has been looked at before, or scripts are not watched.
fn place_of(host: &ScriptHost, call: &NativeCallContext) -> Option<Span> {
    let source = call.call_source()?;
    let position = call.call_position();
    if !host.guard.is_watching.get() || position.is_none() {
        return None;
    }
    if !host.warned_calls.borrow_mut().insert((source.to_owned(), position)) {
        return None;
    }
    Some(Origin::named(source, &host.content)?.span(&host.content, position))
}
