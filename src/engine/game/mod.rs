//! The game: the turn loop, stores, event tables and endings. It does no I/O; it talks to a [`Player`].

mod finish;
mod hooks;
mod input;
mod media;
mod message;
mod options;
mod play;
mod player;
mod rules;
mod run;
mod scenario;
pub mod screens;
mod snapshot;
mod state;
mod stepping;
mod story;
mod update;
mod view;

pub use finish::{Finish, Grave, PuzzleResult};
pub use input::commands::{BACK, command_in, command_words, note_in};
pub use media::WRITE;
pub use message::Message;
pub use options::{Conclusion, RunOptions, RunTarget};
pub use player::Player;
pub use scenario::Scenario;
pub use snapshot::{Reply, Snapshot, Step};
pub use state::{SELL_PROMPT, STORE_PROMPT, TURN_PROMPT};
pub use stepping::{Listener, OneLinePlayer};
pub use update::{Next, OwnedMessage, Topic, Update};
pub use view::View;
