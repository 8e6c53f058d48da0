//! The zip in which a learning platform hands over a class's files.

use std::path::Path;

use crate::diary::reading::MAX_DIARY_BYTES;
use crate::files::is_hidden;
use crate::tools::archive::Archive;

pub const MAX_FILES: usize = 10_000;
/// For the zip, and for what is read out of it.
pub const MAX_ZIP_BYTES: usize = 256 << 20;
/// What Windows leaves in a folder.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "Thumbs.db"];

pub struct Submission {
    pub name: String,
    /// Of a file that is too large there is only enough to refuse it.
    pub bytes: Result<Vec<u8>, Unreadable>,
}

/// The id of the message for the file's row, and its `$why`.
pub type Unreadable = (&'static str, String);

/// Whether this is something that a system left among the files, and nobody handed in.
pub fn is_junk(path: &Path) -> bool {
    is_hidden(path) || SYSTEM_FILES.iter().any(|name| path.ends_with(name))
}

/// By its name, since a document from a word processor is a zip inside, too.
pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Its files, in the order of their names. A zip that cannot be opened is one submission, with the reason.
pub fn unzip(name: &str, bytes: &[u8]) -> Vec<Submission> {
    entries(name, bytes).unwrap_or_else(|why| vec![Submission { name: name.to_owned(), bytes: Err(why) }])
}

fn entries(name: &str, bytes: &[u8]) -> Result<Vec<Submission>, Unreadable> {
    let too_large = || ("zip-too-large", (MAX_ZIP_BYTES >> 20).to_string());
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(too_large());
    }
    let mut archive = Archive::new(bytes).map_err(|error| ("zip-damaged", error.to_string()))?;
    let mut files = archive.list();
    if files.len() > MAX_FILES {
        return Err(("zip-too-many", MAX_FILES.to_string()));
    }
    files.retain(|file| !file.path.split('/').any(|part| !matches!(part, "." | "..") && is_junk(Path::new(part))));
    let mut submissions = Vec::new();
    for file in files {
        let read = archive.read(&file, MAX_DIARY_BYTES as u64).map_err(|error| ("zip-cannot-read", error.to_string()));
        if archive.unpacked > MAX_ZIP_BYTES {
            return Err(too_large());
        }
        let bytes = if is_zip(&file.path) { Err(("zip-in-a-zip", String::new())) } else { read };
        submissions.push(Submission { name: format!("{name}/{}", file.path), bytes });
    }
    if submissions.is_empty() {
        return Err(("zip-empty", String::new()));
    }
    submissions.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(submissions)
}
