//! The tools of authors and teachers. Each takes files and returns data, and leaves printing and writing to its caller.

pub mod archive;
mod bot;
pub mod checksum;
pub mod class;
pub mod columns;
mod coverage;
pub mod export;
pub mod fault;
pub mod legacy;
mod messages;
pub mod new;
pub mod observer;
pub mod reference;
pub mod shell;
pub mod show;
mod shrink;
pub mod simulate;
pub mod solve;
pub mod stats;
pub mod table;
pub mod test;
pub mod trial;
pub mod unpack;
pub mod workers;
pub mod yaml_writer;

pub use bot::Bot;
