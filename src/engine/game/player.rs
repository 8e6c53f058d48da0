//! The one door between the game and whoever plays it.

use super::message::Message;
use super::view::View;
use crate::engine::base::prompt::Prompt;

/// Whoever plays: a person at a terminal, a program, a test or a bot.
pub trait Player: std::any::Any {
    /// Hears something. [`View::plain`] puts any message into words.
    fn tell(&mut self, message: Message, view: View);

    /// Answers with a line as a person would type it, or stops the game with None. After a line that is
    /// refused, or one that only asks for help or the like, the same prompt comes again.
    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String>;

    /// Whether each option is to come with its costs and risk, which take time to work out.
    fn reads_costs(&self) -> bool {
        true
    }
}
