//! What is kept on disk: saves, scores, graves, results, diaries and encounters. Each format has its own types and a version.

pub mod attempts;
pub mod boards;
pub mod diaries;
pub mod encounters;
mod file_names;
pub mod graves;
mod ledger;
pub mod results;
mod save_writer;
pub mod saves;
pub mod scores;

use rand::TryRng;

pub use file_names::{NamedFile, as_argument};

/// A number that differs from run to run, for a seed that nobody chose or a journey's id.
pub fn fresh_number() -> u64 {
    let by_clock = |_| std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(by_clock)
}
