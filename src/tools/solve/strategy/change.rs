//! Changes to a strategy. Each names what it changes, so it still applies after others have been made.

use std::sync::Arc;

use super::{Policy, Price, Prices, Response, Rule, SHOPPING_PROMPTS, Situation, Strategy};
use crate::engine::game::TURN_PROMPT;

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    /// New usual answers, under the same rules.
    Usual {
        question: String,
        usual: Vec<Response>,
    },
    /// New usual answers, and no rules.
    Always {
        question: String,
        usual: Vec<Response>,
    },
    /// A rule that comes before all others.
    AddRule {
        question: String,
        rule: Rule,
    },
    /// Without a new rule, the old one is removed.
    ReplaceRule {
        question: String,
        old: Rule,
        new: Option<Rule>,
    },
    Stock {
        item: usize,
        list: usize,
        up_to: i64,
    },
    Reserve {
        list: usize,
        cents: i64,
    },
    /// With no stock to keep, the item is not sold.
    Sell {
        item: usize,
        keep: Option<i64>,
    },
    BuyFirst {
        item: usize,
    },
    BuyLast {
        item: usize,
    },
    PriceFactor {
        index: usize,
        factor: f64,
    },
    RuinPrice {
        points: f64,
    },
}

impl Edit {
    /// None for an edit to the shopping or the prices.
    pub fn question(&self) -> Option<&str> {
        match self {
            Self::Usual { question, .. }
            | Self::Always { question, .. }
            | Self::AddRule { question, .. }
            | Self::ReplaceRule { question, .. } => Some(question),
            Self::Stock { .. }
            | Self::Reserve { .. }
            | Self::Sell { .. }
            | Self::BuyFirst { .. }
            | Self::BuyLast { .. }
            | Self::PriceFactor { .. }
            | Self::RuinPrice { .. } => None,
        }
    }

    /// The part of the strategy that it changes. Two edits of one part are rivals, and are never tried together.
    pub fn part(&self) -> String {
        match self {
            Self::AddRule { question, rule } | Self::ReplaceRule { question, old: rule, .. }
                if question == TURN_PROMPT =>
            {
                format!("action {}", rule.then.option().unwrap_or_default())
            }
            Self::Stock { item, list, .. } => format!("stock {item} {list}"),
            Self::Sell { item, .. } => format!("sell {item}"),
            Self::Reserve { list, .. } => format!("reserve {list}"),
            Self::BuyFirst { .. } | Self::BuyLast { .. } => "order".to_owned(),
            Self::PriceFactor { index, .. } => format!("price {index}"),
            Self::RuinPrice { .. } => "price of ruin".to_owned(),
            _ => format!("question {}", self.question().unwrap_or_default()),
        }
    }

    /// The edit that would take this one back, once it has been made to this strategy.
    pub fn inverse(&self, before: &Strategy) -> Option<Self> {
        Some(match self.clone() {
            Self::Usual { question, .. } => Self::Usual { usual: before.policy(&question).usual.clone(), question },
            Self::ReplaceRule { question, old, new: Some(new) } => {
                Self::ReplaceRule { question, old: new, new: Some(old) }
            }
            Self::ReplaceRule { question, old, new: None } => Self::AddRule { question, rule: old },
            Self::Stock { item, list, .. } => Self::Stock {
                item,
                list,
                up_to: before.purchases.iter().find(|purchase| purchase.item == item)?.up_to[list],
            },
            Self::Reserve { list, .. } => Self::Reserve { list, cents: before.reserve[list] },
            Self::Sell { item, .. } => {
                Self::Sell { item, keep: before.purchases.iter().find(|purchase| purchase.item == item)?.keep }
            }
            Self::PriceFactor { index, .. } => {
                Self::PriceFactor { index, factor: before.prices.as_ref()?.goods[index].factor }
            }
            Self::RuinPrice { .. } => Self::RuinPrice { points: before.prices.as_ref()?.ruin },
            // The removal of a rule is always among the proposals, and the others lose what they replace.
            Self::AddRule { .. } | Self::Always { .. } | Self::BuyFirst { .. } | Self::BuyLast { .. } => return None,
        })
    }

    fn apply(&self, strategy: &mut Strategy) {
        fn policy<'a>(strategy: &'a mut Strategy, question: &str) -> &'a mut Policy {
            Arc::make_mut(strategy.policies.entry(question.into()).or_default())
        }
        fn prices(strategy: &mut Strategy) -> &mut Prices {
            Arc::make_mut(strategy.prices.get_or_insert_default())
        }
        match self {
            Self::Usual { question, usual } => policy(strategy, question).usual.clone_from(usual),
            Self::Always { question, usual } => {
                *policy(strategy, question) = Policy { rules: Vec::new(), usual: usual.clone() };
            }
            Self::AddRule { question, rule } => policy(strategy, question).rules.insert(0, rule.clone()),
            Self::ReplaceRule { question, old, new } => {
                let rules = &mut policy(strategy, question).rules;
                if let Some(index) = rules.iter().position(|rule| rule == old) {
                    rules.splice(index..=index, new.clone());
                }
            }
            Self::Stock { item, list, up_to } => {
                if let Some(purchase) = strategy.purchases.iter_mut().find(|purchase| purchase.item == *item) {
                    purchase.up_to[*list] = *up_to;
                }
            }
            Self::Reserve { list, cents } => strategy.reserve[*list] = *cents,
            Self::Sell { item, keep } => {
                if let Some(purchase) = strategy.purchases.iter_mut().find(|purchase| purchase.item == *item) {
                    purchase.keep = *keep;
                }
            }
            Self::BuyFirst { item } => strategy.purchases.sort_by_key(|purchase| purchase.item != *item),
            Self::BuyLast { item } => strategy.purchases.sort_by_key(|purchase| purchase.item == *item),
            Self::PriceFactor { index, factor } => {
                let price = &mut prices(strategy).goods[*index];
                *price = Price::new(price.id.clone(), price.scarce, price.fitted, *factor);
            }
            Self::RuinPrice { points } => prices(strategy).ruin = *points,
        }
    }
}

/// Edits that are tried together, because they may pay only together.
#[derive(Debug, Clone, PartialEq)]
pub struct Change(pub Vec<Edit>);

impl From<Edit> for Change {
    fn from(edit: Edit) -> Self {
        Self(vec![edit])
    }
}

impl Change {
    pub fn apply(&self, strategy: &mut Strategy) {
        for edit in &self.0 {
            edit.apply(strategy);
        }
    }

    pub fn applied_to(&self, strategy: &Strategy) -> Strategy {
        let mut changed = strategy.clone();
        self.apply(&mut changed);
        changed
    }

    /// Whether all that it does is buy less.
    pub fn only_saves(&self, strategy: &Strategy) -> bool {
        self.0.iter().all(|edit| {
            let Edit::Stock { item, list, up_to } = edit else { return false };
            strategy.purchases.iter().any(|purchase| purchase.item == *item && *up_to <= purchase.up_to[*list])
        })
    }

    /// Whether it only answers questions whose present answers were never chosen, and are as likely as not wrong.
    pub fn only_replaces_defaults(&self, strategy: &Strategy) -> bool {
        self.0
            .iter()
            .all(|edit| matches!(edit, Edit::Usual { question, .. } if strategy.policy(question).usual.is_empty()))
    }

    pub fn reprices(&self) -> bool {
        self.0.iter().any(|edit| matches!(edit, Edit::PriceFactor { .. } | Edit::RuinPrice { .. }))
    }

    /// The index of the first situation at which `changed`, which is `base` with this change, would answer otherwise.
    /// If there is none, the two play the very same game, which need not be played twice.
    pub fn first_difference(&self, base: &Strategy, changed: &Strategy, situations: &[Situation]) -> Option<usize> {
        let mut questions = Vec::new();
        for edit in &self.0 {
            match edit.question() {
                Some(question) if base.is_setting(question) => questions.extend([question, TURN_PROMPT]),
                Some(question) => questions.push(question),
                None => questions.extend(SHOPPING_PROMPTS.into_iter().chain([TURN_PROMPT])),
            }
        }
        let reprices = self.reprices();
        situations.iter().position(|situation| {
            let is_concerned = questions.contains(&situation.id()) || (reprices && !situation.expectations.is_empty());
            is_concerned && base.decide(situation) != changed.decide(situation)
        })
    }
}
