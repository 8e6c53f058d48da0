//! The zip in which a learning platform hands over a class's files.

use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::diary::reading::MAX_DIARY_BYTES;
use crate::files::is_hidden;

pub const MAX_FILES: usize = 10_000;
/// For the zip, and for what is read out of it.
pub const MAX_ZIP_BYTES: usize = 256 << 20;
/// What Windows leaves in a folder.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "Thumbs.db"];

pub struct Submission {
    pub name: String,
    /// The error is the reason for the file's row. Of a file that is too large there is only enough to refuse it.
    pub bytes: Result<Vec<u8>, String>,
}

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

fn entries(name: &str, bytes: &[u8]) -> Result<Vec<Submission>, String> {
    let too_large =
        || format!("it is too large: the limit for a zip file and its contents is {} MiB", MAX_ZIP_BYTES >> 20);
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(too_large());
    }
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).map_err(|error| format!("it is a damaged zip file: {error}"))?;
    if archive.len() > MAX_FILES {
        return Err(format!("it holds over {MAX_FILES} files"));
    }
    let mut submissions = Vec::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let path = archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
        if path.ends_with('/') || path.split('/').any(|part| !matches!(part, "." | "..") && is_junk(Path::new(part))) {
            continue;
        }
        let mut bytes = Vec::new();
        let read = archive
            .by_index(index)
            .map_err(std::io::Error::from)
            .and_then(|file| file.take(MAX_DIARY_BYTES as u64 + 1).read_to_end(&mut bytes));
        total += bytes.len();
        if total > MAX_ZIP_BYTES {
            return Err(too_large());
        }
        let bytes = match read {
            Ok(_) if is_zip(&path) => Err("it is a zip file inside another; unzip it first".to_owned()),
            Ok(_) => Ok(bytes),
            Err(error) => Err(format!("it cannot be read from the zip file: {error}")),
        };
        submissions.push(Submission { name: format!("{name}/{path}"), bytes });
    }
    if submissions.is_empty() {
        return Err("it is a zip file with no files in it".into());
    }
    submissions.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(submissions)
}
