//! Asking "Are you sure?" before an answer that cannot be undone is passed on to the game.

use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{BACK, View, command_in};
use crate::engine::language::tr;

/// A front end with a person at it.
pub trait Console {
    /// Shows a question and reads one line. None if the player stops the game.
    fn ask(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String>;

    fn refuse(&mut self, why: &str);

    /// The line that still waits for a yes or a no, while the game runs a command that was typed in between.
    fn unconfirmed(&mut self) -> &mut Option<String>;

    /// The next line for the game.
    fn ask_and_confirm(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String> {
        loop {
            let line = self.unconfirmed().take().or_else(|| self.ask(prompt, view))?;
            let option = prompt.option_meant_by(&line).filter(|_| command_in(&line, prompt).is_none());
            let Some(question) = option.and_then(|option| option.confirm.as_ref()) else { return Some(line) };
            let question = prompt.confirmation(&clean(question));
            loop {
                let reply = self.ask(&question, view)?;
                match (command_in(&reply, &question).as_deref(), question.read(&reply)) {
                    (Some(BACK), _) => break,
                    // The game's help would be for the menu, whose numbers mean something else here.
                    (Some("help" | "?"), _) => {
                        self.refuse(&[question.wanted(), tr!(question.language(), "how-to-stop")].join(" "));
                    }
                    (Some(_), _) => {
                        *self.unconfirmed() = Some(line);
                        return Some(reply);
                    }
                    (None, Ok(answer)) if answer.as_line() == "yes" => return Some(line),
                    (None, Ok(_)) => break,
                    (None, Err(wanted)) => self.refuse(&wanted),
                }
            }
        }
    }
}
