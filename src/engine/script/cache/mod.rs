//! What makes scripts fast. None of it may change a result.

pub mod compiled;
pub mod memo;
pub mod shared_names;
pub mod trace;

#[cfg(all(test, feature = "cli"))]
mod tests;

#[cfg(test)]
thread_local! {
    static IS_ON: std::cell::Cell<bool> = const { std::cell::Cell::new(true) };
}

/// Only a test turns the caches off, to play the same games without them.
fn is_on() -> bool {
    cfg_select! {
        test => IS_ON.get(),
        _ => true,
    }
}
