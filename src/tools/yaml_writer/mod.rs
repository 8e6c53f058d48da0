//! Writing YAML that reads back as it was meant.

#[cfg(test)]
mod tests;
mod write;
mod write_nodes;

pub use write::{document, inline, read_back, scalar};
pub use write_nodes::block;
