//! The engine's side of the exported page, whose other side is `web/`. Like the engine, it does no I/O: the page
//! passes in all that it has stored, and stores what comes back.

mod current;
#[cfg(all(target_family = "wasm", feature = "page-engine"))]
mod exports;
mod glance;
mod listener;
mod question;
mod records;
mod session;
mod terms;
#[cfg(test)]
mod tests;
mod update;
