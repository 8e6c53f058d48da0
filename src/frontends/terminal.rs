//! The front end for a terminal. It never clears the screen, so all of a turn can be read back.

use std::path::PathBuf;

use anstyle::Style;

use super::confirm::Console;
use super::draw::{ALERT, BOLD, Canvas, DIM, TITLE};
use super::editor::{Editor, PROMPT};
use super::guide::Guide;
use super::pager::Pager;
use super::status::StatusBoard;
use super::{FrontEnd, Output, height, take_warning_rows, wants_colour, width};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::{clean, excerpt};
use crate::engine::game::{Message, TURN_PROMPT, View};
use crate::engine::language::{Language, tr};

const ERASE_THE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

pub struct Terminal {
    editor: Editor,
    output: Output,
    pager: Pager,
    status: StatusBoard,
    colour: bool,
    /// What is shown while waiting for a key, in the language of the latest message.
    wait_label: String,
    /// How many of the party had died when the player last had time to take it in.
    deaths_seen: Option<usize>,
    unconfirmed: Option<String>,
    has_explained_the_glossary: bool,
}

impl Terminal {
    pub fn open(history: Option<PathBuf>) -> Option<Self> {
        let colour = wants_colour(&std::io::stdout());
        Some(Self {
            editor: Editor::open(history, colour)?,
            output: Output::default(),
            pager: Pager::default(),
            status: StatusBoard::default(),
            colour,
            wait_label: wait_label(Language::english()),
            deaths_seen: None,
            unconfirmed: None,
            has_explained_the_glossary: false,
        })
    }

    fn canvas(&self) -> Canvas {
        Canvas { width: width().unwrap_or(80), colour: self.colour }
    }

    fn flush(&mut self) {
        // One row is for the line that the player types on.
        let screens = self.pager.take_screens(height() - 1, take_warning_rows());
        for (index, screen) in screens.iter().enumerate() {
            if index > 0 && !self.output.is_closed && self.editor.wait_for_a_key(&self.wait_label) {
                self.output.write(ERASE_THE_LINE_ABOVE);
            }
            self.output.write(screen);
        }
    }

    fn has_a_new_death(&mut self, view: View) -> bool {
        let deaths = view.world().party.0.iter().filter(|member| !member.is_alive()).count();
        self.deaths_seen.replace(deaths).is_some_and(|seen| deaths > seen)
    }

    fn begin_a_section(&mut self, view: View) {
        if self.has_a_new_death(view) {
            self.pager.pause();
        }
        self.pager.begin_section();
    }

    /// Underlines the glossary's words, and says once what to do with them.
    fn story(&mut self, text: &str, view: View) -> String {
        let canvas = self.canvas();
        let mut paragraph = canvas.paragraph(Style::new(), text);
        let terms = view.content().terms_in(&paragraph);
        let first = terms.first().map(|term| term.word.clone());
        for term in terms.into_iter().rev() {
            paragraph
                .replace_range(term.range.clone(), &canvas.paint(Style::new().underline(), &paragraph[term.range]));
        }
        if let Some(word) = first.filter(|_| !self.has_explained_the_glossary) {
            self.has_explained_the_glossary = true;
            let help = view.language().typed().word_for("help");
            paragraph += &canvas.paragraph(DIM, &tr!(view.language(), "glossary-hint", help = help, word = word));
        }
        paragraph
    }

    fn status_text(&mut self, view: View) -> String {
        let canvas = self.canvas();
        let place = view.world().place.clone();
        let done = place.travelled as f64;
        let left = place.remaining(view.content().route_for(&place)) as f64;
        let panel = view.status();
        let warnings = canvas.warnings(&panel);
        canvas.track(done / (done + left).max(1.0))
            + self.status.draw(panel.lines, &canvas, view.language()).as_str()
            + warnings.as_str()
    }
}

impl Console for Terminal {
    fn ask(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String> {
        let canvas = self.canvas();
        if prompt.asks_for_a_name() {
            self.pager.gap();
        }
        self.pager.add(&(canvas.paragraph(BOLD, &prompt.full_text()) + canvas.options(prompt).as_str()));
        if prompt.id != TURN_PROMPT {
            self.pager.keep_question_with_its_story(height() - 1);
        }
        self.flush();
        if self.output.is_closed {
            return None;
        }
        let Some(line) = self.editor.take_line_ahead() else {
            return self.editor.read(Guide::new(prompt, view), prompt);
        };
        self.output.write(&format!("{PROMPT}{}\n", excerpt(&line)));
        Some(line)
    }

    fn refuse(&mut self, why: &str) {
        self.pager.add(&self.canvas().paragraph(ALERT, why));
    }

    fn unconfirmed(&mut self) -> &mut Option<String> {
        &mut self.unconfirmed
    }
}

fn wait_label(language: &Language) -> String {
    format!("-- {} -- ", tr!(language, "wait-for-a-key"))
}

/// A script that has no capitals, such as Chinese, is never in them.
fn is_in_capitals(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    text.len() > 3 && text.contains(char::is_uppercase) && letters.all(char::is_uppercase)
}

impl FrontEnd for Terminal {
    fn show(&mut self, message: Message, view: View) {
        let canvas = self.canvas();
        let language = view.language();
        self.wait_label = wait_label(language);
        match message {
            Message::Status
            | Message::Goods
            | Message::Art(_)
            | Message::Picture { .. }
            | Message::Heading(_)
            | Message::Event(_)
            | Message::End(_) => self.begin_a_section(view),
            Message::Answered { .. } | Message::Break => self.pager.gap(),
            Message::Rejected(_) => self.editor.forget_lines_ahead(),
            _ => {}
        }
        let text = match message {
            Message::Say(text) if is_in_capitals(text) => canvas.paragraph(BOLD, text),
            Message::Say(text) => self.story(text, view),
            Message::Warning(text) => canvas.warning(text),
            Message::Heading(text) => canvas.paragraph(TITLE, text),
            Message::Art(picture) => canvas.art(picture),
            Message::Picture { text, .. } => match text.map(|text| canvas.art(text)) {
                Some(drawn) if !drawn.is_empty() => drawn,
                _ => canvas.paragraph(DIM, &view.plain(message).unwrap_or_default()),
            },
            // An address that was wrapped could be neither clicked nor copied.
            Message::Link { title, url } => {
                canvas.paragraph(Style::new(), &tr!(language, "link", title = title)) + &canvas.paint(DIM, url) + "\n"
            }
            Message::Rejected(text) => canvas.paragraph(ALERT, text),
            Message::Recap(_) => canvas.paragraph(DIM, &view.plain(message).unwrap_or_default()),
            Message::Status => self.status_text(view),
            Message::Goods => canvas.goods(&view.goods(), language),
            Message::Map => canvas.map(&view.map(), language),
            Message::Journal => canvas.list(&view.journal()),
            Message::End(finish) => canvas.list(&finish.results),
            _ => canvas.paragraph(Style::new(), &view.plain(message).unwrap_or_default()),
        };
        match message {
            Message::Status | Message::Goods | Message::Art(_) | Message::Picture { .. } | Message::Heading(_) => {
                self.pager.lead(&text)
            }
            _ => self.pager.add(&text),
        }
        if matches!(message, Message::Help(_) | Message::Map | Message::Journal) {
            self.pager.gap();
        }
    }

    fn read(&mut self, prompt: &Prompt, view: Option<View>) -> Option<String> {
        self.wait_label = wait_label(prompt.language());
        // The question itself waits, with the news of a death right above it.
        if let Some(view) = view {
            self.has_a_new_death(view);
        }
        self.ask_and_confirm(prompt, view)
    }

    fn is_for_a_person(&self) -> bool {
        true
    }

    fn note(&mut self, text: &str) {
        self.pager.add(&self.canvas().paragraph(Style::new(), &clean(text)));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.flush();
    }
}
