//! The one way by which files reach the engine and the tools, whether they lie on a disk or in memory.

mod memory;

use std::io;
use std::path::{Component, Path, PathBuf};

pub use memory::MemoryFiles;

/// A tree of files that can be read and listed. The empty path is the current folder.
pub trait Files {
    /// The start of a file, up to this length.
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// The path of each thing that a folder holds: the folder's own path, and then a name.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The one path of something that exists, with no `..` or link in it. A tree that has links must replace this.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let path = normalised(path).ok_or(io::ErrorKind::NotFound)?;
        self.read(&path, 0).map(drop).or_else(|_| self.list(&path).map(drop))?;
        Ok(path)
    }

    /// A path as messages show it.
    fn display(&self, path: &Path) -> String {
        path.display().to_string()
    }

    /// The folder of the mods that can be named from anywhere.
    fn installed_mods(&self) -> Option<PathBuf> {
        None
    }
}

impl dyn Files + '_ {
    pub(crate) fn is_folder(&self, path: &Path) -> bool {
        self.list(path).is_ok()
    }

    /// What a folder holds that is not hidden, in order. A folder that cannot be read holds nothing.
    pub(crate) fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.list(folder).unwrap_or_default();
        paths.retain(|path| !is_hidden(path));
        paths.sort();
        paths
    }

    /// The file at `relative` in `folder`, if there is one. An error if the path leads out of `folder`.
    pub(crate) fn file_inside(&self, folder: &Path, relative: &Path) -> Result<Option<PathBuf>, String> {
        check_is_relative(relative)?;
        let (Ok(file), Ok(folder)) = (self.resolve(&folder.join(relative)), self.resolve(folder)) else {
            return Ok(None);
        };
        if !file.starts_with(folder) {
            return Err(outside(relative, "is a link that leads outside the mod"));
        }
        Ok(if self.is_folder(&file) { None } else { Some(file) })
    }
}

/// Refuses a path that starts at the root or climbs out of its folder.
pub fn check_is_relative(path: &Path) -> Result<(), String> {
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if is_inside { Ok(()) } else { Err(outside(path, "is outside the mod")) }
}

fn outside(path: &Path, how: &str) -> String {
    format!("`{}` {how}; a mod may use only its own files", path.display())
}

/// Without `.` and `..`. None if it climbs above its start.
fn normalised(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            Component::ParentDir => return None,
            other => plain.push(other),
        }
    }
    Some(plain)
}

/// Whether this is something that a system or an editor leaves among an author's files.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX"
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
