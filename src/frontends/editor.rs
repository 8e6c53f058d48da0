//! Reading from a terminal: a line with editing and history, or one key.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};

use super::guide::Guide;
use crate::engine::base::prompt::{MAX_LINE_BYTES, MAX_PARAGRAPH_BYTES, Prompt};
use crate::engine::base::text::{is_unsafe, one_line};

pub const PROMPT: &str = "> ";

pub struct Editor {
    editor: rustyline::Editor<Guide, FileHistory>,
    history: Option<PathBuf>,
    /// The player stopped the game between two questions.
    interrupted: Arc<AtomicBool>,
    /// Answers that were pasted together, or typed while the game waited for a key.
    lines_ahead: VecDeque<String>,
    /// What was typed while the game waited for a key. The next answer starts with it.
    line_begun: String,
}

impl Editor {
    pub fn open(history: Option<PathBuf>, colour: bool) -> Option<Self> {
        let colours = if colour { ColorMode::Enabled } else { ColorMode::Disabled };
        let config = Config::builder().completion_type(CompletionType::List).color_mode(colours).build();
        let mut editor = rustyline::Editor::with_config(config).ok()?;
        if let Some(file) = &history {
            // Failing to load history is not an error.
            editor.load_history(file).ok();
        }
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = interrupted.clone();
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).ok();
        Some(Self { editor, history, interrupted, lines_ahead: VecDeque::new(), line_begun: String::new() })
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// The next answer, if the player has given it already.
    pub fn take_line_ahead(&mut self) -> Option<String> {
        self.lines_ahead.pop_front()
    }

    /// After a refusal they would answer the wrong questions.
    pub fn forget_lines_ahead(&mut self) {
        self.lines_ahead.clear();
    }

    /// None on Ctrl-C, Ctrl-D or a closed terminal.
    pub fn read(&mut self, guide: Guide, prompt: &Prompt) -> Option<String> {
        if self.is_interrupted() {
            return None;
        }
        self.editor.set_helper(Some(guide));
        let begun = std::mem::take(&mut self.line_begun);
        match self.editor.readline_with_initial(PROMPT, (&begun, "")) {
            // All the lines of a paste are the one answer. If it is too long, it comes back to be shortened.
            Ok(text) if prompt.is_paragraph => {
                if prompt.read(&text).is_err() && text.len() <= 4 * MAX_PARAGRAPH_BYTES {
                    self.line_begun = one_line(&text);
                }
                Some(text)
            }
            Ok(text) => {
                self.lines_ahead.extend(text.lines().map(String::from));
                let line = self.take_line_ahead().unwrap_or_default();
                if line.len() <= MAX_LINE_BYTES && !line.contains(is_unsafe) {
                    self.editor.add_history_entry(&line).ok();
                }
                Some(line)
            }
            // No prompt takes this character, so the line is refused like any other that cannot be read.
            Err(error) if is_not_text(&error) => Some(char::REPLACEMENT_CHARACTER.into()),
            Err(_) => None,
        }
    }

    /// Shows the label until any key is pressed. Returns false, at once, for a player who has answered or left.
    pub fn wait_for_a_key(&mut self, label: &str) -> bool {
        if self.is_interrupted() || !self.lines_ahead.is_empty() {
            return false;
        }
        let pressed = Arc::new(OnceLock::new());
        self.editor.set_helper(None);
        self.editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(AnyKey(pressed.clone()))));
        let result = self.editor.readline(label);
        self.editor.unbind_sequence(Event::Any);
        match result {
            Ok(pasted) => self.line_begun += &pasted,
            Err(error) if is_not_text(&error) => {}
            Err(_) => self.interrupted.store(true, Ordering::Relaxed),
        }
        match pressed.get() {
            Some(KeyCode::Enter | KeyCode::Char(' ')) if self.line_begun.is_empty() => {}
            Some(KeyCode::Enter) => {
                self.lines_ahead.extend(std::mem::take(&mut self.line_begun).lines().map(String::from))
            }
            Some(KeyCode::Char(typed)) => self.line_begun.push(*typed),
            _ => {}
        }
        true
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        if let Some(file) = &self.history {
            // Failing to save history is not an error.
            self.editor.append_history(file).ok();
        }
    }
}

fn is_not_text(error: &ReadlineError) -> bool {
    matches!(error, ReadlineError::Io(error) if error.kind() == std::io::ErrorKind::InvalidData)
}

/// Ends the line at the first key, and keeps that key.
struct AnyKey(Arc<OnceLock<KeyCode>>);

impl ConditionalEventHandler for AnyKey {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let key = match *event.get(0)? {
            KeyEvent(KeyCode::Char('J' | 'M'), Modifiers::CTRL) => KeyCode::Enter,
            KeyEvent(KeyCode::BracketedPasteStart, _) | KeyEvent(_, Modifiers::CTRL) => return None,
            KeyEvent(key, _) => key,
        };
        self.0.set(key).ok();
        Some(Cmd::AcceptLine)
    }
}
