//! A visit to a store.

use super::offers::Offer;
use crate::engine::base::prompt::{Answer, Choice, LockedChoice, Prompt, PromptKind};
use crate::engine::game::message::Message;
use crate::engine::game::play::Game;
use crate::engine::game::state::{LEAVE, SELL, STORE_PROMPT};
use crate::engine::language::tr;
use crate::engine::script::{GameResult, Tone};

impl Game {
    pub fn visit_store(&self) -> GameResult {
        let outer = self.state.run_state().bill.replace(0);
        let visit = self.shop();
        self.state.run_state().bill = outer;
        visit
    }

    fn shop(&self) -> GameResult {
        self.speak_text(self.state.spec().store.greeting.as_ref())?;
        let mut offers = Vec::new();
        let mut has_changed = true;
        loop {
            if has_changed {
                offers = self.state.offers()?;
                self.tell(Message::Goods)?;
            }
            let prompt = self.store_menu(&offers)?;
            let veto = |answer: &Answer| {
                let unmet = offers.iter().find(|offer| offer.needed.0 > 0 && *answer == Answer::Text(LEAVE.into()));
                unmet.map(|offer| self.too_few(offer)).transpose()
            };
            let chosen = self.ask_until_answered(prompt, &veto)?.into_text();
            has_changed = match offers.iter().find(|offer| offer.id == chosen) {
                Some(offer) => self.buy(offer, &offers)?,
                None if chosen == SELL => self.sell(&offers)?,
                None => return Ok(()),
            };
        }
    }

    fn store_menu(&self, offers: &[Offer]) -> GameResult<Prompt> {
        let language = self.state.language();
        let option =
            |(index, offer): (usize, &Offer)| Choice::new(index + 1, offer.id, Some(&offer.item.name(offer.id)));
        let mut options: Vec<Choice> = offers.iter().enumerate().map(option).collect();
        let mut locked = Vec::new();
        if self.state.spec().store.buys.is_some() {
            let choice = Choice::new(options.len() + 1, SELL, Some(&tr!(language, "store-sell")));
            if offers.iter().any(Offer::can_be_sold) {
                options.push(choice);
            } else {
                locked.push(LockedChoice { choice, why: tr!(language, "store-nothing-to-sell") });
            }
        }
        options.push(Choice::new(options.len() + locked.len() + 1, LEAVE, Some(&tr!(language, "store-leave"))));
        let text = self.question(STORE_PROMPT, tr!(language, "ask-store"))?;
        Ok(Prompt { locked, ..Prompt::new(STORE_PROMPT, text, PromptKind::Choice(options)) })
    }

    /// Returns whether anything was bought.
    fn buy(&self, offer: &Offer, offers: &[Offer]) -> GameResult<bool> {
        let content = self.state.content();
        let kind = PromptKind::Number { min: 0, max: offer.most(self.state.cash()), is_month: false, suggestion: None };
        let prompt = Prompt::new("store.quantity", self.how_many(offer), kind);
        let packs = self.ask_until_answered(prompt, &|packs| self.refusal(offer, offers, packs.number()))?.number();
        if packs == 0 {
            return Ok(false);
        }
        let cost = offer.price.times(packs);
        let amount = packs * offer.item.pack();
        self.state.world_mut().change_cash(-cost)?;
        self.state.world_mut().inventory.get_mut(offer.id)?.set(offer.owned + amount);
        *self.state.run_state().bill.get_or_insert(0) += cost;
        let goods = content.goods_text(offer.id, amount);
        self.speak(
            Tone::Plain,
            &tr!(self.state.language(), "store-bought", goods = goods, cost = content.money_text(cost)),
        )?;
        Ok(true)
    }

    fn how_many(&self, offer: &Offer) -> String {
        let language = self.state.language();
        let item = offer.item.name(offer.id);
        let question = match offer.item.pack_noun().many.as_str() {
            "" => tr!(language, "store-how-many", item = item),
            units => tr!(language, "store-how-many-units", item = item, units = units),
        };
        let way_back = match offer.needed.0 {
            least @ 2.. => tr!(language, "store-least-or-zero", least = least),
            _ => tr!(language, "store-zero"),
        };
        [question, way_back].join(" ")
    }

    fn refusal(&self, offer: &Offer, offers: &[Offer], packs: i64) -> GameResult<Option<String>> {
        let language = self.state.language();
        let money = |cents| self.state.content().money_text(cents);
        let cash = self.state.cash();
        let cost = offer.price.times(packs);
        let reason = match offer.allowed {
            _ if packs <= 0 => return Ok(None),
            _ if cost > cash => tr!(language, "store-too-dear", cost = money(cost), cash = money(cash)),
            (allowed, Some(says)) if packs > allowed => self.state.runner.text(says)?,
            (allowed, None) if packs > allowed => {
                let max = self.state.world().inventory.get(offer.id)?.max;
                tr!(language, "store-no-room", amount = offer.item.unit.counted(max, language))
            }
            _ if packs < offer.needed.0 => return self.too_few(offer).map(Some),
            _ if cost > cash - offer.kept_back => {
                let others = offers.iter().filter(|other| other.needed.0 > 0 && other.id != offer.id);
                let names: Vec<String> = others.map(|other| other.item.name(other.id).to_lowercase()).collect();
                tr!(language, "store-kept-back", cash = money(offer.kept_back), items = language.and(&names))
            }
            _ => return Ok(None),
        };
        let advice = match offer.most(cash) {
            0 => tr!(language, "store-zero"),
            most => tr!(language, "store-most", amount = offer.packs(most, language)),
        };
        Ok(Some([reason, advice].join(" ")))
    }

    fn too_few(&self, offer: &Offer) -> GameResult<String> {
        let language = self.state.language();
        let reason = offer.needed.1.map(|says| self.state.runner.text(says)).transpose()?.unwrap_or_default();
        let amount = offer.packs(offer.needed.0, language);
        Ok([reason, tr!(language, "store-too-few", item = offer.item.name(offer.id), amount = amount)].join(" "))
    }
}
