//! Asking a player, and making sense of what is typed.

pub mod commands;
mod fallback_answers;
mod notes;
pub mod talk;
