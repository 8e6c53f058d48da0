//! Writing and changing a player's own notes, in a place of their own beside the game.

use super::Playthrough;
use crate::engine::base::text::clean;
use crate::engine::game::Snapshot;
use crate::engine::language::{Language, tr};
use crate::engine::world::diary::{Moment, Note};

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

impl Playthrough {
    pub fn now(&self) -> Moment {
        self.snapshot.moment(&self.world)
    }

    /// Dates and texts, oldest first.
    pub fn notes(&self) -> Vec<(String, String)> {
        let content = self.scenario.content();
        self.snapshot.notes.iter().map(|note| (content.date_text(note.moment.date), note.text.clone())).collect()
    }

    /// An empty text adds nothing. The error says why it cannot be kept.
    pub fn add_note(&mut self, text: &str) -> Result<(), String> {
        let text = note_text(text, self.scenario.content().language())?;
        if !text.is_empty() {
            self.snapshot.notes.push_back_mut(Note { moment: self.now(), text });
        }
        Ok(())
    }

    /// An empty text removes the note.
    pub fn set_note(&mut self, index: usize, text: &str) -> Result<(), String> {
        self.snapshot.rewrite_note(index, text, self.scenario.content().language())
    }
}
