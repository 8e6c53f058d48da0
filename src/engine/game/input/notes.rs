//! The command `/note`, which adds a line to the diary.

use crate::engine::base::prompt::MAX_LINE_BYTES;
use crate::engine::base::text::one_line;
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::language::tr;
use crate::engine::script::GameResult;
use crate::engine::world::diary::Note;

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
