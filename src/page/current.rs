//! The journey that the page is playing, at its latest question.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::glance::Glance;
use super::listener::{PageListener, answered};
use super::question::PageQuestion;
use super::records;
use super::update::{PageUpdate, Preview, Saved};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{Listener, Message, Next, RunOptions, RunTarget, command_in};
use crate::engine::save::SaveFile;
use crate::playthrough::Playthrough;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Help,
    Map,
    Journal,
}

#[derive(Clone)]
pub struct Current {
    pub playthrough: Playthrough,
    /// What an author is trying out, in place of the journey.
    target: Option<RunTarget>,
    /// None once the journey, or the target, is over.
    prompt: Option<Prompt>,
    update: PageUpdate,
    /// A line that waits on whether the player is sure, and the question that asks so.
    unconfirmed: Option<(String, Prompt)>,
}

impl Current {
    pub fn begin(playthrough: Playthrough, target: Option<RunTarget>) -> Result<Self, String> {
        let (notices, is_revised) = (playthrough.notices.clone(), playthrough.is_revised);
        let begun = Self::play(playthrough, target, None, PageListener::default())?;
        Ok(Self { update: PageUpdate { notices, is_revised, ..begun.update }, ..begun })
    }

    pub fn update(&self) -> PageUpdate {
        let confirmation = self.unconfirmed.as_ref().map(|(_, prompt)| PageQuestion::new(prompt));
        PageUpdate { question: confirmation.or_else(|| self.update.question.clone()), ..self.update.clone() }
    }

    pub fn answer(&self, line: &str) -> Result<Self, String> {
        let prompt = self.prompt()?;
        if command_in(line, prompt).is_some() {
            let after = self.give(line)?;
            let has_moved = after.update.message("type", "answered").is_some();
            return Ok(Self { unconfirmed: self.unconfirmed.clone().filter(|_| !has_moved), ..after });
        }
        if let Some((waiting, question)) = &self.unconfirmed {
            return self.confirm(waiting, question, line);
        }
        let option = prompt.option_meant_by(line);
        let Some((label, question)) = option.and_then(|option| Some((&option.label, option.confirm.as_ref()?))) else {
            return self.give(line);
        };
        let question = Prompt { id: "confirm".into(), ..prompt.confirmation(&clean(question)) };
        Ok(self.saying(answered(label), Some((line.to_owned(), question))))
    }

    /// Leaves the journey and its question as they are.
    pub fn look(&self, topic: Topic) -> Result<Vec<Json>, String> {
        let (line, message) = match topic {
            Topic::Help => ("/help", None),
            Topic::Map => ("/map", Some(Message::Map)),
            Topic::Journal => ("/journal", Some(Message::Journal)),
        };
        let (None, Some(message)) = (&self.prompt, message) else { return Ok(self.give(line)?.update.messages) };
        // Nothing is asked any more, so the last step is played again for the view that it leaves.
        let mut listener = PageListener::default();
        let again = Self::play(self.playthrough.clone(), self.target.clone(), None, PageListener::default())?;
        listener.hear(message, again.playthrough.scenario().view());
        Ok(listener.messages)
    }

    /// How a line would be read as an amount. Only a trade is tried out, since it rolls no dice and tells no secret.
    pub fn preview(&self, line: &str) -> Result<Preview, String> {
        let prompt = self.prompt()?;
        let answer = prompt.read(line);
        let number = answer.as_ref().ok().map(|answer| answer.number());
        if number.is_none() || !self.update.question.as_ref().is_some_and(PageQuestion::is_trade) {
            let refusal = answer.and_then(|answer| prompt.check_range(&answer)).err();
            let is_refused = refusal.is_some();
            return Ok(Preview { number, is_refused, text: refusal.unwrap_or_default(), panel: None });
        }
        let update = self.give(line)?.update;
        let refusal = update.message("type", "rejected");
        let said = refusal.or(update.message("topic", "story"));
        Ok(Preview {
            number,
            text: said.and_then(|message| message["text"].as_str()).unwrap_or_default().to_owned(),
            is_refused: refusal.is_some(),
            panel: update.question.and_then(|question| question.shop).map(|shop| shop.panel),
        })
    }

    pub fn saved(&self) -> Saved {
        let Playthrough { journey, snapshot, .. } = &self.playthrough;
        let (save, rules) = self.playthrough.save_without_rules();
        let is_leader_named = !self.playthrough.scenario().content().spec.party.fixed;
        let leader = self.update.glance.leader().filter(|_| is_leader_named);
        Saved {
            journey: journey.id.clone(),
            summary: SaveFile::parse(&save).map(|save| save.summary).unwrap_or_default(),
            save,
            versions: rules.into_keys().collect(),
            name: journey.player.as_deref().or(leader).map(String::from),
            attempt: journey.attempt,
            is_empty: journey.player.is_none() && snapshot.replies.is_empty() && snapshot.notes.is_empty(),
        }
    }

    fn prompt(&self) -> Result<&Prompt, String> {
        Ok(self.prompt.as_ref().ok_or("the journey is over")?)
    }

    fn confirm(&self, waiting: &str, question: &Prompt, line: &str) -> Result<Self, String> {
        let reply = match question.read(line) {
            Ok(reply) => reply.into_text(),
            Err(why) => return Ok(self.saying(json!({ "type": "rejected", "text": why }), self.unconfirmed.clone())),
        };
        let echo = answered(PageQuestion::new(question).label_of(&reply).unwrap_or(&reply));
        if reply != "yes" {
            return Ok(self.saying(echo, None));
        }
        let mut confirmed = self.give(waiting)?;
        if let Some(own_echo) = confirmed.update.messages.iter_mut().find(|message| message["type"] == "answered") {
            *own_echo = echo;
        }
        Ok(confirmed)
    }

    /// The same point in the journey, with one thing said.
    fn saying(&self, message: Json, unconfirmed: Option<(String, Prompt)>) -> Self {
        Self { update: PageUpdate { messages: vec![message], ..self.update.clone() }, unconfirmed, ..self.clone() }
    }

    fn give(&self, line: &str) -> Result<Self, String> {
        let listener = PageListener { asked: self.update.question.clone(), ..PageListener::default() };
        Self::play(self.playthrough.clone(), self.target.clone(), Some(line), listener)
    }

    fn play(
        mut playthrough: Playthrough,
        target: Option<RunTarget>,
        line: Option<&str>,
        listener: PageListener,
    ) -> Result<Self, String> {
        let (next, heard) = if target.is_some() {
            let options = RunOptions { target: target.clone(), is_resumed: false, ..playthrough.options() };
            let (reached, heard) = playthrough.scenario().step_or_finish_target(options, line, listener);
            let next;
            (next, playthrough.snapshot) = reached.map_err(|error| error.to_string())?;
            (next, heard)
        } else {
            let (next, heard) = playthrough.step(line, listener);
            (Some(next.map_err(|error| error.to_string())?), heard)
        };
        let (prompt, ending) = match next {
            Some(Next::Question(prompt)) => (Some(prompt), None),
            Some(Next::Ending(finish)) => (None, Some(records::ending(&playthrough, &finish))),
            None => (None, None),
        };
        let update = PageUpdate {
            messages: heard.messages,
            question: heard.question,
            ending,
            glance: heard.glance.unwrap_or_else(|| Glance::new(playthrough.scenario().view())),
            notices: Vec::new(),
            is_revised: false,
        };
        Ok(Self { playthrough, target, prompt, update, unconfirmed: None })
    }
}
