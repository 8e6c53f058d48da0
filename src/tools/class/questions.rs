//! The class's answers, question by question.

use indexmap::IndexMap;
use serde::Serialize;

use super::journey::{Figures, QuizAnswer, WrittenAnswer};
use super::row::PupilRow;
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::one_line;
use crate::engine::game::{Conclusion, Message, Player, RunOptions, RunTarget, Scenario, View};

/// Below this likeness of their words, two questions with one id are not the same one reworded.
const MIN_LIKENESS: f64 = 0.6;

#[derive(Debug, Serialize)]
pub struct QuizQuestion {
    pub id: String,
    pub question: String,
    pub asked: usize,
    pub right: usize,
    /// The commonest first.
    pub wrong_answers: Vec<WrongAnswer>,
    /// The pupils whose answer was marked wrong, and is right by today's key.
    pub would_gain: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct WrongAnswer {
    pub answer: String,
    pub count: usize,
}

#[derive(Debug, Serialize)]
pub struct WrittenQuestion {
    pub id: String,
    pub question: String,
    pub answers: Vec<PupilsText>,
    #[serde(skip)]
    wording: String,
}

#[derive(Debug, Serialize)]
pub struct PupilsText {
    /// Its place among the report's journeys.
    pub row: usize,
    pub pupil: String,
    pub text: String,
}

/// The hardest first.
pub fn quiz<'a>(rows: impl Iterator<Item = (&'a PupilRow, &'a Figures)>) -> Vec<QuizQuestion> {
    let mut by_id: IndexMap<[&String; 2], Vec<QuizQuestion>> = IndexMap::new();
    for (row, figures) in rows {
        for answer in &figures.quiz {
            let wordings = by_id.entry([&answer.puzzle, &answer.id]).or_default();
            let place = wordings.iter().position(|known| is_same_question(&known.question, &answer.question));
            let place = place.unwrap_or_else(|| {
                wordings.push(QuizQuestion::new(answer));
                wordings.len() - 1
            });
            wordings[place].add(row, answer);
        }
    }
    let mut questions: Vec<QuizQuestion> = by_id.into_values().flatten().collect();
    for question in &mut questions {
        question.wrong_answers.sort_by_key(|wrong| std::cmp::Reverse(wrong.count));
    }
    questions.sort_by(|one, other| (one.right * other.asked).cmp(&(other.right * one.asked)));
    questions
}

fn is_same_question(one: &str, other: &str) -> bool {
    one == other || strsim::sorensen_dice(one, other) >= MIN_LIKENESS
}

impl QuizQuestion {
    fn new(answer: &QuizAnswer) -> Self {
        let (id, question) = (one_line(&answer.id), answer.question.clone());
        Self { id, question, asked: 0, right: 0, wrong_answers: Vec::new(), would_gain: Vec::new() }
    }

    fn add(&mut self, row: &PupilRow, answer: &QuizAnswer) {
        self.asked += 1;
        if row.versions.is_empty() {
            self.question.clone_from(&answer.question);
        }
        if answer.right {
            return self.right += 1;
        }
        if answer.would_gain && !self.would_gain.contains(&row.name()) {
            self.would_gain.push(row.name());
        }
        match self.wrong_answers.iter_mut().find(|wrong| wrong.answer.to_lowercase() == answer.answer.to_lowercase()) {
            Some(wrong) => wrong.count += 1,
            None => self.wrong_answers.push(WrongAnswer { answer: answer.answer.clone(), count: 1 }),
        }
    }
}

pub fn writing<'a>(rows: impl Iterator<Item = (usize, &'a PupilRow)>) -> Vec<WrittenQuestion> {
    let mut questions: Vec<WrittenQuestion> = Vec::new();
    for (index, row) in rows {
        for written in row.figures.iter().flat_map(|figures| &figures.writing) {
            let place = question_of(written, &questions).unwrap_or_else(|| {
                let WrittenAnswer { id, question, wording, .. } = written.clone();
                questions.push(WrittenQuestion { id, question, answers: Vec::new(), wording });
                questions.len() - 1
            });
            questions[place].answers.push(PupilsText { row: index, pupil: row.name(), text: written.text.clone() });
        }
    }
    questions
}

/// The place of the question that this answers. An edit may have given one id to two quite different ones.
pub fn question_of(written: &WrittenAnswer, questions: &[WrittenQuestion]) -> Option<usize> {
    questions.iter().position(|known| known.id == written.id && is_same_question(&known.wording, &written.wording))
}

/// Gives one answer to the same question, or to it reworded.
struct Resitter(Option<QuizAnswer>);

impl Player for Resitter {
    fn tell(&mut self, _: Message, _: View) {}

    fn ask(&mut self, prompt: &Prompt, _: View) -> Option<String> {
        let answer = self.0.take().filter(|answer| is_same_question(&one_line(&prompt.text), &answer.question))?;
        // The start of a label, or a number, could pick an option that the pupil never did.
        let is_on_offer = prompt.options().is_empty() || prompt.options().iter().any(|option| option.id == answer.line);
        is_on_offer.then_some(answer.line)
    }
}

/// Has the scenario's own puzzle mark the answer again.
pub fn is_right_by(scenario: &Scenario, answer: &QuizAnswer) -> bool {
    let mut options = RunOptions::on_the_trail(scenario.content(), 0);
    options.target = Some(RunTarget::Puzzle(answer.puzzle.clone()));
    options.forced.queued.insert(answer.roll.clone(), [answer.id.clone()].into());
    matches!(scenario.run(options, Resitter(Some(answer.clone()))).0, Ok(Conclusion::Done(Some(true))))
}
