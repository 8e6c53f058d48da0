//! What the games so far have shown of a trail: its questions, their options, and what each action tends to do.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::game::GameRecord;
use super::strategy::{FeatureSet, Gains, SHOPPING_PROMPTS, STORE_PROMPT, Situation};
use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::label_for;
use crate::engine::game::TURN_PROMPT;
use crate::tools::stats::rounded;

/// A script may make up ids without end, so only the first so many are kept.
const MAX_QUESTIONS: usize = 1000;
const MAX_OPTIONS: usize = 100;
const MAX_FOLLOW_UPS: usize = 8;
const OPTIONS_IN_A_RANGE: u64 = 8;

#[derive(Default)]
pub struct Catalogue {
    /// By id, in the order of first sight.
    pub questions: IndexMap<String, QuestionFacts>,
    /// By the action's id.
    pub effects: BTreeMap<String, Effect>,
    /// The most cash that anyone has had in a store.
    pub cash_at_the_store: i64,
    /// Whether a store was entered at the start, and whether one was later.
    pub has_shopped: [bool; 2],
}

pub struct QuestionFacts {
    /// As it was first asked.
    pub prompt: Prompt,
    pub asked: u64,
    pub options: IndexMap<String, OptionFacts>,
    /// For a number: the lowest and highest answers that were ever allowed.
    pub range: Option<(i64, i64)>,
    pub range_varies: bool,
    /// Whether a strategy has weighed the costs of its options.
    pub is_weighed: bool,
    /// The least of each item that the party had when it was asked.
    least_stock: Vec<f64>,
    pub least_cash: i64,
}

pub struct OptionFacts {
    /// As the player reads it, or made from the id if it is not always the same.
    pub label: String,
    pub offered: u64,
    pub taken: u64,
    /// The sum of what it brought of each of the goods.
    pub gains: Vec<f64>,
    /// How often each question came straight after it.
    pub follow_ups: BTreeMap<String, u64>,
    least_stock: Vec<f64>,
    pub least_cash: i64,
}

/// What happened between taking an action and the next turn.
#[derive(Default)]
pub struct Effect {
    times: u64,
    moves: u64,
    /// For each feature, how often it rose and how often it fell.
    changes: Vec<[u64; 2]>,
    /// The questions and the options picked on the latest occasion that it brought the party goods.
    pub gainful_answers: Vec<(String, String)>,
}

impl Effect {
    /// `situations` are a turn and the questions that followed it, and `next` is the turn after.
    fn learn(&mut self, situations: &[Situation], next: Option<&Situation>, game: &GameRecord) {
        let turn = &situations[0];
        self.changes.resize(turn.numbers.len(), [0; 2]);
        self.times += 1;
        self.moves += u64::from(next.map_or(game.travelled, |next| next.travelled) > turn.travelled);
        let Some(next) = next else { return };
        for ([rises, falls], (before, after)) in self.changes.iter_mut().zip(turn.numbers.iter().zip(&next.numbers)) {
            *rises += u64::from(after > before);
            *falls += u64::from(after < before);
        }
        if (0..game.stocks.len()).any(|item| next.numbers[item] > turn.numbers[item]) {
            let choices =
                situations[1..].iter().filter(|situation| situation.offers(&situation.answer)).take(MAX_FOLLOW_UPS);
            self.gainful_answers =
                choices.map(|situation| (situation.id().to_owned(), situation.answer.clone())).collect();
        }
    }

    pub fn move_rate(&self) -> f64 {
        self.moves as f64 / self.times.max(1) as f64
    }

    pub fn rise_rate(&self, feature: usize) -> f64 {
        self.changes[feature][0] as f64 / self.times.max(1) as f64
    }

    pub fn fall_rate(&self, feature: usize) -> f64 {
        self.changes[feature][1] as f64 / self.times.max(1) as f64
    }
}

impl Catalogue {
    pub fn learn(&mut self, features: &FeatureSet, game: &GameRecord) {
        let items = features.content.spec.items.len();
        for (index, situation) in game.situations.iter().enumerate() {
            if !self.questions.contains_key(situation.id()) && self.questions.len() < MAX_QUESTIONS {
                self.questions.insert(situation.id().to_owned(), QuestionFacts::new(situation, items));
            }
            if situation.id() == STORE_PROMPT {
                self.has_shopped[situation.list()] = true;
                self.cash_at_the_store = self.cash_at_the_store.max(situation.cash);
            }
            if let Some(facts) = self.questions.get_mut(situation.id()) {
                facts.learn(situation, game.situations.get(index + 1));
            }
        }
        let mut turns = game.situations.chunk_by(|_, next| next.id() != TURN_PROMPT).peekable();
        while let Some(situations) = turns.next() {
            if situations[0].id() == TURN_PROMPT {
                let effect = self.effects.entry(situations[0].answer.clone()).or_default();
                effect.learn(situations, turns.peek().map(|next| &next[0]), game);
            }
        }
    }

    /// The questions that a policy answers and that leave it a choice. Turns and stores have their own ways.
    pub fn decisions(&self) -> impl Iterator<Item = (&str, &QuestionFacts)> {
        self.questions.iter().map(|(id, facts)| (id.as_str(), facts)).filter(|(id, facts)| {
            let has_a_choice = facts.options.len() > 1 || facts.range.is_some_and(|(min, max)| min < max);
            has_a_choice && *id != TURN_PROMPT && !SHOPPING_PROMPTS.contains(id)
        })
    }

    /// By question and option, the goods that it has brought on average, each under its id.
    pub fn mean_gains(&self, features: &FeatureSet) -> Gains {
        let mut gains = Gains::new();
        for (question, facts) in &self.questions {
            for (id, option) in &facts.options {
                for (sum, feature) in option.gains.iter().zip(&features.numeric).filter(|(sum, _)| **sum > 0.0) {
                    let brought = gains.entry(question.clone()).or_default().entry(id.clone()).or_default();
                    brought.extend(features.cost_id(*feature).map(|id| (id, rounded(sum / option.taken as f64))));
                }
            }
        }
        gains
    }

    /// A range of numbers counts as several options.
    pub fn option_count(&self) -> u64 {
        let count = |facts: &QuestionFacts| facts.range.map_or(facts.options.len() as u64, |_| OPTIONS_IN_A_RANGE);
        self.questions.values().map(count).sum()
    }

    pub fn option(&self, question: &str, option: &str) -> Option<&OptionFacts> {
        self.questions.get(question)?.options.get(option)
    }
}

impl QuestionFacts {
    fn new(situation: &Situation, items: usize) -> Self {
        Self {
            prompt: situation.prompt.clone(),
            asked: 0,
            options: IndexMap::new(),
            range: situation.range(),
            range_varies: false,
            is_weighed: false,
            least_stock: situation.numbers[..items].to_vec(),
            least_cash: situation.cash,
        }
    }

    fn learn(&mut self, situation: &Situation, next: Option<&Situation>) {
        self.asked += 1;
        self.is_weighed |= !situation.expectations.is_empty();
        self.least_cash = self.least_cash.min(situation.cash);
        lower(&mut self.least_stock, &situation.numbers);
        if let (Some(known), Some((min, max))) = (self.range, situation.range()) {
            self.range_varies |= known != (min, max);
            self.range = Some((known.0.min(min), known.1.max(max)));
        }
        for option in situation.prompt.options() {
            if !self.options.contains_key(&option.id) && self.options.len() < MAX_OPTIONS {
                let least_stock = situation.numbers[..self.least_stock.len()].to_vec();
                let label = option.label.clone();
                let facts = OptionFacts {
                    label,
                    offered: 0,
                    taken: 0,
                    gains: vec![0.0; situation.gains.len()],
                    follow_ups: BTreeMap::new(),
                    least_stock,
                    least_cash: situation.cash,
                };
                self.options.insert(option.id.clone(), facts);
            }
            let Some(facts) = self.options.get_mut(&option.id) else { continue };
            facts.offered += 1;
            facts.least_cash = facts.least_cash.min(situation.cash);
            lower(&mut facts.least_stock, &situation.numbers);
            if facts.label != option.label {
                facts.label = label_for(&option.id);
            }
        }
        let Some(taken) = self.options.get_mut(&situation.answer) else { return };
        taken.taken += 1;
        taken.gains.iter_mut().zip(&situation.gains).for_each(|(sum, gain)| *sum += gain);
        let Some(next) = next.map(Situation::id) else { return };
        if let Some(count) = taken.follow_ups.get_mut(next) {
            *count += 1;
        } else if taken.follow_ups.len() < MAX_FOLLOW_UPS {
            taken.follow_ups.insert(next.to_owned(), 1);
        }
    }

    pub fn has_suggestion(&self) -> bool {
        matches!(self.prompt.kind, PromptKind::Number { suggestion: Some(_), .. })
    }

    /// The items without which an option has never been on offer, each with the least that was enough.
    pub fn needs<'a>(&'a self, option: &'a OptionFacts) -> impl Iterator<Item = (usize, i64)> + 'a {
        let stocks = option.least_stock.iter().zip(&self.least_stock).enumerate();
        stocks.filter(|(_, (offered, asked))| offered > asked).map(|(item, (least, _))| (item, *least as i64))
    }
}

fn lower(least: &mut [f64], readings: &[f64]) {
    for (least, reading) in least.iter_mut().zip(readings) {
        *least = least.min(*reading);
    }
}
