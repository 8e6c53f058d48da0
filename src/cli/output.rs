//! The one way in which a command writes a file that it was asked for.

use std::path::Path;

use crate::disk::{shown_path, write};
use crate::engine::base::diagnostic::Error;
use crate::frontends::warn;

/// A file that is in the way is kept beside the new one, and the user is told. `is_superseded` is given its bytes, and
/// says whether this command wrote all of them and nobody would miss them.
pub fn save(path: &Path, bytes: &[u8], is_superseded: impl Fn(&[u8]) -> bool) -> Result<(), Error> {
    if let Some(copy) = write::save(path, bytes, is_superseded).map_err(|error| Error::io("write", path, error))? {
        warn(&format!("{} was there already, and is kept as {}", shown_path(path), shown_path(&copy)));
    }
    Ok(())
}
