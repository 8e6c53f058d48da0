//! Whatever a teacher edits, and whenever, the mark is the one that the pupil saw.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Pupil, QUIZ, Teacher, mark_of};

const GAMES: u64 = 12;

/// Each question starts with its number, and its answer is `oak` until the key is changed.
struct Question {
    number: usize,
    words: &'static str,
    key: &'static str,
    wrong: Option<&'static str>,
}

struct Stop {
    id: usize,
    name: usize,
    events: &'static str,
}

struct Trail {
    questions: Vec<Question>,
    stops: Vec<Stop>,
    speed: usize,
    comments: usize,
    /// The last number that was given to anything.
    serial: usize,
}

impl Trail {
    fn new(dice: &mut Xoshiro256PlusPlus) -> Self {
        let mut trail = Self { questions: Vec::new(), stops: Vec::new(), speed: 15, comments: 0, serial: 0 };
        (0..40).for_each(|_| trail.add_question(dice));
        (0..5).for_each(|_| trail.add_stop(dice));
        trail
    }

    fn add_question(&mut self, dice: &mut Xoshiro256PlusPlus) {
        self.serial += 1;
        let wrong = dice.random_bool(0.5).then_some("ash");
        self.questions.insert(0, Question { number: self.serial, words: "Wich tree?", key: "oak", wrong });
    }

    fn add_stop(&mut self, dice: &mut Xoshiro256PlusPlus) {
        self.serial += 1;
        let events = ["question", "question, ford", "ford, question"][dice.random_range(0..3)];
        self.stops.insert(dice.random_range(0..=self.stops.len()), Stop { id: self.serial, name: self.serial, events });
    }

    /// `on_screen` is the number of the question that the pupil is at, which is the likeliest to be edited.
    fn edit(&mut self, on_screen: Option<usize>, dice: &mut Xoshiro256PlusPlus) {
        self.serial += 1;
        let current = self.questions.iter().position(|question| Some(question.number) == on_screen);
        let question = current.unwrap_or_else(|| dice.random_range(0..self.questions.len()));
        let stop = dice.random_range(0..self.stops.len());
        match dice.random_range(0..13) {
            0 => self.add_question(dice),
            1 => drop(self.questions.remove(question)),
            2 => self.questions.shuffle(dice),
            3 => self.questions[question].words = "Which tree?",
            4 => self.questions[question].key = "elm",
            5 => self.questions[question].wrong = Some("yew"),
            6 => self.stops[stop].name = self.serial,
            7 => self.stops[stop].id = self.serial,
            8 => self.add_stop(dice),
            9 if self.stops.len() > 2 => drop(self.stops.remove(stop)),
            10 => self.stops[stop].events = "ford, question",
            11 => self.speed = dice.random_range(5..30),
            _ => self.comments += 1,
        }
    }

    fn yaml(&self) -> String {
        let mut yaml = format!(
            "{}{QUIZ}rules: {{ speed: {} }}\nroute:\n  home: {{}}\n",
            "# Mine.\n".repeat(self.comments),
            self.speed
        );
        for (Stop { id, name, events }, place) in self.stops.iter().zip(1..) {
            yaml += &format!("  s{id}: {{ name: Stop {name}, distance: {}, event: [{events}] }}\n", place * 60);
        }
        yaml += "puzzles:\n  quiz:\n    script: puzzles/quiz.rhai\n    texts:\n      questions:\n";
        for Question { number, words, key, wrong } in &self.questions {
            let wrong = wrong.map(|wrong| format!(", wrong: [{wrong}]")).unwrap_or_default();
            yaml += &format!("        q{number}: {{ ask: \"{number} {words}\", answer: {key}{wrong} }}\n");
        }
        yaml
    }
}

#[test]
fn the_mark_is_the_one_that_was_seen() {
    let (mut edits_at_a_question, mut changes_of_rules, mut wrong_answers) = (0, 0, 0);
    for seed in 0..GAMES {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut trail, mut teacher) = (Trail::new(&mut dice), Teacher::default());
        let mut pupil = Pupil::start(&teacher.hand_out(&trail.yaml()), seed, seed);
        let (mut asked, mut right, mut notes) = (HashSet::new(), 0, Vec::new());
        while let Some(before) = pupil.question().cloned() {
            let number = before.text.split(' ').next().and_then(|word| word.parse::<usize>().ok());
            if dice.random_bool(0.3) {
                notes.push(format!("Note {}.\n\nMore.", notes.len()));
                pupil.playthrough.add_note(&notes[notes.len() - 1]).unwrap();
                trail.edit(number, &mut dice);
                let page = teacher.hand_out(&trail.yaml());
                if dice.random_bool(0.3) {
                    pupil.go_on_from_the_diary(&page)
                } else {
                    pupil.reload(&page)
                }
                let after = pupil.question().unwrap();
                assert_eq!((&after.id, &after.text), (&before.id, &before.text), "seed {seed}");
                edits_at_a_question += usize::from(number.is_some());
            }
            let question = pupil.question().unwrap().clone();
            let line = match question.options() {
                _ if question.id == "turn" => "travel",
                [] => ["oak", "elm"][dice.random_range(0..2)],
                options => &options[dice.random_range(0..options.len())].id,
            };
            pupil.answer(&[line]);
            if let Some(number) = number {
                assert!(asked.insert(number), "seed {seed}: question {number} came twice");
                right += usize::from(pupil.said.contains("Right!"));
            }
        }
        let seen = format!("{right} of {}", asked.len());
        assert!(pupil.said.contains(&format!("Quiz: {seen}")), "seed {seed}: {seen}, {}", pupil.said);
        trail.edit(None, &mut dice);
        pupil.reload(&teacher.hand_out(&trail.yaml()));
        let row = teacher.mark(&pupil);
        assert_eq!((mark_of(&row), &row.reason, &row.notes), (seen.as_str(), &None, &notes), "seed {seed}");
        assert_eq!(row.remarks, [""; 0], "seed {seed}");
        let quiz = row.figures.unwrap().quiz;
        assert_eq!(
            (quiz.iter().filter(|answer| answer.right).count(), quiz.len()),
            (right, asked.len()),
            "seed {seed}"
        );
        changes_of_rules += pupil.playthrough.journey.earlier.len();
        wrong_answers += asked.len() - right;
    }
    assert!(edits_at_a_question > 5 && changes_of_rules > 10 && wrong_answers > 5);
}
