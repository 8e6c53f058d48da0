//! The player of a test: it gives the written answers and keeps what it hears.

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Message, Player, Reply, TURN_PROMPT, View};
use crate::engine::scenario::yaml::Spanned;
use crate::tools::Bot;
use crate::tools::coverage::Coverage;

use super::format::ScriptedAnswer;

/// What happened in one run.
#[derive(Default)]
pub struct RunLog {
    /// How many of the written answers were given.
    pub used: usize,
    pub replies: Vec<Reply>,
    pub text: String,
    pub events: Vec<String>,
    /// The paths of the choices and outcomes that were taken.
    pub branches: Vec<String>,
    /// The index of each written answer that was refused, with the reason.
    pub refusals: Vec<(usize, String)>,
    /// The question at which the run stopped.
    pub waiting: Option<Prompt>,
    pub ran_its_turns: bool,
    pub wrong_question: Option<Diagnostic>,
    turns: u64,
    last_was_written: bool,
}

pub struct TestPlayer {
    pub answers: Vec<Spanned<ScriptedAnswer>>,
    pub bot: Bot,
    pub bot_answers_the_rest: bool,
    pub bot_plays_puzzles: bool,
    pub turns: Option<u64>,
    /// Off for the many runs of an odds test that looks at no text.
    pub keeps_text: bool,
    pub coverage: Coverage,
    pub log: RunLog,
}

impl Player for TestPlayer {
    fn tell(&mut self, message: Message, view: View) {
        self.coverage.record_message(message);
        self.bot.tell(message, view);
        let log = &mut self.log;
        match message {
            Message::Event(id) => log.events.push(id.to_owned()),
            Message::Branch(path) => log.branches.push(path.to_owned()),
            Message::Rejected(why) if log.last_was_written => log.refusals.push((log.used - 1, why.to_owned())),
            Message::Answered { prompt, answer } => {
                log.turns += u64::from(prompt == TURN_PROMPT);
                log.replies.push(Reply { prompt: prompt.to_owned(), answer: answer.to_owned() });
            }
            _ => {}
        }
        if self.keeps_text
            && let Some(text) = view.plain(message)
        {
            log.text.extend([&text, "\n"]);
        }
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.coverage.record_prompt(prompt, view);
        let log = &mut self.log;
        if self.keeps_text {
            log.text.extend([&prompt.text, "\n"]);
            for (option, why_locked) in prompt.shown_options() {
                log.text.extend([&option.label, "\n"]);
                log.text.extend(why_locked.into_iter().flat_map(|why| [why, "\n"]));
            }
        }
        log.ran_its_turns = prompt.id == TURN_PROMPT && Some(log.turns) == self.turns;
        let is_for_the_bot = self.bot_plays_puzzles && view.is_in_a_puzzle();
        let written = if is_for_the_bot { None } else { self.answers.get(log.used) };
        log.last_was_written = written.is_some();
        match written {
            _ if log.ran_its_turns => {}
            Some(answer) if answer.prompt.as_ref().is_none_or(|id| *id == prompt.id) => {
                log.used += 1;
                return Some(answer.line.clone());
            }
            Some(answer) => {
                let expected = answer.prompt.as_deref().unwrap_or_default();
                log.wrong_question = Some(
                    answer.span.error(format!("expected the question `{expected}`, but the game asks `{}`", prompt.id)),
                );
            }
            None if is_for_the_bot || self.bot_answers_the_rest => return self.bot.ask(prompt, view),
            None => {}
        }
        log.waiting = Some(prompt.clone());
        None
    }
}
