//! Selling to a store.

use super::offers::Offer;
use crate::engine::base::prompt::{Answer, Choice, Prompt, PromptKind};
use crate::engine::game::play::Game;
use crate::engine::game::state::{LEAVE, SELL_PROMPT};
use crate::engine::language::tr;
use crate::engine::script::{GameHooks, GameResult, Tone};
use crate::engine::world::money::Price;

impl Game {
    /// Returns whether anything was sold.
    pub(super) fn sell(&self, offers: &[Offer]) -> GameResult<bool> {
        let language = self.state.language();
        let wanted: Vec<(&Offer, Price)> =
            offers.iter().filter(|offer| offer.can_be_sold()).filter_map(|offer| Some((offer, offer.pays?))).collect();
        let labels = wanted.iter().map(|(offer, pays)| (offer.id, self.sale_label(offer, *pays)));
        let labels = labels.chain([(LEAVE, tr!(language, "store-sell-nothing"))]);
        let options = labels.enumerate().map(|(index, (id, label))| Choice::new(index + 1, id, Some(&label)));
        let prompt = Prompt::new(SELL_PROMPT, tr!(language, "store-sell-what"), PromptKind::Choice(options.collect()));
        let chosen = self.ask(prompt)?.into_text();
        let Some((offer, pays)) = wanted.into_iter().find(|(offer, _)| offer.id == chosen) else { return Ok(false) };
        let packs = self.ask_packs_to_sell(offer, pays)?;
        if packs == 0 {
            return Ok(false);
        }
        let amount = packs * offer.item.pack();
        let paid = self.state.world_mut().change_cash(pays.proceeds(packs))?;
        self.state.world_mut().inventory.get_mut(offer.id)?.set(offer.owned - amount);
        let (goods, price) = (self.state.content().goods_text(offer.id, amount), self.state.content().money_text(paid));
        self.speak(Tone::Plain, &tr!(language, "store-sold", goods = goods, price = price))?;
        Ok(true)
    }

    fn sale_label(&self, offer: &Offer, pays: Price) -> String {
        let language = self.state.language();
        let (item, most) = (offer.item.name(offer.id), offer.packs(offer.spare, language));
        let price = pays.format(&self.state.spec().units.currency, language);
        match offer.per(language).as_str() {
            "" => tr!(language, "store-sell-option", item = item, price = price, most = most),
            pack => tr!(language, "store-sell-option-per", item = item, price = price, pack = pack, most = most),
        }
    }

    fn ask_packs_to_sell(&self, offer: &Offer, pays: Price) -> GameResult<i64> {
        let language = self.state.language();
        let item = offer.item.name(offer.id);
        let question = match offer.item.pack_noun().many.as_str() {
            "" => tr!(language, "store-sell-how-many", item = item),
            units => tr!(language, "store-sell-how-many-units", item = item, units = units),
        };
        let kind = PromptKind::Number { min: 0, max: offer.spare, is_month: false, suggestion: None };
        let prompt =
            Prompt::new(&format!("{SELL_PROMPT}.quantity"), [question, tr!(language, "store-zero")].join(" "), kind);
        let veto = |packs: &Answer| {
            let is_worthless = packs.number() > 0 && pays.proceeds(packs.number()) == 0;
            Ok(is_worthless.then(|| tr!(language, "store-sell-worthless")))
        };
        Ok(self.ask_until_answered(prompt, &veto)?.number())
    }
}
