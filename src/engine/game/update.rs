//! What one line of play comes to, as values that outlive the game.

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

/// The kinds of [`OwnedMessage`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

impl OwnedMessage {
    /// None for a message that has no words.
    pub(crate) fn new(message: Message, view: View) -> Option<Self> {
        let topic = match message {
            Message::Art(text) => return Some(Self { topic: Topic::Art, text: text.to_owned() }),
            Message::Event(id) => return Some(Self { topic: Topic::Event, text: id.to_owned() }),
            Message::Picture { .. } => Topic::Picture,
            Message::Link { .. } => Topic::Link,
            Message::Warning(_) => Topic::Warning,
            Message::Heading(_) => Topic::Heading,
            Message::Aside(_) | Message::Save => Topic::Aside,
            Message::Recap(_) => Topic::Recap,
            Message::Help(_) => Topic::Help,
            Message::Status => Topic::Status,
            Message::Goods => Topic::Goods,
            Message::Map => Topic::Map,
            Message::Journal => Topic::Journal,
            Message::Rejected(_) => Topic::Rejected,
            Message::End(_) => Topic::Results,
            _ => Topic::Story,
        };
        Some(Self { topic, text: view.plain(message)? })
    }
}
