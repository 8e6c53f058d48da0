//! Stands between the game and a front end, saves at each prompt, and has the ending recorded.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;

use super::ending::EndedJourney;
use super::notes::NoteEditor;
use crate::disk::shown_path;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Finish, Message, Player, Reply, Snapshot, View};
use crate::engine::language::{Language, tr};
use crate::engine::save::{Journey, SavePoint};
use crate::engine::scenario::ScenarioContent;
use crate::frontends::{FrontEnd, warn};
use crate::playthrough::Playthrough;
use crate::storage::encounters;
use crate::storage::saves::Slot;

pub struct Storage {
    /// The data folder.
    pub home: PathBuf,
    /// The journey's place in it.
    pub slot: Slot,
}

pub struct AutosavingPlayer {
    pub front: Box<dyn FrontEnd>,
    pub journey: Journey,
    /// The scenario as its files are now, whichever rules are in force.
    today: Arc<ScenarioContent>,
    pub seed: u64,
    /// None with `--no-save`.
    pub storage: Option<Storage>,
    /// Every answer of this sitting.
    pub replies: Vec<Reply>,
    pub last_prompt: Option<String>,
    /// Why the latest attempt to save failed, if it did.
    failure: Option<String>,
    has_warned_of_notes: bool,
}

impl AutosavingPlayer {
    pub fn new(
        front: Box<dyn FrontEnd>,
        playthrough: &Playthrough,
        today: Arc<ScenarioContent>,
        storage: Option<Storage>,
    ) -> Self {
        Self {
            front,
            journey: playthrough.journey.clone(),
            today,
            seed: playthrough.snapshot.seed,
            storage,
            replies: Vec::new(),
            last_prompt: None,
            failure: None,
            has_warned_of_notes: false,
        }
    }

    /// None if the game is not saved.
    fn with_slot<T>(&mut self, view: View, work: impl FnOnce(&mut Slot, &SavePoint) -> T) -> Option<T> {
        let slot = &mut self.storage.as_mut()?.slot;
        let journey = &self.journey;
        view.with_snapshot(|snapshot| {
            work(slot, &SavePoint { journey, snapshot, content: view.content(), world: &view.world() })
        })
    }

    fn save(&mut self, view: View) {
        let language = view.language();
        let written = self.with_slot(view, |slot, point| {
            let written = slot.write(point);
            written.map_err(|error| {
                tr!(language, "saves-cannot-write", file = shown_path(slot.path()), cause = error.to_string())
            })
        });
        let failure = written.and_then(Result::err);
        match (&self.failure, &failure) {
            (None, Some(why)) => warn(&tr!(language, "saves-failing", why = why)),
            (Some(_), None) => self.front.note(&tr!(language, "saves-working-again")),
            _ => {}
        }
        self.failure = failure;
    }

    fn leave(&mut self, view: View) {
        self.with_slot(view, Slot::compact);
        if let Some(storage) = &self.storage {
            // Failing to note these is not an error, since the save has them for when the journey goes on.
            encounters::record(&storage.home, view.content(), &view.world()).ok();
        }
    }

    /// Says so once, after the first note.
    fn warn_if_notes_are_lost(&mut self, view: View) {
        let has_notes = view.with_snapshot(|snapshot| !snapshot.notes.is_empty()) == Some(true);
        if has_notes && self.storage.is_none() && !self.has_warned_of_notes {
            self.has_warned_of_notes = true;
            self.front.note(&tr!(view.language(), "saves-no-diary"));
        }
    }

    /// The command that goes on with this journey, if it is saved up to the latest question.
    pub fn resume_command(&self) -> Option<String> {
        if self.failure.is_some() {
            return None;
        }
        self.storage.as_ref()?.slot.resume_command()
    }

    pub fn state_of_the_save(&self, language: &Language) -> String {
        match (self.resume_command(), &self.failure) {
            (Some(command), _) => tr!(language, "saves-saved", command = command),
            (None, Some(why)) => tr!(language, "saves-behind", why = why),
            (None, None) => tr!(language, "saves-not-saved"),
        }
    }

    fn end(&mut self, finish: &Finish, view: View) {
        // Should the save have to stay, it must not ask the last question again.
        self.save(view);
        let snapshot = view.with_snapshot(Snapshot::clone).expect("a game that is played keeps its snapshot");
        let storage = self.storage.as_mut().map(|storage| (storage.home.as_path(), &mut storage.slot));
        let afterwords = EndedJourney { journey: &self.journey, today: &self.today, snapshot: &snapshot, finish, view }
            .record(storage);
        self.front.show(Message::End(finish), view);
        for afterword in afterwords {
            self.front.afterword(&afterword);
        }
    }
}

impl Player for AutosavingPlayer {
    fn tell(&mut self, message: Message, view: View) {
        match message {
            Message::Save => {
                self.save(view);
                return self.front.note(&self.state_of_the_save(view.language()));
            }
            Message::End(finish) => return self.end(finish, view),
            Message::Answered { prompt, answer } => {
                self.replies.push(Reply { prompt: prompt.to_owned(), answer: answer.to_owned() })
            }
            Message::WentBack(undone) => self.replies.truncate(self.replies.len().saturating_sub(undone)),
            _ => {}
        }
        self.front.show(message, view);
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.last_prompt = Some(prompt.id.clone());
        let now = view.with_snapshot(|snapshot| snapshot.moment(&view.world()))?;
        let mut notes = NoteEditor::new(view.content().language(), now);
        let is_piped = !std::io::stdin().is_terminal();
        loop {
            self.save(view);
            self.warn_if_notes_are_lost(view);
            // A note takes none of the game's commands, so none is offered.
            let line = if notes.is_open {
                self.front.read(&notes.prompt(), None)
            } else {
                self.front.read(prompt, Some(view))
            };
            let Some(line) = line else {
                self.leave(view);
                return None;
            };
            if !self.front.is_for_a_person() || !view.edit_snapshot(|snapshot| notes.take(&line, snapshot, is_piped))? {
                return Some(line);
            }
            for text in notes.said.drain(..) {
                self.front.note(&text);
            }
        }
    }
}
