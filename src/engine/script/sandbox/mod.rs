//! What keeps a script from the machine, and within its limits.

pub mod engine;
pub mod guard;
mod library;
pub mod limits;
pub mod memory;
pub mod powers;
