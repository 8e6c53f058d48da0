//! `dice::`. A roll with a name can be forced by that name in a test.

use rhai::{Array, Dynamic};

use super::registry::Api;
use crate::engine::base::text::{parse_decimal, parse_whole};
use crate::engine::script::convert::{FromScript, Str, copy_of, describe, id_of};
use crate::engine::script::data::Data;
use crate::engine::script::host::{GameResult, ScriptHost};
use crate::engine::world::chance;
use crate::engine::world::dice::{Steering, Stream};
use crate::engine::world::value::parse_flag;

pub fn register(api: &mut Api) {
    api.module = "dice";
    functions! { api, host;
        /// A whole number from `low` to `high`, both included.
        acts between(low: i64, high: i64) -> i64 { between(host, low, high, None)? }
        /// The same, with a name by which a test can force the roll.
        acts between(low: i64, high: i64, name: Str) -> i64 { between(host, low, high, Some(&name))? }
        /// The highest of `count` such numbers. Each is one roll of this name.
        acts best_of(count: i64, low: i64, high: i64, name: Str) -> i64 {
            if !(1..=1000).contains(&count) {
                return Err(format!("the count of rolls is from 1 to 1000, not {count}").into());
            }
            (0..count).try_fold(low, |best, _| between(host, low, high, Some(&name)).map(|roll| roll.max(best)))?
        }
        /// True with this chance, a fraction from 0 to 1. A percentage under `rules` is such a fraction.
        acts chance(chance: f64) -> bool { by_chance(host, chance, None)? }
        /// The same, with a name.
        acts chance(chance: f64, name: Str) -> bool { by_chance(host, chance, Some(&name))? }
        /// A decimal from 0 up to, but never, 1.
        acts fraction() -> f64 { fraction(host, None)? }
        /// The same, with a name.
        acts fraction(name: Str) -> f64 { fraction(host, Some(&name))? }
        /// One entry of a list or table, all equally likely.
        acts pick(things: Array) -> Dynamic { pick(host, things, None, None)? }
        /// The same, with a name. A test forces it with the entry's id, name or text.
        acts pick(things: Array, name: Str) -> Dynamic { pick(host, things, None, Some(&name))? }
        /// One entry of a list, as likely as the weight in the same place of a second list.
        acts weighted(things: Array, weights: Array) -> Dynamic { pick(host, things, Some(weights), None)? }
        /// The same, with a name.
        acts weighted(things: Array, weights: Array, name: Str) -> Dynamic {
            pick(host, things, Some(weights), Some(&name))?
        }
        /// The entries of a table whose own `chance` comes up. Each is rolled by itself, and named by its id.
        acts each(entries: Array) -> Array {
            let mut come_up = Array::new();
            for entry in entries {
                let data = copy_of::<Data>(&entry).ok_or("each entry must be a table with a `chance`")?;
                let chance = f64::from_script(&data.get("chance")?, host).map_err(|why| format!("a chance {why}"))?;
                come_up.extend(by_chance(host, chance, Some(data.id()))?.then_some(entry));
            }
            come_up
        }
        /// A copy of the list in a random order.
        acts shuffled(things: Array) -> Array {
            let mut things = things;
            host.roll(|stream| stream.shuffle(&mut things))?;
            if is_steered(host) && !things.is_empty() {
                let first = steer(host, 0, things.len(), &|index| id_of(&things[index], host));
                things.rotate_left(first);
            }
            things
        }
    }
}

/// The dice roll even when the result is forced, so that later rolls stay as they were.
fn roll<T>(
    host: &ScriptHost,
    name: Option<&str>,
    throw: impl FnOnce(&mut Stream) -> T,
    read_forced: impl FnOnce(&str) -> Option<T>,
    possible: impl FnOnce() -> String,
) -> GameResult<T> {
    let thrown = host.roll(throw)?;
    let Some(forced) = host.step_state.borrow_mut().forced.take(name) else { return Ok(thrown) };
    read_forced(&forced)
        .ok_or_else(|| format!("the test forces this roll to `{forced}`, but it gives {}", possible()).into())
}

fn is_steered(host: &ScriptHost) -> bool {
    host.step_state.borrow().forced.steering.is_some()
}

fn steer(host: &ScriptHost, thrown: usize, count: usize, show: &dyn Fn(usize) -> String) -> usize {
    let steering = &mut host.step_state.borrow_mut().forced.steering;
    steering.as_mut().map_or(thrown, |steering| steering.steer(thrown, count, false, show))
}

fn between(host: &ScriptHost, low: i64, high: i64, name: Option<&str>) -> GameResult<i64> {
    if low > high {
        return Err(format!("no number is from {low} to {high}").into());
    }
    let in_range = |text: &str| parse_whole(text).filter(|number| (low..=high).contains(number));
    let possible = || format!("a number from {low} to {high}");
    let number = roll(host, name, |stream| stream.between(low, high), in_range, possible)?;
    if !is_steered(host) || high.abs_diff(low) >= Steering::MAX_RANGE {
        return Ok(host.step_state.borrow_mut().forced.steer_to_ends(number, low, high));
    }
    let show = |offset| (low + offset as i64).to_string();
    Ok(low + steer(host, (number - low) as usize, (high - low) as usize + 1, &show) as i64)
}

fn by_chance(host: &ScriptHost, chance: f64, name: Option<&str>) -> GameResult<bool> {
    let chance = chance::check(chance)?;
    let comes_up = roll(host, name, |stream| stream.chance(chance), parse_flag, || "yes or no".into())?;
    Ok(host.step_state.borrow_mut().forced.steer_chance(comes_up, chance))
}

fn fraction(host: &ScriptHost, name: Option<&str>) -> GameResult<f64> {
    let in_range = |text: &str| parse_decimal(text).filter(|number| (0.0..1.0).contains(number));
    let fraction = roll(host, name, Stream::fraction, in_range, || "a decimal from 0 up to 1".into())?;
    Ok(host.step_state.borrow_mut().forced.steer_to_ends(fraction, 0.0, 1.0_f64.next_down()))
}

pub fn pick(host: &ScriptHost, mut things: Array, weights: Option<Array>, name: Option<&str>) -> GameResult<Dynamic> {
    let weight = |value: &Dynamic| match f64::convert(value, host) {
        Some(weight) if weight >= 0.0 => Ok(weight),
        _ => Err(format!("a weight is a number, 0 or more, not {}", describe(value, host))),
    };
    let weights: Vec<f64> = match weights {
        Some(weights) => weights.iter().map(weight).collect::<Result<_, _>>()?,
        None => vec![1.0; things.len()],
    };
    if weights.len() != things.len() {
        return Err(format!("each entry needs one weight, but there are {} for {}", weights.len(), things.len()).into());
    }
    let names = || things.iter().map(|thing| id_of(thing, host));
    let by_name = |text: &str| names().position(|name| name == text).map(Some);
    let possible = || format!("one of {}", names().collect::<Vec<_>>().join(", "));
    let index = roll(host, name, |stream| stream.weighted(&weights), by_name, possible)?;
    let index = index.ok_or("there is nothing to pick from")?;
    let index = host.step_state.borrow_mut().forced.steer_pick(index, &weights, &|index| id_of(&things[index], host));
    Ok(things.swap_remove(index))
}
