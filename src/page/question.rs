//! A question as the page puts it: with a button for each answer that can have one.

use serde::Serialize;

use super::terms::{Term, terms_in};
use crate::engine::base::prompt::{Choice, Prompt, PromptKind};
use crate::engine::game::screens::Goods;
use crate::engine::game::{BACK, SELL_PROMPT, View};

/// A number with more possible values gets a slider.
const MAX_NUMBER_BUTTONS: i64 = 12;
const MAX_SLIDER_VALUE: i64 = 999_999_999;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageQuestion {
    id: String,
    text: String,
    terms: Vec<Term>,
    kind: &'static str,
    /// Of text, in characters.
    limit: usize,
    hint: Option<String>,
    options: Vec<Button>,
    range: Option<Slider>,
    pub shop: Option<Goods>,
    can_go_back: bool,
}

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Button {
    /// The answer that it comes to.
    id: String,
    label: String,
    cost: Option<String>,
    line: String,
    key: Option<String>,
    is_default: bool,
    locked_by: Option<String>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Slider {
    min: i64,
    max: i64,
    start: i64,
    trade: Option<Trade>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
enum Trade {
    Buy,
    Sell,
}

impl PageQuestion {
    pub fn new(prompt: &Prompt) -> Self {
        let mut question = Self {
            id: prompt.id.clone(),
            text: prompt.text.clone(),
            terms: Vec::new(),
            kind: "choice",
            limit: prompt.max_chars(),
            hint: None,
            options: Vec::new(),
            range: None,
            shop: None,
            can_go_back: false,
        };
        match &prompt.kind {
            PromptKind::Choice(_) => question.offer_options(prompt),
            PromptKind::Number { min, max, is_month, suggestion } => {
                question.kind = "number";
                question.hint = Some(prompt.wanted());
                let months = if *is_month { Some(prompt.language().months()) } else { None };
                question.offer_numbers(*min, *max, months, *suggestion);
            }
            PromptKind::Text { suggestion } => {
                question.kind = if prompt.is_paragraph { "paragraph" } else { "text" };
                if let Some(text) = suggestion {
                    let button = Button { label: text.clone(), is_default: true, ..Button::default() };
                    question.options.push(button);
                }
            }
        }
        question
    }

    pub fn in_game(prompt: &Prompt, view: View) -> Self {
        let mut question = Self { terms: terms_in(&prompt.text, view.content()), ..Self::new(prompt) };
        match (view.open_store(prompt), &prompt.kind) {
            (Some(shop), PromptKind::Number { min, max, .. }) => {
                let chosen = view.with_snapshot(|snapshot| Some(snapshot.replies.last()?.answer.clone())).flatten();
                let ware = shop.rows.iter().find(|ware| Some(&ware.id) == chosen.as_ref());
                question.offer_trade(Trade::Buy, *min, *max, ware.map_or(0, |ware| ware.needed));
            }
            (None, PromptKind::Number { min, max, .. }) if prompt.id.strip_suffix(".quantity") == Some(SELL_PROMPT) => {
                question.offer_trade(Trade::Sell, *min, *max, 0);
            }
            (Some(shop), _) => question.shop = Some(shop),
            // A code or a sum is worked out, not slid to.
            (None, _) if view.is_in_a_puzzle() => question.range = None,
            (None, _) => {
                let has_its_own = prompt.options().iter().any(|option| option.id == BACK);
                question.can_go_back = view.can_go_back() && !has_its_own;
            }
        }
        question
    }

    pub fn is_trade(&self) -> bool {
        self.range.as_ref().is_some_and(|range| range.trade.is_some())
    }

    pub fn label_of(&self, answer: &str) -> Option<&str> {
        self.options.iter().find(|button| button.id == answer).map(|button| button.label.as_str())
    }

    fn offer_options(&mut self, prompt: &Prompt) {
        let buttons = prompt.shown_options().into_iter().map(|(option, why)| Button {
            id: option.id.clone(),
            label: option.label.clone(),
            cost: option.note().filter(|_| why.is_none()),
            line: line_for(prompt, option),
            key: Some(prompt.key_of(option)),
            is_default: prompt.default.as_ref() == Some(&option.id),
            locked_by: why.map(String::from),
        });
        self.options = buttons.collect();
    }

    fn offer_trade(&mut self, trade: Trade, min: i64, max: i64, needed: i64) {
        self.options.clear();
        self.range = Some(Slider { min, max, start: needed.max(1).min(max), trade: Some(trade) });
    }

    fn offer_numbers(&mut self, min: i64, max: i64, months: Option<&[String; 12]>, suggestion: Option<i64>) {
        if max.saturating_sub(min) < MAX_NUMBER_BUTTONS {
            let button = |number: i64| Button {
                id: number.to_string(),
                label: match months {
                    Some(months) => months[(number - 1).clamp(0, 11) as usize].clone(),
                    None => number.to_string(),
                },
                line: number.to_string(),
                is_default: suggestion == Some(number),
                ..Button::default()
            };
            self.options = (min..=max).map(button).collect();
        } else if min >= -MAX_SLIDER_VALUE && max <= MAX_SLIDER_VALUE {
            self.range = Some(Slider { min, max, start: suggestion.unwrap_or(min), trade: None });
        }
    }
}

/// A line that is read as this option and no other, whatever the others' ids and labels are.
fn line_for(prompt: &Prompt, option: &Choice) -> String {
    let key = prompt.key_of(option);
    if prompt.option_meant_by(&key).is_some_and(|meant| meant.id == option.id) { key } else { option.id.clone() }
}
