//! The opening of a journey: the introduction, the names and the start script.

use crate::engine::base::prompt::{Answer, Prompt, PromptKind};
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::script::{GameResult, Tone};
use crate::engine::world::party::Member;

impl Game {
    pub fn set_out(&self) -> GameResult {
        let spec = self.state.spec();
        let content = self.state.content();
        self.state.step_state().setting_out = true;
        let dealt = content.deal_people(Some(self.state.step_state().seed));
        if spec.party.fixed {
            content.fill_party_from(&mut self.state.world_mut(), &dealt);
        }
        if spec.art.contains_key("title") {
            self.show_picture("title")?;
        }
        self.speak(Tone::Heading, &spec.title)?;
        self.speak_text(Some(&spec.intro))?;
        self.speak_text(spec.route[0].about.as_ref())?;
        let fixed_members = self.state.world().party.0.clone();
        for member in &fixed_members {
            self.introduce(member)?;
        }
        while self.state.world().party.0.len() < spec.party.size() {
            let mut member = content.next_member(&self.state.world(), &dealt);
            self.introduce(&member)?;
            member.name = self.ask_name(member.name)?;
            self.state.world_mut().party.0.push(member);
        }
        if let Some(script) = spec.start.script {
            self.state.runner.host.with_stream("start", "", || self.state.runner.run(script))?;
        }
        self.state.step_state().setting_out = false;
        let names: Vec<String> = self.state.world().party.0.iter().map(|member| member.name.clone()).collect();
        let language = self.state.language();
        let entry = match &names[..] {
            [name] => tr!(language, "journal-set-out-alone", name = name, stop = content.stop_full_name(0)),
            _ => tr!(language, "journal-set-out", names = language.and(&names), stop = content.stop_full_name(0)),
        };
        self.state.world_mut().write_journal(entry);
        self.bring_events_of(0);
        self.process_arrivals()
    }

    fn introduce(&self, member: &Member) -> GameResult {
        let person = member.person.as_deref().and_then(|id| self.state.spec().party.people.get(id));
        let Some(about) = person.and_then(|person| person.about.as_ref()) else { return Ok(()) };
        self.speak(Tone::Plain, &format!("{}: {}", member.name, self.state.runner.text(about)?))
    }

    fn ask_name(&self, suggestion: String) -> GameResult<String> {
        let language = self.state.language();
        let companions = self.state.spec().party.size() - 1;
        let (id, default) = match self.state.world().party.0.len() {
            0 => ("leader.name", tr!(language, "ask-leader")),
            named => ("companion.name", tr!(language, "ask-companion", number = named, total = companions)),
        };
        let prompt = Prompt::new(id, self.question(id, default)?, PromptKind::Text { suggestion: Some(suggestion) });
        let veto = |name: &Answer| {
            Ok(self.state.world().party.check_name(&name.to_string()).err().map(|fault| fault.text(language)))
        };
        Ok(self.ask_until_answered(prompt, &veto)?.into_text())
    }
}
