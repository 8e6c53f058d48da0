//! Checks on what only choices have, and on what they cost.

use indexmap::IndexSet;

use crate::engine::base::diagnostic::Report;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{PlacedScene, ScenarioSpec, Scene, SceneKind, ids};
use crate::engine::world::money;

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    let scenes = spec.placed_scenes();
    let traits = spec.traits_given().into_iter().map(|id| id.as_str());
    let advisers: IndexSet<&str> = ids(&spec.party.people).chain(traits).collect();
    for placed in &scenes {
        check_keys(placed, report);
        check_cash(placed.scene, &spec.units.currency, report);
        let known = || placed.roles().map(|role| role.as_str()).chain(advisers.iter().copied());
        for id in placed.scene.advice.keys().filter(|id| !known().any(|known| known == id.as_str())) {
            report.unknown(&id.span, "person, trait or role", id, known());
        }
    }
}

fn check_keys(placed: &PlacedScene, report: &mut Report) {
    let PlacedScene { id, scene, kind, .. } = *placed;
    for (key, is_written) in [("advice", !scene.advice.is_empty()), ("default", scene.default)] {
        if is_written && kind != SceneKind::Choice {
            report
                .add(id.span.error(format!("only a choice has `{key}`")).hint("indent it under one of the `choices`"));
        }
    }
    if scene.secret && kind == SceneKind::Outcome && scene.choices.is_empty() {
        report.add(id.span.error("an outcome cannot be `secret` by itself").hint("put it on the choice"));
    }
}

/// Beside a formula, which counts cents, a bare number could be meant either way. Money with a name, such as coins,
/// has no sign to write.
fn check_cash(scene: &Scene, currency: &str, report: &mut Report) {
    let Some(cash) = scene.cash.as_ref().filter(|_| currency.contains(money::SIGNS)) else { return };
    let Formula::Fixed(cents) = cash.0 else { return };
    let written = cash.span.source.text[cash.span.offset()..].chars().take(cash.span.length);
    let written: String = written.collect();
    if cents != 0 && !written.contains(money::SIGNS) && !written.contains('.') {
        let sign = currency.matches(money::SIGNS).next().unwrap_or_default();
        let (whole, as_cents) = (money::format(cents, sign), money::format(cents / 100, sign));
        let error = cash.span.error("a change to the cash needs its sign");
        report.add(error.hint(format!("write {}, or {as_cents} if cents are meant", whole.trim_end_matches(".00"))));
    }
}
