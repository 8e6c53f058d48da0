//! Writing a journey's save at each question, at a cost that does not grow with the journey.
//!
//! A small save is replaced whole. A large one gains a line with what is new, and is replaced only once such lines
//! have doubled it. Either way, a write that is cut short leaves the save as it was at the question before.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use rpds::VectorSync;

use crate::disk::write;
use crate::engine::save::{Extent, SavePoint};
use crate::engine::world::diary::Note;

/// Below this size, replacing a file costs no more than adding to it.
const MIN_BYTES_TO_APPEND: u64 = 8 << 10;

#[derive(Default)]
pub struct SaveWriter {
    /// None until the first write, and after one that failed.
    written: Option<Written>,
}

struct Written {
    extent: Extent,
    /// The size of the file when it was last replaced.
    whole_bytes: u64,
    bytes: u64,
    /// A line can tell of no change to these.
    version: Option<String>,
    notes: VectorSync<Note>,
}

impl SaveWriter {
    pub fn write(&mut self, path: &Path, point: &SavePoint) -> io::Result<()> {
        if let Some(written) = self.written.take()
            && written.whole_bytes >= MIN_BYTES_TO_APPEND
            && written.bytes < 2 * written.whole_bytes
            && written.version == point.journey.version
            && written.notes.iter().eq(point.snapshot.notes.iter().take(written.notes.len()))
            && let line = point.addition_to(written.extent)
            && append(path, written.bytes, &line).is_ok()
        {
            let bytes = written.bytes + line.len() as u64;
            self.written =
                Some(Written { extent: point.extent(), bytes, notes: point.snapshot.notes.clone(), ..written });
            return Ok(());
        }
        self.replace(path, point)
    }

    /// Whether the file is more than one JSON value.
    pub fn has_additions(&self) -> bool {
        self.written.as_ref().is_some_and(|written| written.bytes > written.whole_bytes)
    }

    pub fn replace(&mut self, path: &Path, point: &SavePoint) -> io::Result<()> {
        let text = point.to_text();
        write::replace_atomically(path, text.as_bytes())?;
        let bytes = text.len() as u64;
        let (version, notes) = (point.journey.version.clone(), point.snapshot.notes.clone());
        self.written = Some(Written { extent: point.extent(), whole_bytes: bytes, bytes, version, notes });
        Ok(())
    }
}

fn append(path: &Path, expected_bytes: u64, line: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    if file.metadata()?.len() != expected_bytes {
        return Err(io::Error::other("something else has changed the file"));
    }
    let written = file.write_all(line.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(expected_bytes).ok();
    }
    written
}
