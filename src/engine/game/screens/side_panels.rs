//! Looks that a front end takes by itself, at any question. A scenario's formulas were not written for every such
//! moment, so here a fault only leaves something out.

use super::data::{Figure, Goods, Panel, Standing};
use crate::engine::base::prompt::Prompt;
use crate::engine::game::state::SELL_PROMPT;
use crate::engine::game::view::View;
use crate::engine::world::party::Member;

impl View<'_> {
    pub(crate) fn status_if_available(&self) -> Option<Panel> {
        if self.world().party.0.len() < self.content().spec.party.size() {
            return None;
        }
        self.0.status().ok()
    }

    /// The goods, if the question is about buying from an open store.
    pub(crate) fn open_store(&self, prompt: &Prompt) -> Option<Goods> {
        if self.0.run_state().bill.is_none()
            || prompt.id.split('.').next() != Some("store")
            || prompt.id.starts_with(SELL_PROMPT)
        {
            return None;
        }
        self.0.goods().ok()
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.0.standings()
    }

    pub(crate) fn shows_way(&self, from: usize, to: usize) -> bool {
        self.0.shows_way(from, to).unwrap_or(false)
    }

    pub(crate) fn progress(&self) -> String {
        self.0.progress()
    }

    pub(crate) fn meters_of(&self, member: &Member) -> Vec<Figure> {
        self.0.meters_of(member)
    }

    /// Those that the scenario has words for.
    pub(crate) fn traits_of(&self, member: &Member) -> String {
        let words = member.traits.iter().filter_map(|id| self.content().spec.party.traits.get(id.as_str()));
        words.map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}
