//! The status, a store's goods, the map and the help. Working them out changes nothing.

mod data;
mod help;
mod map;
mod side_panels;
mod status;

pub use data::*;
