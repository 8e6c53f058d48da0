//! Zip files: a mod's folder, a class's diaries, a workbook.

use std::io::{self, Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files::MemoryFiles;

/// All the files, inside one folder of this name.
pub fn write(name: &str, files: &MemoryFiles) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (path, bytes) in files.iter() {
        zip.start_file(format!("{name}/{}", path.to_string_lossy().replace('\\', "/")), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes read so far, with those of files that turned out to be damaged.
    pub unpacked: usize,
}

/// A file in an archive, as its list tells of it.
pub struct Listed {
    index: usize,
    pub path: String,
    pub size: u64,
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> ZipResult<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(|zip| Self { zip, unpacked: 0 })
    }

    /// Without folders and links. A damaged file is listed, and fails when it is read.
    pub fn list(&mut self) -> Vec<Listed> {
        let count = self.zip.len();
        let listed = |index| {
            let path = self.zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().replace('\\', "/");
            let (is_file, size) = self.zip.by_index_raw(index).map_or((true, 0), |file| (file.is_file(), file.size()));
            is_file.then_some(Listed { index, path, size })
        };
        (0..count).filter_map(listed).collect()
    }

    /// The size in the list could be untrue, so this stops at one byte over `limit`.
    pub fn read(&mut self, file: &Listed, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.zip.by_index(file.index)?.take(limit + 1).read_to_end(&mut bytes);
        self.unpacked += bytes.len();
        read.map(|_| bytes)
    }
}
