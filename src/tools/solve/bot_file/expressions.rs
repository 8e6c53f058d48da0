//! The parts of a strategy as Rhai expressions.

use crate::tools::solve::strategy::{Condition, FeatureSet, NumericFeature, Response, TextFeature};

pub fn all(features: &FeatureSet, conditions: &[Condition]) -> String {
    conditions.iter().map(|condition| test(features, condition)).collect::<Vec<_>>().join(" && ")
}

fn test(features: &FeatureSet, condition: &Condition) -> String {
    let is_yes_or_no = |feature: usize| features.numeric[feature].is_yes_or_no();
    match condition {
        Condition::Below { feature, .. } if is_yes_or_no(*feature) => {
            format!("!{}", number_expression(features, *feature))
        }
        Condition::AtLeast { feature, .. } if is_yes_or_no(*feature) => number_expression(features, *feature),
        Condition::Below { feature, limit } => format!("{} < {limit}", number_expression(features, *feature)),
        Condition::AtLeast { feature, limit } => format!("{} >= {limit}", number_expression(features, *feature)),
        Condition::Is { feature, word, expected } => {
            format!("{} {} {}", text_expression(features, *feature), if *expected { "==" } else { "!=" }, quoted(word))
        }
        Condition::Mentions { word, expected } => {
            let word = quoted(word);
            format!("{}({word} in question.text || {word} in question.heard)", if *expected { "" } else { "!" })
        }
        Condition::Recalls { word, expected } => {
            format!("{} {} memory.story", quoted(word), if *expected { "in" } else { "!in" })
        }
    }
}

pub fn number_expression(features: &FeatureSet, feature: usize) -> String {
    match features.numeric[feature] {
        NumericFeature::Item(item) => format!("inventory::count({})", quoted(features.item_id(item))),
        NumericFeature::Cash => "money::cash()".to_owned(),
        NumericFeature::Alive => "party::alive()".to_owned(),
        NumericFeature::DaysOut => "date::days_out()".to_owned(),
        NumericFeature::DaysLeft => "date::days_left()".to_owned(),
        NumericFeature::Remaining => "route::remaining()".to_owned(),
        NumericFeature::ToNext => "route::to_next()".to_owned(),
        NumericFeature::Homeward => "route::homeward()".to_owned(),
        NumericFeature::Var(var) | NumericFeature::Flag(var) => format!("vars.{}", features.var_id(var)),
        NumericFeature::PartyTotal(var) => {
            format!("party::living().reduce(|total, member| total + member.{}, 0)", features.party_var_id(var))
        }
        NumericFeature::LeaderMeter(var) => format!("party::leader().{}", features.party_var_id(var)),
        NumericFeature::Figure => "question.figure".to_owned(),
        NumericFeature::NamesLeader => "question.text.contains(party::leader().name)".to_owned(),
        NumericFeature::Taken(action) => format!("times(memory.taken, {})", quoted(features.action_id(action))),
        NumericFeature::TakenHere(action) => {
            format!("times(memory.taken_here, {})", quoted(features.action_id(action)))
        }
    }
}

pub fn text_expression(features: &FeatureSet, feature: usize) -> String {
    match features.textual[feature] {
        TextFeature::Stop => "route::at()".to_owned(),
        TextFeature::PreviousAnswer => "memory.previous".to_owned(),
        TextFeature::Var(var) => format!("vars.{}", features.var_id(var)),
    }
}

pub fn number(response: &Response) -> Option<String> {
    match response {
        Response::Pick(_) => None,
        Response::Number(number) => Some(number.to_string()),
        Response::Percent(100) => Some("usual".to_owned()),
        Response::Percent(percent) => Some(format!("usual * {percent} / 100")),
        Response::AllBut(0) => Some("question.max".to_owned()),
        Response::AllBut(kept) => Some(format!("question.max - {kept}")),
    }
}

/// A string in Rhai. What a YAML block or a terminal would not keep as it is, is escaped.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_alphanumeric() || c.is_ascii_graphic() || c == ' ' => quoted.push(c),
            _ => quoted += &format!("\\U{:08x}", u32::from(c)),
        }
    }
    quoted + "\""
}

pub fn array(elements: impl Iterator<Item = String>) -> String {
    format!("[{}]", elements.collect::<Vec<_>>().join(", "))
}
