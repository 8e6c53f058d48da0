//! A person's journey, which may outlast edits of its trail. It carries each version of the rules that it was played
//! by, so that it can always go on, and be replayed as it was seen. Like the engine, it does no I/O.

pub mod comments;
mod handover;
mod harms;
mod journey;
mod losses;
mod notes;
mod packing;
mod play;
pub mod released;
mod renames;
mod resume;
pub mod rules;

pub use handover::fit;
pub use notes::{MAX_NOTE_CHARS, note_text};
pub use packing::{MAX_UNPACKED_BYTES, pack, unpack};
pub use play::Playthrough;
pub use rules::Rules;
