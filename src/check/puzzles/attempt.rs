//! Playing a puzzle once, with its own solution or with wrong answers.

use std::ops::Range;

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::excerpt;
use crate::engine::game::Message;
use crate::engine::game::Player;
use crate::engine::game::Scenario;
use crate::engine::game::View;
use crate::engine::game::{Conclusion, RunOptions, RunTarget};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::MAX_STEPS;
use crate::engine::world::dice::{Roll, Steering};

const MAX_ANSWERS: usize = 100;
/// Each answer renews a script's allowance, so a puzzle that asks for ever needs a limit of its own.
const MAX_STEPS_IN_ALL: u64 = 3 * MAX_STEPS;

#[derive(Default)]
pub struct Attempt {
    pub seed: u64,
    /// With this, the rolls are noted, and the first of them come out as it says.
    pub rolls: Option<Vec<usize>>,
    /// Which answers are wrong, by their place.
    pub wrong: Range<usize>,
    /// Picks among the wrong answers to a question.
    pub variant: usize,
}

pub struct PuzzlePlay {
    pub fault: Option<Diagnostic>,
    pub answers: Vec<String>,
    pub rolls: Vec<Roll>,
    /// The most wrong answers that any question had to pick from.
    pub variants: usize,
    is_solved: bool,
    /// Why it was left unfinished.
    problem: Option<String>,
}

struct PuzzleProbe {
    wrong: Range<usize>,
    variant: usize,
    effort_at_start: u64,
    answers: Vec<String>,
    variants: usize,
    problem: Option<String>,
}

/// The steps that the scenario's scripts have taken so far.
pub fn effort(view: View) -> u64 {
    view.runner().host.guard.total_steps()
}

impl Attempt {
    pub fn play(self, scenario: &Scenario, id: &Id) -> PuzzlePlay {
        let mut start = RunOptions::on_the_trail(scenario.content(), self.seed);
        start.target = Some(RunTarget::Puzzle(id.value.clone()));
        start.forced.steering = self.rolls.map(Steering::new);
        let probe = PuzzleProbe {
            wrong: self.wrong,
            variant: self.variant,
            effort_at_start: effort(scenario.view()),
            answers: Vec::new(),
            variants: 0,
            problem: None,
        };
        let (conclusion, PuzzleProbe { answers, variants, problem, .. }) = scenario.run(start, probe);
        let steering = scenario.view().runner().host.step_state.borrow_mut().forced.steering.take();
        let rolls = steering.map(|steering| steering.rolls).unwrap_or_default();
        let is_solved = matches!(conclusion, Ok(Conclusion::Done(Some(true)) | Conclusion::Ended(_)));
        PuzzlePlay { fault: conclusion.err(), answers, rolls, variants, is_solved, problem }
    }
}

impl PuzzlePlay {
    /// The error for a solution that has not solved its puzzle.
    pub fn unsolved(&self, id: &Id) -> Option<Diagnostic> {
        if self.is_solved {
            return None;
        }
        let solution = excerpt(&self.answers.join(", "));
        let problem = self.problem.as_deref().unwrap_or("the script then gives `false`");
        Some(
            id.span
                .error(format!("the puzzle `{}` is not solved by its own solution [{solution}]: {problem}", id.value)),
        )
    }
}

impl Player for PuzzleProbe {
    fn tell(&mut self, message: Message, _: View) {
        if let Message::Rejected(why) = message {
            self.problem = Some(format!("its last answer is refused: {why}"));
        }
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        if self.problem.is_some() {
            return None;
        }
        if effort(view) - self.effort_at_start > MAX_STEPS_IN_ALL {
            self.problem = Some(format!("it is over the limit of {MAX_STEPS_IN_ALL} steps, and still asks"));
            return None;
        }
        match self.answer(prompt, view.puzzle().and_then(|puzzle| puzzle.right_answer)) {
            Some(answer) if self.answers.len() < MAX_ANSWERS => {
                self.answers.push(answer.clone());
                Some(answer)
            }
            _ => {
                self.problem = Some(format!("it has no answer left for `{}`", prompt.id));
                None
            }
        }
    }
}

impl PuzzleProbe {
    fn answer(&mut self, prompt: &Prompt, right: Option<String>) -> Option<String> {
        let place = self.answers.len();
        if !self.wrong.contains(&place) {
            return right;
        }
        let mut wrong = wrong_answers(prompt, right.as_deref().unwrap_or(""));
        if wrong.is_empty() {
            return right;
        }
        self.variants = self.variants.max(wrong.len());
        Some(wrong.swap_remove((self.variant + place) % wrong.len()))
    }
}

/// Answers that the question takes, and that a script is likely to tell apart.
fn wrong_answers(prompt: &Prompt, right: &str) -> Vec<String> {
    let right_answer = prompt.read(right).ok();
    let mut lines: Vec<String> = match &prompt.kind {
        PromptKind::Choice(options) => options.iter().map(|option| option.id.clone()).collect(),
        PromptKind::Number { min, max, .. } => {
            let near = right_answer.as_ref().map_or(*min, |answer| answer.number());
            [*min, *max, near.saturating_sub(1), near.saturating_add(1)].map(|number| number.to_string()).into()
        }
        PromptKind::Text { .. } => vec!["wrong".into(), right.chars().rev().collect(), "0".into()],
    };
    // An empty line takes the suggestion, if there is one.
    lines.push(String::new());
    lines.retain(|line| prompt.read(line).is_ok_and(|answer| Some(&answer) != right_answer.as_ref()));
    lines
}
