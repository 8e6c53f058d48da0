//! The parts of a strategy in plain words.

use crate::engine::base::prompt::PromptKind;
use crate::engine::base::text::{commas, counted, excerpt, label_for, listing, one_line};
use crate::engine::language::Language;
use crate::engine::world::date::MONTHS;
use crate::tools::solve::Solution;
use crate::tools::solve::strategy::{Condition, NumericFeature, Price, Response, Rule, TextFeature};
use crate::tools::stats::rounded;

pub const STORES: [&str; 2] = ["at the start", "at later stores"];

impl Solution {
    pub(super) fn option_words(&self, question: &str, option: &str) -> String {
        let Some(facts) = self.test.catalogue.option(question, option) else {
            return format!("\"{}\"", label_for(option));
        };
        // What follows a colon or a bracket is usually the option's terms, which can go if the rest tells it from the others.
        let name = |label: &str| {
            one_line(&label[..[": ", " ("].iter().filter_map(|mark| label.find(mark)).min().unwrap_or(label.len())])
        };
        let options = self.test.catalogue.questions[question].options.values();
        let is_unique = options.filter(|other| name(&other.label) == name(&facts.label)).count() == 1;
        format!("\"{}\"", excerpt(&if is_unique { name(&facts.label) } else { one_line(&facts.label) }))
    }

    pub(super) fn response_words(&self, question: &str, response: &Response) -> String {
        let facts = self.test.catalogue.questions.get(question);
        let has_suggestion = facts.is_some_and(|facts| facts.has_suggestion());
        if let Some(facts) = facts
            && let Some((min, max)) = facts.range
            && (!facts.range_varies || matches!(response, Response::Number(_)))
            && !(has_suggestion && matches!(response, Response::Percent(_)))
            && let Some(number) = response.number(min, max, None)
        {
            let number = number.clamp(min, max);
            let is_month = matches!(facts.prompt.kind, PromptKind::Number { is_month: true, .. });
            return if is_month { MONTHS[number as usize - 1].to_owned() } else { commas(number) };
        }
        let usual = if has_suggestion { "what is suggested" } else { "the middle of the range" };
        match response {
            Response::Pick(option) => self.option_words(question, option),
            Response::Number(number) => commas(*number),
            Response::Percent(100) => usual.to_owned(),
            Response::Percent(percent) => format!("{percent}% of {usual}"),
            Response::AllBut(0) => "the most allowed".to_owned(),
            Response::AllBut(kept) => format!("all but {}", commas(*kept)),
        }
    }

    pub(super) fn stock_words(&self, item: usize, amount: i64) -> String {
        self.features.content.spec.items[item].amount_with_name(
            self.features.item_id(item),
            amount,
            Language::english(),
        )
    }

    /// For an amount that is large enough to be worth about a point.
    pub(super) fn price_words(&self, price: &Price) -> String {
        let content = &self.features.content;
        let [scarce, ample] = price.worth();
        let item = content.spec.items.get_index_of(price.id.as_str());
        let is_divisible = price.id == "cash" || item.is_some_and(|item| content.spec.items[item].pack() > 1);
        let is_enough = |amount: &i64| !is_divisible || *amount as f64 * scarce.abs().max(ample.abs()) >= 0.5;
        let amount = [1, 10, 100, 1000].into_iter().find(is_enough).unwrap_or(10_000);
        let words = |amount: i64| match (item, price.id.as_str()) {
            (Some(item), _) => self.stock_words(item, amount),
            (None, "cash") => content.money_text(amount),
            (None, "days") => counted(amount, "day", "days"),
            (None, meter) => format!("{amount} {}", spoken(meter).replace("leader.", "of the leader's ")),
        };
        let [scarce, ample] = [scarce, ample].map(|worth| rounded(worth * amount as f64));
        match price.scarce {
            Some((_, limit)) if scarce != ample => {
                format!("{}, {scarce} ({ample} beyond {})", words(amount), words(limit as i64))
            }
            _ => format!("{}, {ample}", words(amount)),
        }
    }

    pub(super) fn rule_words(&self, question: &str, rule: &Rule) -> String {
        let is_a_count = |condition: &&Condition| {
            let feature = condition.threshold().map(|(feature, _)| self.features.numeric[feature]);
            matches!(feature, Some(NumericFeature::Taken(_) | NumericFeature::TakenHere(_)))
        };
        let (counts, conditions): (Vec<_>, Vec<_>) = rule.when.iter().partition(is_a_count);
        let mut words = self.response_words(question, &rule.then);
        for count in counts {
            words += &format!(" {}", self.condition_words(count));
        }
        if !conditions.is_empty() {
            let clauses: Vec<String> =
                conditions.into_iter().map(|condition| self.condition_words(condition)).collect();
            words += &format!(" if {}", listing(&clauses, "and"));
        }
        words
    }

    fn condition_words(&self, condition: &Condition) -> String {
        let features = &self.features;
        match condition {
            Condition::Below { feature, limit } => self.threshold_words(features.numeric[*feature], *limit, true),
            Condition::AtLeast { feature, limit } => self.threshold_words(features.numeric[*feature], *limit, false),
            Condition::Mentions { word, expected: true } => format!("the game has just said \"{word}\""),
            Condition::Mentions { word, expected: false } => format!("the game has not just said \"{word}\""),
            Condition::Recalls { word, expected: true } => format!("the game said \"{word}\" earlier"),
            Condition::Recalls { word, expected: false } => format!("the game did not say \"{word}\" earlier"),
            Condition::Is { feature, word, expected } => {
                let not = if *expected { "" } else { "not " };
                match features.textual[*feature] {
                    TextFeature::Stop => match features.content.spec.route.get_index_of(word.as_str()) {
                        Some(stop) => format!("you are {not}at {}", features.content.stop_full_name(stop)),
                        None if *expected => "you are between stops".to_owned(),
                        None => "you are at a stop".to_owned(),
                    },
                    TextFeature::PreviousAnswer => format!("your last answer was {not}\"{}\"", label_for(word)),
                    TextFeature::Var(var) if word.is_empty() => {
                        format!("{} is {not}empty", spoken(features.var_id(var)))
                    }
                    TextFeature::Var(var) => {
                        format!("{} is {not}\"{}\"", spoken(features.var_id(var)), one_line(word))
                    }
                }
            }
        }
    }

    fn threshold_words(&self, feature: NumericFeature, limit: f64, is_below: bool) -> String {
        let features = &self.features;
        let content = &features.content;
        let side = if is_below { "under" } else { "at least" };
        let not = if is_below { "not " } else { "" };
        let whole = limit.ceil() as i64;
        let days = counted(whole, "day", "days");
        let times = if whole == 1 { "once".to_owned() } else { format!("up to {whole} times") };
        match feature {
            NumericFeature::Item(item) => format!("you have {side} {}", self.stock_words(item, whole)),
            NumericFeature::Cash => format!("you have {side} {}", content.money_text(whole)),
            NumericFeature::Alive => format!("{side} {whole} of you are alive"),
            NumericFeature::DaysOut => format!("you have been out {side} {days}"),
            NumericFeature::DaysLeft => format!("the deadline is {side} {days} away"),
            NumericFeature::Remaining => format!("the end is {side} {} away", content.distance_text(whole)),
            NumericFeature::ToNext => format!("the next stop is {side} {} away", content.distance_text(whole)),
            NumericFeature::Homeward => format!("you are {not}on the way home"),
            NumericFeature::Var(var) => format!("{} is {side} {limit}", spoken(features.var_id(var))),
            NumericFeature::Flag(var) => format!("\"{}\" is {not}true", spoken(features.var_id(var))),
            NumericFeature::PartyTotal(var) => {
                format!("the party's total {} is {side} {limit}", spoken(features.party_var_id(var)))
            }
            NumericFeature::LeaderMeter(var) => {
                format!("your own {} is {side} {limit}", spoken(features.party_var_id(var)))
            }
            NumericFeature::Figure => format!("the first number in the question is {side} {limit}"),
            NumericFeature::NamesLeader if is_below => "the question does not name the leader".to_owned(),
            NumericFeature::NamesLeader => "the question names the leader".to_owned(),
            NumericFeature::Taken(_) => format!("{times} in the journey"),
            NumericFeature::TakenHere(_) => format!("{times} in each place"),
        }
    }
}

fn spoken(id: &str) -> String {
    id.replace(['-', '_'], " ")
}
