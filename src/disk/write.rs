//! Writing files without losing what was there. Every write goes to a draft beside its file, which is then renamed,
//! so a crash or a full disk leaves either all of the old file or all of the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_SUFFIX: &str = ".draft";
/// No write takes this long, so an older draft is nobody's.
const MAX_DRAFT_AGE: Duration = Duration::from_secs(60);
/// Leaves room for the rest of a draft's name within any file system's limit.
const MAX_PREFIX_CHARS: usize = 48;
const MAX_LINKS: usize = 40;

/// Who may read a new file.
#[derive(Clone, Copy)]
enum Access {
    Owner,
    /// As for any file that the user makes.
    Default,
}

/// Writes a file that the user named, through any link. A file that is in the way is first copied to `FILE.old1`,
/// `FILE.old2` and so on, unless `is_superseded` says that its bytes hold nothing to lose. Returns the copy's path.
pub fn save(path: &Path, bytes: &[u8], is_superseded: impl Fn(&[u8]) -> bool) -> io::Result<Option<PathBuf>> {
    if is_stream(path) {
        return fs::write(path, bytes).map(|()| None);
    }
    let path = writable_target(path)?;
    let new = draft(&path, bytes, Access::Default)?;
    let old = match fs::read(&path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return persist_new(new, &path).map(|()| None),
        Err(error) => return Err(error),
    };
    let mut copy = None;
    if !old.is_empty() && old != bytes && !is_superseded(&old) {
        let kept = keep_numbered(|number| path.with_added_extension(format!("old{number}")), &old)?;
        copy_permissions(&path, &kept);
        copy = Some(kept);
    }
    copy_permissions(&path, new.path());
    new.persist(&path)?;
    Ok(copy)
}

/// Finds out whether [`save`] could write here, before the long work that makes the file's contents.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if is_stream(path) { Ok(()) } else { draft(&writable_target(path)?, b"", Access::Owner).map(drop) }
}

/// Writes a new file. Fails if the name is taken.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    persist_new(draft(path, contents.as_ref(), Access::Default)?, path)
}

/// Writes to the first of `name(1)`, `name(2)`, ... that is free or holds this text already.
pub fn create_numbered(name: impl Fn(usize) -> PathBuf, text: &str) -> io::Result<PathBuf> {
    write_numbered(name, text.as_bytes(), Access::Default)
}

/// Like [`create_numbered`], for a file that only its owner may read.
pub fn keep_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    write_numbered(name, bytes, Access::Owner)
}

/// Replaces a file in the game's own data folder.
pub fn replace_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let new = draft(path, bytes, Access::Owner)?;
    copy_permissions(path, new.path());
    new.persist(path)?;
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new file's name outlast a power cut. Failing is not an error, since not every system can sync a folder.
pub fn sync_name(path: &Path) {
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
}

/// Removes the drafts that killed games left in one of the game's own folders. Nobody else may be writing `path`.
pub fn clear_drafts(path: &Path) {
    for entry in folder_of(path).read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_old = || {
            let modified = entry.metadata().and_then(|metadata| metadata.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > MAX_DRAFT_AGE))
        };
        let is_of_the_first_release = name.starts_with(".tmp");
        let is_left_over = name.ends_with(DRAFT_SUFFIX) && (name.starts_with(&draft_prefix(path)) || is_old());
        if is_of_the_first_release || is_left_over {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Makes a write past the process's limit on file size fail as one to a full disk does. By default its signal kills
/// the process, which leaves the draft behind.
pub fn survive_size_limit() {
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGXFSZ).thread_block().ok();
}

/// A pipe or a device has no contents to lose, and must not be replaced by a file.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// The file that a path leads to, which need not exist yet.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::symlink_metadata(&path) {
            Ok(metadata) if metadata.is_symlink() => path = path.with_file_name("").join(fs::read_link(&path)?),
            Ok(metadata) if metadata.is_dir() => return Err(io::Error::other("it is a folder")),
            // A rename would replace it regardless.
            Ok(metadata) if metadata.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn draft_prefix(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().chars().take(MAX_PREFIX_CHARS).chain(['.']).collect()
}

/// A file beside `path` that holds the bytes. It is removed unless it is persisted.
fn draft(path: &Path, bytes: &[u8], access: Access) -> io::Result<NamedTempFile> {
    let prefix = draft_prefix(path);
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix).suffix(DRAFT_SUFFIX);
    let made = match access {
        Access::Owner => builder.tempfile_in(folder_of(path)),
        Access::Default => builder.make_in(folder_of(path), |name| File::create_new(name)),
    };
    // The error would name the draft, which means nothing to a user.
    let mut draft = made.map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        kind => kind.into(),
    })?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_data()?;
    Ok(draft)
}

fn persist_new(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist_noclobber(path)?;
    Ok(())
}

/// Failing is not an error, since a memory stick's file system has no permissions.
fn copy_permissions(from: &Path, to: &Path) {
    fs::metadata(from).and_then(|metadata| fs::set_permissions(to, metadata.permissions())).ok();
}

fn write_numbered(name: impl Fn(usize) -> PathBuf, bytes: &[u8], access: Access) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = name(number);
        number += 1;
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(path);
        }
        if path.exists() {
            continue;
        }
        match persist_new(draft(&path, bytes, access)?, &path) {
            Ok(()) => {
                sync_name(&path);
                return Ok(path);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
}
