//! What is reported of a journey. All of it comes from the replay, and none from the file.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde::Serialize;

use crate::diary::replay::{Answered, Replay};
use crate::engine::base::hash::stable_hash;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::one_line;
use crate::engine::game::PuzzleResult;
use crate::engine::scenario::format::Outcome;
use crate::engine::scenario::yaml::Node;
use crate::engine::world::dice::Draw;

/// How a journey stands when its answers have been given.
#[derive(Debug, Clone, Serialize)]
pub struct Figures {
    /// None if it is not finished.
    #[serde(serialize_with = "outcome_or_unfinished")]
    pub outcome: Option<Outcome>,
    pub ending: Option<String>,
    pub score: Option<i64>,
    pub survivors: usize,
    pub party: usize,
    pub days: i64,
    pub distance: i64,
    pub seed: u64,
    /// The scenario's own lines, by their labels.
    pub results: IndexMap<String, String>,
    pub quiz: Vec<QuizAnswer>,
    pub writing: Vec<WrittenAnswer>,
    /// A hash of the seed and of every answer but the names.
    #[serde(skip)]
    pub game: u64,
    /// The first answer to each dilemma.
    #[serde(skip)]
    pub picks: Vec<Answered>,
}

#[derive(Debug, Clone, Serialize)]
pub struct QuizAnswer {
    pub puzzle: String,
    pub id: String,
    pub question: String,
    pub answer: String,
    pub right: bool,
    /// Whether it was marked wrong, and today's key takes it.
    pub would_gain: bool,
    /// The roll that drew the question, and the line that answered it.
    #[serde(skip)]
    pub roll: String,
    #[serde(skip)]
    pub line: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct WrittenAnswer {
    pub id: String,
    pub question: String,
    pub text: String,
    /// The question without the party's names, which differ from pupil to pupil.
    #[serde(skip)]
    pub wording: String,
}

pub fn outcome_word(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| "unfinished".to_owned(), |outcome| outcome.to_string())
}

fn outcome_or_unfinished<S: serde::Serializer>(outcome: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    outcome_word(*outcome).serialize(serializer)
}

impl Figures {
    pub fn of(replay: &Replay) -> Self {
        let view = replay.scenario.view();
        let mut results = IndexMap::new();
        for (mut label, text) in view.own_results() {
            while results.contains_key(&label) {
                label += " (again)";
            }
            results.insert(label, text);
        }
        let (world, finish, seed) = (view.world(), replay.finish.as_ref(), replay.snapshot.seed);
        let unnamed = replay.answers.iter().filter(|answered| !answered.is_a_name);
        let game = unnamed.flat_map(|answered| answered.answer.bytes().chain([0]));
        let without_names =
            |text: &str| world.party.0.iter().fold(one_line(text), |text, member| text.replace(&member.name, ""));
        let writing =
            replay.answers.iter().filter(|answered| answered.prompt.is_paragraph).map(|answered| WrittenAnswer {
                id: answered.prompt.id.clone(),
                question: one_line(&answered.prompt.text),
                text: answered.answer.clone(),
                wording: without_names(&answered.prompt.text),
            });
        Self {
            outcome: finish.map(|finish| finish.outcome),
            ending: finish.map(|finish| finish.ending.clone()),
            score: finish.and_then(|finish| finish.score),
            survivors: world.party.living().count(),
            party: world.party.members().count(),
            days: world.days_out(),
            distance: world.place.travelled,
            seed,
            results,
            quiz: replay.puzzles.iter().filter_map(|puzzle| QuizAnswer::of(puzzle, replay)).collect(),
            writing: writing.collect(),
            game: stable_hash(seed.to_le_bytes().into_iter().chain(game)),
            picks: picks(replay),
        }
    }

    /// Such as `lost (starved)`.
    pub fn outcome_text(&self) -> String {
        let word = outcome_word(self.outcome);
        match &self.ending {
            Some(ending) if *ending != word => format!("{word} ({ending})"),
            _ => word,
        }
    }

    pub fn gains(&self) -> usize {
        self.quiz.iter().filter(|answer| answer.would_gain).count()
    }
}

impl QuizAnswer {
    fn of(result: &PuzzleResult, replay: &Replay) -> Option<Self> {
        let Answered { prompt, answer, .. } = replay.answers.get(result.first_answer)?;
        let Draw { roll, question } = result.draw.clone().or_else(|| untold_draw(result, prompt, replay))?;
        let label = prompt.options().iter().find(|option| option.id == *answer).map(|option| &option.label);
        Some(Self {
            puzzle: result.puzzle.clone(),
            id: question,
            question: one_line(&prompt.text),
            answer: one_line(label.unwrap_or(answer)),
            right: result.is_solved?,
            would_gain: false,
            roll,
            line: answer.clone(),
        })
    }
}

/// The quiz of release 0.1 did not tell which question it drew, so that is found by its words.
fn untold_draw(result: &PuzzleResult, prompt: &Prompt, replay: &Replay) -> Option<Draw> {
    const QUIZ: &str = "quiz";
    let puzzle = replay.scenario.content().spec.puzzles.get(result.puzzle.as_str()).filter(|_| prompt.id == QUIZ)?;
    let (questions, words) = (puzzle.texts.get("questions")?.map()?, one_line(&prompt.text));
    let has_the_words =
        |question: &Node| question.get("ask").and_then(Node::text).map(one_line).as_ref() == Some(&words);
    let id = questions.iter().find(|(_, question)| has_the_words(question)).map(|(id, _)| id.value.clone());
    Some(Draw { roll: QUIZ.to_owned(), question: id.unwrap_or(words) })
}

fn picks(replay: &Replay) -> Vec<Answered> {
    let decided = replay.snapshot.decisions.iter().filter_map(|decision| replay.answers.get(decision.moment.answers));
    let mut met = HashSet::new();
    let is_a_dilemma =
        |answered: &&Answered| matches!(answered.prompt.kind, PromptKind::Choice(_)) && !answered.is_a_name;
    decided.filter(is_a_dilemma).filter(|answered| met.insert(&answered.prompt.id)).cloned().collect()
}
