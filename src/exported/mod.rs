//! What an exported page holds of its trail, and the list of a trail's exports.

pub mod base85;
mod history;
mod page;

pub use history::{ExportedVersion, History};
pub use page::{ExportedPage, MAX_PAGE_BYTES, PAGE_FORMAT, PageScenario, PageSettings};
