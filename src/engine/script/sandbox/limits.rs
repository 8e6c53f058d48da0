//! The limits on scripts. `docs/limits.md` gives them to authors.

/// Between two questions, over all scripts together.
pub const MAX_STEPS: u64 = 2_000_000;
/// The bytes that those steps copy or search, since one step on a large value is slow.
pub const MAX_WORK: u64 = 2 << 30;
/// Characters said between two questions.
pub const MAX_TEXT: usize = 100_000;
/// Bytes that scripts add during a game.
pub const MAX_MEMORY: i64 = 16 << 20;
pub const MAX_RUN_DEPTH: usize = 12;
pub const MAX_CALL_DEPTH: usize = 24;

/// All the text in one value, with that in its lists and maps.
pub const MAX_VALUE_BYTES: usize = 2_000_000;
/// The entries of all the lists in one value, and apart from them those of all its maps.
pub const MAX_VALUE_ENTRIES: usize = 2_000;

pub const MAX_EXPRESSION_DEPTH: usize = 64;
pub const MAX_VARIABLES: usize = 500;
pub const MAX_FUNCTIONS: usize = 500;

pub fn out_of_memory() -> String {
    format!("the scripts are over the limit of {} MiB of memory", MAX_MEMORY >> 20)
}
