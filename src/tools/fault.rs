//! A fault that a bot's games ran into.

use serde::Serialize;

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::clean;

#[derive(Debug, Clone)]
pub struct Fault {
    pub diagnostic: Diagnostic,
    pub games: u64,
    pub first_game: u64,
}

#[derive(Debug, Serialize)]
pub struct FaultSummary {
    pub at: String,
    pub message: String,
    pub games: u64,
    pub first_game: u64,
}

impl Fault {
    pub fn summary(&self) -> FaultSummary {
        FaultSummary {
            at: clean(&Self::cause(&self.diagnostic)).to_string(),
            message: clean(&self.diagnostic.message).to_string(),
            games: self.games,
            first_game: self.first_game,
        }
    }

    /// Faults at one place have one cause, whatever values their messages quote.
    pub fn cause(diagnostic: &Diagnostic) -> String {
        diagnostic.span.as_ref().map_or_else(|| diagnostic.message.clone(), ToString::to_string)
    }
}
