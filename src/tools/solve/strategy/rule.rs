//! How a strategy answers one question: rules in order, and then its usual answers.

use super::situation::Situation;

/// A feature is known by its position in the `FeatureSet`.
#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    Below {
        feature: usize,
        limit: f64,
    },
    AtLeast {
        feature: usize,
        limit: f64,
    },
    Is {
        feature: usize,
        word: String,
        expected: bool,
    },
    /// The question, or what was said before it, holds this word.
    Mentions {
        word: String,
        expected: bool,
    },
    /// This word was said before an earlier question.
    Recalls {
        word: String,
        expected: bool,
    },
}

impl Condition {
    pub fn holds(&self, situation: &Situation) -> bool {
        match self {
            Self::Below { feature, limit } => situation.numbers[*feature] < *limit,
            Self::AtLeast { feature, limit } => situation.numbers[*feature] >= *limit,
            Self::Is { feature, word, expected } => (situation.texts[*feature] == *word) == *expected,
            Self::Mentions { word, expected } => {
                (situation.prompt.text.contains(word) || situation.heard.contains(word)) == *expected
            }
            Self::Recalls { word, expected } => situation.story.contains(word) == *expected,
        }
    }

    pub fn opposite(&self) -> Self {
        match self.clone() {
            Self::Below { feature, limit } => Self::AtLeast { feature, limit },
            Self::AtLeast { feature, limit } => Self::Below { feature, limit },
            Self::Is { feature, word, expected } => Self::Is { feature, word, expected: !expected },
            Self::Mentions { word, expected } => Self::Mentions { word, expected: !expected },
            Self::Recalls { word, expected } => Self::Recalls { word, expected: !expected },
        }
    }

    pub fn is_a_denial(&self) -> bool {
        match self {
            Self::Is { expected, .. } | Self::Mentions { expected, .. } | Self::Recalls { expected, .. } => !expected,
            Self::Below { .. } | Self::AtLeast { .. } => false,
        }
    }

    /// The feature and its limit, if this compares the two.
    pub fn threshold(&self) -> Option<(usize, f64)> {
        match *self {
            Self::Below { feature, limit } | Self::AtLeast { feature, limit } => Some((feature, limit)),
            _ => None,
        }
    }

    pub fn with_limit(&self, new_limit: f64) -> Self {
        let mut moved = self.clone();
        if let Self::Below { limit, .. } | Self::AtLeast { limit, .. } = &mut moved {
            *limit = new_limit;
        }
        moved
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Response {
    /// An option's id, or the words for a question of text.
    Pick(String),
    Number(i64),
    /// A percentage of the suggestion, or of the middle of the range where nothing is suggested.
    Percent(i64),
    /// So many fewer than the most that is allowed.
    AllBut(i64),
}

impl Response {
    pub fn option(&self) -> Option<&str> {
        if let Self::Pick(id) = self { Some(id) } else { None }
    }

    /// None for an option. The number may be out of the range.
    pub fn number(&self, min: i64, max: i64, suggestion: Option<i64>) -> Option<i64> {
        let usual = suggestion.unwrap_or(min / 2 + max / 2);
        match *self {
            Self::Pick(_) => None,
            Self::Number(number) => Some(number),
            Self::Percent(100) => Some(usual),
            Self::Percent(percent) => Some(usual.saturating_mul(percent) / 100),
            Self::AllBut(kept) => Some(max.saturating_sub(kept)),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rule {
    /// All must hold.
    pub when: Vec<Condition>,
    pub then: Response,
}

impl Rule {
    pub fn holds(&self, situation: &Situation) -> bool {
        self.when.iter().all(|condition| condition.holds(situation))
    }

    pub fn and(&self, condition: Condition) -> Self {
        let mut narrower = self.clone();
        narrower.when.push(condition);
        narrower
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Policy {
    pub rules: Vec<Rule>,
    /// Best first. An option that is not on offer is passed over.
    pub usual: Vec<Response>,
}

impl Policy {
    /// What it would answer now, best first.
    pub fn responses<'a>(&'a self, situation: &Situation) -> impl Iterator<Item = &'a Response> {
        self.rules.iter().filter(|rule| rule.holds(situation)).map(|rule| &rule.then).chain(&self.usual)
    }
}
