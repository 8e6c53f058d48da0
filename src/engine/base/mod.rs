//! What every other folder stands on: text, source files, diagnostics and prompts.

pub mod costs;
pub mod decode;
pub mod diagnostic;
#[cfg(test)]
pub mod edge_cases;
pub mod hash;
pub mod invisible;
pub mod prompt;
pub mod source;
pub mod text;
