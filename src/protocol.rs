//! The objects of `trail play --json`. The exported page reads the same ones.

use serde_json::{Value, json};

use crate::engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
use crate::engine::base::text::clean;
use crate::engine::game::{Message, Topic, View};

/// No object for a message that has no words, and two for an ending.
pub fn told(message: Message, view: View) -> Vec<Value> {
    let topic = match message {
        Message::Event(id) => return vec![json!({ "type": "event", "id": id, "state": view.state() })],
        Message::Rejected(text) => return vec![json!({ "type": "rejected", "text": text })],
        Message::Recap(text) => return vec![json!({ "type": "recap", "text": text })],
        _ => Topic::of(message),
    };
    let mut objects = Vec::new();
    if let Some(text) = view.plain(message) {
        let mut said = json!({ "type": "say", "text": text, "topic": topic });
        match message {
            Message::Picture { id, alt, credit, .. } => {
                said["picture"] = json!({ "id": id, "alt": alt, "credit": credit })
            }
            Message::Link { title, url } => said["link"] = json!({ "title": title, "url": url }),
            _ => {}
        }
        objects.push(said);
    }
    if let Message::End(finish) = message {
        objects.push(json!({
            "type": "end",
            "outcome": finish.outcome,
            "ending": finish.ending,
            "score": finish.score,
            "state": view.state(),
        }));
    }
    objects
}

/// A word from a front end, which is no part of the story.
pub fn aside(text: &str) -> Value {
    json!({ "type": "say", "text": clean(text), "topic": "aside" })
}

pub fn asked(prompt: &Prompt, view: Option<View>) -> Value {
    let mut ask = json!({ "type": "ask", "id": prompt.id, "kind": "choice", "text": prompt.text });
    match &prompt.kind {
        PromptKind::Choice(options) => {
            ask["options"] = options.iter().map(option).collect();
            if !prompt.locked.is_empty() {
                ask["locked"] = prompt.locked.iter().map(locked_option).collect();
            }
            if let Some(default) = &prompt.default {
                ask["suggestion"] = json!(default);
            }
        }
        PromptKind::Number { min, max, suggestion, .. } => {
            ask["kind"] = json!("number");
            ask["min"] = json!(min);
            ask["max"] = json!(max);
            if let Some(number) = suggestion {
                ask["suggestion"] = json!(number);
            }
        }
        PromptKind::Text { suggestion } => {
            ask["kind"] = json!("text");
            ask["suggestion"] = json!(suggestion);
            if prompt.is_paragraph {
                ask["paragraph"] = json!(true);
                ask["max"] = json!(prompt.max_chars());
            }
        }
    }
    ask["state"] = view.map(|view| view.state()).into();
    ask
}

fn option(choice: &Choice) -> Value {
    let mut shown = json!({ "id": choice.id, "label": choice.label, "number": choice.number });
    if !choice.forecast.costs.is_empty() {
        shown["costs"] = json!(choice.forecast.costs);
    }
    if let Some(note) = choice.note() {
        shown["note"] = json!(note);
    }
    if let Some(risk) = &choice.forecast.risk {
        shown["risk"] = json!(risk);
    }
    shown
}

fn locked_option(locked: &LockedChoice) -> Value {
    let mut shown = option(&locked.choice);
    shown["why"] = json!(locked.why);
    shown
}
