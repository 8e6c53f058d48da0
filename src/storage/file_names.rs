//! The way between a journey's name and the name of its file.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::base::text::one_line;
use crate::tools::shell::shell_word;

/// Whatever a name holds, its file stays in the folder.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

pub struct NamedFile {
    pub name: String,
    pub path: PathBuf,
    pub modified: SystemTime,
}

/// The start of the file name for a journey. It holds no dot.
pub fn stem(name: &str) -> String {
    let stem = utf8_percent_encode(name, ESCAPED).to_string();
    // Windows keeps names such as NUL and COM1 for devices, whatever follows the dot.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device { format!("%{:02X}{}", stem.as_bytes()[0], &stem[1..]) } else { stem }
}

/// A name as it is typed at the end of a command.
pub fn as_argument(name: &str) -> String {
    let dashes = if name.starts_with('-') { "-- " } else { "" };
    format!("{dashes}{}", shell_word(name))
}

/// The `.json` files of a folder, the latest first, each with a name of its own. People copy and rename these files,
/// so a name need not lead back to its file through [`stem`].
pub fn json_files(folder: &Path) -> Vec<NamedFile> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<NamedFile> = entries.filter_map(|entry| named_file(entry.path())).collect();
    // Of two files that read as one name, the one that the game made keeps it.
    files.sort_by_cached_key(|file| (file.path != folder.join(stem(&file.name) + ".json"), file.path.clone()));
    let mut taken = std::collections::HashSet::new();
    for file in &mut files {
        while !taken.insert(file.name.clone()) {
            file.name += ".json";
        }
    }
    files.sort_by(|one, other| (other.modified, &other.name).cmp(&(one.modified, &one.name)));
    files
}

fn named_file(path: PathBuf) -> Option<NamedFile> {
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || crate::files::is_hidden(&path) || !path.extension()?.eq_ignore_ascii_case("json") {
        return None;
    }
    let name = one_line(&percent_decode_str(&path.file_stem()?.to_string_lossy()).decode_utf8_lossy());
    Some(NamedFile { name, path, modified: metadata.modified().ok()? })
}
