//! What an event, a choice or an outcome does to the journey.

use indexmap::IndexMap;

use crate::engine::base::text::{commas, one_line};
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::scenario::format::{Amount, EVERYONE, Later, MemberChange, Scene, Table, Var};
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::Node;
use crate::engine::script::{GameResult, Tone};
use crate::engine::world::World;
use crate::engine::world::story::{Cast, Consequence, Due};
use crate::engine::world::value::Value;

const MAX_WAITING: usize = 1000;

impl Game {
    pub fn apply_effects(&self, scene: &Scene, cast: &Cast) -> GameResult {
        if let Some(art) = &scene.art {
            self.show_picture(art)?;
        }
        let said = scene.says.as_ref().map(|says| self.state.runner.text(says)).transpose()?;
        if let Some(words) = &said {
            self.speak(Tone::Plain, words)?;
        }
        let own_entry = scene.journal.as_ref().map(|entry| self.state.runner.text(entry)).transpose()?;
        if let Some(entry) = own_entry.or(said) {
            self.state.world_mut().write_journal(one_line(&entry));
        }
        self.change_stores(scene)?;
        self.change_vars(&self.state.spec().vars, &scene.set, &scene.add, |world| &mut world.vars)?;
        for (role, change) in &scene.members {
            let party_size = self.state.world().party.0.len();
            for member in 0..party_size {
                let is_everyone = role.as_str() == EVERYONE && self.state.world().party.0[member].is_alive();
                if is_everyone || cast.get(role.as_str()) == Some(&member) {
                    self.change_member(member, change)?;
                }
            }
        }
        for later in &scene.later {
            self.schedule(later, cast)?;
        }
        scene.script.map_or(Ok(()), |script| self.state.runner.run(script))
    }

    /// Makes a scene's changes and says what they came to, so that its own text need quote no number.
    fn change_stores(&self, scene: &Scene) -> GameResult {
        let content = self.state.content();
        let mut changes: Vec<(i64, String)> = Vec::new();
        for (id, change) in &scene.items {
            let change = self.state.runner.change(&change.0)?;
            let made = self.state.world_mut().inventory.get_mut(id)?.change(change);
            changes.push((made, content.goods_text(id, made.abs())));
        }
        if let Some(change) = &scene.cash {
            let change = self.state.runner.change(&change.0)?;
            let made = self.state.world_mut().change_cash(change)?;
            changes.push((made, content.money_text(made.abs())));
        }
        let mut days_lost = 0;
        if let Some(change) = &scene.days {
            let days = self.state.runner.change(&change.0)?;
            if days < 0 {
                return Err(change.span.error("time cannot go backwards").into());
            }
            days_lost = days;
            changes.push((-days, tr!(self.state.language(), "days", days = days)));
        }
        let things_with = |sign: i64| {
            let things: Vec<&String> =
                changes.iter().filter(|(made, _)| made.signum() == sign).map(|(_, thing)| thing).collect();
            if things.is_empty() { None } else { Some(self.state.language().and(&things)) }
        };
        if let Some(things) = things_with(1) {
            self.speak(Tone::Plain, &tr!(self.state.language(), "gained", things = things))?;
        }
        if let Some(things) = things_with(-1) {
            self.speak(Tone::Plain, &tr!(self.state.language(), "lost", things = things))?;
        }
        self.pass_days(days_lost)
    }

    pub fn pass_days(&self, days: i64) -> GameResult {
        let last = self.state.world().date.plus_days(days)?;
        let Some(script) = self.state.spec().each_day else {
            self.state.world_mut().date = last;
            return Ok(());
        };
        for _ in 0..days {
            let tomorrow = self.state.world().date.plus_days(1)?;
            self.state.world_mut().date = tomorrow;
            self.state.runner.host.with_stream("day", "", || self.state.runner.run(script))?;
        }
        Ok(())
    }

    fn change_vars(
        &self,
        declared: &Table<Var>,
        set: &Table<Node>,
        add: &Table<Amount>,
        vars_in: impl Fn(&mut World) -> &mut IndexMap<String, Value>,
    ) -> GameResult {
        for (id, node) in set {
            vars_in(&mut self.state.world_mut())[id.as_str()] = read_value(node, Some(&declared[id].start))?;
        }
        for (id, amount) in add {
            let amount = self.state.runner.amount(&amount.0)?;
            let mut world = self.state.world_mut();
            let value = &mut vars_in(&mut world)[id.as_str()];
            *value = value.plus(amount).ok_or_else(|| id.span.error("this sum is too large"))?;
        }
        Ok(())
    }

    fn change_member(&self, index: usize, change: &MemberChange) -> GameResult {
        self.change_vars(&self.state.spec().party.vars, &change.set, &change.add, |world| {
            &mut world.party.0[index].vars
        })?;
        let cause = change.dies.as_ref().map(|cause| self.state.runner.text(cause)).transpose()?;
        let mut world = self.state.world_mut();
        let member = &mut world.party.0[index];
        member.traits.retain(|own| !change.loses.iter().any(|lost| lost.value == *own));
        for gained in &change.gains {
            if !member.has_trait(gained) {
                member.traits.push(gained.value.clone());
            }
        }
        if let Some(cause) = cause
            && member.is_alive()
        {
            let news = self.state.content().kill(&mut world, index, &cause);
            drop(world);
            self.speak(Tone::Warning, &news)?;
        }
        Ok(())
    }

    fn schedule(&self, later: &Later, cast: &Cast) -> GameResult {
        let mut world = self.state.world_mut();
        if world.story.waiting.len() >= MAX_WAITING {
            return Err(later
                .event
                .span
                .error(format!("this is over the limit of {} events to come", commas(MAX_WAITING as i64)))
                .into());
        }
        let due = match (&later.at, &later.days) {
            (Some(stop), _) => Due::At(stop.value.clone()),
            (_, Some(days)) => Due::On(world.date.plus_days(days.0)?),
            _ => Due::Stops(later.stops.as_ref().map_or(0, |stops| stops.0)),
        };
        world.story.waiting.push_back(Consequence { event: later.event.value.clone(), due, cast: cast.clone() });
        Ok(())
    }
}
