//! Other answers to the trail's own questions, with whatever those answers need.

use super::Proposer;
use super::conditions::dividing;
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::catalogue::QuestionFacts;
use crate::tools::solve::strategy::{Change, Condition, Edit, FeatureSet, NumericFeature, Response, Rule, Situation};
use crate::tools::stats::rounded;

const OPTION_WEIGHT: f64 = 10.0;
const SECOND_CHOICE_WEIGHT: f64 = 4.0;
const COMPOUND_WEIGHT: f64 = 3.0;
/// These two are shared among all that is proposed for one question.
const NUMBERS_WEIGHT: f64 = 20.0;
const RULES_WEIGHT: f64 = 3.0;
/// A question that says whom it concerns is likely to turn on that.
const YES_OR_NO_WEIGHT: f64 = 4.0;
const RULES_FOR_A_QUESTION: usize = 6;
/// The share of the questions that a jump answers afresh.
const JUMP_SHARES: [f64; 3] = [0.35, 0.7, 1.0];
const MAX_FOLLOW_UP_DEPTH: usize = 3;
/// Up to this many, every number of a range is proposed.
const SMALL_RANGE: u64 = 10;

impl<'a> Proposer<'a> {
    pub(super) fn propose_answers(&mut self) {
        for (question, facts) in self.survey.catalogue.decisions() {
            if self.strategy.config.fixed.contains_key(question) || self.deciding_situations(question).is_empty() {
                continue;
            }
            let numbers = self.numbers_for(question, facts);
            for number in &numbers {
                let edit = Edit::Usual { question: question.to_owned(), usual: vec![number.clone()] };
                self.add(NUMBERS_WEIGHT / numbers.len() as f64, edit);
            }
            for option in facts.options.keys() {
                self.propose_option(question, facts, option);
            }
        }
    }

    fn propose_option(&mut self, question: &str, facts: &QuestionFacts, option: &str) {
        let first = self.ranked(question, option, 0);
        let policy = self.strategy.policy(question);
        if !policy.rules.is_empty() {
            let usual = vec![Response::Pick(option.to_owned())];
            self.add(SECOND_CHOICE_WEIGHT, Edit::Always { question: question.to_owned(), usual });
        }
        // A second choice counts only where the first is sometimes not on offer, and no prices decide then.
        if !facts.is_weighed && facts.options.values().any(|other| other.offered < facts.asked) {
            for rank in 1..facts.options.len().min(4) {
                self.add(SECOND_CHOICE_WEIGHT, self.ranked(question, option, rank));
            }
        }
        let mut compound = vec![first.clone()];
        compound.extend(self.purchases_to_unlock(question, option));
        compound.extend(self.follow_ups(question, option, 1));
        if compound.len() > 1 {
            self.add(COMPOUND_WEIGHT, Change(compound));
        }
        self.add(OPTION_WEIGHT, first);
    }

    /// The edit that puts an option at this place among the usual answers.
    pub(super) fn ranked(&self, question: &str, option: &str, rank: usize) -> Edit {
        let moved = Response::Pick(option.to_owned());
        let mut usual = self.strategy.policy(question).usual.clone();
        usual.retain(|other| *other != moved);
        let known = self.survey.catalogue.questions.get(question).into_iter().flat_map(|facts| facts.options.keys());
        for other in known.map(|id| Response::Pick(id.clone())) {
            if usual.len() < rank && other != moved && !usual.contains(&other) {
                usual.push(other);
            }
        }
        usual.insert(rank.min(usual.len()), moved);
        Edit::Usual { question: question.to_owned(), usual }
    }

    pub(super) fn purchases_to_unlock(&self, question: &str, option: &str) -> Vec<Edit> {
        let Some(facts) = self.survey.catalogue.questions.get(question) else { return Vec::new() };
        let needs = facts.options.get(option).into_iter().flat_map(|option| facts.needs(option));
        needs.flat_map(|(item, least)| self.at_least(item, least)).collect()
    }

    /// Random answers to many questions at once, for a better way that no small step leads to.
    pub fn jump(&mut self) -> Change {
        let share = JUMP_SHARES[self.dice.index(JUMP_SHARES.len())];
        let mut edits = Vec::new();
        for (question, facts) in self.survey.catalogue.decisions() {
            if self.strategy.config.fixed.contains_key(question) || !self.dice.chance(share) {
                continue;
            }
            match self.any_response(question, facts) {
                Some(Response::Pick(option)) => {
                    edits.push(self.ranked(question, &option, 0));
                    edits.extend(self.purchases_to_unlock(question, &option));
                }
                Some(number) => edits.push(Edit::Usual { question: question.to_owned(), usual: vec![number] }),
                None => {}
            }
        }
        Change(edits)
    }

    /// Random answers to the questions that an option leads to. They cannot be tuned until it is taken.
    pub(super) fn follow_ups(&mut self, question: &str, option: &str, depth: usize) -> Vec<Edit> {
        let catalogue = &self.survey.catalogue;
        let Some(taken) = catalogue.option(question, option) else { return Vec::new() };
        let mut edits = Vec::new();
        for (next, count) in &taken.follow_ups {
            let Some((_, facts)) = catalogue.decisions().find(|(id, _)| id == next && *id != question) else {
                continue;
            };
            let Some(response) = self.any_response(next, facts) else { continue };
            if !self.seen.contains_key(next.as_str()) {
                if let Some(option) = response.option()
                    && depth < MAX_FOLLOW_UP_DEPTH
                {
                    edits.extend(self.follow_ups(next, option, depth + 1));
                }
                edits.push(Edit::Usual { question: next.clone(), usual: vec![response] });
            } else if count * 2 > taken.taken
                && self.situations(next).iter().any(|situation| !follows(situation, option))
            {
                // The question has another use too, whose answer must stay.
                let after =
                    Condition::Is { feature: FeatureSet::PREVIOUS_ANSWER, word: option.to_owned(), expected: true };
                edits.push(Edit::AddRule { question: next.clone(), rule: Rule { when: vec![after], then: response } });
            }
        }
        edits
    }

    pub(super) fn any_response(&mut self, question: &str, facts: &QuestionFacts) -> Option<Response> {
        let mut responses = self.numbers_for(question, facts);
        responses.extend(facts.options.keys().cloned().map(Response::Pick));
        self.pick(&responses)
    }

    /// Numbers across the whole range, and near the present answer.
    fn numbers_for(&mut self, question: &str, facts: &QuestionFacts) -> Vec<Response> {
        let Some((min, max)) = facts.range else { return Vec::new() };
        if min.abs_diff(max) <= SMALL_RANGE {
            return (min..=max).map(Response::Number).collect();
        }
        let present = self.strategy.policy(question).usual.first().cloned().unwrap_or(Response::Percent(100));
        let mut numbers = vec![Response::Number(min), Response::AllBut(0), Response::Number(min + 1)];
        numbers.push(Response::Number(self.dice.between(min, max)));
        if facts.has_suggestion() {
            numbers.push(Response::Percent(100));
            numbers.extend(self.near(&present, max.abs_diff(min)));
            return numbers;
        }
        let mut starts = vec![present];
        if let Some(situation) = self.pick(&self.situations(question))
            && let (Ok(given), Some((_, most))) = (situation.answer.parse::<i64>(), situation.range())
        {
            starts.push(Response::Number(given));
            if facts.range_varies {
                starts.push(Response::AllBut(most.saturating_sub(given)));
            }
        }
        starts.retain(|start| !matches!(start, Response::Percent(_)));
        starts.dedup();
        for start in &starts {
            numbers.extend(self.near(start, max.abs_diff(min)));
        }
        numbers.retain(|number| number.number(min, max, None).is_some_and(|number| (min..=max).contains(&number)));
        numbers
    }

    /// A short step and a long one, each way.
    pub(super) fn near(&mut self, response: &Response, width: u64) -> Vec<Response> {
        let long = (rounded(width as f64 / 6.0) as i64).max(2);
        let short = rounded(self.dice.between(1, long / 2) as f64) as i64;
        let steps = [-long, -short, short, long];
        match *response {
            Response::Pick(_) => Vec::new(),
            Response::Number(number) => steps.map(|step| Response::Number(number.saturating_add(step))).into(),
            Response::AllBut(kept) => steps.map(|step| Response::AllBut(kept.saturating_add(step).max(0))).into(),
            Response::Percent(percent) => {
                [-15, -5, 5, 15].map(|step| Response::Percent((percent + step).max(0))).into()
            }
        }
    }

    /// The situations at which a question's policy is consulted. For a setting, that is at every turn.
    pub(super) fn deciding_situations(&self, question: &str) -> Vec<&'a Situation> {
        self.situations(if self.strategy.is_setting(question) { TURN_PROMPT } else { question })
    }

    /// Random rules. Most rules come from what tried changes have shown instead.
    pub(super) fn propose_rules_for_questions(&mut self) {
        for (question, facts) in self.survey.catalogue.decisions() {
            let situations = self.deciding_situations(question);
            let how_often = (situations.len() as f64 / self.games.len() as f64).min(1.0);
            if self.strategy.config.fixed.contains_key(question) || !self.dice.chance(how_often) {
                continue;
            }
            let groups = dividing(self.features, &situations, self.strategy.is_setting(question));
            let mut conditions = Vec::new();
            for _ in 0..RULES_FOR_A_QUESTION {
                let condition = self.pick(&groups).and_then(|group| self.pick(&group));
                conditions.extend(condition.map(|condition| (condition, RULES_WEIGHT / RULES_FOR_A_QUESTION as f64)));
            }
            let names_leader = groups.iter().flatten().find(|condition| {
                condition
                    .threshold()
                    .is_some_and(|(feature, _)| self.features.numeric[feature] == NumericFeature::NamesLeader)
            });
            conditions.extend(names_leader.map(|condition| (condition.clone(), YES_OR_NO_WEIGHT)));
            for (condition, weight) in conditions {
                for condition in [condition.opposite(), condition] {
                    let Some(then) = self.any_response(question, facts) else { continue };
                    self.add(
                        weight,
                        Edit::AddRule { question: question.to_owned(), rule: Rule { when: vec![condition], then } },
                    );
                }
            }
        }
    }
}

fn follows(situation: &Situation, answer: &str) -> bool {
    situation.texts[FeatureSet::PREVIOUS_ANSWER] == answer
}
