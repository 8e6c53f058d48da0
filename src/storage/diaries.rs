//! `diaries/`: the diary of each finished journey. The Nth journey saved as NAME is `NAME.N`.

use std::fs;
use std::io;
use std::path::Path;

use super::file_names::{NamedFile, json_files};
use super::saves::Slot;
use crate::diary::{Diary, FORMAT};
use crate::disk::{shown_path, write};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::Error;

const FOLDER: &str = "diaries";

/// The latest first.
pub fn files(home: &Path) -> Vec<NamedFile> {
    json_files(&home.join(FOLDER))
}

/// The name that the journey's save had.
pub fn save_name(file: &NamedFile) -> &str {
    file.name.rsplit_once('.').map_or(&file.name, |(name, _)| name)
}

/// On success it is on the disk. An earlier journey's diary is never replaced.
pub fn keep(home: &Path, slot: &Slot, diary: &Diary) -> io::Result<()> {
    let path = home.join(FOLDER).join(slot.path().file_name().unwrap_or_default());
    fs::create_dir_all(write::folder_of(&path))?;
    write::clear_drafts(&path);
    write::keep_numbered(|number| path.with_extension(format!("{number}.json")), &serde_json::to_vec(diary)?).map(drop)
}

pub fn read(NamedFile { name, path, .. }: &NamedFile) -> Result<Diary, Error> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }
    let bytes = fs::read(path).map_err(|error| Error::io("read", path, error))?;
    let json = decode_lossy(&bytes);
    let refusal = |why: String| Error::faulty(format!("the diary `{name}` ({}) {why}", shown_path(path)));
    let damaged = |error: serde_json::Error| refusal(format!("is damaged: {error}"));
    match serde_json::from_str::<Version>(&json).map_err(damaged)?.format {
        ..=FORMAT => serde_json::from_str(&json).map_err(damaged),
        newer => Err(refusal(format!("has format {newer}, which needs a newer version of trail"))),
    }
}

/// For a diary whose notes were changed.
pub fn replace(file: &NamedFile, diary: &Diary) -> io::Result<()> {
    write::replace_atomically(&file.path, &serde_json::to_vec(diary)?)
}
