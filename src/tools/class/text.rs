//! The report for a teacher to read.

use unicode_width::UnicodeWidthStr;

use super::MESSAGES;
use super::dilemmas::{Dilemma, OptionTally};
use super::questions::{QuizQuestion, WrittenQuestion};
use super::report::{ClassReport, heading_for};
use super::row::{PupilRow, a_few};
use super::versions::{Origin, Version};
use crate::engine::base::text::{commas, counted, one_line};
use crate::tools::messages::Messages;

const HEADINGS: [&str; 10] =
    ["File", "Verified", "Version", "Player", "Attempt", "Leader", "Outcome", "Score", "Alive", "Days"];
const GAIN_HEADING: &str = "Would gain";
const MAX_DIFFERENCES: usize = 10;

impl ClassReport {
    /// `fitted` wraps sentences to the screen. The table's rows are never wrapped.
    pub fn text(&self, fitted: fn(String) -> String) -> String {
        let files = counted(self.rows.len() as i64, "file", "files");
        let seed = self.seed.map(|seed| format!(", on seed {seed}")).unwrap_or_default();
        let mut parts =
            vec![fitted(format!("{}{seed}: {} of {files} verified.", self.title, self.verified())), self.table()];
        let remarks: Vec<String> = self.rows.iter().flat_map(remarks).collect();
        if !remarks.is_empty() {
            parts.push(fitted(format!("To look into\n{}", remarks.join("\n"))));
        }
        parts.extend(self.versions.iter().map(|version| fitted(self.version(version))));
        if !self.questions.is_empty() {
            let questions: Vec<String> = self.questions.iter().map(quiz_question).collect();
            parts.push(fitted(format!("Questions, the hardest first\n{}", questions.join("\n"))));
        }
        parts.extend(self.writing.iter().map(written_question).map(fitted));
        if !self.dilemmas.is_empty() {
            parts.push(fitted("Dilemmas: each party's first answer, and how its whole journey went".to_owned()));
            parts.extend(self.dilemmas.iter().map(dilemma).map(fitted));
        }
        parts.push(fitted(self.limits.to_owned()));
        parts.iter().map(|part| part.trim_end()).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    fn table(&self) -> String {
        let labels = self.result_labels();
        let mut headings = Vec::from(HEADINGS.map(String::from));
        headings.extend(labels.iter().map(|label| heading_for(label, &HEADINGS)));
        headings.push(GAIN_HEADING.to_owned());
        let mut table = vec![headings];
        let has_second_attempts = self.rows.iter().any(|row| row.attempt > Some(1));
        for row in &self.rows {
            let verified = match (&row.reason, row.remarks.is_empty()) {
                (Some(_), _) => "NO",
                (None, false) => "yes, but",
                (None, true) => "yes",
            };
            let mut cells = vec![
                row.file.clone(),
                verified.to_owned(),
                row.rules.filter(|origin| *origin != Origin::Current).map_or("", Origin::word).to_owned(),
                row.player.clone().unwrap_or_default(),
                row.attempt.filter(|_| has_second_attempts).map(|attempt| attempt.to_string()).unwrap_or_default(),
                row.leader.clone().unwrap_or_default(),
            ];
            if let Some(figures) = &row.figures {
                cells.extend([
                    figures.outcome_text(),
                    figures.score.map(commas).unwrap_or_default(),
                    format!("{} of {}", figures.survivors, figures.party),
                    commas(figures.days),
                ]);
                let results = labels.iter().map(|label| figures.results.get(*label));
                cells.extend(results.map(|text| text.map(|text| one_line(text)).unwrap_or_default()));
                cells.extend((figures.gains() > 0).then(|| figures.gains().to_string()));
            }
            table.push(cells);
        }
        aligned(&table)
    }

    fn version(&self, version: &Version) -> String {
        let has_it = |row: &&PupilRow| row.versions.iter().any(|other| other.version == version.version);
        let files = a_few(
            &self.rows.iter().filter(has_it).map(|row| &row.file).collect::<Vec<_>>(),
            &Messages::new(MESSAGES, "en"),
        );
        let what = match version.origin {
            Origin::Unknown => "Rules that you are not known to have exported",
            _ => "An earlier version that you exported",
        };
        let mut lines = vec![format!("{what}, played in {files}")];
        lines.extend(version.differences.iter().take(MAX_DIFFERENCES).map(|difference| format!("  {difference}.")));
        match version.differences.len() {
            0 => lines.push("  It differs only in the order or the layout of what is written.".to_owned()),
            1..=MAX_DIFFERENCES => {}
            count => lines.push(format!("  And {} more, which --json lists.", count - MAX_DIFFERENCES)),
        }
        lines.join("\n")
    }
}

fn quiz_question(question: &QuizQuestion) -> String {
    let mut text = format!("  {} of {} right: {}", question.right, question.asked, question.question);
    if !question.wrong_answers.is_empty() {
        let wrong = question.wrong_answers.iter().map(|wrong| format!("{} ({})", wrong.answer, wrong.count));
        text += &format!("\n    Wrong: {}", wrong.collect::<Vec<_>>().join("; "));
    }
    if !question.would_gain.is_empty() {
        text += &format!("\n    Would gain a mark by today's key: {}", question.would_gain.join(", "));
    }
    text
}

fn written_question(question: &WrittenQuestion) -> String {
    let answers = question.answers.iter().map(|answer| format!("\n  {}: {}", answer.pupil, answer.text));
    format!("Written: {}{}", question.question, answers.collect::<String>())
}

/// The first row holds the headings. A column with nothing under its heading is left out.
fn aligned(table: &[Vec<String>]) -> String {
    let mut lines = vec![String::new(); table.len()];
    for column in 0..table[0].len() {
        let cells: Vec<&str> = table.iter().map(|row| row.get(column).map_or("", String::as_str)).collect();
        if cells[1..].iter().all(|cell| cell.is_empty()) {
            continue;
        }
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("{cell}{}  ", " ".repeat(width - cell.width()));
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn remarks(row: &PupilRow) -> impl Iterator<Item = String> {
    row.reason.iter().chain(&row.remarks).map(|remark| format!("  {}: {remark}.", row.file))
}

fn dilemma(dilemma: &Dilemma) -> String {
    let mut lines = vec![format!("{} ({})", dilemma.id, parties(dilemma.parties))];
    let situation = dilemma.situation.as_ref().map(|text| format!("{text} ")).unwrap_or_default();
    lines.push(format!("  {situation}{}", dilemma.question));
    lines.extend(dilemma.options.iter().map(side));
    lines.join("\n")
}

fn side(side: &OptionTally) -> String {
    if side.parties == 0 {
        return format!("    {}: nobody.", side.label);
    }
    let outcomes = tally(side.outcomes.iter().map(|(id, count)| (id.as_str(), *count)));
    let outcomes = if outcomes.is_empty() { outcomes } else { format!(" ({outcomes})") };
    let journeys =
        tally([("won", side.won), ("lost", side.lost), ("quit", side.quit), ("unfinished", side.unfinished)]);
    let OptionTally { label, survivors, members, .. } = side;
    format!(
        "    {label}: {}{outcomes}. In the end {journeys}; {survivors} of {members} people alive.",
        parties(side.parties)
    )
}

/// `3 won, 1 lost`.
fn tally<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> String {
    let parts = counts.into_iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{count} {what}"));
    parts.collect::<Vec<_>>().join(", ")
}

fn parties(count: usize) -> String {
    counted(count as i64, "party", "parties")
}
