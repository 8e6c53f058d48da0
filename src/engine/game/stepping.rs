//! Playing without blocking. Each call replays the step under way, gives it one more line, and stops at the next
//! question.

use super::message::Message;
use super::options::{Conclusion, RunOptions};
use super::player::Player;
use super::scenario::Scenario;
use super::snapshot::Snapshot;
use super::update::{Next, OwnedMessage, Update};
use super::view::View;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::prompt::Prompt;

/// Hears what follows a line, while the game can still be looked at.
pub trait Listener: 'static {
    fn hear(&mut self, message: Message, view: View);

    /// The question at which play stops.
    fn hear_question(&mut self, _: &Prompt, _: View) {}
}

impl Listener for Vec<OwnedMessage> {
    fn hear(&mut self, message: Message, view: View) {
        self.extend(OwnedMessage::new(message, view));
    }
}

pub struct OneLinePlayer<L> {
    /// Until it is given, all that the game says has been heard before.
    line: Option<String>,
    listener: L,
    question: Option<Prompt>,
}

impl<L> OneLinePlayer<L> {
    pub fn new(line: Option<&str>, listener: L) -> Self {
        Self { line: line.map(String::from), listener, question: None }
    }

    /// Where a run with this player has stopped.
    pub fn into_next(self, conclusion: Result<Conclusion, Diagnostic>) -> (Result<Next, Error>, L) {
        let next = conclusion.map_err(Error::from).and_then(|conclusion| {
            let next = conclusion.into_finish().map(Next::Ending).or(self.question.map(Next::Question));
            next.ok_or_else(damaged)
        });
        (next, self.listener)
    }
}

impl<L: Listener> Player for OneLinePlayer<L> {
    fn tell(&mut self, message: Message, view: View) {
        if self.line.is_none() {
            self.listener.hear(message, view);
        }
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        if self.line.is_none() {
            self.listener.hear_question(prompt, view);
            self.question = Some(prompt.clone());
        }
        self.line.take()
    }
}

impl Scenario {
    /// Starts a journey, and plays up to its first question. The same seed and answers give the same game as
    /// [`Self::play`] does.
    pub fn start(&self, seed: u64) -> Result<Update, Error> {
        self.update(RunOptions::new(self.content(), seed), None)
    }

    /// Gives one line, as a person would type it, to the question at `snapshot`. It is an error if a script fails, or
    /// if the snapshot is of another scenario.
    pub fn answer(&self, snapshot: &Snapshot, line: &str) -> Result<Update, Error> {
        self.update(self.options_at(snapshot)?, Some(line))
    }

    /// Asks the question at `snapshot` again, after a recap of what led to it.
    pub fn resume(&self, snapshot: &Snapshot) -> Result<Update, Error> {
        self.update(RunOptions { is_resumed: true, ..self.options_at(snapshot)? }, None)
    }

    fn options_at(&self, snapshot: &Snapshot) -> Result<RunOptions, Error> {
        if snapshot.scenario != Some(self.fingerprint()) {
            return Err(Error::Usage("this snapshot is of another scenario, or of another version of this one".into()));
        }
        Ok(RunOptions::at(snapshot.clone()))
    }

    fn update(&self, options: RunOptions, line: Option<&str>) -> Result<Update, Error> {
        let (reached, messages) = self.step(options, line, Vec::new());
        let (next, snapshot) = reached?;
        Ok(Update { messages, next, snapshot, state_json: self.view().state_json() })
    }

    /// With no line, the listener hears all that leads to the question. With one, it hears only what follows it.
    pub(crate) fn step<L: Listener>(
        &self,
        options: RunOptions,
        line: Option<&str>,
        listener: L,
    ) -> (Result<(Next, Snapshot), Error>, L) {
        let (reached, listener) = self.step_or_finish_target(options, line, listener);
        (reached.and_then(|(next, snapshot)| Ok((next.ok_or_else(damaged)?, snapshot))), listener)
    }

    /// As [`Self::step`], but nothing comes next once the options' target has run.
    pub(crate) fn step_or_finish_target<L: Listener>(
        &self,
        options: RunOptions,
        line: Option<&str>,
        listener: L,
    ) -> (Result<(Option<Next>, Snapshot), Error>, L) {
        let player = OneLinePlayer::new(line, listener);
        let (conclusion, player) = self.run(RunOptions { keeps_snapshot: true, ..options }, player);
        let is_done = matches!(conclusion, Ok(Conclusion::Done(_)));
        let (next, listener) = player.into_next(conclusion);
        let next = if is_done { Ok(None) } else { next.map(Some) };
        let snapshot = self.view().with_snapshot(Snapshot::clone).expect("this run keeps its snapshot");
        (next.map(|next| (next, Snapshot { scenario: Some(self.fingerprint()), ..snapshot })), listener)
    }
}

fn damaged() -> Error {
    Error::faulty("the snapshot is damaged: its answers do not fit the game's questions")
}
