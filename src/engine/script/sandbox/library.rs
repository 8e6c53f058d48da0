//! Replacements for those of Rhai's functions that could panic, pass a limit within one step, take long
//! without being counted, or give different results on different machines.

use rhai::{
    Array, Dynamic, EvalAltResult, FnPtr, FuncRegistration, ImmutableString, Map, Module, NativeCallContext, Position,
};

use super::limits::{MAX_MEMORY, MAX_VALUE_BYTES, MAX_VALUE_ENTRIES, out_of_memory};
use super::memory::{self, add_work};
use crate::engine::script::values::{EvalResult, as_decimal, copy_of};

/// How many copied bytes it is as slow to search one byte, to change its case, or to sort one entry.
const WORK_TO_SEARCH: usize = 8;
const WORK_TO_CHANGE_CASE: usize = 32;
const WORK_TO_SORT: usize = 512;

pub fn replace_risky_functions(library: &mut Module) {
    library.set_native_fn("to_json", |_: &mut Map| EvalResult::<()>::Err("`to_json` is not available".into()));
    for_text(library);
    for_lists(library);
    for_decimals(library);
}

/// Like Rhai's own, such a function is refused on a constant.
fn changing(name: &str) -> FuncRegistration {
    FuncRegistration::new(name).with_purity(false)
}

fn for_text(library: &mut Module) {
    changing("replace")
        .set_into_module(library, |text: &mut ImmutableString, old: &str, new: &str| replace(text, old, new));
    changing("replace").set_into_module(library, |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
    changing("remove").set_into_module(library, |text: &mut ImmutableString, old: &str| replace(text, old, ""));
    changing("pad").set_into_module(library, |text: &mut ImmutableString, length: i64, filler: &str| {
        let missing = (length.clamp(0, MAX_VALUE_BYTES as i64 + 1) as usize).saturating_sub(text.chars().count());
        add_work((missing * WORK_TO_SEARCH) as u64);
        text.make_mut().extend(filler.chars().cycle().take(missing));
    });
    library.set_native_fn("contains", |text: &str, part: &str| Ok(find(text, part).is_some()));
    library.set_native_fn("index_of", |text: &str, part: &str| Ok(index_of(text, part, 0)));
    library.set_native_fn("index_of", |text: &str, part: &str, start: i64| Ok(index_of(text, part, start)));
    replace_case_change(library, "to_upper", "make_upper", str::to_uppercase);
    replace_case_change(library, "to_lower", "make_lower", str::to_lowercase);
}

fn replace_case_change(library: &mut Module, copying: &str, in_place: &'static str, change: fn(&str) -> String) {
    let changed = move |text: &str| {
        add_work((text.len() * WORK_TO_CHANGE_CASE) as u64);
        ImmutableString::from(change(text))
    };
    library.set_native_fn(copying, move |text: &str| Ok(changed(text)));
    changing(in_place).set_into_module(library, move |text: &mut ImmutableString| *text = changed(text));
}

fn find(text: &str, part: &str) -> Option<usize> {
    let found = text.find(part);
    add_work(((found.unwrap_or(text.len()) + part.len()) * WORK_TO_SEARCH) as u64);
    found
}

/// In characters. A negative start counts from the end.
fn index_of(text: &str, part: &str, start: i64) -> i64 {
    let length = text.chars().count() as i64;
    let start = if start < 0 { (length + start).max(0) } else { start };
    if start >= length {
        return -1;
    }
    let mut rest = text.chars();
    if start > 0 {
        rest.nth(start as usize - 1);
    }
    let rest = rest.as_str();
    find(rest, part).map_or(-1, |offset| start + rest[..offset].chars().count() as i64)
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> EvalResult<()> {
    let count = text.matches(old).count();
    add_work(((2 * text.len() + 8 * count) * WORK_TO_SEARCH) as u64);
    if count.saturating_mul(new.len().saturating_sub(old.len())).saturating_add(text.len()) > MAX_VALUE_BYTES {
        return Err(EvalAltResult::ErrorDataTooLarge("Length of string".into(), Position::NONE).into());
    }
    *text = text.replace(old, new).into();
    Ok(())
}

fn for_lists(library: &mut Module) {
    changing("pad").set_into_module(library, pad);
    // Rhai takes text in each of these for the name of a function to call.
    library.set_native_fn("index_of", |context: NativeCallContext, list: &mut Array, text: ImmutableString| {
        position(&context, list, &text, 0)
    });
    library.set_native_fn(
        "index_of",
        |context: NativeCallContext, list: &mut Array, text: ImmutableString, start: i64| {
            position(&context, list, &text, start)
        },
    );
    library.set_native_fn("sort", |_: &mut Array, _: &str| {
        EvalResult::<()>::Err("give `sort` a function, not text".into())
    });
    for (sort, order, descends) in [("sort", "order", false), ("sort_desc", "order_desc", true)] {
        changing(sort).set_into_module(library, move |list: &mut Array| {
            sorted_plainly(list, descends).map(|sorted| *list = sorted)
        });
        library.set_native_fn(order, move |list: &mut Array| sorted_plainly(list, descends));
    }
    for name in ["sort", "sort_by"] {
        changing(name).set_into_module(library, |context: NativeCallContext, list: &mut Array, order: FnPtr| {
            sorted(&context, list, &order).map(|sorted| *list = sorted)
        });
    }
    for name in ["order", "order_by"] {
        library.set_native_fn(name, |context: NativeCallContext, list: &mut Array, order: FnPtr| {
            sorted(&context, list, &order)
        });
    }
}

/// The keys of a map count toward no limit of Rhai's, so each copy of the filler may be very large.
fn pad(list: &mut Array, length: i64, filler: Dynamic) -> EvalResult<()> {
    if length > MAX_VALUE_ENTRIES as i64 {
        return Err(EvalAltResult::ErrorDataTooLarge("Size of array".into(), Position::NONE).into());
    }
    let before = memory::in_use();
    while (list.len() as i64) < length {
        list.push(filler.clone());
        if memory::in_use() - before > MAX_MEMORY {
            return Err(out_of_memory().into());
        }
    }
    Ok(())
}

/// By `==`, as `in` is, so that a name finds its member.
fn position(context: &NativeCallContext, list: &Array, text: &ImmutableString, start: i64) -> EvalResult<i64> {
    let start = if start < 0 { list.len() as i64 + start } else { start };
    for (index, entry) in (0..).zip(list) {
        if index >= start && context.call_native_fn("==", (entry.clone(), text.clone())).unwrap_or(false) {
            return Ok(index);
        }
    }
    Ok(-1)
}

/// Rhai's own can panic on a decimal that is not a number.
fn sorted_plainly(list: &Array, descends: bool) -> EvalResult<Array> {
    add_work((list.len() * WORK_TO_SORT) as u64);
    let mut sorted = list.clone();
    if list.iter().all(|value| as_decimal(value).is_some()) {
        sorted.sort_by(|one, other| as_decimal(one).unwrap_or(0.0).total_cmp(&as_decimal(other).unwrap_or(0.0)));
    } else if list.iter().all(|value| value.is_string() || value.is_char() || value.is_bool()) {
        // A text is shared and not copied, since a list can hold a long one many times over.
        sorted
            .sort_by_cached_key(|value| copy_of::<ImmutableString>(value).unwrap_or_else(|| value.to_string().into()));
    } else {
        return Err("only a list of numbers or of text sorts by itself; give `sort` a function".into());
    }
    if descends {
        sorted.reverse();
    }
    Ok(sorted)
}

/// The standard sort panics on a comparer that contradicts itself, and drops the comparer's errors.
fn sorted(context: &NativeCallContext, list: &Array, order: &FnPtr) -> EvalResult<Array> {
    let mut sorted = Array::new();
    for value in list {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = (low + high) / 2;
            let verdict: Dynamic = order.call_within_context(context, (sorted[middle].clone(), value.clone()))?;
            let goes_after = match as_decimal(&verdict) {
                Some(difference) => difference <= 0.0,
                None => verdict.as_bool().map_err(|_| "the function given to `sort` must give a number")?,
            };
            if goes_after {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        sorted.insert(low, value.clone());
    }
    Ok(sorted)
}

/// Each system has its own versions of these, which differ in the last digit.
fn for_decimals(library: &mut Module) {
    type Function = fn(f64) -> f64;
    let functions: [(_, Function); 15] = [
        ("exp", libm::exp),
        ("ln", libm::log),
        ("log", libm::log10),
        ("sin", libm::sin),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("atan", libm::atan),
        ("sinh", libm::sinh),
        ("cosh", libm::cosh),
        ("tanh", libm::tanh),
        ("asinh", libm::asinh),
        ("acosh", libm::acosh),
        ("atanh", libm::atanh),
    ];
    for (name, function) in functions {
        library.set_native_fn(name, move |number: f64| Ok(function(number)));
    }
    library.set_native_fn("log", |number: f64, base: f64| Ok(libm::log(number) / libm::log(base)));
    library.set_native_fn("atan", |y: f64, x: f64| Ok(libm::atan2(y, x)));
    library.set_native_fn("hypot", |x: f64, y: f64| Ok(libm::hypot(x, y)));
}
