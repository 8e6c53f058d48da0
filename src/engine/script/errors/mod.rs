//! A script's mistakes, in an author's words.

pub mod blame;
pub mod faults;
pub mod syntax;
pub mod warnings;
