//! Asking a player, and making sense of what is typed.

pub mod commands;
mod fallback_answers;
pub mod notes;
pub mod talk;
