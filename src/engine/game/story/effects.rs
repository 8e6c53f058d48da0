//! What an event, a choice or an outcome does to the journey.

use crate::engine::base::text::{commas, one_line};
use crate::engine::game::play::Game;
use crate::engine::game::state::look_up;
use crate::engine::language::tr;
use crate::engine::scenario::format::{Amount, EVERYONE, Later, MemberChange, Scene, Table};
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::Node;
use crate::engine::script::{GameResult, Tone};
use crate::engine::world::VarSlot;
use crate::engine::world::story::{Cast, Consequence, Due};

const MAX_WAITING: usize = 1000;

impl Game {
    /// `is_chosen` is for a choice or an action, whose costs are paid and not lost.
    pub fn apply_effects(&self, scene: &Scene, cast: &Cast, is_chosen: bool) -> GameResult {
        if let Some(art) = &scene.art {
            self.show_picture(art)?;
        }
        let said = scene.says.as_ref().map(|says| self.state.runner.text(says)).transpose()?;
        if let Some(words) = &said {
            self.speak(Tone::Plain, words)?;
        }
        self.show_links(&scene.link)?;
        let own_entry = scene.journal.as_ref().map(|entry| self.state.runner.text(entry)).transpose()?;
        if let Some(entry) = own_entry.or(said) {
            self.state.world_mut().write_journal(one_line(&entry));
        }
        self.change_stores(scene, is_chosen)?;
        self.change_vars(None, &scene.set, &scene.add)?;
        for person in &scene.joins {
            self.add_person(person)?;
        }
        for (role, change) in &scene.members {
            let party_size = self.state.world().party.0.len();
            for member in 0..party_size {
                let is_everyone = role.as_str() == EVERYONE && self.state.world().party.0[member].is_present();
                if is_everyone || cast.get(role.as_str()) == Some(&member) {
                    self.change_member(member, change)?;
                }
            }
        }
        for later in &scene.later {
            self.schedule(later, cast)?;
        }
        scene.script.map_or(Ok(()), |script| self.state.runner.run(script))?;
        self.tell_meter_changes()
    }

    /// Makes a scene's changes and says what they came to, so that its own text need quote no number.
    fn change_stores(&self, scene: &Scene, is_chosen: bool) -> GameResult {
        let (content, language) = (self.state.content(), self.state.language());
        let (mut paid, mut lost, mut gained) = (None, Vec::new(), Vec::new());
        for (id, change) in &scene.items {
            let change = self.state.noting_dice(id, || self.state.runner.change(&change.0))?;
            match self.state.world_mut().inventory.get_mut(id)?.change(change) {
                0 => {}
                made @ 1.. => gained.push(content.goods_text(id, made)),
                made => lost.push(content.goods_text(id, -made)),
            }
        }
        if let Some(change) = &scene.cash {
            let change = self.state.noting_dice("cash", || self.state.runner.change(&change.0))?;
            match self.state.world_mut().change_cash(change)? {
                0 => {}
                made @ 1.. => gained.push(content.money_text(made)),
                made if is_chosen => paid = Some(content.money_text(-made)),
                made => lost.push(content.money_text(-made)),
            }
        }
        let mut days = 0;
        if let Some(change) = &scene.days {
            days = self.state.noting_dice("days", || self.state.runner.change(&change.0))?;
            match days {
                0 => {}
                1.. => lost.push(tr!(language, "days", days = days)),
                _ => return Err(change.span.error("time cannot go backwards").into()),
            }
        }
        let news = [
            paid.map(|cash| tr!(language, "paid", cash = cash)),
            (is_chosen && !lost.is_empty()).then(|| tr!(language, "spent", things = language.and(&lost))),
            (!gained.is_empty()).then(|| tr!(language, "gained", things = language.and(&gained))),
            (!is_chosen && !lost.is_empty()).then(|| tr!(language, "lost", things = language.and(&lost))),
        ];
        news.iter().flatten().try_for_each(|sentence| self.speak(Tone::Plain, sentence))?;
        self.pass_days(days)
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
            let due_before = self.state.step_state().at_bounds.len();
            self.state
                .noting_daily_use(|| self.state.runner.host.with_stream("day", "", || self.state.runner.run(script)))?;
            // Whoever a day brings to a bound does not wait there for the days that remain.
            if self.state.step_state().at_bounds.len() > due_before {
                self.bring_bound_events(due_before)?;
                if !self.state.is_anyone_left() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Those of a member, or else of the journey.
    fn change_vars(&self, member: Option<usize>, set: &Table<Node>, add: &Table<Amount>) -> GameResult {
        let declared = if member.is_some() { &self.state.spec().party.vars } else { &self.state.spec().vars };
        for (id, node) in set {
            let (index, var) = look_up(declared, "variable", id)?;
            self.state.runner.host.set_var(VarSlot { index, member }, read_value(node, Some(&var.start))?);
        }
        for (id, amount) in add {
            let slot = VarSlot { index: look_up(declared, "variable", id)?.0, member };
            let amount = self.state.noting_dice(id, || self.state.runner.amount(&amount.0))?;
            let sum =
                self.state.world().var(slot).plus(amount).ok_or_else(|| id.span.error("this sum is too large"))?;
            self.state.runner.host.set_var(slot, sum);
        }
        Ok(())
    }

    fn change_member(&self, index: usize, change: &MemberChange) -> GameResult {
        self.change_vars(Some(index), &change.set, &change.add)?;
        let cause = change.dies.as_ref().map(|cause| self.state.runner.text(cause)).transpose()?;
        let parting = change.leaves.as_ref().map(|how| self.state.runner.text(how)).transpose()?;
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
        } else if let Some(how) = parting
            && member.is_present()
        {
            let news = self.state.content().leave(&mut world, index, &how);
            drop(world);
            self.speak(Tone::Plain, &news)?;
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
