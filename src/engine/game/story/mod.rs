//! Events with choices: who takes part, what can be chosen, and what comes of it.

pub mod casting;
pub mod dilemma;
mod effects;
pub mod forecast;
mod meters;
pub mod needs;
mod people;
mod scene;
