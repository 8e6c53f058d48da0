//! The disk as a source of files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::home::data_folder;
use super::paths::{canonical, shown_path};
use crate::files::Files;

/// The computer's own files, with the mods that are installed in the data folder.
#[derive(Debug, Clone, Copy)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        // Opening a pipe or a device could block for ever.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Path::new(".").join(folder).read_dir()?.map(|entry| Ok(folder.join(entry?.file_name()))).collect()
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        canonical(&Path::new(".").join(path))
    }

    fn display(&self, path: &Path) -> String {
        shown_path(path)
    }

    fn installed_mods(&self) -> Option<PathBuf> {
        Some(data_folder()?.join("mods"))
    }
}
