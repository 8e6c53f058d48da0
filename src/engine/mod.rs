//! The interpreter. It uses no files, clock, threads or terminal. Each module uses only those before it in this
//! order: `base`, `language`, `world`, `scenario`, `script`, `game`, and `save`.
//! The one exception is that a prompt, in `base`, holds its language.

pub mod base;
pub mod game;
pub mod language;
pub mod save;
pub mod scenario;
pub mod script;
pub mod world;
