//! The format of a save, and the way between it and a running game. It names everything by id.

mod file;
mod journey;
mod losses;
mod point;
mod restore;
mod story;
mod vars;
mod world;

pub use file::{SaveFile, SavePoint, Unreadable};
pub use journey::{EarlierRules, FileHashes, Journey, SavedPath};
pub use losses::{Loss, Losses};
pub use point::{Extent, SavedNote, SavedPoint};
