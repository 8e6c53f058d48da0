//! `trail diary`.

use std::path::Path;

use super::lists::fitted;
use super::notes::NoteEditor;
use super::play::front_end;
use super::prepare::scenario_of;
use super::{arguments, output, print};
use crate::diary::Diary;
use crate::diary::reading::DiaryFile;
use crate::diary::record::Record;
use crate::disk::home::data_folder;
use crate::disk::shown_path;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::text::no_such;
use crate::engine::language::{Language, tr};
use crate::frontends::OutputMode;
use crate::playthrough::Playthrough;
use crate::storage::{NamedFile, as_argument, diaries, saves};
use crate::tools::{checksum, legacy};

pub fn diary(options: &arguments::DiaryArguments) -> Result<(), Error> {
    let diary = match find(&data_folder().unwrap_or_default(), options.name.as_deref())? {
        Found::Saved(file) if options.notes => {
            let resume = format!("trail resume {}", as_argument(&file.name));
            return Err(Error::Usage(format!("that journey is not over; run `{resume}`, and type /notes there")));
        }
        Found::Saved(file) => of_save(&file)?,
        Found::Finished(file) if options.notes => edit_notes(&file)?,
        Found::Finished(file) => diaries::read(&file)?,
    };
    let Some(path) = &options.output else { return print(&fitted(diary.text())) };
    // The seal covers only the diary's own words, and not what somebody has added around them.
    output::save(path, checksum::append(diary.html(), checksum::HTML).as_bytes(), |old| {
        checksum::is_intact(old, checksum::HTML)
            && DiaryFile::read(old).is_ok_and(|old| is_earlier_form(&old.record, &diary.record))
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
        None => legacy::resume(&scenario_of(&save.journey, refusal, &mut None)?, save),
    };
    Diary::of(&playthrough.map_err(|why| refusal(&why))?)
}

/// Opens the place for notes on a finished journey, and keeps its diary after each line.
fn edit_notes(file: &NamedFile) -> Result<Diary, Error> {
    let mut diary = diaries::read(file)?;
    let restored = diary
        .record
        .save()
        .and_then(|save| Playthrough::restore(&Playthrough::carried_rules(&save.journey)?, save).ok());
    let mut playthrough = restored.ok_or_else(|| {
        Error::faulty(format!("the diary `{}` does not carry its rules, so its notes cannot be changed", file.name))
    })?;
    playthrough.step(None, Vec::new()).0?;
    let mut editor = NoteEditor::new(playthrough.scenario().content().language(), playthrough.now());
    editor.take("/notes", &mut playthrough.snapshot, false);
    editor.open();
    let mut front = front_end(OutputMode::Terminal, false);
    loop {
        for text in editor.said.drain(..) {
            front.note(&text);
        }
        let Some(line) = editor.is_open.then(|| front.read(&editor.prompt(), None)).flatten() else { return Ok(diary) };
        editor.take(&line, &mut playthrough.snapshot, false);
        diary = Diary::of(&playthrough)?;
        diaries::replace(file, &diary).map_err(|error| Error::io("write", &file.path, error))?;
    }
}
