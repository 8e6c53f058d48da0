//! What follows from a change to a meter: the news of it, and the event at its bound.

use indexmap::IndexMap;

use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::scenario::format::MEMBER;
use crate::engine::script::{GameResult, Tone};
use crate::engine::world::story::Cast;

impl Game {
    /// Tells how each meter has changed since it was last told of. Members who fared alike share a sentence.
    pub fn tell_meter_changes(&self) -> GameResult {
        let untold = std::mem::take(&mut self.state.step_state().untold);
        // What the start script sets is the first value that the player knows.
        if untold.is_empty() || self.state.step_state().setting_out {
            return Ok(());
        }
        let (content, language, world) = (self.state.content(), self.state.language(), self.state.world());
        let mut changes: IndexMap<_, Vec<&str>> = IndexMap::new();
        for (slot, before) in untold {
            let (Some(meter), Some(now)) = (&content.var_at(slot).name, world.var(slot).as_number()) else { continue };
            let member = slot.member.map(|member| &world.party.0[member]);
            let value = content.meter_text(&world, slot, now);
            if value != content.meter_text(&world, slot, before) && member.is_none_or(|member| member.is_present()) {
                let amount = content.meter_number((now - before).abs());
                let change = match now > before {
                    true => tr!(language, "meter-up", amount = amount),
                    false => tr!(language, "meter-down", amount = amount),
                };
                let is_a_word = content.level_word(&world, slot, now) == Some(&value);
                let names = changes.entry((meter.as_str(), change, value, is_a_word, member.is_some())).or_default();
                names.extend(member.map(|member| member.name.as_str()));
            }
        }
        let sentences = changes.into_iter().map(|((meter, change, value, is_a_word, _), names)| {
            let (count, names) = (names.len() as i64, language.and(&names));
            match count {
                0 => tr!(language, "meter-changed", meter = meter, change = change, value = value),
                _ if is_a_word => {
                    tr!(
                        language,
                        "meter-now",
                        meter = meter,
                        change = change,
                        value = value,
                        names = names,
                        count = count
                    )
                }
                _ => tr!(language, "meter-changed-for", meter = meter, change = change, value = value, names = names),
            }
        });
        let news = sentences.collect::<Vec<_>>().join(" ");
        drop(world);
        if news.is_empty() { Ok(()) } else { self.speak(Tone::Plain, &news) }
    }

    /// Brings the event of each variable that has reached a bound and is still there, but for the first `skipped`.
    pub fn bring_bound_events(&self, skipped: usize) -> GameResult {
        self.tell_meter_changes()?;
        while self.state.step_state().at_bounds.len() > skipped {
            let slot = self.state.step_state().at_bounds.remove(skipped);
            let event = self.state.content().var_at(slot).event_at(self.state.world().var(slot));
            if let Some(event) = event.filter(|_| self.state.is_anyone_left()) {
                let cast: Cast = slot.member.map(|member| (MEMBER.to_owned(), member)).into_iter().collect();
                self.bring_event(event, cast)?;
            }
        }
        Ok(())
    }
}
