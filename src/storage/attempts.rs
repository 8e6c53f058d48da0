//! `attempts.json`: how many journeys have been begun on each trail, so that a diary can say which it was.

use std::io;
use std::path::Path;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::disk::write;

const FILE: &str = "attempts.json";
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Attempts {
    format: u64,
    begun: IndexMap<String, u32>,
}

/// Counts a new journey, and returns its number. A file that cannot be read is left as it is.
pub fn count(home: &Path, scenario: &str) -> io::Result<u32> {
    let path = home.join(FILE);
    let mut attempts = match std::fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Attempts { format: FORMAT, begun: IndexMap::new() },
        read => serde_json::from_slice(&read?)?,
    };
    if attempts.format != FORMAT {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let begun = attempts.begun.entry(scenario.to_owned()).or_default();
    *begun = begun.saturating_add(1);
    let number = *begun;
    std::fs::create_dir_all(home)?;
    write::replace_atomically(&path, &serde_json::to_vec(&attempts)?).map(|()| number)
}
