//! Judging one file.

use std::collections::HashMap;

use super::MESSAGES;
use super::archive::Submission;
use super::journey::{Figures, QuizAnswer};
use super::questions::is_right_by;
use super::report::ClassReport;
use super::row::{Problem, PupilRow, a_few};
use super::versions::{Origin, PartRules, Versions};
use crate::diary::reading::NoDiary;
use crate::diary::{Diary, DiaryFile};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::{excerpt, one_line};
use crate::engine::game::Scenario;
use crate::exported::{ExportedPage, History};
use crate::files::Files;
use crate::tools::messages::Messages;

const LEADER_PROMPT: &str = "leader.name";

pub struct Marker {
    versions: Versions,
    /// The seed of the page that is marked against, if it has one.
    seed: Option<u64>,
    /// Whether today's key takes an answer, by its puzzle, question and line.
    remarked: HashMap<[String; 3], bool>,
    messages: Messages,
}

impl Marker {
    /// `scenario` was loaded from these files, and may be a page.
    pub fn new(files: &dyn Files, scenario: &Scenario) -> Result<Self, Error> {
        let history = History::read(files, scenario.content())?;
        let seed = ExportedPage::of(scenario.content()).and_then(ExportedPage::seed);
        Ok(Self {
            versions: Versions::new(scenario.clone(), history),
            seed,
            remarked: HashMap::new(),
            messages: Messages::new(MESSAGES, "en"),
        })
    }

    /// Gives its reasons and remarks in this language.
    pub fn told_in(self, language: &str) -> Self {
        Self { messages: Messages::new(MESSAGES, language), ..self }
    }

    /// `seed` is the one that the class was given, if that is known.
    pub fn report(&self, rows: Vec<PupilRow>, seed: Option<u64>) -> ClassReport {
        ClassReport::new(&self.versions.today.scenario, rows, seed.or(self.seed), &self.messages)
    }

    pub fn mark_submission(&mut self, Submission { name, bytes }: Submission) -> PupilRow {
        match bytes {
            Ok(bytes) => self.mark(&name, &bytes),
            Err((id, why)) => PupilRow::unreadable(&name, &self.messages.text(id, &[("why", why)])),
        }
    }

    pub fn mark(&mut self, name: &str, bytes: &[u8]) -> PupilRow {
        let file = match DiaryFile::read(bytes) {
            Ok(file) => file,
            Err(why) => {
                let values = [("kind", kind_of(&why).to_owned()), ("why", why.to_string())];
                return PupilRow::unreadable(name, &self.messages.text("no-diary", &values));
            }
        };
        let record = &file.record;
        let leader = record.answers.iter().find(|(question, _)| question == LEADER_PROMPT);
        let mut row = PupilRow {
            file: one_line(name),
            verified: true,
            player: record.player.as_deref().map(excerpt),
            leader: leader.map(|(_, name)| excerpt(name)),
            attempt: record.attempt,
            notes: record.notes.iter().filter_map(|note| Some(note.restore().ok()?.text)).collect(),
            ..PupilRow::default()
        };
        if let Err((problem, why)) = self.judge(&file, &mut row) {
            row.refuse(problem, &why);
        }
        row.journey = (file.record.journey, file.record.answers);
        row
    }

    fn judge(&mut self, file: &DiaryFile, row: &mut PupilRow) -> Result<(), (Problem, String)> {
        let record = &file.record;
        let parts = self.versions.of(record).map_err(|why| self.no_replay(file, "no-rules", why))?;
        let origin = parts.iter().map(|part| part.version.origin).max().unwrap_or(Origin::Unknown);
        if origin == Origin::Unknown
            && record.scenario != self.versions.today.scenario.content().name()
            && !self.is_of_this_route(&parts)
        {
            let why = self.messages.text("another-trail", &[("name", excerpt(&record.scenario))]);
            return Err((Problem::AnotherTrail, why));
        }
        row.rules = Some(origin);
        for part in parts.iter().filter(|part| part.version.origin != Origin::Current) {
            if !part.version.version.is_empty() && !row.versions.contains(&part.version) {
                row.versions.push(part.version.clone());
            }
        }
        if !record.has_every_answer {
            return Err(self.no_replay(file, "lacks-answers", String::new()));
        }
        let scenarios: Vec<Scenario> = parts.iter().map(|part| part.scenario.clone()).collect();
        let (last, earlier) = scenarios.split_last().expect("every journey has its last rules");
        let failure = if parts.iter().any(|part| part.is_stand_in) { "no-replay-by-today" } else { "no-replay" };
        let replay = file.verified_replay(earlier, last).map_err(|why| self.no_replay(file, failure, why))?;
        let diary =
            Diary::with_record(record.clone(), &replay.snapshot, replay.finish.as_ref(), replay.scenario.view());
        let mut figures = Figures::of(&replay);
        row.leader = replay.scenario.view().world().party.0.first().map(|leader| leader.name.clone());
        if origin == Origin::Exported {
            for answer in figures.quiz.iter_mut().filter(|answer| !answer.right) {
                answer.would_gain = self.is_right_today(answer);
            }
        }
        if file.is_sealed && record.version.is_some() && !file.reads_as(&diary) {
            row.remarks.push(self.messages.text("other-words", &[]));
        }
        (row.figures, row.diary) = (Some(figures), Some(diary));
        if let Some(part) = parts.iter().find(|part| part.version.origin == Origin::Unknown) {
            return Err((Problem::UnknownRules, unknown_rules(part, &self.messages)));
        }
        if !file.is_sealed {
            return Err((Problem::Edited, self.messages.text("edited", &[])));
        }
        Ok(())
    }

    fn no_replay(&self, file: &DiaryFile, id: &str, why: String) -> (Problem, String) {
        let reason = self.messages.text(id, &[("why", why)]);
        (
            Problem::NoReplay,
            if file.is_sealed { reason } else { self.messages.text("edited-and", &[("reason", reason)]) },
        )
    }

    /// Whether these are the trail's rules under another name, as a copy's are.
    fn is_of_this_route(&self, parts: &[PartRules]) -> bool {
        let route = &self.versions.today.scenario.content().spec.route;
        parts.iter().any(|part| !part.is_stand_in && part.scenario.content().spec.route.keys().eq(route.keys()))
    }

    fn is_right_today(&mut self, answer: &QuizAnswer) -> bool {
        let key = [&answer.puzzle, &answer.id, &answer.line].map(String::clone);
        *self.remarked.entry(key).or_insert_with(|| is_right_by(&self.versions.today.scenario, answer))
    }
}

fn unknown_rules(part: &PartRules, messages: &Messages) -> String {
    if part.is_stand_in {
        return messages.text("rules-not-kept", &[]);
    }
    let places: Vec<&String> = part.version.differences.iter().map(|difference| &difference.place).collect();
    let places = if places.is_empty() { messages.text("layout-of-files", &[]) } else { a_few(&places, messages) };
    messages.text("unknown-rules", &[("places", places)])
}

/// What a translation of the message `no-diary` selects by.
fn kind_of(why: &NoDiary) -> &'static str {
    match why {
        NoDiary::Empty => "empty",
        NoDiary::TooLarge | NoDiary::TooLong => "too-large",
        NoDiary::Pdf => "pdf",
        NoDiary::GamePage => "game-page",
        NoDiary::Foreign => "foreign",
        NoDiary::AnswersLeftOut => "answers-left-out",
        NoDiary::CutShort | NoDiary::Damaged => "damaged",
        NoDiary::Newer(_) => "newer",
    }
}
