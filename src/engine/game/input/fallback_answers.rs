//! What a player may have meant by a line that its question refuses.

use super::commands::BACK;
use crate::engine::base::prompt::{Answer, MAX_TEXT_CHARS, Prompt, PromptKind};
use crate::engine::base::text::{folded, id_for, label_for, one_line};
use crate::engine::game::state::{GameState, SELL, SELL_PROMPT, STORE_PROMPT, TURN_PROMPT};
use crate::engine::language::tr;
use crate::engine::scenario::format::Action;
use crate::engine::scenario::yaml::Id;
use crate::engine::script::GameResult;

/// Two answers on one line: an item, and what to say when the store asks how many.
pub struct Order {
    pub item: Answer,
    pub quantity: Option<String>,
}

impl GameState {
    /// Reads `rope 8`, `rope 8 coils`, `8 rope` or `8 coils of rope` at a store's menu, and any of them after `sell`.
    pub fn order_in(&self, line: &str, prompt: &Prompt) -> Option<Order> {
        let is_a_menu = matches!(prompt.id.as_str(), STORE_PROMPT | SELL_PROMPT);
        if !is_a_menu || self.run_state().bill.is_none() || line.chars().count() > MAX_TEXT_CHARS {
            return None;
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        if self.spec().store.buys.is_some()
            && prompt.option_meant_by(words.first()?).is_some_and(|option| option.id == SELL)
            && self.language().parse_whole(words[0]).is_none()
        {
            return Some(Order { item: Answer::Text(SELL.into()), quantity: Some(words[1..].join(" ")) });
        }
        let is_number = |word: &str| self.language().parse_whole(word).is_some();
        let item_in = |words: &[&str]| {
            let answer = prompt.read(words.join(" ").trim_end_matches([':', ','])).ok()?;
            let item = self.spec().items.get(answer.as_line().as_ref())?;
            Some((answer, item))
        };
        if let Some(place) = (1..words.len()).find(|place| is_number(words[*place]))
            && let Some((item, _)) = item_in(&words[..place])
        {
            return Some(Order { item, quantity: Some(words[place..].join(" ")) });
        }
        let number = *words.first().filter(|word| is_number(word))?;
        let (start, (item, sold)) = (1..words.len()).find_map(|start| Some((start, item_in(&words[start..])?)))?;
        let pack = sold.pack_noun();
        let is_in_packs = match start {
            1 => sold.pack() == 1,
            _ => [&pack.one, &pack.many].iter().any(|noun| folded(noun) == folded(words[1])),
        };
        // `40 nails`, where they come by the box, could mean nails or boxes, so the store asks.
        Some(Order { item, quantity: if is_in_packs { Some(number.to_owned()) } else { None } })
    }

    /// A better reason than "pick a number" for the name of an action, or for a wish to stop.
    pub fn explanation(&self, line: &str, prompt: &Prompt) -> GameResult<Option<String>> {
        let line = line.trim();
        if line.len() > MAX_TEXT_CHARS || has_a_reason_of_its_own(line, prompt) {
            return Ok(None);
        }
        let language = self.language();
        let mut sentences = Vec::new();
        let named = self.action_named(line)?;
        match &named {
            Some((_, action, label)) if prompt.id == TURN_PROMPT => sentences.push(match &action.why_not {
                Some(why) => self.runner.text(why)?,
                None => tr!(language, "refused-action-hidden", action = label),
            }),
            Some((.., label)) => sentences.push(tr!(language, "refused-action-later", action = label)),
            None => {}
        }
        if named.is_some() && self.can_go_back() {
            sentences.push(tr!(language, "how-to-go-back", back = language.typed().word_for(BACK)));
        }
        let means_stop = |word: &str| language.typed().means(word, "stop");
        if means_stop(line) || named.is_some_and(|(id, ..)| means_stop(id)) {
            sentences.push(tr!(language, "how-to-stop"));
        }
        if sentences.is_empty() {
            return Ok(None);
        }
        sentences.push(prompt.wanted());
        Ok(Some(sentences.join(" ")))
    }

    /// The action whose id or whole label this is, with that label.
    fn action_named(&self, line: &str) -> GameResult<Option<(&Id, &Action, String)>> {
        let word = id_for(&folded(line));
        if word.is_empty() || self.language().parse_whole(line).is_some() {
            return Ok(None);
        }
        for (id, action) in &self.spec().actions {
            // A label's formulas may rely on the action's `when`.
            let label = match &action.label {
                Some(label) if label.codes().next().is_none() => one_line(&self.runner.text(label)?),
                _ => label_for(id),
            };
            if id_for(&folded(id)) == word || id_for(&folded(&label)) == word {
                return Ok(Some((id, action, label)));
            }
        }
        Ok(None)
    }
}

/// As a locked option has, or a name that is taken.
fn has_a_reason_of_its_own(line: &str, prompt: &Prompt) -> bool {
    matches!(prompt.kind, PromptKind::Text { .. }) || !prompt.options_meant_by(line).is_empty()
}
