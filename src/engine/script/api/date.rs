//! `date::`, and what a date can do.

use super::registry::Api;
use crate::engine::script::convert::Str;
use crate::engine::script::host::{GameResult, ScriptHost};
use crate::engine::world::JournalEntry;
use crate::engine::world::date::Date;

pub fn register(api: &mut Api) {
    api.module = "date";
    functions! { api, host;
        /// Today's date.
        looks today() -> Date { host.world().date }
        /// The date of this year, month and day. The year -218 is 218 BC.
        looks of(year: i64, month: i64, day: i64) -> Date { of_this_trail(host, Date::new(year, month, day)?)? }
        /// On a trail that counts its days, the day of this number.
        looks of(day: i64) -> Date { of_this_trail(host, Date::counted(day)?)? }
        /// The scenario's `deadline`.
        looks deadline() -> Date { deadline(host)? }
        /// Days until the deadline: 0 on the day itself, and negative after it.
        looks days_left() -> i64 { deadline(host)?.days_since(host.world().date) }
        /// Days since the party set out.
        looks days_out() -> i64 { host.world().days_out() }
        /// A date in another pattern than the scenario's `units.date`, such as `"d Mon"`.
        looks text(date: Date, pattern: Str) -> String { date.format(&pattern, host.content.language()) }
        /// Lets days pass. The date moves, and `each_day` runs for each.
        acts advance(days: i64) { host.hooks()?.advance_date(super::registry::not_negative(days, "time cannot go backwards")?)? }
        /// Picks the day of leaving. Only the start script can.
        acts set_out_on(date: Date) {
            if !host.step_state.borrow().setting_out {
                return Err("the day of leaving is set by the start script; use `date::advance` on the way".into());
            }
            let mut world = host.world_mut();
            date.check_kind(world.date)?;
            (world.date, world.departed) = (date, date);
            let entries = world.journal.iter().cloned();
            world.journal = entries.map(|entry| JournalEntry { date: entry.date.min(date), ..entry }).collect();
        }
    }
    api.getter("year", |_, date: &Date| Ok(date.year()?.into()));
    api.getter("month", |_, date: &Date| Ok(date.month()?.into()));
    api.getter("day", |_, date: &Date| Ok(date.day().into()));
    api.getter("month_name", |host, date: &Date| {
        Ok(host.content.language().months()[date.month()? as usize - 1].as_str().into())
    });
    api.getter("days_in_month", |_, date: &Date| Ok(date.days_in_month()?.into()));
    api.readable::<Date>();
    let globals = api.globals();
    globals.set_native_fn("+", |date: Date, days: i64| Ok(date.plus_days(days)?));
    globals.set_native_fn("-", |date: Date, days: i64| Ok(date.plus_days(days.saturating_neg())?));
    globals.set_native_fn("-", |later: Date, earlier: Date| {
        earlier.check_kind(later)?;
        Ok(later.days_since(earlier))
    });
    let comparisons: [fn(&Date, &Date) -> bool; 6] = [Date::eq, Date::ne, Date::lt, Date::le, Date::gt, Date::ge];
    for (sign, holds) in ["==", "!=", "<", "<=", ">", ">="].into_iter().zip(comparisons) {
        globals.set_native_fn(sign, move |one: Date, other: Date| {
            other.check_kind(one)?;
            Ok(holds(&one, &other))
        });
    }
}

fn deadline(host: &ScriptHost) -> GameResult<Date> {
    Ok(host.content.spec.deadline.as_ref().ok_or("this trail has no `deadline`")?.value)
}

fn of_this_trail(host: &ScriptHost, date: Date) -> GameResult<Date> {
    date.check_kind(host.content.spec.start.date.value)?;
    Ok(date)
}
