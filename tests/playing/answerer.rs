//! A seeded player who knows nothing of any trail, and the record of a whole game.

use serde_json::Value;

use crate::playing::driver::{Batch, Game, number, option_ids};
use crate::support::Desk;

/// A game that takes more answers than this is going round in circles.
pub const MAX_ANSWERS: usize = 20_000;

/// SplitMix64, so that no crate's upgrade changes what is tested.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.below(things.len())]
    }

    /// An answer of the kind that is asked for. It is never `quit`.
    pub fn answer(&mut self, ask: &Value) -> String {
        if ask["kind"] == "choice" {
            let ids: Vec<&str> = option_ids(ask).into_iter().filter(|id| *id != "quit").collect();
            self.pick(&ids).to_string()
        } else if ask["kind"] == "number" {
            let (min, max) = (number(&ask["min"]), number(&ask["max"]));
            (min + self.below((max - min) as usize + 1) as i64).to_string()
        } else {
            format!("Zoë {}", self.below(1000))
        }
    }
}

/// An unbroken game. Each answer was given to the batch of the same index, and the last batch is the ending.
pub struct Journey {
    pub seed: String,
    pub answers: Vec<String>,
    pub batches: Vec<Batch>,
}

impl Journey {
    pub fn random(desk: &Desk, scenario: &str, seed: u64) -> Self {
        let mut dice = Dice(seed);
        Self::played(desk, scenario, seed, |ask| dice.answer(ask))
    }

    /// Random parties may die at once or dawdle for ever, so this looks for a game of a useful length.
    pub fn long(desk: &Desk, scenario: &str) -> Self {
        let mut journeys = (1..=20).map(|seed| Self::random(desk, scenario, seed));
        let fitting = journeys.find(|journey| (40..=120).contains(&journey.answers.len()));
        fitting.unwrap_or_else(|| Self::random(desk, scenario, 1))
    }

    /// The `careful` bot's answers, which reach the far parts of a trail: its first win, or else its last try.
    pub fn careful(desk: &Desk, scenario: &str) -> Self {
        const TRIES: usize = 12;
        let game = |index: usize| {
            let shown = ["simulate", scenario, "--bot", "careful", "--seed", "1", "--show-game", &index.to_string()];
            let run = desk.run(&shown);
            let seed = run.exits(0).out.lines().next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
            let answers: Vec<&str> = run.out.lines().filter_map(|line| line.strip_prefix("> ")).collect();
            let journey = Self::scripted(desk, scenario, seed, &answers);
            assert_eq!(journey.answers, answers, "the simulated game is not the played one");
            journey
        };
        (1..TRIES).map(game).find(|journey| journey.ending()["outcome"] == "won").unwrap_or_else(|| game(TRIES))
    }

    pub fn scripted(desk: &Desk, scenario: &str, seed: u64, answers: &[&str]) -> Self {
        let mut answers = answers.iter();
        Self::played(desk, scenario, seed, |ask| answers.next().unwrap_or_else(|| panic!("{ask}")).to_string())
    }

    fn played(desk: &Desk, scenario: &str, seed: u64, mut answer: impl FnMut(&Value) -> String) -> Self {
        let seed = seed.to_string();
        let mut game =
            Game::start(desk, &["play", scenario, "--seed", &seed, "--no-save", "--results", "unbroken.txt"]);
        let (mut answers, mut batches) = (Vec::new(), vec![game.now.clone()]);
        while game.now.is_waiting() {
            assert!(answers.len() < MAX_ANSWERS, "{scenario} never ends on seed {seed}");
            let line = answer(game.now.ask());
            batches.push(game.answer(&line).clone());
            answers.push(line);
        }
        game.stop().exits(0);
        batches.last().unwrap().end();
        Self { seed, answers, batches }
    }

    /// The answers as a person gives them: an option by its number, since a word goes to the labels before the ids.
    pub fn typed_answers(&self) -> Vec<String> {
        let typed = |(answer, batch): (&String, &Batch)| {
            let mut options = batch.ask()["options"].as_array().into_iter().flatten();
            let number = options.find(|option| option["id"] == **answer).and_then(|option| option["number"].as_u64());
            number.map_or_else(|| answer.clone(), |number| number.to_string())
        };
        self.answers.iter().zip(&self.batches).map(typed).collect()
    }

    pub fn ending(&self) -> &Value {
        self.batches.last().unwrap().end()
    }

    pub fn lines(&self) -> impl Iterator<Item = &Value> {
        self.batches.iter().flat_map(|batch| &batch.0)
    }
}
