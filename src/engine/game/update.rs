//! What one line of play comes to, as values that outlive the game.

use serde::Serialize;

use super::finish::Finish;
use super::message::Message;
use super::snapshot::Snapshot;
use super::view::View;
use crate::engine::base::prompt::Prompt;

/// All that happened between two questions.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Update {
    /// What the game said, in order.
    pub messages: Vec<OwnedMessage>,
    /// What it came to.
    pub next: Next,
    /// The point reached.
    pub snapshot: Snapshot,
    /// What a player can know at that point, as the JSON `state` of `trail play --json`.
    pub state_json: String,
}

/// Where play has stopped.
#[derive(Debug, Clone, PartialEq)]
pub enum Next {
    /// The game waits for an answer. After a line that was refused, or that only asked for help, it is the same one.
    Question(Prompt),
    /// The journey is over.
    Ending(Finish),
}

/// A [`Message`] in plain words.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnedMessage {
    /// What kind of message it is.
    pub topic: Topic,
    /// One line or several, with no control character but line breaks.
    pub text: String,
}

/// The kinds of [`OwnedMessage`]. Each serialises as the `topic` of `trail play --json`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Topic {
    /// A paragraph of the story.
    Story,
    /// Something that must not be missed.
    Warning,
    /// The title of what follows.
    Heading,
    /// A picture in text.
    Art,
    /// What an image shows.
    Picture,
    /// Further reading.
    Link,
    /// Words that are no part of this game's story.
    Aside,
    /// The last lines before the point at which a journey is resumed.
    Recap,
    /// The help that was asked for.
    Help,
    /// The status.
    Status,
    /// A store's goods.
    Goods,
    /// The map.
    Map,
    /// The journal.
    Journal,
    /// The id of an event that has come up.
    Event,
    /// Why the line was refused.
    Rejected,
    /// The results of the journey.
    Results,
}

impl Topic {
    pub(crate) fn of(message: Message) -> Self {
        match message {
            Message::Art(_) => Self::Art,
            Message::Event(_) => Self::Event,
            Message::Picture { .. } => Self::Picture,
            Message::Link { .. } => Self::Link,
            Message::Warning(_) => Self::Warning,
            Message::Heading(_) => Self::Heading,
            Message::Aside(_) | Message::Save => Self::Aside,
            Message::Recap(_) => Self::Recap,
            Message::Help(_) => Self::Help,
            Message::Status => Self::Status,
            Message::Goods => Self::Goods,
            Message::Map => Self::Map,
            Message::Journal => Self::Journal,
            Message::Rejected(_) => Self::Rejected,
            Message::End(_) => Self::Results,
            _ => Self::Story,
        }
    }
}

impl OwnedMessage {
    /// None for a message that has no words.
    pub(crate) fn new(message: Message, view: View) -> Option<Self> {
        let text = match message {
            Message::Art(text) | Message::Event(text) => text.to_owned(),
            _ => view.plain(message)?,
        };
        Some(Self { topic: Topic::of(message), text })
    }
}
