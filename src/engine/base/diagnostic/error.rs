//! The crate's one error.

use super::{Diagnostic, Kind, Report, Severity};

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Something was asked for that does not exist or makes no sense, such as an unknown scenario.
    #[error("{0}")]
    Usage(String),
    /// A scenario, script, test or save has mistakes, or a file cannot be read or made.
    #[error("{0}")]
    Faulty(Report),
}

impl Error {
    pub(crate) fn faulty(message: impl Into<String>) -> Self {
        Diagnostic::unplaced(message).into()
    }

    /// Either kind of error as diagnostics.
    pub fn into_report(self) -> Report {
        match self {
            Self::Usage(message) => Diagnostic::unplaced(message).kind(Kind::Usage).into(),
            Self::Faulty(report) => report,
        }
    }

    /// The first mistake on one line.
    pub(crate) fn summary(&self) -> String {
        match self {
            Self::Usage(message) => message.clone(),
            Self::Faulty(report) => report.of(Severity::Error).next().map_or_else(String::new, |first| {
                let place = first.span.as_ref().map_or_else(String::new, |span| format!("{span}: "));
                place + first.message.as_str()
            }),
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Faulty(diagnostic.into())
    }
}

impl From<Report> for Error {
    fn from(report: Report) -> Self {
        Self::Faulty(report)
    }
}
