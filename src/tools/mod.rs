//! An author's tools: new, show, test, simulate, and the generated reference.

mod bot;
pub mod checksum;
pub mod class;
mod coverage;
pub mod export;
pub mod new;
mod observer;
pub mod reference;
pub mod show;
pub mod simulate;
pub mod solve;
pub mod table;
pub mod test;
mod threads;

pub use bot::Bot;
