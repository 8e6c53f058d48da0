//! A player's own notes in the diary.

use crate::engine::base::prompt::MAX_LINE_BYTES;
use crate::engine::base::text::{clean, one_line};
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::game::snapshot::Snapshot;
use crate::engine::game::view::View;
use crate::engine::language::{Language, tr};
use crate::engine::script::GameResult;
use crate::engine::world::diary::Note;

pub const MAX_NOTE_CHARS: usize = 5000;

/// A note as it is kept, with its paragraphs. The error says why it cannot be.
pub fn note_text(typed: &str, language: &Language) -> Result<String, String> {
    let text = clean(typed).trim().to_owned();
    let length = text.chars().count();
    if length > MAX_NOTE_CHARS {
        return Err(tr!(language, "note-over-the-limit", length = length, limit = MAX_NOTE_CHARS));
    }
    Ok(text)
}

impl Snapshot {
    /// An empty text removes the note.
    pub(crate) fn rewrite_note(&mut self, index: usize, typed: &str, language: &Language) -> Result<(), String> {
        let text = note_text(typed, language)?;
        let mut notes: Vec<Note> = self.notes.iter().cloned().collect();
        notes.get_mut(index).ok_or_else(|| tr!(language, "note-unknown"))?.text = text;
        self.notes = notes.into_iter().filter(|note| !note.text.is_empty()).collect();
        Ok(())
    }
}

impl View<'_> {
    /// For a player that has a place of its own for notes. None if the run keeps no snapshot.
    pub(crate) fn edit_snapshot<T>(&self, edit: impl FnOnce(&mut Snapshot) -> T) -> Option<T> {
        self.0.run_state().snapshot.as_mut().map(edit)
    }
}

impl Game {
    /// `words` is what follows the command in `line`.
    pub fn take_note(&self, line: &str, words: &str) -> GameResult {
        match self.keep_note(line, words) {
            Ok(()) => self.tell(Message::Aside(&tr!(self.state.language(), "note-kept"))),
            Err(why) => self.tell(Message::Rejected(&why)),
        }
    }

    fn keep_note(&self, line: &str, words: &str) -> Result<(), String> {
        let language = self.state.language();
        if line.len() > MAX_LINE_BYTES {
            return Err(tr!(language, "note-too-long"));
        }
        let text = one_line(words);
        if text.is_empty() {
            return Err(tr!(language, "note-empty", command = language.typed().word_for("note")));
        }
        if text.contains('\u{fffd}') {
            return Err(tr!(language, "note-unprintable"));
        }
        let mut state = self.state.run_state();
        let snapshot = state.snapshot.as_mut().ok_or_else(|| tr!(language, "note-no-diary"))?;
        snapshot.notes.push_back_mut(Note { moment: snapshot.moment(&self.state.world()), text });
        Ok(())
    }
}
