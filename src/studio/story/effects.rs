//! What a scene does, as far as its YAML tells.

use serde::Serialize;

use crate::engine::base::text::label_for;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{Amount, Scene, Table, Var};
use crate::engine::scenario::yaml::Id;

/// An amount of None is a formula.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// It does not come up, or is locked, unless something holds.
    Condition,
    Change {
        name: String,
        amount: Option<f64>,
    },
    Cash {
        amount: Option<String>,
    },
    Days {
        amount: Option<i64>,
    },
    Joins {
        name: String,
    },
    Leaves {
        name: String,
    },
    Dies {
        name: String,
    },
    Puzzle,
    Script,
}

pub fn of(scene: &Scene, content: &ScenarioContent) -> Vec<Effect> {
    let spec = &content.spec;
    let mut effects = Vec::new();
    if scene.needs.is_some() || scene.when.is_some() {
        effects.push(Effect::Condition);
    }
    if let Some(cash) = &scene.cash {
        let signed =
            |cents: i64| format!("{}{}", if cents < 0 { "−" } else { "+" }, content.money_text(cents.saturating_abs()));
        effects.push(Effect::Cash { amount: fixed(cash.0).map(signed) });
    }
    effects.extend(scene.days.as_ref().map(|days| Effect::Days { amount: fixed(days.0) }));
    for (id, change) in &scene.items {
        let name = spec.items.get(id).map_or_else(|| label_for(id), |item| item.name(id));
        effects.push(Effect::Change { name, amount: fixed(change.0).map(|amount| amount as f64) });
    }
    effects.extend(changes(&scene.add, &spec.vars));
    for id in &scene.joins {
        let name = spec.party.people.get(id).and_then(|person| person.name.clone());
        effects.push(Effect::Joins { name: name.unwrap_or_else(|| label_for(id)) });
    }
    for (role, change) in &scene.members {
        effects.extend(changes(&change.add, &spec.party.vars));
        effects.extend(change.leaves.as_ref().map(|_| Effect::Leaves { name: label_for(role) }));
        effects.extend(change.dies.as_ref().map(|_| Effect::Dies { name: label_for(role) }));
    }
    effects.extend(scene.puzzle.as_ref().map(|_| Effect::Puzzle));
    effects.extend(scene.script.map(|_| Effect::Script));
    effects
}

pub fn var_name(id: &Id, vars: &Table<Var>) -> String {
    vars.get(id).and_then(|var| var.name.as_ref()).map_or_else(|| label_for(id), |name| name.value.clone())
}

fn changes<'a>(amounts: &'a Table<Amount>, vars: &'a Table<Var>) -> impl Iterator<Item = Effect> + 'a {
    amounts.iter().map(|(id, amount)| Effect::Change { name: var_name(id, vars), amount: fixed(amount.0) })
}

fn fixed<T>(formula: Formula<T>) -> Option<T> {
    if let Formula::Fixed(value) = formula { Some(value) } else { None }
}
