//! What dropped files are, and the trail that they hold.

use std::path::Path;

use encoding_rs::WINDOWS_1252;
use serde::Serialize;

use super::content::{Bytes, Content, Trail};
use crate::engine::base::decode::decode;
use crate::engine::base::source::Source;
use crate::engine::base::text::{commas, excerpt, is_unsafe};
use crate::engine::scenario::is_yaml;
use crate::files::{MemoryFiles, is_hidden, stem};
use crate::mods::pack::entry_of;
use crate::tools::archive::{Archive, Listed};

const MAX_FILES: usize = 5000;
/// Of a zip, and of all the files of a trail once they are unpacked.
const MAX_MEGABYTES: u64 = 64;
/// Of a file that the editor is to show.
const MAX_TEXT_BYTES: usize = 8 << 20;

/// In the order in which they decide what a mixture is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Trail,
    /// Exported pages and diaries.
    Pages,
    Sheet,
    Pictures,
    /// Scripts and messages.
    Parts,
    Unknown,
}

#[derive(Serialize)]
pub struct Sorted {
    kind: Kind,
    /// The files that are worth reading.
    paths: Vec<String>,
}

#[derive(Serialize)]
pub struct Opened {
    kind: Kind,
    trail: Option<Trail>,
    /// The files that were in neither UTF-8 nor UTF-16.
    recoded: Vec<String>,
}

fn extension(path: &str) -> String {
    Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn kind_of(path: &str) -> Kind {
    match extension(path).as_str() {
        "yaml" | "yml" => Kind::Trail,
        // Notepad adds `.txt`.
        "txt" if is_yaml(&stem(Path::new(path))) => Kind::Trail,
        "html" | "htm" | "mhtml" | "mht" | "json" | "zip" => Kind::Pages,
        "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" | "csv" | "tsv" | "txt" => Kind::Sheet,
        "png" | "jpg" | "jpeg" | "webp" | "gif" | "svg" | "heic" | "heif" | "avif" | "bmp" => Kind::Pictures,
        "rhai" | "ftl" => Kind::Parts,
        _ => Kind::Unknown,
    }
}

fn is_clutter(path: &str) -> bool {
    path.split('/').any(|part| !matches!(part, "." | "..") && is_hidden(Path::new(part)))
}

/// Exports and pupils' diaries often lie in a trail's folder, and are no part of it.
pub fn belongs_in_a_trail(path: &str) -> bool {
    !is_clutter(path) && (kind_of(path) != Kind::Pages || extension(path) == "json")
}

fn kind_of_all<'a>(paths: impl Iterator<Item = &'a str>) -> Kind {
    paths.filter(|path| !is_clutter(path)).map(kind_of).min().unwrap_or(Kind::Unknown)
}

fn check_count(count: usize) -> Result<(), String> {
    if count > MAX_FILES { Err(format!("it is over the limit of {} files", commas(MAX_FILES as i64))) } else { Ok(()) }
}

fn check_size(sizes: impl Iterator<Item = u64>) -> Result<(), String> {
    let is_over = sizes.fold(0, u64::saturating_add) > MAX_MEGABYTES << 20;
    if is_over { Err(format!("it holds more than the limit of {MAX_MEGABYTES} MB")) } else { Ok(()) }
}

fn refusal(first_path: Option<&String>) -> impl Fn(String) -> String + use<> {
    let name = excerpt(first_path.and_then(|path| path.split('/').next()).unwrap_or_default());
    move |why| format!("`{name}` cannot be opened: {why}")
}

/// From names and sizes alone. A zip counts as a trail until it is opened.
pub fn sort(mut files: Vec<(String, u64)>) -> Result<Sorted, String> {
    let refuse = refusal(files.first().map(|(path, _)| path));
    files.retain(|(path, _)| !is_clutter(path));
    check_count(files.len()).map_err(&refuse)?;
    let mut kind = kind_of_all(files.iter().map(|(path, _)| path.as_str()));
    if kind == Kind::Trail {
        files.retain(|(path, _)| belongs_in_a_trail(path));
    } else if matches!(files.as_slice(), [(only, _)] if extension(only) == "zip") {
        kind = Kind::Trail;
    }
    if kind == Kind::Trail {
        check_size(files.iter().map(|(_, size)| *size)).map_err(refuse)?;
    }
    Ok(Sorted { kind, paths: files.into_iter().map(|(path, _)| path).collect() })
}

/// `files` are those that [`sort`] took for a trail.
pub fn open(files: Vec<(String, Content)>) -> Result<Opened, String> {
    let refuse = refusal(files.first().map(|(path, _)| path));
    let files: Vec<(String, Vec<u8>)> = files.into_iter().map(|(path, content)| (path, content.into_bytes())).collect();
    match files.as_slice() {
        [(only, bytes)] if extension(only) == "zip" => open_zip(bytes),
        _ => open_folder(files),
    }
    .map_err(refuse)
}

fn open_zip(bytes: &[u8]) -> Result<Opened, String> {
    let mut archive = Archive::new(bytes).map_err(|why| format!("it is no zip, or is cut short ({why})"))?;
    let mut listed = archive.list();
    check_count(listed.len())?;
    let kind = kind_of_all(listed.iter().map(|file| file.path.as_str()));
    if kind != Kind::Trail {
        return Ok(Opened { kind, trail: None, recoded: Vec::new() });
    }
    listed.retain(|file| belongs_in_a_trail(&file.path));
    check_size(listed.iter().map(|file| file.size))?;
    let read = |file: &Listed| {
        let failure = |why: &str| format!("`{}` cannot be unpacked: {why}", excerpt(&file.path));
        let bytes = archive.read(file, file.size).map_err(|why| failure(&why.to_string()))?;
        if bytes.len() as u64 > file.size {
            Err(failure("it is larger than the zip says"))
        } else {
            Ok((file.path.clone(), bytes))
        }
    };
    open_folder(listed.iter().map(read).collect::<Result<_, _>>()?)
}

/// Refuses a path that could lead elsewhere, or pass for another, once the folder is saved and unpacked.
pub fn check_path(path: &str) -> Result<(), String> {
    let is_odd = |c: char| is_unsafe(c) || c.is_control() || c == '\\';
    let is_drive = path.split('/').next().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    if is_drive || path.contains(is_odd) || path.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return Err(format!("`{}` is not the name of a file inside the trail's folder", excerpt(path)));
    }
    Ok(())
}

fn open_folder(mut files: Vec<(String, Vec<u8>)>) -> Result<Opened, String> {
    for (path, _) in &mut files {
        *path = path.trim_start_matches("./").to_owned();
        check_path(path)?;
    }
    let folder = unwrap_folders(&mut files);
    if !files.iter().any(|(path, _)| is_yaml(path)) {
        for (path, _) in files.iter_mut().filter(|(path, _)| kind_of(path) == Kind::Trail) {
            path.truncate(path.len() - ".txt".len());
        }
    }
    let entry = entry_among(&files, &folder).ok_or("it holds no YAML file")?;
    let mut recoded = Vec::new();
    let files = files.into_iter().map(|(path, bytes)| {
        let content = content_of(&path, bytes, &mut recoded);
        (path, content)
    });
    let trail = Trail { name: stem(Path::new(&entry)), entry, files: files.collect() };
    Ok(Opened { kind: Kind::Trail, trail: Some(trail), recoded })
}

/// Takes off the folders that hold everything, and returns the name of the innermost.
fn unwrap_folders(files: &mut [(String, Vec<u8>)]) -> String {
    let mut name = String::new();
    while let Some((first, _)) = files.first().and_then(|(path, _)| path.split_once('/'))
        && first != "scenarios"
        && files.iter().all(|(path, _)| path.split_once('/').is_some_and(|(folder, _)| folder == first))
    {
        name = first.to_owned();
        files.iter_mut().for_each(|(path, _)| drop(path.drain(..=name.len())));
    }
    name
}

/// The one that the command would play. A trail too broken for that must still open, to be mended.
fn entry_among(files: &[(String, Vec<u8>)], folder: &str) -> Option<String> {
    let yaml = || files.iter().filter(|(path, _)| is_yaml(path));
    let named = yaml().find(|(path, _)| [format!("scenarios/{folder}.yaml"), format!("{folder}.yaml")].contains(path));
    let in_memory: MemoryFiles = yaml().map(|(path, bytes)| (path, bytes.clone())).collect();
    let found = || Some(entry_of(&in_memory, Path::new("")).ok()?.to_string_lossy().replace('\\', "/"));
    let likeliest = yaml().min_by_key(|(path, _)| (path.starts_with("tests/"), path.matches('/').count(), path));
    named.map(|(path, _)| path.clone()).or_else(found).or(likeliest.map(|(path, _)| path.clone()))
}

pub fn content_of(path: &str, bytes: Vec<u8>, recoded: &mut Vec<String>) -> Content {
    let is_text = is_yaml(path) || matches!(extension(path).as_str(), "rhai" | "ftl" | "md" | "json");
    if !is_text || bytes.len() > MAX_TEXT_BYTES {
        return Content::Bytes(Bytes(bytes));
    }
    let source = decode(String::new(), &bytes).unwrap_or_else(|_| {
        recoded.push(path.to_owned());
        Source::new("", &WINDOWS_1252.decode(&bytes).0)
    });
    Content::Text(source.text.clone())
}
