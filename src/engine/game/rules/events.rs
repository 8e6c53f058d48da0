//! Event tables.

use crate::engine::game::play::Game;
use crate::engine::scenario::format::{EventTable, Scene};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::GameResult;
use crate::engine::world::dice::Stream;
use crate::engine::world::story::Cast;
use crate::engine::world::value::parse_flag;

impl Game {
    pub fn chance_of(&self, table: &EventTable) -> GameResult<f64> {
        if self.state.runner.holds(&table.when)? { self.state.runner.chance(table.chance.as_ref()) } else { Ok(0.0) }
    }

    /// Gives the events that happened. `after_each` runs after each of them.
    pub fn roll<'a>(
        &'a self,
        id: &str,
        table: &'a EventTable,
        after_each: &dyn Fn() -> GameResult,
    ) -> GameResult<Vec<&'a str>> {
        let host = &self.state.runner.host;
        host.guard.spend_run()?;
        let mut dice = host.next_stream("table", id);
        let forced = self.state.step_state().forced.take_named(id);
        let strikes = self.strikes(&mut dice, self.chance_of(table)?);
        let named = forced.as_deref().and_then(|forced| table.entries().find(|(id, _)| id.as_str() == forced));
        let strikes = match &forced {
            Some(forced) if named.is_none() => forced_flag(id, forced, "yes, no or one of its events")?,
            Some(_) => true,
            None => strikes,
        };
        let mut happened = Vec::new();
        let mut happen = |(id, event): (&'a Id, &Scene)| {
            happened.push(id.as_str());
            self.force_event(id, event).and_then(|()| after_each()).map_err(|halt| halt.placed(&id.span))
        };
        if let Some(named) = named {
            happen(named)?;
        } else if strikes {
            self.pick(table, &mut dice)?.map(&mut happen).transpose()?;
            let seed = dice.between(i64::MIN, i64::MAX) as u64;
            for entry @ (id, event) in &table.each {
                // Each has dice of its own, so that adding one leaves the others' luck alone.
                if self.comes_up(id, event, &mut Stream::new(seed, id, 0))? {
                    happen(entry)?;
                }
            }
        }
        Ok(happened)
    }

    fn pick<'a>(&self, table: &'a EventTable, dice: &mut Stream) -> GameResult<Option<(&'a Id, &'a Scene)>> {
        let weight =
            |(id, event): (&Id, &Scene)| match (self.state.possible_event(id, event, &Cast::new())?, &event.weight) {
                (None, _) => Ok(0.0),
                (Some(cast), Some(weight)) => self.state.with_cast(&cast, || self.state.runner.weight(weight)),
                (Some(_), None) => Ok(1.0),
            };
        let weights = table.pick.iter().map(weight).collect::<GameResult<Vec<f64>>>()?;
        let Some(thrown) = dice.weighted(&weights) else { return Ok(None) };
        Ok(table
            .pick
            .get_index(self.state.step_state().forced.steer_pick(thrown, &weights, &|index| index.to_string())))
    }

    fn strikes(&self, dice: &mut Stream, chance: f64) -> bool {
        self.state.step_state().forced.steer_chance(dice.chance(chance), chance)
    }

    fn comes_up(&self, id: &str, event: &Scene, dice: &mut Stream) -> GameResult<bool> {
        self.state.runner.host.guard.spend_run()?;
        let Some(cast) = self.state.possible_event(id, event, &Cast::new())? else { return Ok(false) };
        let forced = self.state.step_state().forced.take_named(id);
        match forced {
            Some(forced) if event.outcomes.contains_key(forced.as_str()) => Ok(true),
            Some(forced) => forced_flag(id, &forced, "yes or no"),
            None => {
                Ok(self
                    .strikes(dice, self.state.with_cast(&cast, || self.state.runner.chance(event.chance.as_deref()))?))
            }
        }
    }
}

fn forced_flag(id: &str, forced: &str, possible: &str) -> GameResult<bool> {
    Ok(parse_flag(forced).ok_or_else(|| format!("the test forces `{id}` to `{forced}`, but it takes {possible}"))?)
}
