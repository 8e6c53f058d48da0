//! Finding that a journey is over, and telling how it went.

use crate::engine::game::finish::{Finish, Grave};
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::scenario::format::Ending;
use crate::engine::script::{GameResult, Halt};
use crate::engine::world::story::Cast;

impl Game {
    pub fn check_endings(&self) -> GameResult {
        for (index, ending) in self.state.spec().endings.values().enumerate() {
            if ending.when.is_some() && self.state.runner.holds(&ending.when)? {
                return Err(Halt::Ending(index));
            }
        }
        Ok(())
    }

    pub fn finish(&self, index: usize) -> GameResult<Finish> {
        let (id, ending) = self.state.spec().endings.get_index(index).ok_or("there is no such ending")?;
        self.tell_meter_changes()?;
        self.state.run_state().story = Some(Vec::new());
        self.state.step_state().ending = Some(index);
        if let Some(art) = &ending.art {
            self.show_picture(art)?;
        }
        self.speak_text(ending.says.as_ref())?;
        self.tell_epilogue()?;
        self.show_links(&ending.link)?;
        if let Some(script) = ending.script {
            match self.state.runner.host.with_stream("ending", id, || self.state.runner.run(script)) {
                // A journey has one ending, and it is the first.
                Ok(()) | Err(Halt::Ending(_)) => {}
                Err(halt) => return Err(halt),
            }
        }
        if !self.state.run_state().replay.is_empty() {
            return Err(Halt::Diverged);
        }
        let score = ending.score.as_ref().map(|score| self.state.runner.count(score)).transpose()?;
        let results = self.results(ending, score)?;
        let grave = self.grave();
        let story = self.state.run_state().story.take().unwrap_or_default();
        let finish = Finish { ending: id.value.clone(), outcome: *ending.outcome, score, story, results, grave };
        self.tell(Message::End(&finish))?;
        Ok(finish)
    }

    fn tell_epilogue(&self) -> GameResult {
        for (id, paragraph) in &self.state.spec().epilogue {
            if self.state.meets(paragraph.needs.as_ref())
                && let Some(cast) = self.state.cast(id, &paragraph.cast, Cast::new())
                && self.state.with_cast(&cast, || self.state.runner.holds(&paragraph.when))?
            {
                self.tell(Message::Break)?;
                self.state.with_cast(&cast, || self.speak_text(Some(&paragraph.says)))?;
            }
        }
        Ok(())
    }

    fn results(&self, ending: &Ending, score: Option<i64>) -> GameResult<Vec<(String, String)>> {
        let own_lines = self.state.lines(&self.state.spec().results)?;
        let content = self.state.content();
        let language = self.state.language();
        let world = self.state.world();
        let mut results = Vec::new();
        if let Some(leader) = world.party.0.first() {
            results.push((tr!(language, "label-leader"), leader.name.clone()));
        }
        results.push((tr!(language, "label-travelled"), content.distance_text(world.place.travelled)));
        results.extend(own_lines.into_iter().map(|own| (own.label, own.text)));
        results.push((tr!(language, "label-date"), content.date_text(world.date)));
        let living: Vec<&str> = world.party.living().map(|member| member.name.as_str()).collect();
        let survivors = if living.is_empty() { tr!(language, "no-survivors") } else { language.and(&living) };
        let label = ending.party_label.clone().filter(|_| !living.is_empty());
        results.push((label.unwrap_or_else(|| tr!(language, "label-survivors")), survivors));
        if let Some(score) = score {
            results.push((tr!(language, "label-score"), language.number(score)));
        }
        results.push((tr!(language, "label-seed"), self.state.step_state().seed.to_string()));
        Ok(results)
    }

    fn grave(&self) -> Option<Grave> {
        let (name, epitaph) = self.state.step_state().grave.take()?;
        let world = self.state.world();
        let id = |stop| self.state.content().stop_id(stop).to_owned();
        let place = &world.place;
        let to = if place.along > 0 { place.heading.map(id) } else { None };
        Some(Grave { name, epitaph, date: world.date, from: id(place.base()), to, along: place.along })
    }
}
