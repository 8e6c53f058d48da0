//! Judging one file.

use std::collections::HashMap;

use super::archive::Submission;
use super::journey::{Figures, QuizAnswer};
use super::questions::is_right_by;
use super::report::ClassReport;
use super::row::{Problem, PupilRow, a_few};
use super::versions::{Origin, PartRules, Versions};
use crate::diary::{Diary, DiaryFile};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::{excerpt, one_line};
use crate::engine::game::Scenario;
use crate::exported::{ExportedPage, History};
use crate::files::Files;

const LEADER_PROMPT: &str = "leader.name";

pub struct Marker {
    versions: Versions,
    /// The seed of the page that is marked against, if it has one.
    seed: Option<u64>,
    /// Whether today's key takes an answer, by its puzzle, question and line.
    remarked: HashMap<[String; 3], bool>,
}

impl Marker {
    /// `scenario` was loaded from these files, and may be a page.
    pub fn new(files: &dyn Files, scenario: &Scenario) -> Result<Self, Error> {
        let request = &scenario.content().request;
        let (history, seed) = match ExportedPage::named_by(files, request)? {
            Some(page) => (Some(page.history()?), page.seed()),
            None => (History::read(files, request)?, None),
        };
        Ok(Self { versions: Versions::new(scenario.clone(), history), seed, remarked: HashMap::new() })
    }

    /// `seed` is the one that the class was given, if that is known.
    pub fn report(&self, rows: Vec<PupilRow>, seed: Option<u64>) -> ClassReport {
        ClassReport::new(&self.versions.today.scenario, rows, seed.or(self.seed))
    }

    pub fn mark_submission(&mut self, Submission { name, bytes }: Submission) -> PupilRow {
        match bytes {
            Ok(bytes) => self.mark(&name, &bytes),
            Err(why) => PupilRow::unreadable(&name, &why),
        }
    }

    pub fn mark(&mut self, name: &str, bytes: &[u8]) -> PupilRow {
        let file = match DiaryFile::read(bytes) {
            Ok(file) => file,
            Err(why) => return PupilRow::unreadable(name, &why.to_string()),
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
        let no_replay = |why: String| {
            let start = if file.is_sealed { "" } else { "the file has been edited since it was written, and " };
            (Problem::NoReplay, format!("{start}{why}"))
        };
        let parts = self.versions.of(record).map_err(no_replay)?;
        let origin = parts.iter().map(|part| part.version.origin).max().unwrap_or(Origin::Unknown);
        if origin == Origin::Unknown
            && record.scenario != self.versions.today.scenario.content().name()
            && !self.is_of_this_route(&parts)
        {
            return Err((
                Problem::AnotherTrail,
                format!("it is a diary of another trail, `{}`", excerpt(&record.scenario)),
            ));
        }
        row.rules = Some(origin);
        for part in parts.iter().filter(|part| part.version.origin != Origin::Current) {
            if !part.version.version.is_empty() && !row.versions.contains(&part.version) {
                row.versions.push(part.version.clone());
            }
        }
        if !record.has_every_answer {
            return Err(no_replay("its journey began in a release that did not keep every answer".into()));
        }
        let scenarios: Vec<Scenario> = parts.iter().map(|part| part.scenario.clone()).collect();
        let (last, earlier) = scenarios.split_last().expect("every journey has its last rules");
        let replay = file.true_replay(earlier, last).map_err(|why| {
            no_replay(if parts.iter().any(|part| part.is_stand_in) {
                format!(
                    "it was begun in a release whose diaries did not carry their rules, and by today's {why}, so it has \
                    no mark; mark it against the page that it was played on, if that is kept"
                )
            } else {
                why
            })
        })?;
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
            row.remarks.push("its words are not those of the replay: it is from another release, or was edited".into());
        }
        (row.figures, row.diary) = (Some(figures), Some(diary));
        if let Some(part) = parts.iter().find(|part| part.version.origin == Origin::Unknown) {
            return Err((Problem::UnknownRules, unknown_rules(part)));
        }
        if !file.is_sealed {
            let why = "the file has been edited since it was written, by hand or by a program such as a translator; \
                its row shows what its answers come to";
            return Err((Problem::Edited, why.into()));
        }
        Ok(())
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

fn unknown_rules(part: &PartRules) -> String {
    if part.is_stand_in {
        return "it was played by changed rules, which its release did not keep, though it comes out the same by yours"
            .into();
    }
    let places: Vec<&String> = part.version.differences.iter().map(|difference| &difference.place).collect();
    let places = if places.is_empty() { "how its files are laid out".to_owned() } else { a_few(&places) };
    format!("it was played by changed rules ({places}), which are not yours or any that you are known to have exported")
}
