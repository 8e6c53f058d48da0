//! The costs that all the trials of an option have in common.

use super::run::Future;
use crate::engine::base::costs::{Cost, CostKind};
use crate::engine::base::text::one_line;
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{Scene, Var};
use crate::engine::world::{VarSlot, World};

/// A change that comes whichever way things go.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Exactly(f64),
    /// This, or further from zero.
    AtLeast(f64),
    /// Dice decide how much.
    Unknown {
        is_loss: bool,
    },
}

impl Change {
    fn amount(self) -> Option<f64> {
        if let Self::Exactly(amount) | Self::AtLeast(amount) = self { Some(amount) } else { None }
    }

    fn is_loss(self) -> bool {
        self == Self::Unknown { is_loss: true } || self.amount().is_some_and(|amount| amount < 0.0)
    }

    fn cost(self, kind: CostKind, id: Option<&str>, text: String) -> Cost {
        let (id, is_exact) = (id.map(String::from), matches!(self, Self::Exactly(_)));
        Cost { kind, id, members: Vec::new(), change: self.amount(), is_exact, text: one_line(&text) }
    }
}

/// What `measure` gives in every one of the futures. `fixed` is a loss that is sure, whatever is gained afterwards.
fn common_change(
    futures: &[&Future],
    id: &str,
    fixed: Option<i64>,
    measure: impl Fn(&Future) -> f64,
) -> Option<Change> {
    let is_rolled = |future: &Future| future.trial.rolled_for.iter().any(|rolled| rolled == id);
    let limit = fixed.map_or(f64::INFINITY, |loss| -loss as f64);
    // Rounding hides the error of adding tenths.
    let changes: Vec<f64> = futures.iter().map(|future| ((measure(future) * 1e6).round() / 1e6).min(limit)).collect();
    let nearest = changes.iter().copied().min_by(|one, other| one.abs().total_cmp(&other.abs()))?;
    let is_constant = changes.iter().all(|change| *change == nearest);
    let is_loss = changes.iter().any(|change| *change < 0.0);
    let moves =
        |(future, change): (&&Future, &f64)| is_rolled(future) || (*change != 0.0 && (*change < 0.0) == is_loss);
    if !futures.iter().zip(&changes).all(moves) {
        return None;
    }
    let is_by_dice = futures.iter().any(|future| is_rolled(future) || (future.has_rolled && !is_constant));
    Some(match (is_by_dice, fixed) {
        (true, Some(_)) => Change::AtLeast(limit),
        (true, None) if changes.iter().all(|change| *change == 0.0) => return None,
        (true, None) => Change::Unknown { is_loss },
        _ if is_constant => Change::Exactly(nearest),
        _ => Change::AtLeast(nearest),
    })
}

impl GameState {
    /// `needed` is the scene whose fixed costs the party is known to have. What is gained is the story's to tell.
    pub(super) fn sure_costs(&self, futures: &[&Future], needed: Option<&Scene>) -> Vec<Cost> {
        let (content, language, now) = (self.content(), self.language(), self.world());
        let mut costs = Vec::new();
        let mut add = |kind, id, change: Option<Change>, text: &dyn Fn(i64) -> String, unknown: &dyn Fn() -> String| {
            let Some(change) = change.filter(|change| change.is_loss()) else { return };
            let text = match change {
                Change::Exactly(amount) => text(-amount as i64),
                Change::AtLeast(amount) => tr!(language, "cost-at-least", cost = text(-amount as i64)),
                Change::Unknown { .. } => unknown(),
            };
            costs.push(change.cost(kind, id, text));
        };

        let change =
            common_change(futures, "cash", needed.and_then(Scene::cash_cost), |future| cash_change(&now, future));
        add(CostKind::Cash, None, change, &|cents| content.money_text(cents), &|| tr!(language, "cost-some-cash"));

        for (index, (id, item)) in content.spec.items.iter().enumerate() {
            let fixed = needed.and_then(|scene| scene.item_costs().find(|(own, _)| *own == id)).map(|(_, count)| count);
            let change = common_change(futures, id, fixed, |future| item_change(&now, future, index));
            let unknown = || tr!(language, "cost-some-item", item = item.name(id).to_lowercase());
            add(CostKind::Item, Some(id), change, &|count| content.goods_text(id, count), &unknown);
        }

        let days = needed.and_then(|scene| scene.days.as_ref()).map(|days| days.0);
        let fixed = if let Some(Formula::Fixed(days @ 1..)) = days { Some(days) } else { None };
        let change = common_change(futures, "days", fixed, |future| days_change(&now, future));
        add(CostKind::Days, None, change, &|days| tr!(language, "days", days = days), &|| {
            tr!(language, "cost-some-days")
        });

        for (index, (id, var)) in content.spec.vars.iter().enumerate().filter(|(_, (_, var))| var.name.is_some()) {
            let change = common_change(futures, id, None, |future| rise(&now, future, VarSlot { index, member: None }));
            costs.extend(change.map(|change| change.cost(CostKind::Meter, Some(id), self.change_text(var, change))));
        }
        for index in (0..content.spec.party.vars.len()).filter(|index| content.spec.party.vars[*index].name.is_some()) {
            costs.extend(self.member_costs(futures, index));
        }
        for (place, member) in now.party.0.iter().enumerate().filter(|(_, member)| member.is_present()) {
            if futures.iter().all(|future| future.world.party.0[place].left.is_some()) {
                let text = tr!(language, "cost-leaves", name = member.name);
                let cost = Change::Exactly(-1.0).cost(CostKind::Departure, None, text);
                costs.push(Cost { members: vec![member.name.clone()], ..cost });
            }
        }
        costs
    }

    /// The changes to one of the members' meters. Those who fare alike share a cost.
    fn member_costs(&self, futures: &[&Future], index: usize) -> Vec<Cost> {
        let (language, now) = (self.language(), self.world());
        let Some((id, var)) = self.spec().party.vars.get_index(index) else { return Vec::new() };
        let living: Vec<usize> = (0..now.party.0.len()).filter(|place| now.party.0[*place].is_present()).collect();
        let rise_of = |future: &Future, place: usize| rise(&now, future, VarSlot { index, member: Some(place) });
        let mut groups: Vec<(Change, Vec<String>)> = Vec::new();
        for &place in &living {
            let Some(change) = common_change(futures, id, None, |future| rise_of(future, place)) else { continue };
            let name = now.party.0[place].name.clone();
            match groups.iter_mut().find(|(other, _)| *other == change) {
                Some((_, names)) => names.push(name),
                None => groups.push((change, vec![name])),
            }
        }
        if groups.is_empty() {
            let worst = |future: &Future| living.iter().map(|place| rise_of(future, *place)).fold(0.0, f64::min);
            groups.extend(common_change(futures, id, None, worst).map(|change| (change, Vec::new())));
        }
        let cost = |(change, members): (Change, Vec<String>)| {
            let text = self.change_text(var, change);
            let text = match members.len() {
                _ if now.party.0.len() == 1 => text,
                0 => tr!(language, "cost-for-someone", cost = text),
                count @ 2.. if count == living.len() => tr!(language, "cost-for-everyone", cost = text),
                _ => tr!(language, "cost-for", cost = text, names = language.and(&members)),
            };
            Cost { members, ..change.cost(CostKind::MemberMeter, Some(id), text) }
        };
        groups.into_iter().map(cost).collect()
    }

    /// Each meter with its id and its slots: the journey's one, or that of each living member.
    fn meters(&self) -> Vec<(&str, &Var, Vec<VarSlot>)> {
        let (spec, now) = (self.spec(), self.world());
        let living: Vec<_> =
            (0..now.party.0.len()).filter(|place| now.party.0[*place].is_present()).map(Some).collect();
        let mut meters = Vec::new();
        for (vars, members) in [(&spec.vars, &[None][..]), (&spec.party.vars, &living)] {
            for (index, (id, var)) in vars.iter().enumerate().filter(|(_, (_, var))| var.name.is_some()) {
                meters.push((id.as_str(), var, members.iter().map(|&member| VarSlot { index, member }).collect()));
            }
        }
        meters
    }

    /// Only a meter with an `at_min` is known to be the worse for falling.
    pub(super) fn meter_risks(&self, futures: &[&Future], sure: &[Cost]) -> Vec<String> {
        let now = self.world();
        let at_risk = self.meters().into_iter().filter(|(id, var, slots)| {
            let falls = |future: &&Future| slots.iter().any(|slot| rise(&now, future, *slot) < 0.0);
            var.at_min.is_some() && futures.iter().any(falls) && sure.iter().all(|cost| cost.id.as_deref() != Some(id))
        });
        let names = at_risk.filter_map(|(_, var, _)| var.name.as_ref());
        names.map(|name| tr!(self.language(), "risk-to-meter", meter = one_line(name))).collect()
    }

    pub(super) fn mean_changes(&self, futures: &[&Future]) -> Vec<(String, f64)> {
        let now = self.world();
        let futures: Vec<_> = futures.iter().filter(|future| !future.is_steered).collect();
        let total: f64 = futures.iter().map(|future| future.chance()).sum();
        let mut changes = Vec::new();
        let mut add = |id: &str, change: &dyn Fn(&Future) -> f64| {
            let mean = futures.iter().map(|future| future.chance() * change(future)).sum::<f64>() / total;
            changes.extend((mean != 0.0).then(|| (id.to_owned(), mean)));
        };
        add("cash", &|future| cash_change(&now, future).min(0.0));
        add("days", &|future| days_change(&now, future));
        for (index, id) in self.spec().items.keys().enumerate() {
            add(id, &|future| item_change(&now, future, index).min(0.0));
        }
        for (id, _, slots) in self.meters() {
            add(id, &|future| slots.iter().map(|slot| rise(&now, future, *slot)).sum());
            if let Some(own) = slots.first().filter(|slot| slot.member == Some(0)) {
                add(&format!("leader.{id}"), &|future| rise(&now, future, *own));
            }
        }
        changes
    }

    fn change_text(&self, var: &Var, change: Change) -> String {
        let (language, meter) = (self.language(), var.name.as_ref().map_or("", |name| name.as_str()));
        let signed =
            |amount: f64| format!("{}{}", if amount > 0.0 { "+" } else { "" }, self.content().meter_number(amount));
        match change {
            Change::Exactly(amount) => tr!(language, "cost-meter", meter = meter, change = signed(amount)),
            Change::AtLeast(amount) => tr!(language, "cost-meter-at-least", meter = meter, change = signed(amount)),
            Change::Unknown { is_loss: true } => tr!(language, "cost-meter-may-fall", meter = meter),
            Change::Unknown { is_loss: false } => tr!(language, "cost-meter-may-rise", meter = meter),
        }
    }
}

fn cash_change(now: &World, future: &Future) -> f64 {
    (future.world.cents.unwrap_or(0) - now.cents.unwrap_or(0)) as f64
}

fn item_change(now: &World, future: &Future, index: usize) -> f64 {
    let daily = future.trial.daily_changes.iter().filter(|(item, _)| *item == index).map(|(_, made)| made);
    (future.world.inventory.0[index].count - daily.sum::<i64>() - now.inventory.0[index].count) as f64
}

fn days_change(now: &World, future: &Future) -> f64 {
    now.date.days_since(future.world.date) as f64
}

fn rise(now: &World, future: &Future, slot: VarSlot) -> f64 {
    let number = |world: &World| world.var(slot).as_number().unwrap_or(0.0);
    number(&future.world) - number(now)
}
