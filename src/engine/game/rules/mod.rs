//! The rules of a journey: its start, its turns, travel, stores, event tables and endings.

mod endings;
mod events;
pub mod offers;
mod puzzles;
mod selling;
mod start;
mod store;
mod travel;
mod turn;
