//! A mod's folder as a zip.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::engine::base::text::excerpt;
use crate::files::MemoryFiles;

/// All the files, inside one folder of this name.
pub fn write(name: &str, files: &MemoryFiles) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (path, bytes) in files.iter() {
        zip.start_file(format!("{name}/{}", path.to_string_lossy().replace('\\', "/")), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// A file in an archive, as its list tells of it.
pub struct Listed {
    index: usize,
    pub path: String,
    pub size: u64,
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, String> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(|why| format!("it is no zip, or is cut short ({why})"))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Without folders and links.
    pub fn list(&mut self) -> Result<Vec<Listed>, String> {
        let mut listed = Vec::new();
        for index in 0..self.len() {
            let file = self.0.by_index_raw(index).map_err(|why| why.to_string())?;
            if file.is_file() {
                let name = file.name().map_err(|why| why.to_string())?;
                listed.push(Listed { index, path: name.replace('\\', "/"), size: file.size() });
            }
        }
        Ok(listed)
    }

    /// Reads no more than the size in the list, whatever the file really holds.
    pub fn read(&mut self, file: &Listed) -> Result<Vec<u8>, String> {
        let failure = |why: &dyn std::fmt::Display| format!("`{}` cannot be unpacked: {why}", excerpt(&file.path));
        let mut bytes = Vec::new();
        let packed = self.0.by_index(file.index).map_err(|why| failure(&why))?;
        packed.take(file.size + 1).read_to_end(&mut bytes).map_err(|why| failure(&why))?;
        if bytes.len() as u64 > file.size { Err(failure(&"it is larger than the zip says")) } else { Ok(bytes) }
    }
}
