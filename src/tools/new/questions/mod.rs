//! Reading a bank of questions, as quiz sites and flash-card programs export one or as a teacher types it.

mod columns;
mod key;
mod prose;
mod rows;

use std::collections::HashMap;

use indexmap::IndexSet;
use serde::Serialize;

use columns::{is_entry, is_header, layout, remove_html};

use crate::engine::base::prompt::MAX_TEXT_CHARS;
use crate::engine::base::text::{folded, id_for};
use crate::tools::table::{Layout, Level, Recogniser, Remark, WORDS};

/// The most entries that a script's list can have.
const MAX_QUESTIONS: usize = 2_000;
/// For an answer that is too long to type.
const BORROWED_OPTIONS: usize = 3;

pub const RECOGNISER: Recogniser =
    Recogniser { is_header, is_entry, tidy: remove_html, layout, as_prose: prose::table };

#[derive(Debug, Clone, Serialize)]
pub struct Question {
    pub row: usize,
    pub ask: String,
    /// Any one of them is right.
    pub answers: Vec<String>,
    /// The right ones among them. With none, the answer is typed.
    pub options: Vec<String>,
    /// `All of the above` would make no sense once shuffled.
    pub in_order: bool,
    pub why: String,
}

impl Question {
    pub fn wrong_options(&self) -> Vec<&str> {
        self.options.iter().filter(|option| !self.answers.contains(option)).map(String::as_str).collect()
    }

    /// On one line, for a preview.
    pub fn summary(&self) -> String {
        let marked =
            |option: &String| if self.answers.contains(option) { format!("[{option}]") } else { option.clone() };
        let shown = if self.options.is_empty() { &self.answers } else { &self.options };
        format!("{} {}", self.ask, shown.iter().map(marked).collect::<Vec<_>>().join(" / "))
    }

    fn can_be_typed(&self) -> bool {
        self.answers.iter().all(|answer| answer.chars().count() <= MAX_TEXT_CHARS && !answer.contains('\u{fffd}'))
    }
}

pub fn read(layout: &mut Layout) -> Result<Vec<Question>, Remark> {
    columns::take(layout)?;
    let mut questions = without_duplicates(rows::questions(layout)?, &mut layout.remarks);
    if questions.len() > MAX_QUESTIONS {
        return Err(Remark::doubt("too-many-questions"));
    }
    offer_true_and_false(&mut questions);
    offer_options_for_long_answers(&mut questions, &mut layout.remarks);
    if questions.is_empty() && layout.remarks.iter().all(|remark| remark.level != Level::Doubt) {
        return Err(Remark::doubt("no-questions"));
    }
    Ok(questions)
}

fn without_duplicates(all: Vec<Question>, remarks: &mut Vec<Remark>) -> Vec<Question> {
    let mut answers_to: HashMap<(String, Vec<String>), Vec<Vec<String>>> = HashMap::new();
    let mut kept = Vec::new();
    for mut question in all {
        question.answers = IndexSet::<String>::from_iter(question.answers).into_iter().collect();
        let options = IndexSet::<String>::from_iter(question.options.iter().cloned());
        if options.len() < question.options.len() {
            remarks.push(Remark::note("same-options").on(question.row));
        }
        question.options = options.into_iter().collect();
        if question.wrong_options().is_empty() && !question.options.is_empty() {
            remarks.push(Remark::note("no-wrong-option").on(question.row));
            question.options.clear();
        }
        let mut sorted_options = question.options.clone();
        sorted_options.sort();
        let earlier = answers_to.entry((question.ask.to_lowercase(), sorted_options)).or_default();
        if earlier.contains(&question.answers) {
            remarks.push(Remark::left_out("out-repeated", question.row));
            continue;
        }
        if !earlier.is_empty() {
            remarks.push(Remark::note("same-question").on(question.row));
        }
        if question.answers.len() > 1 {
            remarks.push(Remark::note("several-answers").on(question.row));
        }
        earlier.push(question.answers.clone());
        kept.push(question);
    }
    kept
}

/// `F` may be a note of music, so a letter stands for its word only where the file or the question shows that it does.
fn offer_true_and_false(questions: &mut [Question]) {
    let typed_answer = |question: &Question| match (&question.options[..], &question.answers[..]) {
        ([], [answer]) => Some(id_for(&folded(answer))),
        _ => None,
    };
    let names_both = |ask: &str, pair: &[String; 2]| {
        let ask = id_for(&folded(ask));
        pair.iter().all(|word| ask.split('-').any(|own| own == word))
    };
    for pair in &WORDS.true_and_false {
        let words = pair.clone().map(|word| folded(&word));
        let letters = words.clone().map(|word| word.chars().take(1).collect::<String>());
        let typed: Vec<String> = questions.iter().filter_map(typed_answer).collect();
        let is_other_letter =
            |answer: &String| answer.chars().all(char::is_alphabetic) && answer.len() == 1 && !letters.contains(answer);
        let has_true = typed.contains(&letters[0]) && !typed.iter().any(is_other_letter);
        let has_only_letters = has_true && typed.iter().all(|answer| letters.contains(answer));
        for question in questions.iter_mut() {
            let Some(answer) = typed_answer(question) else { continue };
            let is_statement = has_true && question.ask.contains(' ') && !question.ask.contains(['?', '_']);
            let takes_letters = has_only_letters
                || is_statement
                || names_both(&question.ask, &words)
                || names_both(&question.ask, &letters);
            let is_spelt = |place: &usize| words[*place] == answer || (takes_letters && letters[*place] == answer);
            if let Some(place) = (0..2).find(is_spelt) {
                question.answers = vec![pair[place].clone()];
                question.options = pair.to_vec();
            }
        }
    }
}

/// The definition on a flash card can be far too long to type, so it is picked from among those of the next cards.
fn offer_options_for_long_answers(questions: &mut Vec<Question>, remarks: &mut Vec<Remark>) {
    let is_too_long = |question: &Question| question.options.is_empty() && !question.can_be_typed();
    let typed = || questions.iter().filter(|question| question.options.is_empty());
    let long_first = typed().filter(|question| is_too_long(question)).chain(typed());
    let pool: IndexSet<String> = long_first.map(|question| question.answers[0].clone()).collect();
    for question in questions.iter_mut().filter(|question| is_too_long(question)) {
        let own = pool.get_index_of(&question.answers[0]).unwrap_or(0);
        let others =
            pool.iter().skip(own).chain(pool.iter().take(own)).filter(|other| !question.answers.contains(other));
        let borrowed: Vec<String> = others.take(BORROWED_OPTIONS).cloned().collect();
        if borrowed.is_empty() {
            remarks.push(Remark::left_out("out-too-long", question.row));
            continue;
        }
        remarks.push(Remark::note("borrowed-options").on(question.row));
        question.options = [question.answers.clone(), borrowed].concat();
    }
    questions.retain(|question| !is_too_long(question));
}
