//! Marking a class's diaries. [`Marker::mark`] takes one file at a time, and [`Marker::report`] puts the rows side by
//! side. Every mark comes from playing the answers again, by the rules that they were given under.

mod archive;
mod differences;
mod dilemmas;
mod journey;
mod marker;
mod questions;
mod remarks;
mod report;
mod row;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod text;
mod versions;

pub use archive::{MAX_FILES, MAX_ZIP_BYTES, Submission, is_junk, is_zip, unzip};
pub use marker::Marker;
pub use row::PupilRow;

pub const MESSAGES: super::messages::Translations = [include_str!("en.ftl"), include_str!("es.ftl")];
