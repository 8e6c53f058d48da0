//! A bot whose game is observed.

use super::Bot;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Conclusion, Message, Player, RunOptions, Scenario, View};

/// Follows a bot's game, and may advise the bot.
pub trait Observer: 'static {
    fn on_message(&mut self, message: Message, view: View);

    /// Hears each question with the bot's line, which is None if the bot has given up.
    fn on_prompt(&mut self, _prompt: &Prompt, _line: Option<&str>, _view: View) {}

    /// An answer for the bot to give, as its script might.
    fn advise(&mut self, _prompt: &Prompt, _view: View) -> Option<String> {
        None
    }

    /// Whether the game should stop before the next question.
    fn should_stop(&self) -> bool {
        false
    }
}

/// Both observe, and the first advises.
impl<A: Observer, B: Observer> Observer for (A, B) {
    fn on_message(&mut self, message: Message, view: View) {
        self.0.on_message(message, view);
        self.1.on_message(message, view);
    }

    fn on_prompt(&mut self, prompt: &Prompt, line: Option<&str>, view: View) {
        self.0.on_prompt(prompt, line, view);
        self.1.on_prompt(prompt, line, view);
    }

    fn advise(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.0.advise(prompt, view)
    }

    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}

/// Watching is slow, so of many like games only some are watched: the first ten, and then one in twenty.
pub fn is_watched(game: u64) -> bool {
    game <= 10 || game.is_multiple_of(20)
}

pub struct ObservedBot<O> {
    pub bot: Bot,
    pub observer: O,
}

impl<O: Observer> ObservedBot<O> {
    /// Plays a whole journey, with a bot that is ready for this seed.
    pub fn play(self, scenario: &Scenario, seed: u64) -> (Result<Conclusion, Diagnostic>, Self) {
        scenario.run(RunOptions::new(scenario.content(), seed), self)
    }

    /// Whether the game just played was stopped by a limit. Such a game is slow.
    pub fn hit_a_limit(&self, scenario: &Scenario) -> bool {
        self.bot.is_stuck() || scenario.view().runner().host.guard.tripped.get()
    }
}

impl<O: Observer> Player for ObservedBot<O> {
    fn tell(&mut self, message: Message, view: View) {
        self.bot.tell(message, view);
        self.observer.on_message(message, view);
    }

    fn reads_costs(&self) -> bool {
        false
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        if self.observer.should_stop() {
            return None;
        }
        let line = self.bot.answer(prompt, view, || self.observer.advise(prompt, view));
        self.observer.on_prompt(prompt, line.as_deref(), view);
        line
    }
}
