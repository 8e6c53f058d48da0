//! The three front ends: a line editor at a terminal, plain lines, and JSON lines.

mod confirm;
mod draw;
mod editor;
mod guide;
mod json;
mod lines;
mod pager;
mod plain;
mod status;
mod terminal;

use std::io::{ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{Message, Player, View};

/// What a [`Player`] does, and a little more: a front end also speaks where no game is running.
pub trait FrontEnd {
    fn show(&mut self, message: Message, view: View);

    /// The opening menu asks with no game to view.
    fn read(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String>;

    fn note(&mut self, text: &str);

    /// Whether its lines are read as a person means them.
    fn is_for_a_person(&self) -> bool {
        false
    }

    /// The last word on a game that the player left.
    fn stopped(&mut self, text: &str, _: View) {
        self.note(text);
    }

    /// A remark on a game that has ended.
    fn afterword(&mut self, text: &str) {
        self.note(text);
    }

    /// The last word on a game that a fault ended. The fault itself goes to standard error.
    fn failed(&mut self, _summary: &str) {}
}

impl Player for Box<dyn FrontEnd> {
    fn tell(&mut self, message: Message, view: View) {
        self.show(message, view);
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.read(prompt, Some(view))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OutputMode {
    Terminal,
    Plain,
    Json,
}

/// `history` is the file for the line editor's history, if one is to be kept.
pub fn open(output_mode: OutputMode, history: Option<PathBuf>) -> Box<dyn FrontEnd> {
    if output_mode == OutputMode::Json {
        return Box::new(json::Json::default());
    }
    let is_terminal = std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !is_dumb();
    if output_mode == OutputMode::Terminal
        && is_terminal
        && let Some(terminal) = terminal::Terminal::open(history)
    {
        return Box::new(terminal);
    }
    Box::new(plain::Plain::default())
}

/// These are the terminals for which rustyline gives up editing, too.
fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&term.to_lowercase().as_str()))
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && !is_dumb() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// The rows of standard error that the player has had no time to read.
static WARNING_ROWS: AtomicUsize = AtomicUsize::new(0);

/// Says on standard error that something went wrong beside the game.
pub fn warn(text: &str) {
    write_error(&format!("warning: {}", clean(text)));
}

pub fn write_error(text: &str) {
    if std::io::stderr().is_terminal() {
        WARNING_ROWS
            .fetch_add(wrap(&format!("{text}\n"), width().unwrap_or(80)).split('\n').count(), Ordering::Relaxed);
    }
    writeln!(std::io::stderr(), "{text}").ok();
}

fn take_warning_rows() -> usize {
    WARNING_ROWS.swap(0, Ordering::Relaxed)
}

/// The width to wrap to, if the output is a terminal.
pub fn width() -> Option<usize> {
    const MAX_WIDTH: usize = 100;
    if !std::io::stdout().is_terminal() {
        return None;
    }
    let size = terminal_size::terminal_size_of(std::io::stdout());
    Some(size.map_or(80, |(width, _)| usize::from(width.0)).clamp(20, MAX_WIDTH))
}

fn height() -> usize {
    const MIN_HEIGHT: usize = 5;
    let size = terminal_size::terminal_size_of(std::io::stdout());
    size.map_or(24, |(_, height)| usize::from(height.0)).max(MIN_HEIGHT)
}

/// Wraps each line by itself. One that is indented keeps its indent.
pub fn wrap(text: &str, width: usize) -> String {
    let lines = text.lines().map(|line| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(line, options.subsequent_indent(&indent[..indent.len().min(width / 2)]))
    });
    lines.collect::<Vec<_>>().join("\n")
}

static OUTPUT_FAILURE: OnceLock<String> = OnceLock::new();

/// Why a front end could not write, if it could not. A reader that has closed the pipe is no failure.
pub fn output_failure() -> Option<&'static str> {
    OUTPUT_FAILURE.get().map(String::as_str)
}

/// Standard output, which a reader may close at any time.
#[derive(Default)]
struct Output {
    is_closed: bool,
}

impl Output {
    fn write(&mut self, text: &str) {
        let mut out = std::io::stdout().lock();
        let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) else { return };
        self.is_closed = true;
        if error.kind() != ErrorKind::BrokenPipe {
            OUTPUT_FAILURE.get_or_init(|| error.to_string());
        }
    }
}
