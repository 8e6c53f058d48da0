//! `trail diary`.

use std::path::Path;

use super::lists::fitted;
use super::play::scenario_of;
use super::{arguments, output, print};
use crate::diary::Diary;
use crate::diary::reading::DiaryFile;
use crate::diary::record::Record;
use crate::disk::home::data_folder;
use crate::disk::shown_path;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::text::no_such;
use crate::engine::language::{Language, tr};
use crate::playthrough::Playthrough;
use crate::storage::{NamedFile, diaries, saves};

pub fn diary(options: &arguments::DiaryArguments) -> Result<(), Error> {
    let diary = match find(&data_folder().unwrap_or_default(), options.name.as_deref())? {
        Found::Saved(file) => of_save(&file)?,
        Found::Finished(file) => diaries::read(&file)?,
    };
    let Some(path) = &options.output else { return print(&fitted(diary.text())) };
    output::save(path, diary.html().as_bytes(), |old| {
        DiaryFile::read(old).is_ok_and(|old| old.is_sealed && is_earlier_form(&old.record, &diary.record))
    })?;
    let language = Language::built_in(&diary.language).unwrap_or(Language::english());
    print(&fitted(tr!(language, "saves-diary-written", file = shown_path(path)) + "\n"))
}

/// Copies of one save share a journey's id, and may have gone different ways since.
fn is_earlier_form(old: &Record, new: &Record) -> bool {
    old.journey == new.journey && new.answers.starts_with(&old.answers) && new.notes.starts_with(&old.notes)
}

enum Found {
    Saved(NamedFile),
    Finished(NamedFile),
}

/// A name stands for its save if it has one, and else for the last journey that was finished under it.
fn find(home: &Path, name: Option<&str>) -> Result<Found, Error> {
    let saved = saves::files(home);
    let finished = diaries::files(home);
    let Some(name) = name else {
        return match (saved.into_iter().next(), finished.into_iter().next()) {
            (Some(save), Some(diary)) if diary.modified >= save.modified => Ok(Found::Finished(diary)),
            (Some(save), _) => Ok(Found::Saved(save)),
            (None, Some(diary)) => Ok(Found::Finished(diary)),
            (None, None) => Err(Error::Usage("there is no diary yet; start a journey with `trail play`".into())),
        };
    };
    let unknown = no_such("diary", name, saved.iter().chain(&finished).map(|file| file.name.as_str()));
    let save = saved.into_iter().find(|save| save.name == name).map(Found::Saved);
    let is_named = |diary: &NamedFile| diary.name == name || diaries::save_name(diary) == name;
    save.or_else(|| finished.into_iter().find(is_named).map(Found::Finished)).ok_or(Error::Usage(unknown))
}

/// The save is only read, so its journey may be open in another window.
fn of_save(file: &NamedFile) -> Result<Diary, Error> {
    let save = saves::read(file)?;
    let refusal =
        |why: &str| Diagnostic::unplaced(format!("the diary of the save `{}` cannot be made: {why}", file.name));
    let playthrough = match Playthrough::carried_rules(&save.journey) {
        Some(rules) => Playthrough::restore(&rules, save),
        None => Playthrough::resume(&scenario_of(&save.journey, refusal, &mut None)?, save),
    };
    Diary::of(&playthrough.map_err(|why| refusal(&why))?)
}
