//! The ways of getting one decision wrong while the rest of a strategy stays as it is.

use std::sync::Arc;

use super::runner::Baseline;
use super::strategy::{Change, Edit, LISTS, Response, Strategy};
use super::survey::Survey;
use crate::engine::game::TURN_PROMPT;
use crate::tools::simulate::stats::Paired;

/// A mistake that has affected fewer games than this has not been measured.
const MIN_AFFECTED: u64 = 20;
/// One that has changed the result of none of this many games is tried no further.
const HARMLESS_AFTER: u64 = 300;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    Question(String),
    /// Whether to take an action that the strategy has rules for.
    Action(String),
    /// Which action to take when no rule holds.
    UsualAction,
    Stock {
        item: usize,
        list: usize,
    },
    Reserve {
        list: usize,
    },
    Puzzles,
}

pub struct Alternative {
    pub subject: Subject,
    /// What is answered, taken or bought instead.
    pub instead: Option<Response>,
    change: Change,
    /// The test games that it was tried in, and those of them that it made go otherwise.
    pub games: u64,
    pub affected: u64,
    pub changed_results: u64,
    /// Without the mistake, and with it.
    pub wins: Paired,
    /// The companions alive straight after the decision: with the mistake, and without it.
    pub lives: Paired,
}

impl Alternative {
    fn new(subject: Subject, instead: Option<Response>, change: impl Into<Change>) -> Self {
        let change = change.into();
        Self {
            subject,
            instead,
            change,
            games: 0,
            affected: 0,
            changed_results: 0,
            wins: Paired::default(),
            lives: Paired::default(),
        }
    }

    pub fn fails_puzzles(&self) -> bool {
        self.subject == Subject::Puzzles
    }

    /// As [`Baseline::variant`].
    pub fn variant(&self, baseline: &Baseline) -> (Arc<Strategy>, Vec<(usize, usize)>) {
        if !self.fails_puzzles() {
            return baseline.variant(&self.change);
        }
        let with_puzzles = baseline.games.iter().enumerate().filter(|(_, game)| game.had_a_puzzle);
        (baseline.strategy.clone(), with_puzzles.map(|(index, game)| (index, game.situations.len())).collect())
    }

    /// The share of all games that it loses, and the half-width of that figure's interval.
    pub fn cost(&self) -> (f64, f64) {
        self.wins.difference(self.games)
    }

    pub fn surely_costs(&self) -> bool {
        let (cost, margin) = self.cost();
        cost > margin
    }

    pub fn is_measured(&self) -> bool {
        self.affected >= MIN_AFFECTED
    }

    /// Whether more games would be better spent on other mistakes.
    pub fn is_settled(&self) -> bool {
        let (cost, margin) = self.cost();
        let is_harmless = self.changed_results == 0 && self.affected >= HARMLESS_AFTER;
        is_harmless || (self.affected >= 6 * MIN_AFFECTED && margin < cost.abs() / 4.0)
    }

    /// Whether this mistake saves companions there and then, and still loses games.
    pub fn is_the_kinder_way(&self) -> bool {
        let (saved, margin) = self.lives.difference(self.affected);
        self.is_measured() && self.surely_costs() && saved > 1.5 * margin
    }
}

pub fn mistakes(survey: &Survey, strategy: &Strategy) -> Vec<Alternative> {
    let mut mistakes = vec![Alternative::new(Subject::Puzzles, None, Change(Vec::new()))];
    for (question, facts) in survey.catalogue.decisions() {
        let ends = facts.range.into_iter().flat_map(|(min, _)| [Response::Number(min), Response::AllBut(0)]);
        for response in facts.options.keys().cloned().map(Response::Pick).chain(ends) {
            let edit = Edit::Always { question: question.to_owned(), usual: first(&response, strategy, question) };
            mistakes.push(Alternative::new(Subject::Question(question.to_owned()), Some(response), edit));
        }
    }
    let turn = strategy.policy(TURN_PROMPT);
    for response in &turn.usual {
        let action = response.option().unwrap_or_default();
        let rules = turn.rules.iter().filter(|rule| rule.then == *response);
        let removals =
            rules.map(|old| Edit::ReplaceRule { question: TURN_PROMPT.to_owned(), old: old.clone(), new: None });
        mistakes.push(Alternative::new(Subject::Action(action.to_owned()), None, Change(removals.collect())));
        // Never to move at all is a mistake that nobody needs to be told of.
        if survey.catalogue.effects.get(action).is_some_and(|effect| effect.move_rate() > 0.0) {
            let edit = Edit::Usual { question: TURN_PROMPT.to_owned(), usual: first(response, strategy, TURN_PROMPT) };
            mistakes.push(Alternative::new(Subject::UsualAction, Some(response.clone()), edit));
        }
    }
    for list in LISTS {
        for item in strategy.purchases.iter().map(|purchase| purchase.item) {
            let up_to = survey.least_of(item, list);
            let instead = Some(Response::Number(up_to));
            mistakes.push(Alternative::new(Subject::Stock { item, list }, instead, Edit::Stock { item, list, up_to }));
        }
        mistakes.push(Alternative::new(Subject::Reserve { list }, None, Edit::Reserve { list, cents: 0 }));
    }
    mistakes
}

/// A question's usual answers with this one ahead of them.
fn first(response: &Response, strategy: &Strategy, question: &str) -> Vec<Response> {
    std::iter::once(response).chain(&strategy.policy(question).usual).cloned().collect()
}
