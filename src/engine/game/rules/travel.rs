//! Moving along the route: forks, arrivals, and the graves of earlier journeys.

use crate::engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
use crate::engine::base::text::clean;
use crate::engine::game::finish::Grave;
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::scenario::yaml::Id;
use crate::engine::script::{GameHooks, GameResult, Local, Tone};
use crate::engine::world::route::Place;
use crate::engine::world::story::Cast;

impl Game {
    pub fn advance(&self, distance: i64) -> GameResult<i64> {
        if distance == 0 {
            return self.finish_arriving().map(|()| 0);
        }
        if !self.choose_way_if_at_fork()? {
            return Ok(0);
        }
        let mut gone = 0;
        loop {
            let before = self.state.world().place.clone();
            let halts: Vec<(i64, &Id)> = self.state.content().halts_ahead(&before).collect();
            let stretch = halts.first().map_or(distance - gone, |(to_halt, _)| (distance - gone).min(*to_halt));
            let moved = self.state.world_mut().place.advance(&self.state.content().true_route, stretch);
            gone += moved;
            if !before.homeward && !self.state.run_state().graves.is_empty() {
                self.pass_graves(&before, moved)?;
            }
            self.announce_true_distance(&before)?;
            let arrival = self.state.world().place.at().filter(|_| moved > 0);
            for (_, id) in halts.iter().filter(|(to_halt, _)| *to_halt <= moved) {
                self.bring_along(id)?;
                if arrival.is_none() {
                    self.resolve_turn()?;
                }
            }
            if arrival.is_some() {
                self.state.run_state().arrival = arrival;
            }
            // What happened on the way may itself have brought the party to a stop.
            if moved == 0 || gone == distance || self.state.world().place.at().is_some() {
                return Ok(gone);
            }
        }
    }

    fn announce_true_distance(&self, before: &Place) -> GameResult {
        let content = self.state.content();
        let is_news =
            self.state.world().place.is_past_told_end(&content.route) && !before.is_past_told_end(&content.route);
        if !is_news {
            return Ok(());
        }
        let Some(way) = self.state.world().place.next(&content.route) else { return Ok(()) };
        let (distance, stop) = (content.distance_text(way.distance), content.stop_full_name(way.to));
        self.speak(Tone::Warning, &tr!(self.state.language(), "way-is-longer", distance = distance, stop = stop))
    }

    fn bring_along(&self, id: &str) -> GameResult {
        self.bring_bound_events(0)?;
        if !self.state.is_anyone_left() {
            return Ok(());
        }
        match self.state.spec().events.get(id) {
            Some(table) => self.roll(id, table, &|| Ok(())).map(drop),
            None => self.bring_event(id, Cast::new()).map(drop),
        }
    }

    /// A script may go on from a stop before it has ended.
    fn finish_arriving(&self) -> GameResult {
        if self.state.run_state().arrival.is_some() { self.process_arrivals() } else { Ok(()) }
    }

    /// Asks the way at an open fork. Returns false, having said why, if no way is open.
    pub fn choose_way_if_at_fork(&self) -> GameResult<bool> {
        self.finish_arriving()?;
        let content = self.state.content();
        let here = self.state.world().place.base();
        let ways = &content.route.0[here].ways;
        if self.state.world().place.homeward
            || self.state.world().place.heading.is_some()
            || self.state.spec().route[here].next.is_none()
        {
            return Ok(true);
        }
        let mut shown = Vec::new();
        for way in ways {
            if let Some(written) = self.state.spec().way(here, way.to)
                && self.state.runner.holds(&written.when)?
            {
                shown.push((way, written));
            }
        }
        let junction = match shown.len() {
            0 | 1 => None,
            _ => content.route.junction(&Vec::from_iter(shown.iter().map(|(way, _)| *way))),
        };
        let mut options = Vec::new();
        let mut locked = Vec::new();
        for (index, (way, written)) in shown.into_iter().enumerate() {
            let name =
                written.label.as_ref().map_or(Ok(content.stop_name(way.to)), |label| self.state.runner.text(label))?;
            let mut length = content.distance_text(way.distance);
            // A short first leg may begin the longer way.
            if let Some((stop, totals)) = junction.as_ref().filter(|(stop, _)| *stop != way.to) {
                let (total, stop) = (content.distance_text(totals[index]), content.stop_full_name(*stop));
                length = tr!(self.state.language(), "fork-total", distance = length, total = total, stop = stop);
            }
            let choice = Choice::new(index + 1, content.stop_id(way.to), Some(&format!("{name} ({length})")));
            match self.state.why_locked(written.needs.as_ref())? {
                Some(why) => locked.push(LockedChoice { choice, why }),
                None => options.push(choice),
            }
        }
        let chosen = match &options[..] {
            _ if ways.is_empty() => return Ok(true),
            [] => return self.say_no_way_is_open(&locked).map(|()| false),
            [only] if locked.is_empty() => only.id.clone(),
            _ => {
                let text = self.question("fork", tr!(self.state.language(), "ask-fork"))?;
                let id = format!("fork.{}", content.stop_id(here));
                self.ask(Prompt { locked, ..Prompt::new(&id, text, PromptKind::Choice(options)) })?.into_text()
            }
        };
        self.state.world_mut().place.heading = content.spec.route.get_index_of(chosen.as_str());
        Ok(true)
    }

    fn say_no_way_is_open(&self, locked: &[LockedChoice]) -> GameResult {
        self.state.step_state().again = false;
        self.speak(Tone::Warning, &tr!(self.state.language(), "no-way-open"))?;
        locked.iter().try_for_each(|way| self.speak(Tone::Plain, &format!("{}: {}", way.choice.label, way.why)))
    }

    fn pass_graves(&self, before: &Place, gone: i64) -> GameResult {
        let content = self.state.content();
        let to = before.next(&content.route).map(|way| content.stop_id(way.to));
        let graves = self.state.run_state().graves.clone();
        let is_passed = |grave: &&Grave| {
            let is_on_this_way =
                grave.from == content.stop_id(before.base()) && (grave.to.is_none() || grave.to.as_deref() == to);
            is_on_this_way && (before.along..before.along + gone).contains(&grave.along)
        };
        let Some(says) = &content.spec.graves.says else { return Ok(()) };
        for Grave { name, epitaph, date, .. } in graves.iter().filter(is_passed) {
            let local = Local::Grave { name, epitaph, date: *date };
            if let Some(picture) = &content.spec.graves.picture {
                self.tell(Message::Art(&clean(&self.state.runner.text_with(picture, local)?)))?;
            }
            self.tell(Message::Aside(&clean(&self.state.runner.text_with(says, local)?)))?;
        }
        Ok(())
    }

    /// Announces a stop that has been reached, and brings the events that are due. Either may lead to more.
    pub fn process_arrivals(&self) -> GameResult {
        loop {
            self.bring_bound_events(0)?;
            let arrival = self.state.run_state().arrival.take();
            if let Some(stop) = arrival {
                self.announce_arrival(stop)?;
                continue;
            }
            let today = self.state.world().date;
            let Some(due) = self.state.world_mut().story.take_due(today) else { return Ok(()) };
            // With nobody left, only the ending remains to be told.
            if self.state.is_anyone_left() {
                self.bring_event(&due.event, due.cast)?;
            }
        }
    }

    fn announce_arrival(&self, stop: usize) -> GameResult {
        let content = self.state.content();
        let spec = self.state.spec();
        self.state.step_state().again = false;
        self.state.world_mut().write_journal(tr!(
            self.state.language(),
            "journal-reached",
            stop = content.stop_full_name(stop)
        ));
        self.state.world_mut().story.reach(content.stop_id(stop));
        let is_first_visit = !self.state.world().place.homeward || spec.route[stop].turn_back;
        if is_first_visit && let Some(art) = spec.stop_setting(stop, |own| own.art.as_ref(), |kind| kind.art.as_ref()) {
            self.show_picture(art)?;
        }
        self.speak(Tone::Heading, &content.stop_name(stop))?;
        if is_first_visit {
            self.speak_text(spec.route[stop].about.as_ref())?;
            self.show_links(&spec.route[stop].link)?;
            self.bring_events_of(stop);
        }
        match spec.stop_setting(stop, |own| own.arrive.as_ref(), |kind| kind.arrive.as_ref()) {
            Some(script) => {
                self.state.runner.host.with_stream("stop", content.stop_id(stop), || self.state.runner.run(*script))
            }
            None => Ok(()),
        }
    }

    pub fn bring_events_of(&self, stop: usize) {
        for event in self.state.spec().route[stop].event.iter().rev() {
            self.state.world_mut().story.bring_next(event, Cast::new());
        }
    }
}
