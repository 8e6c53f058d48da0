//! Pictures, links, the glossary, and questions that are answered in a paragraph.

use super::input::commands::stands_for;
use super::message::Message;
use super::play::Game;
use super::state::{GameState, look_up};
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::{clean, closest, excerpt, folded, one_line};
use crate::engine::language::tr;
use crate::engine::scenario::code::Text;
use crate::engine::scenario::format::{Link, Scene, path_of};
use crate::engine::script::{GameHooks, GameResult};

/// The end of the id of a scene's `write` question.
pub const WRITE: &str = "write";

impl Game {
    pub fn show_picture(&self, id: &str) -> GameResult {
        let picture = &look_up(&self.state.spec().art, "picture", id)?.1.0;
        let filled_in = |text: &Text| -> GameResult<String> {
            let text = self.state.runner.text(text)?;
            self.state.runner.host.guard.spend_text(&text)?;
            Ok(clean(&text).into_owned())
        };
        let text = picture.text.as_ref().map(filled_in).transpose()?;
        let Some(alt) = &picture.alt else { return self.tell(Message::Art(&text.unwrap_or_default())) };
        let (alt, credit) = (one_line(&filled_in(alt)?), picture.credit.as_deref().map(one_line));
        self.tell(Message::Picture { id: &clean(id), alt: &alt, text: text.as_deref(), credit: credit.as_deref() })
    }

    pub fn show_links(&self, links: &[Link]) -> GameResult {
        links.iter().try_for_each(|link| self.show_link(&link.title, &link.url))
    }

    /// Asks a scene's `write` question, if it has one. The diary keeps the answer.
    pub fn ask_to_write(&self, path: &str, scene: &Scene) -> GameResult {
        // No answer changes what an option costs, so a trial of it goes on past the question.
        let Some(question) = scene.write.as_ref().filter(|_| self.state.in_trial(|_| ()).is_none()) else {
            return Ok(());
        };
        let kind = PromptKind::Text { suggestion: None };
        let prompt = Prompt::new(&path_of(path, WRITE), self.state.runner.text(question)?, kind);
        self.ask(Prompt { is_paragraph: true, ..prompt }).map(drop)
    }
}

impl GameState {
    /// What a line such as `help scree` comes to: the meaning, or why there is none. None for any other line.
    pub fn glossary_reply(&self, line: &str, prompt: &Prompt) -> Option<Result<String, String>> {
        let (content, language) = (self.content(), self.language());
        let line = line.trim();
        let (command, word) = line.trim_start_matches('/').split_once(char::is_whitespace)?;
        let is_an_option = || {
            prompt
                .options()
                .iter()
                .any(|option| [&option.label, &option.id].into_iter().any(|name| folded(name) == folded(line)))
        };
        if content.spec.glossary.is_empty() || !stands_for(command, "help", language) || is_an_option() {
            return None;
        }
        if let Some((word, meaning)) = content.look_up_word(word) {
            return Some(Ok(tr!(language, "glossary-entry", word = word, meaning = meaning)));
        }
        let mut words: Vec<String> = content.glossary().map(|(word, _)| word).collect();
        let (help, glossary) = (language.typed().word_for("help"), tr!(language, "glossary-name"));
        if [glossary.as_str(), "glossary"].iter().any(|name| folded(name) == folded(word.trim())) {
            words.sort_by_key(|word| folded(word));
            return Some(Ok(tr!(language, "glossary-list", help = help, words = words.join(", "))));
        }
        // `help the wounded` may start an option, or be a pupil's whole answer.
        if !line.starts_with('/')
            && (prompt.read(line).is_ok() || prompt.is_paragraph || !prompt.options_meant_by(line).is_empty())
        {
            return None;
        }
        Some(Err(match closest(word.trim(), words.iter().map(String::as_str)) {
            Some(near) => tr!(language, "glossary-near-miss", word = excerpt(word), near = near),
            None => tr!(language, "glossary-unknown", word = excerpt(word), help = help, glossary = glossary),
        }))
    }

    /// The glossary's paragraph in every `help`.
    pub fn glossary_help(&self) -> Option<String> {
        let language = self.language();
        let (help, glossary) = (language.typed().word_for("help"), tr!(language, "glossary-name"));
        (!self.spec().glossary.is_empty()).then(|| tr!(language, "glossary-help", help = help, glossary = glossary))
    }
}
