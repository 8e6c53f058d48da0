//! Playing a puzzle, and keeping what came of it.

use crate::engine::game::finish::PuzzleResult;
use crate::engine::game::play::Game;
use crate::engine::game::state::look_up;
use crate::engine::game::view::View;
use crate::engine::script::{GameResult, RunningPuzzle};

impl Game {
    pub fn puzzle(&self, id: Option<&str>) -> GameResult<bool> {
        let puzzles = &self.state.spec().puzzles;
        let host = &self.state.runner.host;
        let index = match id {
            Some(id) => look_up(puzzles, "puzzle", id)?.0,
            None => {
                let weights: Vec<f64> =
                    puzzles.values().map(|puzzle| puzzle.weight.map_or(1.0, |weight| weight.0)).collect();
                host.next_stream("puzzles", "").weighted(&weights).ok_or("no puzzle has a weight above 0")?
            }
        };
        let (id, puzzle) = puzzles.get_index(index).ok_or("there is no puzzle")?;
        self.state.run_state().puzzles_begun += 1;
        let first_answer = View(&self.state).with_snapshot(|snapshot| snapshot.replies.len());
        let outer = self.state.step_state().puzzle.replace(RunningPuzzle { index, ..RunningPuzzle::default() });
        let solved = host.with_stream("puzzle", id, || self.state.runner.run_puzzle(*puzzle.script));
        let played = std::mem::replace(&mut self.state.step_state().puzzle, outer);
        if let Some(first_answer) = first_answer {
            let (draw, is_solved) = (played.and_then(|played| played.draw), solved.as_ref().ok().copied());
            let result = PuzzleResult { puzzle: id.value.clone(), draw, first_answer, is_solved };
            self.state.run_state().puzzle_results.push(result);
        }
        solved
    }

    /// A riddle's answer may well be `map`.
    pub fn solves_the_puzzle(&self, line: &str) -> bool {
        let step = self.state.step_state();
        let Some(puzzle) = &step.puzzle else { return false };
        let mut right = puzzle.solution.iter().flat_map(|solution| solution.front()).chain(&puzzle.accepted);
        right.any(|right| self.state.language().is_same_answer(line, right))
    }
}

impl View<'_> {
    /// The puzzles of the last run, if it kept its snapshot.
    pub(crate) fn puzzle_results(&self) -> Vec<PuzzleResult> {
        self.0.run_state().puzzle_results.clone()
    }
}
