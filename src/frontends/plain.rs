//! Plain lines: for pipes, screen readers and dumb terminals. No art, bars, colour or escape codes.

use std::io::IsTerminal;

use super::confirm::Console;
use super::lines::Lines;
use super::{FrontEnd, Output, width, wrap};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{Message, View};

#[derive(Default)]
pub struct Plain {
    lines: Lines,
    output: Output,
    unconfirmed: Option<String>,
}

impl Plain {
    fn print(&mut self, text: &str) {
        self.output.write(&(width().map_or_else(|| text.to_owned(), |width| wrap(text, width)) + "\n"));
    }
}

impl Console for Plain {
    fn ask(&mut self, prompt: &Prompt, _: Option<View>) -> Option<String> {
        self.print(&prompt.to_string());
        self.output.write("> ");
        let line = if self.output.is_closed { None } else { self.lines.next() };
        // Only a terminal echoes the end of the line.
        if line.is_none() || !(std::io::stdin().is_terminal() && std::io::stdout().is_terminal()) {
            self.output.write("\n");
        }
        line
    }

    fn refuse(&mut self, why: &str) {
        self.print(why);
    }

    fn unconfirmed(&mut self) -> &mut Option<String> {
        &mut self.unconfirmed
    }
}

impl FrontEnd for Plain {
    fn show(&mut self, message: Message, view: View) {
        let Some(text) = view.plain(message) else { return };
        if let Message::Link { .. } = message {
            // An address that was wrapped could be neither clicked nor copied.
            return self.output.write(&(text + "\n"));
        }
        let stands_apart = matches!(message, Message::Status | Message::Goods | Message::Heading(_) | Message::End(_));
        self.print(&if stands_apart { format!("\n{text}") } else { text });
    }

    fn read(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String> {
        // Piped answers were written for the game's own questions.
        if std::io::stdin().is_terminal() { self.ask_and_confirm(prompt, view) } else { self.ask(prompt, view) }
    }

    fn is_for_a_person(&self) -> bool {
        true
    }

    fn note(&mut self, text: &str) {
        self.print(&clean(text));
    }
}
