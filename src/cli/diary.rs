//! `trail diary`.

use std::path::Path;

use super::lists::fitted;
use super::play::scenario_of;
use super::{arguments, output, print};
use crate::disk::home::data_folder;
use crate::disk::shown_path;
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::text::no_such;
use crate::engine::diary::Diary;
use crate::engine::diary::reading::DiaryFile;
use crate::engine::diary::record::Record;
use crate::engine::language::{Language, tr};
use crate::storage::{NamedFile, diaries, saves};

pub fn diary(options: &arguments::DiaryArguments) -> Result<(), Error> {
    let diary = find(&data_folder().unwrap_or_default(), options.name.as_deref())?;
    let Some(path) = &options.output else { return print(&fitted(diary.text())) };
    output::save(path, diary.html().as_bytes(), |old| {
        DiaryFile::parse(&decode_lossy(old))
            .is_ok_and(|old| old.is_sealed && is_earlier_form(&old.record, &diary.record))
    })?;
    let language = Language::built_in(&diary.language).unwrap_or(Language::english());
    print(&fitted(tr!(language, "saves-diary-written", file = shown_path(path)) + "\n"))
}

/// Copies of one save share a journey's id, and may have gone different ways since.
fn is_earlier_form(old: &Record, new: &Record) -> bool {
    old.journey == new.journey && new.answers.starts_with(&old.answers) && new.notes.starts_with(&old.notes)
}

/// A name stands for its save if it has one, and else for the last journey that was finished under it.
fn find(home: &Path, name: Option<&str>) -> Result<Diary, Error> {
    let saved = saves::files(home);
    let finished = diaries::files(home);
    let Some(name) = name else {
        return match (saved.first(), finished.first()) {
            (Some(save), Some(diary)) if diary.modified >= save.modified => diaries::read(diary),
            (Some(save), _) => of_save(save),
            (None, Some(diary)) => diaries::read(diary),
            (None, None) => Err(Error::Usage("there is no diary yet; start a journey with `trail play`".into())),
        };
    };
    if let Some(save) = saved.iter().find(|save| save.name == name) {
        return of_save(save);
    }
    match finished.iter().find(|diary| diary.name == name || diaries::save_name(diary) == name) {
        Some(diary) => diaries::read(diary),
        None => Err(Error::Usage(no_such("diary", name, saved.iter().chain(&finished).map(|file| file.name.as_str())))),
    }
}

/// The save is only read, so its journey may be open in another window.
fn of_save(file: &NamedFile) -> Result<Diary, Error> {
    let save = saves::read(file)?;
    let refusal =
        |why: &str| Diagnostic::unplaced(format!("the diary of the save `{}` cannot be made: {why}", file.name));
    let scenario = scenario_of(&save.journey, refusal)?;
    let restored = scenario.restore_edited(save).map_err(|why| refusal(&why))?;
    scenario.diary(&restored.journey, &restored.snapshot)
}
