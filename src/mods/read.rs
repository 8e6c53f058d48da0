//! Reading a file that an author wrote.

use std::path::Path;
use std::sync::Arc;

use crate::engine::base::decode::decode;
use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::source::Source;
use crate::files::Files;

const MAX_FILE_BYTES: u64 = 1 << 20;

pub fn read_source(files: &dyn Files, path: &Path) -> Result<Arc<Source>, Diagnostic> {
    let name = files.display(path);
    let bytes = read_bytes(files, path, MAX_FILE_BYTES + 1)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Source::new(name, "").at(1, 1).error("this file is over the limit of 1 MiB").kind(Kind::Limit));
    }
    decode(name, &bytes)
}

/// The start of a file, up to this length.
pub fn read_bytes(files: &dyn Files, path: &Path, max_bytes: u64) -> Result<Vec<u8>, Diagnostic> {
    files.read(path, max_bytes).map_err(|cause| unreadable(files, path, cause))
}

pub fn unreadable(files: &dyn Files, path: &Path, cause: std::io::Error) -> Diagnostic {
    Diagnostic::file(format!("cannot read {}: {cause}", files.display(path)))
}
