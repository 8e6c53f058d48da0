//! What the test shows of each decision. A claim is made only where the games bear it out.

use indexmap::IndexMap;
use serde::Serialize;

use crate::engine::base::text::percent;
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::alternatives::{Alternative, MAX_NUMBERS_TRIED, Subject};
use crate::tools::solve::catalogue::QuestionFacts;
use crate::tools::solve::propose::where_it_pays;
use crate::tools::solve::strategy::{LEAVE, SELL_PROMPT, STORE_PROMPT};
use crate::tools::solve::{Aim, Solution};

/// An option that was on offer less often may have been passed over by chance.
const MIN_OFFERS: u64 = 30;

/// A decision's worst alternative.
#[derive(Debug, Serialize)]
pub struct DecisionCost {
    pub decision: String,
    pub mistake: String,
    /// A share of all games, or points a game.
    pub cost: f64,
    pub interval: [f64; 2],
    /// Those that it was tried in.
    pub games: u64,
    pub beyond_chance: bool,
    /// Tells the decision from others even without its mistake.
    #[serde(skip)]
    pub full_name: String,
}

#[derive(Debug, Serialize)]
pub struct Dilemma {
    pub question: String,
    pub verdict: Verdict,
    /// What the strategy answers, in words.
    pub answer: String,
    /// By option, how often the test games took it.
    pub taken: IndexMap<String, u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every other answer is surely worse, and none was seen to pay in any state.
    OneAnswer,
    /// The strategy has a rule for it, or its prices do better than any one answer.
    DependsOnState,
    /// Another answer changes some games, and is not surely worse in every state.
    Close,
    /// No other answer changed the result of any game.
    NoEffect,
    TooFewGames,
}

impl Solution {
    /// The costliest first.
    pub(super) fn decision_costs(&self) -> Vec<DecisionCost> {
        let mut worst: Vec<&Alternative> = Vec::new();
        for alternative in self.measured().filter(|alternative| alternative.evidence.changed_results > 0) {
            // That it pays is told as a perverse pay-off.
            let is_perverse = alternative.fails_puzzles() && alternative.evidence.cost().0 < 0.0;
            if !is_perverse && !worst.iter().any(|worse| worse.subject == alternative.subject) {
                worst.push(alternative);
            }
        }
        let bound = if self.options.aim == Aim::Win { 1.0 } else { f64::MAX };
        let row = |alternative: &Alternative| {
            let (cost, margin) = alternative.evidence.cost();
            DecisionCost {
                decision: self.subject_words(&alternative.subject),
                mistake: self.alternative_words(alternative),
                cost,
                interval: [(cost - margin).max(-bound), (cost + margin).min(bound)],
                games: alternative.evidence.games,
                beyond_chance: alternative.evidence.surely_costs(),
                full_name: self.decision_words(alternative),
            }
        };
        worst.into_iter().map(row).collect()
    }

    /// Those that surely cost come first, and then the costliest.
    fn measured(&self) -> impl Iterator<Item = &Alternative> {
        let mut measured: Vec<_> = self.test.alternatives.iter().filter(|one| one.evidence.is_measured()).collect();
        measured.sort_by(|one, other| other.evidence.cost().0.total_cmp(&one.evidence.cost().0));
        measured.sort_by_key(|alternative| !alternative.evidence.surely_costs());
        measured.into_iter()
    }

    /// Each question that left a choice in the test games, unless its answer was fixed.
    pub(super) fn dilemmas(&self) -> Vec<Dilemma> {
        let open = self.test.catalogue.decisions().filter(|(id, _)| !self.strategy.config.fixed.contains_key(*id));
        let dilemma = |(id, facts): (&str, &QuestionFacts)| Dilemma {
            question: id.to_owned(),
            verdict: self.verdict(id, facts),
            answer: self.policy_words(id, facts),
            taken: facts.options.iter().map(|(id, option)| (id.clone(), option.taken)).collect(),
        };
        open.map(dilemma).collect()
    }

    fn verdict(&self, question: &str, facts: &QuestionFacts) -> Verdict {
        if !self.strategy.policy(question).rules.is_empty() {
            return Verdict::DependsOnState;
        }
        let subject = Subject::Question(question.to_owned());
        let alternatives = self.test.alternatives.iter().filter(|alternative| alternative.subject == subject);
        let evidence = alternatives.map(|alternative| &alternative.evidence);
        let others: Vec<_> = evidence.filter(|evidence| !evidence.is_the_strategys_own()).collect();
        if others.is_empty() || !others.iter().all(|evidence| evidence.is_measured()) {
            return Verdict::TooFewGames;
        }
        // Nothing is known of an option that only the search or only the test met, nor of the middle of a wide range.
        let known = self.survey.catalogue.questions.get(question);
        let were_all_tried = known.is_some_and(|known| {
            known.options.len() == facts.options.len() && known.options.keys().all(|id| facts.options.contains_key(id))
        }) && facts.range.is_none_or(|(min, max)| min.abs_diff(max) < MAX_NUMBERS_TRIED);
        if others.iter().all(|evidence| evidence.changed_results == 0) {
            let is_sure = were_all_tried && others.iter().all(|evidence| evidence.surely_has_no_effect());
            return if is_sure { Verdict::NoEffect } else { Verdict::TooFewGames };
        }
        let are_all_worse = others.iter().all(|evidence| {
            evidence.surely_costs() && where_it_pays(&self.features, &evidence.samples, true).is_none()
        });
        // No one option, taken whenever it is on offer, is what the prices do.
        let has_no_favourite = facts.is_weighed && others.len() == facts.options.len();
        if has_no_favourite && others.iter().all(|evidence| evidence.surely_costs()) {
            Verdict::DependsOnState
        } else if were_all_tried && are_all_worse {
            Verdict::OneAnswer
        } else {
            Verdict::Close
        }
    }

    /// Each as `question: option`.
    pub(super) fn never_taken(&self, changes_nothing: &[String]) -> Vec<String> {
        let actions = &self.features.content.spec.actions;
        let mut never_taken = Vec::new();
        for (question, facts) in &self.test.catalogue.questions {
            if changes_nothing.contains(question) || self.strategy.config.fixed.contains_key(question) {
                continue;
            }
            let is_no_option = |id: &str| match question.as_str() {
                TURN_PROMPT => actions.get(id).is_some_and(|action| action.not_for_bots),
                STORE_PROMPT | SELL_PROMPT => id == LEAVE,
                _ => false,
            };
            for (id, option) in &facts.options {
                if option.taken == 0 && option.offered >= MIN_OFFERS && !is_no_option(id) {
                    never_taken.push(format!("{question}: {id}"));
                }
            }
        }
        never_taken
    }

    pub(super) fn perverse_pay_offs(&self) -> Vec<String> {
        let sentence = |alternative: &Alternative| {
            let evidence = &alternative.evidence;
            let size = self.cost_words(evidence.cost().0.abs());
            if alternative.fails_puzzles() {
                return evidence.surely_pays().then(|| format!("Failing puzzles pays: failing them all gains {size}."));
            }
            (evidence.surely_costs() && evidence.surely_saves_lives()).then(|| {
                format!(
                    "A companion's death pays at `{}`: {} kills fewer companions, yet loses {size}.",
                    self.subject_words(&alternative.subject),
                    self.alternative_words(alternative),
                )
            })
        };
        self.measured().filter_map(sentence).collect()
    }

    /// The deaths that the strategy accepts only because they do not count towards its aim.
    pub(super) fn needless_deaths(&self) -> Vec<String> {
        let is_kinder = |alternative: &&Alternative| {
            !alternative.fails_puzzles()
                && alternative.evidence.surely_saves_lives()
                && !alternative.evidence.surely_costs()
        };
        let sentence = |alternative: &Alternative| {
            format!(
                "At `{}`, {} kills fewer companions, and was not shown to cost anything.",
                self.subject_words(&alternative.subject),
                self.alternative_words(alternative),
            )
        };
        self.measured().filter(is_kinder).map(sentence).collect()
    }

    fn cost_words(&self, cost: f64) -> String {
        match self.options.aim {
            Aim::Win => format!("{} of the games", percent(cost)),
            Aim::Score => format!("{cost:.1} points a game"),
        }
    }
}
