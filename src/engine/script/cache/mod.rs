//! What makes scripts fast. None of it may change a result.

pub mod compiled;
pub mod memo;
pub mod shared_names;
pub mod trace;
