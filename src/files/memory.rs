//! Files in memory, for a program with no disk.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::{Files, normalised};

/// Files by their paths, such as `scenarios/alps.yaml`. A folder exists while a file lies in it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MemoryFiles(BTreeMap<PathBuf, Vec<u8>>);

impl MemoryFiles {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(key(path.as_ref()), bytes.into());
    }

    /// Takes a file out.
    pub fn remove(&mut self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.0.remove(&key(path.as_ref()))
    }

    /// A file's bytes.
    pub fn get(&self, path: impl AsRef<Path>) -> Option<&[u8]> {
        self.0.get(&key(path.as_ref())).map(Vec::as_slice)
    }

    /// Every file, in the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }
}

fn key(path: &Path) -> PathBuf {
    normalised(path).unwrap_or_else(|| path.to_owned())
}

impl<P: AsRef<Path>, B: Into<Vec<u8>>> FromIterator<(P, B)> for MemoryFiles {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (key(path.as_ref()), bytes.into())).collect())
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let bytes = self.get(path).ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such file"))?;
        Ok(bytes[..max_bytes.min(bytes.len() as u64) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let start = key(folder);
        let inside = self.0.range(start.clone()..).map_while(|(path, _)| path.strip_prefix(&start).ok());
        let mut paths: Vec<PathBuf> = inside.filter_map(|path| Some(folder.join(path.iter().next()?))).collect();
        paths.dedup();
        if paths.is_empty() && !start.as_os_str().is_empty() {
            return Err(io::Error::new(io::ErrorKind::NotFound, "there is no such file or folder"));
        }
        Ok(paths)
    }
}
