//! The files that were shipped before journeys carried their rules. The saves, diaries and boards of those two
//! releases know a file only by its hash.
//!
//! `released.txt` has a line for each file: its name, and its hash in each of the two, with `-` where the first had
//! none. It is never added to.

use crate::engine::base::hash::stable_hash;
use crate::engine::save::FileHashes;
use crate::engine::scenario::ScenarioContent;

const TABLE: &str = include_str!("released.txt");
const ABSENT: &str = "-";
const HASH_DIGITS: usize = 16;

fn hashes_of(name: &str) -> Vec<&'static str> {
    let row = TABLE.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    row.unwrap_or_default().split_whitespace().collect()
}

/// Each file's name and hash. Files that share a name have their hashes joined.
fn each_file(files: &FileHashes) -> impl Iterator<Item = (&str, &str)> {
    files.iter().flat_map(|(name, joined)| {
        let starts = (0..joined.len()).step_by(HASH_DIGITS);
        starts.map(move |start| (name.as_str(), joined.get(start..start + HASH_DIGITS).unwrap_or(joined)))
    })
}

pub fn is_released(name: &str, hash: &str) -> bool {
    hashes_of(name).contains(&hash)
}

/// The hashes of the files that are not as either release shipped them, in order.
pub fn own_hashes(files: &FileHashes) -> Vec<String> {
    let own = each_file(files).filter(|(name, hash)| !is_released(name, hash));
    let mut hashes: Vec<String> = own.map(|(_, hash)| hash.to_owned()).collect();
    hashes.sort();
    hashes
}

/// Eight digits that tell one board of the hall of fame from another. A built-in file counts as its first release,
/// so that an upgrade starts no new board.
pub fn board_version(files: &FileHashes, content: &ScenarioContent) -> String {
    let built_in = content.built_in_files();
    let identity = |(name, hash)| {
        let released = hashes_of(name);
        let is_shipped = released.contains(&hash) || built_in.iter().any(|other| other == name);
        if is_shipped { released.first().copied().filter(|first| *first != ABSENT) } else { Some(hash) }
    };
    let parts = each_file(files).filter_map(identity).chain(content.request.settings.iter().map(String::as_str));
    format!("{:08x}", stable_hash(parts.flat_map(str::bytes)) >> 32)
}
