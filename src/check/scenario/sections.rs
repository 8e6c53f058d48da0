//! Checks on the names, items, actions, tables and endings of a scenario.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::prompt::MAX_TEXT_CHARS;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::{OWN_PROMPTS, Outcome, ScenarioSpec, ids};
use crate::engine::scenario::yaml::{Id, Node};
use crate::engine::world::money::NO_MONEY;

pub fn check(spec: &ScenarioSpec, merged: &Node, report: &mut Report) {
    endings(spec, merged, report);
    names_for_scripts(spec, report);
    goods(spec, merged, report);
    actions(spec, report);
    events(spec, report);
    references(spec, report);
}

fn endings(spec: &ScenarioSpec, merged: &Node, report: &mut Report) {
    let can_be_won = spec
        .endings
        .values()
        .any(|ending| *ending.outcome == Outcome::Won && !matches!(ending.when, Some(Formula::Fixed(false))));
    if let Some(endings) = merged.get("endings")
        && !can_be_won
        && !has_error_below(endings, report)
    {
        report.add(endings.span.error("there is no winning ending").hint("give one of them `outcome: won`"));
    }
}

fn names_for_scripts(spec: &ScenarioSpec, report: &mut Report) {
    let is_name = |id: &Id| {
        id.starts_with(|c: char| c.is_ascii_alphabetic()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let names = spec.vars.keys().chain(spec.party.vars.keys()).chain(spec.helpers.keys());
    for id in names.filter(|id| !is_name(id)) {
        report.add(
            id.span
                .error("scripts cannot write this name")
                .hint("use letters, digits and `_`, and start with a letter"),
        );
    }
    let answers = spec.actions.keys().chain(spec.items.keys()).chain(spec.route.keys());
    for id in answers.filter(|id| id.trim().is_empty() || id.chars().count() > MAX_TEXT_CHARS) {
        report.add(id.span.error(format!("an id has from 1 to {MAX_TEXT_CHARS} characters")));
    }
}

fn goods(spec: &ScenarioSpec, merged: &Node, report: &mut Report) {
    let start_layer = merged.get("start").map_or(0, |start| start.span.layer());
    for (id, item) in &spec.items {
        if let Some(pack) = item.pack.as_ref().filter(|pack| pack.0 == 0) {
            report.add(pack.span.error("a pack holds at least 1"));
        }
        // A mod that takes the money away need not take every price away too.
        if let Some(price) = item.price.as_ref().filter(|price| price.span.layer() >= start_layer)
            && spec.has_no_money()
        {
            report.add(price.span.error(NO_MONEY));
        }
        if item.max.is_some_and(|max| item.start.0 > max.0) {
            report.add(item.start.span.warning(format!("the party starts with more `{}` than its `max`", id.value)));
        }
        if item.price.is_some() && id.as_str() == "leave" {
            report.add(id.span.error("`leave` is how a player leaves a store").hint("give the item another id"));
        }
        if item.price.is_some() && id.as_str() == "sell" && spec.store.buys.is_some() {
            report.add(id.span.error("`sell` is how a player sells to a store").hint("give the item another id"));
        }
    }
    if let Some(buys) = &spec.store.buys {
        if spec.has_no_money() {
            report.add(buys.span.error(NO_MONEY));
        } else if buys.0 > 1.0 {
            let error = buys.span.error("a store that paid more than it charges would make anybody rich");
            report
                .add(error.hint("give up to 100%; for a profit, let a later store charge more, as with `store: 300%`"));
        }
    }
    for limit in spec.store.limits.values().filter(|limit| !spec.items.contains_key(&limit.item)) {
        report.unknown(&limit.item.span, "item", &limit.item, ids(&spec.items));
    }
}

fn actions(spec: &ScenarioSpec, report: &mut Report) {
    for (id, action) in &spec.actions {
        match (&action.script, &action.event) {
            (None, None) => report.add(id.span.error("this needs the key `script` or `event`")),
            (Some(_), Some(event)) => {
                let error = event.span.error("an action has a `script` or an `event`, not both");
                report.add(error.hint("the event can have the `script`"));
            }
            _ => {}
        }
    }
}

fn events(spec: &ScenarioSpec, report: &mut Report) {
    let mut seen = std::collections::HashMap::new();
    for (table_id, table) in &spec.events {
        if table.entries().next().is_none() {
            report.add(table_id.span.warning("this table has no events").hint("list them under `pick` or `each`"));
        }
        for action in table.after.iter().flatten().filter(|action| !spec.actions.contains_key(*action)) {
            report.unknown(&action.span, "action", action, ids(&spec.actions));
        }
        for chance in table.pick.values().filter_map(|event| event.chance.as_ref()) {
            report.add(
                chance
                    .span
                    .error("an event under `pick` has a `weight`, not a `chance`")
                    .hint("or list it under `each`"),
            );
        }
        for weight in table.each.values().filter_map(|event| event.weight.as_ref()) {
            report.add(
                weight
                    .span
                    .error("an event under `each` has a `chance`, not a `weight`")
                    .hint("or list it under `pick`"),
            );
        }
        for (id, _) in table.entries() {
            if let Some(other) = seen.insert(id.as_str(), table_id.as_str()) {
                report.add(
                    id.span
                        .error(format!("the table `{other}` has an event of this id too"))
                        .hint("an event's id is its own in the whole scenario"),
                );
            }
        }
    }
}

fn references(spec: &ScenarioSpec, report: &mut Report) {
    for kind in spec.route.values().filter_map(|stop| stop.kind.as_ref()).filter(|kind| !spec.kinds.contains_key(*kind))
    {
        report.unknown(&kind.span, "kind of stop", kind, ids(&spec.kinds));
    }
    for id in spec.prompts.keys().filter(|id| !OWN_PROMPTS.contains(&id.as_str())) {
        report.unknown(&id.span, "question", id, OWN_PROMPTS);
    }
    if let Some((id, _)) = spec.actions.iter().filter(|(_, action)| action.default && action.when.is_none()).nth(1) {
        report.add(id.span.error("an earlier action is the `default` already"));
    }
    if let Some((id, _)) = spec.bots.get_key_value("random") {
        report.add(id.span.error("the bot `random` is built in").hint("pick another name"));
    }
}

/// Whether a value, or one in a map at any depth, could not be read.
fn has_error_below(node: &Node, report: &Report) -> bool {
    report.has_error_at(&node.span) || node.map().into_iter().flatten().any(|(_, value)| has_error_below(value, report))
}
