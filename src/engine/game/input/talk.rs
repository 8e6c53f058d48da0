//! Telling and asking: every word to a player and every answer passes through here.

use super::commands::{BACK, command_in, command_words, note_in, stands_for};
use crate::engine::base::prompt::{Answer, Prompt, PromptKind};
use crate::engine::base::text::{clean, excerpt, one_line};
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::game::snapshot::Reply;
use crate::engine::game::state::TURN_PROMPT;
use crate::engine::game::view::View;
use crate::engine::language::tr;
use crate::engine::scenario::code::Text;
use crate::engine::script::{GameResult, Halt, Tone};
use crate::engine::world::diary::Decision;

const RECAP_LINES: usize = 10;

/// Gives the reason for refusing an answer that the prompt itself would take, if there is one.
pub type Veto<'a> = &'a dyn Fn(&Answer) -> GameResult<Option<String>>;

impl Game {
    pub fn tell(&self, message: Message) -> GameResult {
        let mut state = self.state.run_state();
        if state.trial.is_some() {
            return Ok(());
        }
        let is_replaying = !state.replay.is_empty();
        match (&mut state.recap, message) {
            (Some(recap), Message::Say(text) | Message::Warning(text) | Message::Heading(text)) if is_replaying => {
                recap.push(text.to_owned());
                return Ok(());
            }
            _ if is_replaying => return Ok(()),
            // The player was told of it before the journey was saved.
            (Some(_), Message::Event(_) | Message::Branch(_)) => return Ok(()),
            _ => drop(state),
        }
        if let Some(player) = self.player.borrow_mut().as_mut() {
            self.state.runner.host.guard.paused(|| player.tell(message, View(&self.state)));
        }
        self.state.run_state().view_fault.take().map_or(Ok(()), Err)
    }

    pub fn speak(&self, tone: Tone, text: &str) -> GameResult {
        self.state.runner.host.guard.spend_text(text)?;
        let text = clean(text);
        if let Some(story) = &mut self.state.run_state().story {
            story.push(text.to_string());
        }
        self.tell(match tone {
            Tone::Plain => Message::Say(&text),
            Tone::Warning => Message::Warning(&text),
            Tone::Heading => Message::Heading(&text),
        })
    }

    /// Says a text of the scenario, if it has one and it comes to anything.
    pub fn speak_text(&self, text: Option<&Text>) -> GameResult {
        match text.map(|text| self.state.runner.text(text)).transpose()? {
            Some(words) if !words.trim().is_empty() => self.speak(Tone::Plain, words.trim_end()),
            _ => Ok(()),
        }
    }

    /// The words for one of the game's own questions, unless the scenario has its own.
    pub fn question(&self, id: &str, default: String) -> GameResult<String> {
        self.state.spec().prompts.get(id).map_or(Ok(default), |text| self.state.runner.text(text))
    }

    pub fn ask_until_answered(&self, mut prompt: Prompt, veto: Veto) -> GameResult<Answer> {
        if self.state.run_state().trial.is_some() {
            return Err(Halt::Stopped);
        }
        self.tell_meter_changes()?;
        self.make_safe(&mut prompt)?;
        let saved = self.state.run_state().replay.pop_front();
        prompt.language = Some(self.state.content().language().clone());
        prompt.is_for_a_person = saved.is_none() && self.state.run_state().is_for_a_person;
        let answer = match saved {
            Some(reply) => self.replayed(&prompt, &reply, veto)?,
            None => {
                if self.player.borrow().as_ref().is_some_and(|player| player.reads_costs()) {
                    self.add_forecasts(&mut prompt);
                }
                self.live(&prompt, veto)?
            }
        };
        // A solution is written as a program would answer.
        prompt.is_for_a_person = false;
        if let Some(solution) = self.state.step_state().puzzle.as_mut().and_then(|puzzle| puzzle.solution.as_mut()) {
            solution.pop_front_if(|right| prompt.read(right).as_ref() == Ok(&answer));
        }
        self.keep_answer(prompt, &answer);
        self.state.runner.host.guard.refill();
        Ok(answer)
    }

    fn keep_answer(&self, prompt: Prompt, answer: &Answer) {
        let mut state = self.state.run_state();
        let is_in_a_store = state.bill.is_some();
        let Some(snapshot) = &mut state.snapshot else { return };
        let answer = answer.to_string();
        let is_routine = prompt.id == TURN_PROMPT || is_in_a_store || self.state.step_state().puzzle.is_some();
        let chosen = prompt.options().iter().find(|option| option.id == answer && !is_routine);
        if let Some(label) = if prompt.is_paragraph { Some(&answer) } else { chosen.map(|option| &option.label) } {
            let moment = snapshot.moment(&self.state.world());
            let decision = Decision { moment, question: one_line(&prompt.text), label: one_line(label) };
            snapshot.decisions.push_back_mut(decision);
        }
        snapshot.replies.push_back_mut(Reply { prompt: prompt.id, answer });
    }

    fn make_safe(&self, prompt: &mut Prompt) -> GameResult {
        let options = if let PromptKind::Choice(options) = &mut prompt.kind { options.as_mut_slice() } else { &mut [] };
        let of_locked = prompt.locked.iter_mut().flat_map(|locked| [&mut locked.choice.label, &mut locked.why]);
        for text in options.iter_mut().map(|option| &mut option.label).chain(of_locked).chain([&mut prompt.text]) {
            self.state.runner.host.guard.spend_text(text)?;
            if let std::borrow::Cow::Owned(cleaned) = clean(text) {
                *text = cleaned;
            }
        }
        if self.state.step_state().puzzle.as_ref().is_some_and(|puzzle| puzzle.solution.is_none()) {
            return Err("a puzzle calls `puzzle::solution([...])` before it asks anything".into());
        }
        Ok(())
    }

    fn judge(&self, prompt: &Prompt, line: &str, veto: Veto) -> GameResult<Result<Answer, String>> {
        Ok(match prompt.read(line) {
            Ok(answer) => veto(&answer)?.map_or_else(|| prompt.check_range(&answer), Err).map(|()| answer),
            refused => refused,
        })
    }

    fn replayed(&self, prompt: &Prompt, reply: &Reply, veto: Veto) -> GameResult<Answer> {
        let answer = self.judge(prompt, &reply.answer, veto)?.map_err(|_| Halt::Diverged)?;
        // Only the very same id will do: a start of a label could now mean another option.
        if reply.prompt != prompt.id || answer.to_string() != reply.answer {
            return Err(Halt::Diverged);
        }
        let mut state = self.state.run_state();
        let is_last = state.replay.is_empty();
        let Some(recap) = &mut state.recap else { return Ok(answer) };
        let shown = prompt.option_name(&reply.answer).unwrap_or_else(|| reply.answer.clone());
        recap.push(format!("{} {shown}", prompt.text));
        if is_last {
            let text = recap[recap.len().saturating_sub(RECAP_LINES)..].join("\n");
            drop(state);
            self.tell(Message::Recap(&text))?;
        }
        Ok(answer)
    }

    fn live(&self, prompt: &Prompt, veto: Veto) -> GameResult<Answer> {
        self.state.run_state().recap = None;
        loop {
            let line = self.next_line(prompt)?;
            if let Some(words) = note_in(&line, self.state.language()) {
                self.take_note(&line, words)?;
            } else if let Some(reply) = self.state.glossary_reply(&line, prompt)
                && !self.solves_the_puzzle(&line)
            {
                self.tell(reply.as_deref().map_or_else(|why| Message::Rejected(why), Message::Help))?;
            } else if let Some(command) = command_in(&line, prompt)
                && !self.solves_the_puzzle(&line)
            {
                self.run_command(&command, prompt)?;
            } else if let Some(answer) = self.accept(&line, prompt, veto)? {
                self.tell(Message::Answered { prompt: &prompt.id, answer: &answer.as_line() })?;
                return Ok(answer);
            }
        }
    }

    fn next_line(&self, prompt: &Prompt) -> GameResult<String> {
        self.state.runner.host.guard.refill();
        if let Some(line) = self.state.run_state().typed_ahead.take() {
            return Ok(line);
        }
        let line =
            self.state.runner.host.guard.paused(|| self.player.borrow_mut().as_mut()?.ask(prompt, View(&self.state)));
        self.state.run_state().view_fault.take().map_or(Ok(()), Err)?;
        line.ok_or(Halt::Stopped)
    }

    /// None for a line that is no answer, once the player has been told why.
    fn accept(&self, line: &str, prompt: &Prompt, veto: Veto) -> GameResult<Option<Answer>> {
        let why = match self.judge(prompt, line, veto)? {
            Ok(answer) => return Ok(Some(answer)),
            Err(why) => why,
        };
        // Where `back` is an answer, as a name could be, only `/back` is the command.
        if stands_for(line.trim(), BACK, self.state.language()) && self.state.run_state().snapshot.is_some() {
            return self.run_command(BACK, prompt).map(|()| None);
        }
        if let Some(order) = self.state.order_in(line, prompt) {
            self.state.run_state().typed_ahead = order.quantity;
            return Ok(Some(order.item));
        }
        let why = self.state.explanation(line, prompt)?.unwrap_or(why);
        self.tell(Message::Rejected(&one_line(&why))).map(|()| None)
    }

    fn run_command(&self, command: &str, prompt: &Prompt) -> GameResult {
        let language = self.state.language();
        match command {
            "help" | "?" => self.tell(Message::Help(&self.state.help(prompt)?)),
            BACK if self.state.can_go_back() => Err(Halt::Back),
            BACK => self.tell(Message::Rejected(&tr!(language, "refused-back", wanted = prompt.wanted()))),
            "status" => self.tell(Message::Status),
            "map" => self.tell(Message::Map),
            "journal" => self.tell(Message::Journal),
            "save" => self.tell(Message::Save),
            other => {
                let known = language.and(&command_words(language).map(|command| format!("/{command}")));
                self.tell(Message::Rejected(&tr!(
                    language,
                    "refused-command",
                    command = excerpt(other),
                    commands = known
                )))
            }
        }
    }
}
