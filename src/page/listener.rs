//! Collects what follows a line, in the form that the page draws.

use serde_json::{Value as Json, json};

use super::glance::Glance;
use super::question::PageQuestion;
use super::terms::terms_in;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Listener, Message, View};
use crate::protocol;

#[derive(Default)]
pub struct PageListener {
    /// The question that the line answers.
    pub asked: Option<PageQuestion>,
    pub messages: Vec<Json>,
    pub question: Option<PageQuestion>,
    pub glance: Option<Glance>,
}

pub fn answered(text: &str) -> Json {
    json!({ "type": "answered", "text": text })
}

/// Adds the parts of a message that the page draws in place of its text, or over it.
fn add_what_is_drawn(object: &mut Json, message: Message, view: View) {
    if let Message::Say(text) | Message::Warning(text) = message {
        object["terms"] = json!(terms_in(text, view.content()));
    }
    object["drawn"] = match message {
        Message::Warning(text) => json!(text),
        Message::Status => json!(view.status()),
        Message::Map => json!(view.map()),
        Message::Journal => json!(view.journal()),
        Message::End(finish) => json!(finish.results),
        Message::Picture { id, .. } => {
            let mut portraits = view.content().spec.party.people.values().filter_map(|person| person.art.as_ref());
            json!({ "isPortrait": portraits.any(|art| art.as_str() == id) })
        }
        _ => return,
    };
}

impl Listener for PageListener {
    fn hear(&mut self, message: Message, view: View) {
        match message {
            Message::Art(picture) => self.messages.push(json!({ "type": "art", "text": picture })),
            // Only the page knows whether the browser has stored it.
            Message::Save => self.messages.push(json!({ "type": "saved" })),
            Message::WentBack(_) => self.messages.push(answered("←")),
            Message::Answered { answer, .. } => {
                let label = self.asked.as_ref().and_then(|question| question.label_of(answer));
                self.messages.push(answered(label.unwrap_or(answer)));
            }
            _ => {
                let mut objects = protocol::told(message, view);
                if let Some(first) = objects.first_mut() {
                    add_what_is_drawn(first, message, view);
                }
                self.messages.extend(objects);
            }
        }
        if let Message::End(_) = message {
            self.glance = Some(Glance::new(view));
        }
    }

    fn hear_question(&mut self, prompt: &Prompt, view: View) {
        self.messages.push(protocol::asked(prompt, Some(view)));
        self.question = Some(PageQuestion::in_game(prompt, view));
        self.glance = Some(Glance::new(view));
    }
}
