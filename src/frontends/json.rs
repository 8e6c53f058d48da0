//! One JSON object a line, for playing by program.

use serde_json::{Value, json};

use super::lines::Lines;
use super::{FrontEnd, Output};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{Message, View};
use crate::protocol;

#[derive(Default)]
pub struct Json {
    lines: Lines,
    output: Output,
}

impl Json {
    fn send(&mut self, object: &Value) {
        self.output.write(&format!("{object}\n"));
    }
}

impl FrontEnd for Json {
    fn show(&mut self, message: Message, view: View) {
        for object in protocol::told(message, view) {
            self.send(&object);
        }
    }

    fn read(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String> {
        self.send(&protocol::asked(prompt, view));
        if self.output.is_closed { None } else { self.lines.next() }
    }

    fn note(&mut self, text: &str) {
        self.send(&protocol::aside(text));
    }

    /// The `end` line is the last.
    fn afterword(&mut self, _: &str) {}

    fn stopped(&mut self, text: &str, view: View) {
        self.send(&json!({ "type": "stopped", "text": clean(text), "state": view.state() }));
    }

    fn failed(&mut self, summary: &str) {
        self.send(&json!({ "type": "error", "text": clean(summary) }));
    }
}
