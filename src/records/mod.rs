//! What outlives a journey: its score, its grave and its encounters. Whoever runs the engine stores them.

pub mod encounter;
pub mod grave;
pub mod score;
