//! Paths: their one form, and how they are shown.

use std::io;
use std::path::{Path, PathBuf};

use crate::engine::base::diagnostic::{Diagnostic, Error};

pub fn current_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// The absolute path with no links in it, and on Windows with no `\\?\` before it.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// A path as short as it can be told: from the current folder, if it lies there.
pub fn shown_path(path: &Path) -> String {
    let path = dunce::simplified(path);
    let short = path.strip_prefix(current_folder()).or_else(|_| path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() { path } else { short }.display().to_string()
}

impl Error {
    /// `cannot write FILE: the cause`.
    pub(crate) fn io(verb: &str, path: &Path, cause: impl std::fmt::Display) -> Self {
        Diagnostic::file(format!("cannot {verb} {}: {cause}", shown_path(path))).into()
    }
}
