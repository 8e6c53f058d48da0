//! The game's own words to a player, from the Fluent files in `languages/`. Messages to authors are English, in Rust.

mod answers;
mod built_in;
mod catalog;
mod checking;
mod entries;
mod expansion;
mod grammar;
mod marking;
mod matching;
mod numbers;
mod plurals;
mod questions;
mod speaking;
mod vocabulary;

pub use built_in::{built_in_codes, built_in_ids, built_in_sources, built_in_texts, code_of, is_built_in};
pub use catalog::Argument;
pub(crate) use catalog::tr;
pub use checking::{check, span_of};
pub use entries::entries_in;
pub use expansion::{Definitions, MessageDefinition};
pub use speaking::{DEFAULT_LANGUAGE, Language};
