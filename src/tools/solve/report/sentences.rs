//! The strategy and its decisions as sentences.

use super::words::STORES;
use crate::engine::base::text::{capitalised, excerpt, listing, one_line};
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::Solution;
use crate::tools::solve::alternatives::{Alternative, Subject};
use crate::tools::solve::catalogue::QuestionFacts;
use crate::tools::solve::strategy::{LISTS, Prices, Response, SELL_PROMPT, STORE_PROMPT};

/// Later fallbacks seldom come up, and are left to the saved bot.
const MAX_CHOICES_TOLD: usize = 3;

impl Solution {
    /// The shopping and the turns, which every account of the strategy starts with.
    pub(super) fn main_sentences(&self) -> Vec<String> {
        let mut sentences: Vec<String> = LISTS.into_iter().filter_map(|list| self.shopping_sentence(list)).collect();
        sentences.extend(self.selling_sentence());
        if let Some(turn) = self.test.catalogue.questions.get(TURN_PROMPT).filter(|turn| turn.options.len() > 1) {
            sentences.push(format!("Each turn, pick {}.", self.policy_words(TURN_PROMPT, turn)));
        }
        sentences.extend(self.strategy.prices.as_deref().map(|prices| self.prices_sentence(prices)));
        sentences
    }

    fn prices_sentence(&self, prices: &Prices) -> String {
        let worths = prices.goods.iter().filter(|price| price.worth() != [0.0; 2]).map(|price| self.price_words(price));
        let worths: Vec<String> = worths.chain([format!("a sure death or loss, -{}", prices.ruin)]).collect();
        format!("In the story, pick the best value, at these prices in points: {}.", worths.join("; "))
    }

    fn shopping_sentence(&self, list: usize) -> Option<String> {
        if !self.test.catalogue.has_shopped[list] || self.strategy.config.fixed.contains_key(STORE_PROMPT) {
            return None;
        }
        let purchases = self.strategy.purchases.iter().filter(|purchase| purchase.up_to[list] > 0);
        let goods: Vec<String> =
            purchases.map(|purchase| self.stock_words(purchase.item, purchase.up_to[list])).collect();
        let order = if goods.len() > 1 { ", in that order" } else { "" };
        let reserve = match self.strategy.reserve[list] {
            0 => String::new(),
            cents => format!(", but keep {} back", self.features.content.money_text(cents)),
        };
        Some(match goods.as_slice() {
            [] => format!("{}, buy nothing.", capitalised(STORES[list])),
            _ => format!("{}, stock up to {}{order}{reserve}.", capitalised(STORES[list]), listing(&goods, "and")),
        })
    }

    fn selling_sentence(&self) -> Option<String> {
        let mut sales = Vec::new();
        for purchase in &self.strategy.purchases {
            if self.test.catalogue.option(SELL_PROMPT, &purchase.id).is_some_and(|option| option.taken > 0) {
                let name = self.features.content.spec.items[purchase.item].name(&purchase.id);
                sales.extend(purchase.keep.map(|keep| match keep {
                    0 => format!("all your {name}"),
                    _ => format!("what you have beyond {}", self.stock_words(purchase.item, keep)),
                }));
            }
        }
        (!sales.is_empty()).then(|| format!("At stores, sell {}.", listing(&sales, "and")))
    }

    pub(super) fn question_sentence(&self, question: &str) -> String {
        let Some(facts) = self.test.catalogue.questions.get(question) else {
            let usual = self.strategy.policy(question).usual.first();
            let setting = usual.map_or_else(|| "it starts".to_owned(), |usual| self.response_words(question, usual));
            return format!("Leave `{question}` as {setting}.");
        };
        let verb = if facts.options.is_empty() { "answer" } else { "pick" };
        let text = excerpt(&one_line(&facts.prompt.text));
        format!("At `{question}` (\"{text}\"), {verb} {}.", self.policy_words(question, facts))
    }

    pub(super) fn policy_words(&self, question: &str, facts: &QuestionFacts) -> String {
        if let Some(fixed) = self.strategy.config.fixed.get(question) {
            return format!("{}, as fixed", self.response_words(question, fixed));
        }
        let mut rules = self.strategy.policy(question).rules.clone();
        let mut usual = self.usual(question, facts);
        // "A if not this; otherwise B" reads better the other way round.
        if let ([rule], [other]) = (rules.as_mut_slice(), usual.as_mut_slice())
            && let [condition] = rule.when.as_mut_slice()
            && condition.is_a_denial()
            && facts.options.values().all(|option| option.offered == facts.asked)
        {
            *condition = condition.opposite();
            std::mem::swap(&mut rule.then, other);
        }
        let mut clauses: Vec<String> = rules.iter().map(|rule| self.rule_words(question, rule)).collect();
        let mut usual: Vec<String> = usual.iter().map(|usual| self.response_words(question, usual)).collect();
        if self.goes_by_prices(question, facts) {
            usual.push("the best value".to_owned());
        }
        let otherwise = if clauses.is_empty() { "" } else { "otherwise " };
        if !usual.is_empty() {
            clauses.push(format!("{otherwise}{}", usual.join(", or failing that ")));
        }
        clauses.join("; ")
    }

    /// Whether the prices made the strategy take one option in some of the test games, and another in others.
    pub(super) fn goes_by_prices(&self, question: &str, facts: &QuestionFacts) -> bool {
        let policy = self.strategy.policy(question);
        let own = || policy.usual.iter().chain(policy.rules.iter().map(|rule| &rule.then)).filter_map(Response::option);
        let taken = || facts.options.iter().filter(|(_, option)| option.taken > 0);
        facts.is_weighed && taken().count() > 1 && taken().any(|(id, _)| own().all(|own| own != id))
    }

    /// The answers that the test games fell back on, best first.
    fn usual(&self, question: &str, facts: &QuestionFacts) -> Vec<Response> {
        let own = &self.strategy.policy(question).usual;
        if facts.options.is_empty() || self.strategy.is_setting(question) {
            let default = if facts.options.is_empty() { Some(Response::Percent(100)) } else { None };
            return own.first().cloned().or(default).into_iter().collect();
        }
        let mut usual: Vec<Response> = Vec::new();
        let others = facts.options.keys().map(String::as_str).filter(|_| !self.goes_by_prices(question, facts));
        for id in own.iter().filter_map(Response::option).chain(others) {
            let Some(option) = facts.options.get(id) else { continue };
            let response = Response::Pick(id.to_owned());
            if option.taken > 0
                && !usual.contains(&response)
                && usual.len() < MAX_CHOICES_TOLD
                && !self.is_automatic(question, id)
            {
                usual.push(response);
            }
            if option.offered == facts.asked
                && !self.is_automatic(question, id)
                && (option.taken > 0 || !facts.is_weighed)
            {
                break;
            }
        }
        usual
    }

    /// Whether an option is an action that is taken for the sake of another decision.
    fn is_automatic(&self, question: &str, option: &str) -> bool {
        question == TURN_PROMPT && self.strategy.config.is_automatic(option)
    }

    /// The name of a decision, for a table and for JSON.
    pub(super) fn subject_words(&self, subject: &Subject) -> String {
        match subject {
            Subject::Question(id) => id.clone(),
            Subject::Action(id) => format!("{TURN_PROMPT}: {id}"),
            Subject::UsualAction => TURN_PROMPT.to_owned(),
            Subject::Stock { item, .. } => format!("{STORE_PROMPT}: {}", self.features.item_id(*item)),
            Subject::Reserve { .. } => STORE_PROMPT.to_owned(),
            Subject::Sale { item } => format!("{SELL_PROMPT}: {}", self.features.item_id(*item)),
            Subject::Puzzles => "puzzles".to_owned(),
        }
    }

    /// The same, where no alternative stands beside it to tell one shopping list from the other.
    pub(super) fn decision_words(&self, alternative: &Alternative) -> String {
        match alternative.subject {
            Subject::Stock { item, list } => format!("{} {}", self.features.item_id(item), STORES[list]),
            Subject::Reserve { list } => format!("cash kept back {}", STORES[list]),
            _ => self.subject_words(&alternative.subject),
        }
    }

    pub(super) fn alternative_words(&self, alternative: &Alternative) -> String {
        match (&alternative.subject, &alternative.instead) {
            (Subject::Question(id), Some(instead)) => format!("always {}", self.response_words(id, instead)),
            (Subject::UsualAction, Some(instead)) => format!("usually {}", self.response_words(TURN_PROMPT, instead)),
            (Subject::Action(id), _) => format!("never {}", self.option_words(TURN_PROMPT, id)),
            (Subject::Stock { item, list }, Some(Response::Number(least @ 1..))) => {
                format!("only {} {}", self.stock_words(*item, *least), STORES[*list])
            }
            (Subject::Stock { list, .. }, _) => format!("buying none {}", STORES[*list]),
            (Subject::Reserve { list }, _) => format!("keeping no cash back {}", STORES[*list]),
            (Subject::Sale { .. }, _) => "selling none".to_owned(),
            _ => "failing them all".to_owned(),
        }
    }
}
