//! People who join the party, and what they say.

use super::dilemma::Branch;
use crate::engine::base::prompt::{Choice, Prompt, PromptKind};
use crate::engine::game::play::Game;
use crate::engine::game::state::{GameState, look_up};
use crate::engine::language::tr;
use crate::engine::script::{GameHooks, GameResult, Tone};
use crate::engine::world::VarSlot;
use crate::engine::world::party::Member;
use crate::engine::world::story::Cast;

impl GameState {
    pub fn is_anyone_left(&self) -> bool {
        self.world().party.living().next().is_some()
    }

    /// Whoever in the party has this role, is this person, or else is a companion with this trait and no role.
    fn adviser(&self, id: &str, cast: &Cast, is_free: impl Fn(usize) -> bool) -> Option<usize> {
        let party = &self.world().party;
        let can_speak = |member: &usize| party.0[*member].is_present() && is_free(*member);
        match cast.get(id).copied().or_else(|| party.place_of(id)) {
            Some(member) => Some(member).filter(can_speak),
            None => {
                let mut onlookers = (1..party.0.len()).filter(|member| !cast.values().any(|taken| taken == member));
                onlookers.find(|member| can_speak(member) && party.0[*member].has_trait(id))
            }
        }
    }
}

impl Game {
    pub fn introduce(&self, member: &Member) -> GameResult {
        let Some(person) = self.state.content().person_of(member) else { return Ok(()) };
        if let Some(art) = &person.art {
            self.show_picture(art)?;
        }
        let Some(about) = &person.about else { return Ok(()) };
        self.speak(Tone::Plain, &format!("{}: {}", member.name, self.state.runner.text(about)?))
    }

    /// Returns the person's place in the party. One who is dead, or in it already, stays so.
    pub fn add_person(&self, id: &str) -> GameResult<usize> {
        let (content, people) = (self.state.content(), &self.state.spec().party.people);
        let (id, person) = people.get_index(look_up(people, "person", id)?.0).ok_or("there is no such person")?;
        let mut world = self.state.world_mut();
        let known = world.party.place_of(id);
        match known {
            Some(place) if world.party.0[place].left.take().is_none() => return Ok(place),
            Some(_) => {}
            None => {
                let member = content.next_member(&world, &[content.member_for(id, person)]);
                world.party.0.push(member);
            }
        }
        let place = known.unwrap_or(world.party.0.len() - 1);
        let member = world.party.0[place].clone();
        let news = tr!(self.state.language(), "joined", name = member.name);
        world.write_journal(news.clone());
        drop(world);
        self.speak(Tone::Plain, &news)?;
        if known.is_none() {
            self.introduce(&member)?;
        } else {
            self.recall_bounds(place);
        }
        Ok(place)
    }

    /// The event at a bound cannot come to someone who is away, so it is due when they come back.
    fn recall_bounds(&self, member: usize) {
        for (index, var) in self.state.spec().party.vars.values().enumerate() {
            let slot = VarSlot { index, member: Some(member) };
            let value = self.state.world().var(slot).clone();
            // To start at a bound is not to reach it.
            let is_at_a_bound = var.event_at(&value).is_some() && value.as_number() != var.start.as_number();
            if is_at_a_bound && !self.state.step_state().at_bounds.contains(&slot) {
                self.state.step_state().at_bounds.push(slot);
            }
        }
    }

    /// Has the player pick one of these, and returns the index. With only one there is no question.
    pub fn pick_member(&self, prompt_id: &str, question: String, members: &[Member]) -> GameResult<usize> {
        if members.len() == 1 {
            return Ok(0);
        }
        if let Some(planned) = self.state.in_trial(|trial| trial.pick_member(members.len())) {
            return Ok(planned);
        }
        let option = |(index, member): (usize, &Member)| {
            let traits = member.traits.iter().filter_map(|id| self.state.spec().party.traits.get(id.as_str()));
            let meters =
                self.state.meters_of(member).into_iter().map(|meter| match meter.text.contains(char::is_numeric) {
                    true => format!("{} {}", meter.label, meter.text),
                    false => meter.text,
                });
            let label: Vec<String> = [&member.name].into_iter().chain(traits).cloned().chain(meters).collect();
            Choice::new(index + 1, member.id(), Some(&label.join(", ")))
        };
        let options = members.iter().enumerate().map(option).collect();
        let picked = self.ask(Prompt::new(prompt_id, question, PromptKind::Choice(options)))?.into_text();
        Ok(members.iter().position(|member| member.id() == picked).ok_or("nobody was picked")?)
    }

    /// Says the advice on each open choice. Nobody speaks twice at one question.
    pub fn give_advice(&self, choices: &[Branch]) -> GameResult {
        let mut speakers = Vec::new();
        for Branch { scene, cast, .. } in choices {
            for (id, advice) in &scene.advice {
                let Some(member) = self.state.adviser(id, cast, |member| !speakers.contains(&member)) else { continue };
                if !self.state.with_cast(cast, || self.state.runner.holds(&advice.0.when))? {
                    continue;
                }
                speakers.push(member);
                let words = self.state.with_cast(cast, || self.state.runner.text(&advice.0.says))?;
                let name = self.state.world().party.0[member].name.clone();
                self.speak(Tone::Plain, &tr!(self.state.language(), "advice", name = name, words = words))?;
            }
        }
        Ok(())
    }
}
