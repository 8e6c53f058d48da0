//! The place where a person writes notes, so that no line of one is taken for an answer.

use std::sync::Arc;

use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::game::{Snapshot, note_in};
use crate::engine::language::{Language, tr};
use crate::engine::world::diary::{Moment, Note};
use crate::playthrough::note_text;

/// Takes lines until it is closed. Each is in the snapshot at once, so none is lost with the window.
pub struct NoteEditor {
    language: Arc<Language>,
    /// The moment that a new note is of.
    now: Moment,
    /// The note that is being written, once there is one.
    index: Option<usize>,
    /// What has been typed for it here.
    typed: String,
    pub is_open: bool,
    /// What to tell the writer before the next line is read.
    pub said: Vec<String>,
}

/// What follows a command of this place, if the line is that command in English or in the language.
fn after_command<'a>(line: &'a str, command: &str, language: &Language) -> Option<&'a str> {
    let line = line.trim().strip_prefix('/')?;
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let word = word.to_lowercase();
    (word == command || word == word_for(command, language)).then(|| rest.trim())
}

fn word_for(command: &str, language: &Language) -> String {
    language.format(&format!("note-word-{command}"), &[])
}

impl NoteEditor {
    pub fn new(language: &Arc<Language>, now: Moment) -> Self {
        Self { language: language.clone(), now, index: None, typed: String::new(), is_open: false, said: Vec::new() }
    }

    /// Returns whether the line was meant for this place. Where answers are piped in, `/note` with words after it is
    /// the whole note, and is left to the game.
    pub fn take(&mut self, line: &str, snapshot: &mut Snapshot, is_piped: bool) -> bool {
        let language = self.language.clone();
        if let Some(number) = after_command(line, "notes", &language) {
            self.list_or_rewrite(number, snapshot);
        } else if !self.is_open {
            let Some(words) = note_in(line, &language).filter(|words| !is_piped || words.trim().is_empty()) else {
                return false;
            };
            self.open();
            self.add_line(words, snapshot);
        } else if after_command(line, "done", &language).is_some() {
            self.said.extend((!self.typed.trim().is_empty()).then(|| tr!(language, "note-kept")));
            self.is_open = false;
        } else if after_command(line, "delete", &language).is_some() {
            if self.index.is_some_and(|index| snapshot.rewrite_note(index, "", &language).is_ok()) {
                self.said.push(tr!(language, "note-removed"));
            }
            self.is_open = false;
        } else {
            self.add_line(note_in(line, &language).unwrap_or(line), snapshot);
        }
        true
    }

    pub fn open(&mut self) {
        self.start(None);
        self.said.push(tr!(self.language, "note-open", done = word_for("done", &self.language)));
    }

    fn start(&mut self, index: Option<usize>) {
        (self.is_open, self.index, self.typed) = (true, index, String::new());
    }

    pub fn prompt(&self) -> Prompt {
        let text = tr!(self.language, "note-prompt", done = word_for("done", &self.language));
        let prompt = Prompt::new("note", text, PromptKind::Text { suggestion: None });
        Prompt { language: Some(self.language.clone()), is_paragraph: true, ..prompt }
    }

    fn add_line(&mut self, line: &str, snapshot: &mut Snapshot) {
        let language = self.language.clone();
        let longer = format!("{}\n{line}", self.typed);
        match note_text(&longer, &language) {
            Ok(text) if text.is_empty() => {}
            Ok(text) => {
                self.typed = longer;
                match self.index.and_then(|index| snapshot.notes.get_mut(index)) {
                    Some(note) => note.text = text,
                    None => {
                        self.index = Some(snapshot.notes.len());
                        snapshot.notes.push_back_mut(Note { moment: self.now, text });
                    }
                }
            }
            Err(why) if self.typed.is_empty() => self.said.push(why),
            Err(_) => {
                self.said.push(tr!(language, "note-continued"));
                self.start(None);
                self.add_line(line, snapshot);
            }
        }
    }

    fn list_or_rewrite(&mut self, number: &str, snapshot: &Snapshot) {
        let language = self.language.clone();
        if number.is_empty() {
            self.said.extend(snapshot.notes.iter().zip(1..).map(|(note, number)| format!("{number}. {}", note.text)));
            let how = tr!(language, "note-list", notes = word_for("notes", &language));
            return self.said.push(if snapshot.notes.is_empty() { tr!(language, "note-none") } else { how });
        }
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(note) = index.and_then(|index| snapshot.notes.get(index)) else {
            return self.said.push(tr!(language, "note-unknown"));
        };
        self.start(index);
        let [delete, done] = ["delete", "done"].map(|command| word_for(command, &language));
        self.said.extend([note.text.clone(), tr!(language, "note-rewrite", delete = delete, done = done)]);
    }
}
