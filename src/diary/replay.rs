//! Playing a diary's answers again, each by the rules that it was given under.

use super::reading::DiaryFile;
use super::record::{Record, digest};
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::excerpt;
use crate::engine::game::{Finish, Message, Player, PuzzleResult, RunOptions, Scenario, Snapshot, View};
use crate::engine::save::{Losses, SavedNote};
use crate::playthrough::{Playthrough, fit};

const MAX_ANSWERS: usize = 20_000;

/// One answer, with what was around it.
#[derive(Debug, Clone)]
pub struct Answered {
    pub prompt: Prompt,
    pub answer: String,
    /// Whether the answer is a name, of a member of the party or of anything else.
    pub is_a_name: bool,
    /// What a story's event said before it asked.
    pub situation: Option<String>,
    /// The id of the outcome that came of it, if it has outcomes.
    pub led_to: Option<String>,
    pub distance: i64,
}

pub struct Replay {
    /// The last of the rules. Its view shows the game at the last answer, until it is run again.
    pub scenario: Scenario,
    pub snapshot: Snapshot,
    pub finish: Option<Finish>,
    pub answers: Vec<Answered>,
    pub puzzles: Vec<PuzzleResult>,
}

#[derive(Default)]
struct Replayer {
    /// Those that the present rules are still to be given, the last first.
    waiting: Vec<(String, String)>,
    /// The question to which the next answer has been offered.
    offered: Option<Prompt>,
    last_said: Option<String>,
    answered: Vec<Answered>,
}

impl Replayer {
    fn take_answer(&mut self, answer: &str, view: View) {
        if self.waiting.pop_if(|(_, expected)| expected == answer).is_none() {
            return;
        }
        let Some(prompt) = self.offered.take() else { return };
        let world = view.world();
        self.answered.push(Answered {
            answer: answer.to_owned(),
            is_a_name: !view.is_in_a_puzzle()
                && (matches!(prompt.kind, PromptKind::Text { .. }) && !prompt.is_paragraph
                    || world.party.0.iter().any(|member| member.id() == answer || member.name == answer)),
            situation: self
                .last_said
                .take_if(|_| !prompt.is_paragraph)
                .filter(|_| view.content().spec.scene(&prompt.id).is_some()),
            led_to: None,
            distance: world.place.travelled,
            prompt,
        });
    }

    fn note_branch(&mut self, path: &str, view: View) {
        let Some((choice, outcome)) = path.rsplit_once('.') else { return };
        let is_an_outcome = view.content().spec.scene(choice).is_some_and(|scene| scene.outcomes.contains_key(outcome));
        if is_an_outcome
            && let Some((question, option)) = choice.rsplit_once('.')
            && let Some(latest) = self.answered.iter_mut().rev().find(|other| other.prompt.id == question)
            && latest.answer == option
        {
            latest.led_to.get_or_insert_with(|| outcome.to_owned());
        }
    }
}

impl Player for Replayer {
    fn tell(&mut self, message: Message, view: View) {
        match message {
            Message::Answered { answer, .. } => self.take_answer(answer, view),
            Message::Say(text) => self.last_said = Some(text.to_owned()),
            Message::Event(_) => self.last_said = None,
            Message::Branch(path) => self.note_branch(path, view),
            _ => {}
        }
    }

    fn ask(&mut self, prompt: &Prompt, _: View) -> Option<String> {
        let (id, answer) = self.waiting.last()?;
        // Being asked again means that the line was refused, or was a command, or was read as another answer.
        if self.offered.is_some() || *id != prompt.id {
            return None;
        }
        self.offered = Some(prompt.clone());
        // A suggested name is taken with an empty line, even if it would read as a command.
        let is_suggested = matches!(&prompt.kind, PromptKind::Text { suggestion: Some(text) } if text == answer);
        Some(if is_suggested { String::new() } else { answer.clone() })
    }
}

impl Record {
    /// `earlier` has the rules for each entry of [`Record::earlier`]. The error says why the answers lead nowhere.
    pub fn replay(&self, earlier: &[Scenario], last: &Scenario) -> Result<Replay, String> {
        if self.answers.len() > MAX_ANSWERS {
            return Err(format!("it has {} answers, and the limit is {MAX_ANSWERS}", self.answers.len()));
        }
        let ends = self.earlier.iter().map(|rules| rules.until).chain([self.answers.len()]);
        let parts: Vec<(&Scenario, usize)> = earlier.iter().chain([last]).zip(ends).collect();
        let mut player = Replayer::default();
        let mut snapshot = RunOptions::new(parts[0].0.content(), self.seed).snapshot;
        snapshot.legacy_replies = self.legacy_answers();
        let (mut finish, mut puzzles) = (None, Vec::new());
        for (index, &(scenario, end)) in parts.iter().enumerate() {
            let answers =
                self.answers.get(player.answered.len()..end).ok_or("its changes of rules are out of order")?;
            player.waiting = answers.iter().rev().cloned().collect();
            let conclusion;
            (conclusion, player) =
                scenario.run(RunOptions { keeps_snapshot: true, ..RunOptions::at(snapshot) }, player);
            let taken = player.answered.len();
            let next = parts.get(index + 1);
            match conclusion {
                Ok(conclusion) => finish = conclusion.into_finish(),
                // That fault is why the rules were changed.
                Err(_) if next.is_some() && taken == end => finish = None,
                Err(fault) => return Err(format!("the scenario has a fault after answer {taken}: {}", fault.message)),
            }
            if let Some((question, answer)) = player.waiting.last() {
                let (question, answer) = (excerpt(question), excerpt(answer));
                return Err(format!("answer {}, `{answer}` to `{question}`, does not fit the game", taken + 1));
            }
            let view = scenario.view();
            puzzles.extend(view.puzzle_results().into_iter().filter(|puzzle| puzzle.first_answer < end));
            snapshot = view.with_snapshot(Snapshot::clone).ok_or("the replay kept no snapshot")?;
            if let Some((newer, _)) = next {
                if snapshot.step_start != end {
                    return Err("its rules change in the middle of a turn".into());
                }
                snapshot = fit(&snapshot, scenario, newer, &mut Losses::default())?;
            }
        }
        snapshot.notes = self.notes.iter().map(SavedNote::restore).collect::<Result<_, _>>()?;
        Ok(Replay { scenario: last.clone(), snapshot, finish, answers: player.answered, puzzles })
    }
}

impl DiaryFile {
    /// A replay that came to what the player saw.
    pub fn verified_replay(&self, earlier: &[Scenario], last: &Scenario) -> Result<Replay, String> {
        let replay = self.record.replay(earlier, last)?;
        let view = replay.scenario.view();
        let results = view.own_results();
        if digest(&view.world(), replay.finish.as_ref()) != self.record.reached || !self.shows_results(&results) {
            return Err("its answers do not lead where it says".into());
        }
        Ok(replay)
    }

    /// Goes on with the diary's journey. The error says why it cannot.
    pub fn resume(&self, today: &Scenario) -> Result<Playthrough, String> {
        let record = &self.record;
        if let Some(save) = record.save() {
            return Playthrough::resume(today, save);
        }
        // Format 1 holds no save, but its answers may still lead to the same place.
        let replay = self.verified_replay(&[], today).map_err(|why| {
            format!("it is from a release whose diaries did not carry their rules, and by these rules {why}")
        })?;
        let mut journey = Playthrough::start(today, 0, record.seed).journey;
        journey.id.clone_from(&record.journey);
        Ok(Playthrough::at(today, journey, replay.snapshot))
    }
}
