//! What the test of a strategy shows, sorted for a report.

use crate::engine::base::text::percent;
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::alternatives::{Alternative, Subject};
use crate::tools::solve::strategy::{LEAVE, STORE_PROMPT};
use crate::tools::solve::{Solution, fixed};

pub struct Findings<'a> {
    /// Each decision's worst mistake, the costliest first.
    pub ranked: Vec<&'a Alternative>,
    /// The questions at which no other answer changed whether any game was won.
    pub changes_nothing: Vec<&'a str>,
    /// The questions that the strategy's account needs: those that surely matter, and then the others.
    pub major_questions: Vec<&'a str>,
    pub minor_questions: Vec<&'a str>,
    /// Each question with those of its options that were on offer and never taken.
    pub never_taken: Vec<(&'a str, Vec<&'a str>)>,
    pub perverse: Vec<String>,
    pub unused_answers: Vec<String>,
}

impl Solution {
    pub(super) fn findings(&self) -> Findings<'_> {
        let mut tried: Vec<&Alternative> = self.test.mistakes.iter().filter(|mistake| mistake.affected > 0).collect();
        tried.sort_by(|one, other| other.cost().0.total_cmp(&one.cost().0));
        let mut ranked: Vec<&Alternative> = Vec::new();
        let mut changes_nothing = Vec::new();
        for mistake in tried.iter().filter(|mistake| mistake.is_measured()) {
            let mut alike = tried.iter().filter(|other| other.subject == mistake.subject);
            match &mistake.subject {
                subject if ranked.iter().any(|worse| worse.subject == *subject) => {}
                // That it pays is told as a perverse pay-off.
                Subject::Puzzles if mistake.cost().0 < 0.0 => {}
                _ if alike.any(|other| other.changed_results > 0) => ranked.push(mistake),
                Subject::Question(id) if !changes_nothing.contains(&id.as_str()) => changes_nothing.push(id.as_str()),
                _ => {}
            }
        }
        let surely_matters = |question: &&str| {
            let subject = Subject::Question((*question).to_owned());
            !self.strategy.policy(question).rules.is_empty()
                || self.strategy.config.fixed.contains_key(*question)
                || ranked.iter().any(|mistake| mistake.subject == subject && mistake.surely_costs())
        };
        let mut questions: Vec<&str> = self.test.catalogue.decisions().map(|(id, _)| id).collect();
        // A setting that is right from the start is never asked about.
        let settings = self.strategy.config.settings.iter().map(|setting| setting.question.as_str());
        questions.extend(settings.filter(|id| !self.test.catalogue.questions.contains_key(*id)));
        questions.retain(|id| !changes_nothing.contains(id));
        let (major_questions, minor_questions) = questions.into_iter().partition(surely_matters);
        Findings {
            never_taken: self.never_taken(&changes_nothing),
            perverse: tried.iter().filter_map(|mistake| self.perversity(mistake)).collect(),
            unused_answers: fixed::unused(&self.strategy.config.fixed, &self.test.catalogue),
            ranked,
            changes_nothing,
            major_questions,
            minor_questions,
        }
    }

    fn never_taken(&self, changes_nothing: &[&str]) -> Vec<(&str, Vec<&str>)> {
        let actions = &self.features.content.spec.actions;
        let mut never_taken = Vec::new();
        for (question, facts) in &self.test.catalogue.questions {
            if changes_nothing.contains(&question.as_str()) || self.strategy.config.fixed.contains_key(question) {
                continue;
            }
            let is_no_option = |id: &str| match question.as_str() {
                TURN_PROMPT => actions.get(id).is_some_and(|action| action.not_for_bots),
                STORE_PROMPT => id == LEAVE,
                _ => false,
            };
            let options = facts.options.iter().filter(|(id, option)| option.taken == 0 && !is_no_option(id));
            never_taken.push((question.as_str(), options.map(|(id, _)| id.as_str()).collect::<Vec<_>>()));
        }
        never_taken.retain(|(_, options)| !options.is_empty());
        never_taken
    }

    fn perversity(&self, mistake: &Alternative) -> Option<String> {
        let (cost, margin) = mistake.cost();
        if mistake.fails_puzzles() && mistake.is_measured() && -cost > 1.5 * margin {
            return Some(format!("Failing puzzles pays: failing them all wins {} more of the games.", percent(-cost)));
        }
        if mistake.fails_puzzles() || !mistake.is_the_kinder_way() {
            return None;
        }
        Some(format!(
            "A companion's death pays at `{}`: {} kills fewer companions there, yet loses {} more of the games.",
            self.subject_words(&mistake.subject),
            self.mistake_words(mistake),
            percent(cost)
        ))
    }
}
