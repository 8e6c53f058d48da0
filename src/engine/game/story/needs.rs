//! Whether `needs` hold, and if not, why.

use crate::engine::base::text::label_for;
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::format::{Needs, Scene, VarNeed};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::GameResult;
use crate::engine::world::date::Date;
use crate::engine::world::party::Member;

/// The first part of some `needs` that fails.
enum Unmet<'a> {
    Item(&'a str, i64),
    Cash(i64),
    Var(&'a str, &'a VarNeed),
    Trait(&'a str),
    Person(&'a str),
    Memory,
    From(Date),
    Until(Date),
    Past(usize),
    Before(usize),
    Other,
}

impl GameState {
    pub fn meets(&self, needs: Option<&Needs>) -> bool {
        needs.is_none_or(|needs| self.unmet(needs).is_none())
    }

    /// None if they hold.
    pub fn why_locked(&self, needs: Option<&Needs>) -> GameResult<Option<String>> {
        let Some(needs) = needs else { return Ok(None) };
        let Some(unmet) = self.unmet(needs) else { return Ok(None) };
        Ok(Some(match &needs.why {
            Some(why) => self.runner.text(why)?,
            None => self.reason(unmet),
        }))
    }

    /// The same for a choice, which also needs the cash and the items that it takes in fixed amounts.
    pub fn why_closed(&self, choice: &Scene) -> GameResult<Option<String>> {
        if let Some(why) = self.why_locked(choice.needs.as_deref())? {
            return Ok(Some(why));
        }
        if self.awaits_a_legacy_answer() {
            return Ok(None);
        }
        let world = self.world();
        let lacks = |(id, count): &(&Id, i64)| !world.inventory.get(id).is_ok_and(|stock| stock.count >= *count);
        let item = choice.item_costs().find(lacks).map(|(id, count)| Unmet::Item(id, count));
        let cash = choice.cash_cost().filter(|cents| world.cents.unwrap_or(0) < *cents).map(Unmet::Cash);
        Ok(item.or(cash).map(|unmet| self.reason(unmet)))
    }

    fn unmet<'a>(&self, needs: &'a Needs) -> Option<Unmet<'a>> {
        self.unmet_place_or_date(needs).or_else(|| self.unmet_party_or_stock(needs)).or_else(|| {
            if needs.not.iter().any(|inner| self.unmet(inner).is_none()) {
                return Some(Unmet::Other);
            }
            let failures: Option<Vec<Unmet>> = needs.any.iter().map(|inner| self.unmet(inner)).collect();
            failures?.into_iter().next()
        })
    }

    fn unmet_place_or_date<'a>(&self, needs: &Needs) -> Option<Unmet<'a>> {
        let world = self.world();
        let route = &self.spec().route;
        if let Some(stop) = needs.past.as_ref().and_then(|id| route.get_index_of(id))
            && !world.place.path.contains(&stop)
            && !world.place.beyond.contains(&stop)
        {
            return Some(Unmet::Past(stop));
        }
        if let Some(stop) = needs.before.as_ref().and_then(|id| route.get_index_of(id))
            && world.place.base() >= stop
        {
            return Some(Unmet::Before(stop));
        }
        if let Some(from) = needs.from.as_ref().filter(|from| world.date < from.value) {
            return Some(Unmet::From(from.value));
        }
        needs.until.as_ref().filter(|until| world.date > until.value).map(|until| Unmet::Until(until.value))
    }

    fn unmet_party_or_stock<'a>(&self, needs: &'a Needs) -> Option<Unmet<'a>> {
        let world = self.world();
        let anyone = |fits: &dyn Fn(&Member) -> bool| world.party.living().any(fits);
        if let Some(id) = needs.people.iter().find(|id| !anyone(&|member| member.person.as_ref() == Some(id))) {
            return Some(Unmet::Person(id));
        }
        if let Some(id) = needs.traits.iter().find(|id| !anyone(&|member| member.has_trait(id))) {
            return Some(Unmet::Trait(id));
        }
        if !needs.chose.iter().all(|path| world.remembers(path)) {
            return Some(Unmet::Memory);
        }
        for (id, least) in &needs.items {
            if !world.inventory.get(id).is_ok_and(|stock| stock.count >= least.0) {
                return Some(Unmet::Item(id, least.0));
            }
        }
        if let Some(least) = needs.cash.as_ref().filter(|least| world.cents.unwrap_or(0) < least.0) {
            return Some(Unmet::Cash(least.0));
        }
        let mut vars = needs.vars.iter();
        let (id, wanted) =
            vars.find(|(id, wanted)| !world.vars.get(id.as_str()).is_some_and(|value| wanted.is_met_by(value)))?;
        Some(Unmet::Var(id, wanted))
    }

    fn reason(&self, unmet: Unmet) -> String {
        let content = self.content();
        let language = self.language();
        match unmet {
            Unmet::Item(id, least) if content.spec.items.contains_key(id) => {
                tr!(language, "needs-goods", goods = content.goods_text(id, least))
            }
            Unmet::Cash(cents) => tr!(language, "needs-cash", cash = content.money_text(cents)),
            Unmet::Var(id, VarNeed::AtLeast(least)) if content.spec.vars.get(id).is_some_and(|var| var.visible) => {
                let name = content.spec.vars[id].name.as_ref().map_or_else(|| label_for(id), |name| name.value.clone());
                tr!(language, "needs-variable", variable = name, least = language.decimal(*least))
            }
            Unmet::Trait(id) => match content.spec.party.traits.get(id) {
                Some(words) => tr!(language, "needs-someone", someone = words),
                None => tr!(language, "needs-trait", id = id),
            },
            Unmet::Person(id) => tr!(language, "needs-person", name = self.name_of_person(id)),
            Unmet::Memory => tr!(language, "needs-memory"),
            Unmet::From(date) => tr!(language, "needs-from", date = content.date_text(date)),
            Unmet::Until(date) => tr!(language, "needs-until", date = content.date_text(date)),
            Unmet::Past(stop) => tr!(language, "needs-past", stop = content.stop_full_name(stop)),
            Unmet::Before(stop) => tr!(language, "needs-before", stop = content.stop_full_name(stop)),
            Unmet::Item(..) | Unmet::Var(..) | Unmet::Other => tr!(language, "needs-other"),
        }
    }

    fn name_of_person(&self, id: &str) -> String {
        let world = self.world();
        let in_party = world.party.0.iter().find(|member| member.person.as_deref() == Some(id));
        let name = in_party.map(|member| &member.name).or_else(|| self.spec().party.people.get(id)?.name.as_ref());
        name.cloned().unwrap_or_else(|| label_for(id))
    }
}
