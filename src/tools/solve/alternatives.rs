//! The ways of making one decision otherwise while the rest of a strategy stays as it is, and what the games show of
//! each. Every claim about a decision has its bar here.

use std::sync::Arc;

use super::game::GameRecord;
use super::options::Aim;
use super::propose::Sample;
use super::runner::Baseline;
use super::strategy::{Change, Edit, LISTS, Response, Strategy};
use super::survey::Survey;
use crate::engine::game::TURN_PROMPT;
use crate::tools::stats::Paired;

/// A cost is given only from this many games, of which the alternative made this many go otherwise.
const MIN_GAMES: u64 = 100;
const MIN_AFFECTED: u64 = 30;
/// No change in this many games puts the true share under 3%. Half must be wins, since only those could be lost.
const MIN_AFFECTED_FOR_NO_EFFECT: u64 = 100;
/// One that has changed the result of none of this many games is tried no further.
const HARMLESS_AFTER: u64 = 300;
/// Hundreds of alternatives are tried, so at 95% some would pass by luck. This many margins are three standard errors.
const MARGINS_TO_BE_SURE: f64 = 1.5;
/// Up to this many, every number of a range is tried.
pub const MAX_NUMBERS_TRIED: u64 = 10;
const MAX_SAMPLE_BYTES: usize = 128 << 10;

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
    Sale {
        item: usize,
    },
    Puzzles,
}

pub struct Alternative {
    pub subject: Subject,
    /// What is answered, taken or bought instead.
    pub instead: Option<Response>,
    change: Change,
    pub evidence: Evidence,
}

#[derive(Default)]
pub struct Evidence {
    /// The test games that it was tried in, and those of them that it made go otherwise.
    pub games: u64,
    pub affected: u64,
    affected_wins: u64,
    pub changed_results: u64,
    /// Wins or scores, by the aim: the strategy's own, and then with the alternative.
    results: Paired,
    /// Dead companions straight after the decision, in the same order.
    deaths_at_once: Paired,
    /// Dead companions at the end of the games that were won both ways. A lost game often kills everyone.
    deaths_in_wins: Paired,
    both_won: u64,
    /// The situations in which it changed a result.
    pub samples: Vec<Sample>,
    sample_bytes: usize,
}

impl Evidence {
    /// One game as the strategy played it and with the alternative, which first shows at the situation `parting`.
    pub fn add(&mut self, aim: Aim, own: &GameRecord, other: &GameRecord, parting: usize) {
        let [own_result, other_result] = [own, other].map(|game| match aim {
            Aim::Win => game.is_won.into(),
            Aim::Score => game.score.unwrap_or(0),
        });
        self.affected += 1;
        self.affected_wins += u64::from(own.is_won);
        self.changed_results += u64::from(own_result != other_result || own.is_won != other.is_won);
        self.results.add(own_result, other_result);
        // No life is saved by a loss that comes first, or by the leader's dying in another's place.
        let costs_the_leader = other.is_leader_dead && !own.is_leader_dead;
        let at_once = deaths_after(own, parting).zip(deaths_after(other, parting)).filter(|_| !costs_the_leader);
        let (own_deaths, other_deaths) = at_once.unwrap_or_default();
        self.deaths_at_once.add(own_deaths, other_deaths);
        if own.is_won && other.is_won && !costs_the_leader {
            self.both_won += 1;
            self.deaths_in_wins.add(own.deaths.len() as i64, other.deaths.len() as i64);
        }
        if let Some(situation) = own.situations.get(parting)
            && own_result != other_result
            && self.sample_bytes < MAX_SAMPLE_BYTES
        {
            self.sample_bytes += situation.bytes();
            self.samples.push(Sample { situation: situation.clone(), gain: other_result as f64 - own_result as f64 });
        }
    }

    /// What it loses in a game, in wins or in points, and the half-width of that figure's interval.
    pub fn cost(&self) -> (f64, f64) {
        self.results.difference(self.games)
    }

    pub fn is_measured(&self) -> bool {
        self.games >= MIN_GAMES && self.affected >= MIN_AFFECTED
    }

    /// Whether it was tried often enough, and only ever did what the strategy does.
    pub fn is_the_strategys_own(&self) -> bool {
        self.games >= MIN_GAMES && self.affected == 0
    }

    pub fn surely_costs(&self) -> bool {
        let (cost, margin) = self.cost();
        self.is_measured() && cost > MARGINS_TO_BE_SURE * margin
    }

    pub fn surely_pays(&self) -> bool {
        let (cost, margin) = self.cost();
        self.is_measured() && -cost > MARGINS_TO_BE_SURE * margin
    }

    pub fn surely_has_no_effect(&self) -> bool {
        self.changed_results == 0
            && self.affected >= MIN_AFFECTED_FOR_NO_EFFECT
            && 2 * self.affected_wins >= MIN_AFFECTED_FOR_NO_EFFECT
    }

    /// Whether fewer companions surely die with it, there and then or by the end.
    pub fn surely_saves_lives(&self) -> bool {
        let saves = |deaths: &Paired, games: u64| {
            let (saved, margin) = deaths.difference(games);
            games >= MIN_AFFECTED && saved > MARGINS_TO_BE_SURE * margin
        };
        let (saved_in_wins, _) = self.deaths_in_wins.difference(self.both_won);
        let only_puts_it_off = self.both_won >= MIN_AFFECTED && saved_in_wins <= 0.0;
        let saves_at_once = saves(&self.deaths_at_once, self.affected) && !only_puts_it_off;
        self.is_measured() && (saves_at_once || saves(&self.deaths_in_wins, self.both_won))
    }

    /// Whether more games would be better spent on other alternatives.
    pub fn is_settled(&self) -> bool {
        let (cost, margin) = self.cost();
        let is_harmless = self.surely_has_no_effect() && self.affected >= HARMLESS_AFTER;
        is_harmless || (self.affected >= 4 * MIN_AFFECTED && margin < cost.abs() / 4.0)
    }
}

/// How many companions were dead by the turn after this situation. None if the game was lost by then with none dead.
fn deaths_after(game: &GameRecord, situation: usize) -> Option<i64> {
    let next_turn = game.situations.iter().skip(situation + 1).find(|later| later.id() == TURN_PROMPT);
    let at_the_end = (game.is_won || !game.deaths.is_empty()).then_some(game.deaths.len());
    Some(next_turn.map(|turn| turn.dead_companions).or(at_the_end)? as i64)
}

impl Alternative {
    fn new(subject: Subject, instead: Option<Response>, change: impl Into<Change>) -> Self {
        Self { subject, instead, change: change.into(), evidence: Evidence::default() }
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
}

pub fn alternatives(survey: &Survey, strategy: &Strategy) -> Vec<Alternative> {
    let mut alternatives = vec![Alternative::new(Subject::Puzzles, None, Change(Vec::new()))];
    for (question, facts) in survey.catalogue.decisions() {
        let numbers = match facts.range {
            Some((min, max)) if min.abs_diff(max) < MAX_NUMBERS_TRIED => (min..=max).map(Response::Number).collect(),
            Some((min, _)) => vec![Response::Number(min), Response::AllBut(0)],
            None => Vec::new(),
        };
        for response in facts.options.keys().cloned().map(Response::Pick).chain(numbers) {
            let edit = Edit::Always { question: question.to_owned(), usual: first(&response, strategy, question) };
            alternatives.push(Alternative::new(Subject::Question(question.to_owned()), Some(response), edit));
        }
    }
    let turn = strategy.policy(TURN_PROMPT);
    for response in &turn.usual {
        let action = response.option().unwrap_or_default();
        let rules = turn.rules.iter().filter(|rule| rule.then == *response);
        let removals =
            rules.map(|old| Edit::ReplaceRule { question: TURN_PROMPT.to_owned(), old: old.clone(), new: None });
        alternatives.push(Alternative::new(Subject::Action(action.to_owned()), None, Change(removals.collect())));
        // Never to move at all is a mistake that nobody needs to be told of.
        if survey.catalogue.effects.get(action).is_some_and(|effect| effect.move_rate() > 0.0) {
            let edit = Edit::Usual { question: TURN_PROMPT.to_owned(), usual: first(response, strategy, TURN_PROMPT) };
            alternatives.push(Alternative::new(Subject::UsualAction, Some(response.clone()), edit));
        }
    }
    for list in LISTS {
        for item in strategy.purchases.iter().map(|purchase| purchase.item) {
            let up_to = survey.least_of(item, list);
            let instead = Some(Response::Number(up_to));
            alternatives.push(Alternative::new(
                Subject::Stock { item, list },
                instead,
                Edit::Stock { item, list, up_to },
            ));
        }
        alternatives.push(Alternative::new(Subject::Reserve { list }, None, Edit::Reserve { list, cents: 0 }));
    }
    for item in strategy.purchases.iter().filter(|purchase| purchase.keep.is_some()).map(|purchase| purchase.item) {
        alternatives.push(Alternative::new(Subject::Sale { item }, None, Edit::Sell { item, keep: None }));
    }
    alternatives
}

/// A question's usual answers with this one ahead of them.
fn first(response: &Response, strategy: &Strategy, question: &str) -> Vec<Response> {
    std::iter::once(response).chain(&strategy.policy(question).usual).cloned().collect()
}
