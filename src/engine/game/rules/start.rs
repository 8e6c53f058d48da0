//! The opening of a journey: the introduction, the names and the start script.

use crate::engine::base::prompt::{Answer, Prompt, PromptKind};
use crate::engine::base::text::folded;
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::script::{GameResult, Tone};
use crate::engine::world::party::Member;

impl Game {
    pub fn play_setup(&self) -> GameResult {
        let spec = self.state.spec();
        let content = self.state.content();
        self.state.step_state().setting_out = true;
        let dealt = content.deal_people(Some(self.state.step_state().seed));
        if spec.party.fixed && spec.party.choose_from.is_none() {
            content.fill_party_from(&mut self.state.world_mut(), &dealt);
        }
        if spec.art.contains_key("title") {
            self.show_picture("title")?;
        }
        self.speak(Tone::Heading, &spec.title)?;
        self.speak_text(Some(&spec.intro))?;
        if let Some(art) = spec.route[0].art.as_ref() {
            self.show_picture(art)?;
        }
        self.speak_text(spec.route[0].about.as_ref())?;
        self.show_links(&spec.route[0].link)?;
        let fixed_members = self.state.world().party.0.clone();
        for member in &fixed_members {
            self.introduce(member)?;
        }
        self.gather_party(&dealt)?;
        if let Some(script) = spec.start.script {
            self.state.runner.host.with_stream("start", "", || self.state.runner.run(script))?;
        }
        self.state.step_state().untold.clear();
        self.state.step_state().setting_out = false;
        let names: Vec<String> = self.state.world().party.members().map(|member| member.name.clone()).collect();
        let language = self.state.language();
        let entry = match &names[..] {
            [name] => tr!(language, "journal-set-out-alone", name = name, stop = content.stop_full_name(0)),
            _ => tr!(language, "journal-set-out", names = language.and(&names), stop = content.stop_full_name(0)),
        };
        self.state.world_mut().write_journal(entry);
        self.bring_events_of(0);
        self.process_arrivals()
    }

    /// Fills the places that are left, by choice or as they were dealt, and asks for their names.
    fn gather_party(&self, dealt: &[Member]) -> GameResult {
        let (content, party) = (self.state.content(), &self.state.spec().party);
        let always = party.people.values().filter(|person| person.always).count();
        let offered = party.choose_from.as_ref().map_or(0, |count| count.0 as usize);
        let mut candidates: Vec<Member> = dealt.iter().skip(always).take(offered).cloned().collect();
        while self.state.world().party.0.len() < party.size() {
            let place = self.state.world().party.0.len();
            let mut member = content.next_member(&self.state.world(), dealt);
            let is_dealt = place < always || candidates.is_empty();
            if is_dealt {
                self.introduce(&member)?;
            } else {
                if place == always {
                    candidates.iter().try_for_each(|candidate| self.introduce(candidate))?;
                }
                let chosen = candidates.remove(self.choose_companion(place, &candidates)?);
                member = content.next_member(&self.state.world(), &[chosen]);
            }
            if !party.fixed {
                member.name = self.ask_name(&member.name, (!is_dealt).then_some(&candidates[..]))?;
            }
            self.state.world_mut().party.0.push(member);
        }
        Ok(())
    }

    fn choose_companion(&self, place: usize, candidates: &[Member]) -> GameResult<usize> {
        const ID: &str = "companion.choice";
        let (language, companions) = (self.state.language(), self.state.spec().party.size() - 1);
        let default = match place {
            0 => tr!(language, "ask-choose-leader"),
            _ => tr!(language, "ask-choose-companion", number = place, total = companions),
        };
        self.pick_member(ID, self.question(ID, default)?, candidates)
    }

    /// `passed_over` is for one who has just been chosen, and has the others who were on offer.
    fn ask_name(&self, suggestion: &str, passed_over: Option<&[Member]>) -> GameResult<String> {
        let language = self.state.language();
        let companions = self.state.spec().party.size() - 1;
        let (id, default) = match self.state.world().party.0.len() {
            0 => ("leader.name", tr!(language, "ask-leader")),
            named => ("companion.name", tr!(language, "ask-companion", number = named, total = companions)),
        };
        let default = passed_over.map_or(default, |_| tr!(language, "ask-chosen-name", name = suggestion));
        let kind = PromptKind::Text { suggestion: Some(suggestion.to_owned()) };
        let prompt = Prompt::new(id, self.question(id, default)?, kind);
        let veto = |name: &Answer| {
            let name = name.to_string();
            // A player who expects the next choice must not rename this one by it.
            let is_a_pick = |others: &[Member]| {
                language.parse_whole(&name).is_some() || others.iter().any(|other| folded(&other.name) == folded(&name))
            };
            if name != suggestion && passed_over.is_some_and(is_a_pick) {
                return Ok(Some(tr!(language, "refused-chosen-name", name = suggestion)));
            }
            Ok(self.state.world().party.check_name(&name).err().map(|fault| fault.text(language)))
        };
        Ok(self.ask_until_answered(prompt, &veto)?.into_text())
    }
}
