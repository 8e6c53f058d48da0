//! Values on their way between Rhai and the host.

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::data::Data;
use super::host::ScriptHost;
use super::sandbox::limits::MAX_VALUE_BYTES;
pub use super::values::{as_decimal, as_whole, copy_of, from_value};
use crate::engine::base::text::{clean, excerpt};
use crate::engine::world::date::Date;
use crate::engine::world::value::Value;

pub type Str = ImmutableString;

/// Any value, as the text that it shows as.
pub struct Words(pub Str);

/// A whole or decimal number that is to be handed back as the kind it was.
pub struct Number {
    pub given: Dynamic,
    pub size: f64,
}

/// A member of the party, by place. Being a handle, it can be changed inside a loop or a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MemberRef(pub usize);

/// A type that a host function can take.
pub trait FromScript: Sized {
    const WANTED: &str;

    fn convert(value: &Dynamic, host: &ScriptHost) -> Option<Self>;

    fn from_script(value: &Dynamic, host: &ScriptHost) -> Result<Self, String> {
        Self::convert(value, host).ok_or_else(|| Self::mismatch(value, host))
    }

    #[cold]
    #[inline(never)]
    fn mismatch(value: &Dynamic, host: &ScriptHost) -> String {
        let advice = if value.as_float().is_ok_and(f64::is_finite) && Self::WANTED == i64::WANTED {
            "; `whole(...)` rounds one"
        } else {
            ""
        };
        format!("must be {}, not {}{advice}", Self::WANTED, describe(value, host))
    }
}

macro_rules! from_script {
    ($($type:ty, $wanted:literal, $convert:expr;)*) => {$(
        impl FromScript for $type {
            const WANTED: &str = $wanted;

            fn convert(value: &Dynamic, host: &ScriptHost) -> Option<Self> {
                let convert: fn(&Dynamic, &ScriptHost) -> Option<Self> = $convert;
                convert(value, host)
            }
        }
    )*};
}

from_script! {
    i64, "a whole number", |value, _| value.as_int().ok().or_else(|| as_whole(value.as_float().ok()?));
    f64, "a number", |value, _| as_decimal(value).filter(|n| n.is_finite());
    Number, "a number", |value, host| Some(Number { size: f64::convert(value, host)?, given: value.clone() });
    bool, "true or false", |value, _| value.as_bool().ok();
    Str, "text", |value, _| copy_of(value);
    Words, "text", |value, host| {
        copy_of(value).or_else(|| (!value.is_unit()).then(|| display(value, host).into())).map(Words)
    };
    Array, "a list", |value, _| copy_of(value).or_else(|| Some(copy_of::<Data>(value)?.into_iter().collect()));
    Date, "a date", |value, _| copy_of(value);
    MemberRef, "a member of the party", |value, _| copy_of(value);
    Dynamic, "a value", |value, _| Some(value.clone());
}

/// A value as it reads in a sentence.
pub fn display(value: &Dynamic, host: &ScriptHost) -> String {
    let mut text = String::new();
    write(value, host, &mut text);
    text
}

/// Each entry as text. No step passes in between, so the memory that the copies take is checked here.
pub fn texts_of(
    list: &Array,
    host: &ScriptHost,
    text_of: fn(&Dynamic, &ScriptHost) -> String,
) -> Result<Vec<String>, String> {
    list.iter().map(|entry| host.guard.check_memory().map(|()| text_of(entry, host))).collect()
}

/// It stops once past the limit on strings: a list can hold one long text many thousand times over.
fn write(value: &Dynamic, host: &ScriptHost, text: &mut String) {
    let mut write_all = |open: &str, entries: &mut dyn Iterator<Item = (&str, &Dynamic)>, close: &str| {
        text.push_str(open);
        for (index, (key, entry)) in entries.enumerate() {
            if text.len() > MAX_VALUE_BYTES {
                break;
            }
            text.extend([if index == 0 { "" } else { ", " }, key, if key.is_empty() { "" } else { ": " }]);
            write(entry, host, text);
        }
        text.push_str(close);
    };
    if let Some(list) = value.read_lock::<Array>() {
        write_all("[", &mut list.iter().map(|entry| ("", entry)), "]");
    } else if let Some(map) = value.read_lock::<Map>() {
        write_all("#{", &mut map.iter().map(|(key, entry)| (key.as_str(), entry)), "}");
    } else if let Some(words) = value.read_lock::<Str>() {
        text.push_str(&words);
    } else if let Some(date) = copy_of::<Date>(value) {
        text.push_str(&host.content.date_text(date));
    } else if let Some(member) = copy_of::<MemberRef>(value) {
        text.extend(host.world().party.0.get(member.0).map(|member| member.name.as_str()));
    } else if let Some(data) = copy_of::<Data>(value) {
        text.push_str(&data.get("name").map_or_else(|_| data.id().to_owned(), |name| name.to_string()));
    } else {
        text.push_str(&value.to_string());
    }
}

/// The id of a table or a map, or else the value as it reads.
pub fn id_of(value: &Dynamic, host: &ScriptHost) -> String {
    if let Ok(text) = value.as_immutable_string_ref() {
        return text.as_str().to_owned();
    }
    let own_id = copy_of::<Data>(value).and_then(|data| data.get("id").ok());
    let own_id = own_id.or_else(|| value.read_lock::<Map>()?.get("id").cloned());
    display(own_id.as_ref().unwrap_or(value), host)
}

pub fn describe(value: &Dynamic, host: &ScriptHost) -> String {
    match value {
        _ if value.is_unit() => "nothing".into(),
        _ if value.is_array() => "a list".into(),
        _ if value.is_fnptr() => "a function".into(),
        _ if value.is_map() || value.is::<Data>() => "a table".into(),
        _ if value.is_string() => format!("the text \"{}\"", excerpt(&value.to_string())),
        _ => excerpt(&display(value, host)),
    }
}

pub fn to_value(value: &Dynamic, host: &ScriptHost, depth: usize) -> Result<Value, String> {
    const MAX_DEPTH: usize = 8;
    if depth > MAX_DEPTH {
        return Err(format!("cannot be nested past the limit of {MAX_DEPTH} levels"));
    }
    // Each copy of a shared text takes memory of its own here, and no step passes in between.
    host.guard.check_memory().map_err(|why| format!("is too large: {why}"))?;
    let inner = |value| to_value(value, host, depth + 1);
    if let Ok(number) = value.as_int() {
        Ok(Value::Whole(number))
    } else if let Some(number) = f64::convert(value, host) {
        Ok(Value::Decimal(number))
    } else if let Ok(flag) = value.as_bool() {
        Ok(Value::Flag(flag))
    } else if value.is_string() || value.is_char() {
        Ok(Value::Text(clean(&value.to_string()).into()))
    } else if let Some(list) = value.read_lock::<Array>() {
        list.iter().map(inner).collect::<Result<_, _>>().map(Value::List)
    } else if let Some(map) = value.read_lock::<Map>() {
        let entries = map.iter().map(|(key, value)| Ok((clean(key).into(), to_value(value, host, depth + 1)?)));
        entries.collect::<Result<_, _>>().map(Value::Map)
    } else {
        Err(format!(
            "cannot hold {}; keep a number, text, true or false, or a list or map of those",
            describe(value, host)
        ))
    }
}
