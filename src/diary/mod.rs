//! A journey's diary: what it says, its one HTML file, and the record in that file from which it can be replayed.

mod compose;
mod document;
mod html;
pub mod reading;
pub mod record;
pub mod replay;
#[cfg(test)]
mod tests;
mod text;

pub use document::{Diary, FORMAT};
pub use html::text_direction;
pub use reading::DiaryFile;
