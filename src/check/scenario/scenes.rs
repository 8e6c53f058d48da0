//! Checks on each event, choice and outcome by itself.

use super::declared::{DeclaredVars, check_ending, check_item};
use crate::engine::base::diagnostic::Report;
use crate::engine::base::prompt::MAX_TEXT_CHARS;
use crate::engine::base::text::percent;
use crate::engine::scenario::code::{Formula, Part};
use crate::engine::scenario::format::{
    Amount, EVERYONE, FAILED, OWN_PROMPTS, PlacedScene, ROUNDING, Role, SOLVED, ScenarioSpec, Scene, SceneKind, Table,
    ids,
};
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{Id, Node};
use crate::engine::world::money::NO_MONEY;

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    for placed in spec.placed_scenes() {
        check_keys(&placed, report);
        check_cast(&placed.scene.cast, &placed.outer_roles, report);
        check_changes(spec, &placed, report);
        check_roles_in_text(&placed, report);
        check_outcomes(&placed, report);
        check_choices(&placed, report);
    }
    for paragraph in spec.epilogue.values() {
        check_cast(&paragraph.cast, &[], report);
        for (id, _) in paragraph.cast.iter().filter(|(_, role)| role.ask.is_some()) {
            report.add(id.span.error("the epilogue asks nothing").hint("take `ask` out of this role"));
        }
    }
}

fn check_keys(placed: &PlacedScene, report: &mut Report) {
    let PlacedScene { id, scene, kind, .. } = *placed;
    let is_event = kind == SceneKind::Event;
    let problems = [
        (
            is_event && scene.label.is_some(),
            "only a choice or an outcome has a `label`",
            "an event's text is its `says`",
        ),
        (!is_event && scene.weight.is_some(), "only an event has a `weight`", "an outcome has a `chance`"),
        (kind == SceneKind::Choice && scene.chance.is_some(), "a choice has no `chance`", "give it `outcomes`"),
        (scene.question.is_some() && scene.choices.is_empty(), "this has a `question` but no `choices`", "add them"),
        (scene.goto.is_some() && scene.ending.is_some(), "this has both `goto` and `ending`", "keep one"),
        (
            !scene.choices.is_empty() && !scene.outcomes.is_empty(),
            "this has both `choices` and `outcomes`",
            "indent the outcomes under the choice that leads to them",
        ),
        (
            !is_event && (id.contains('.') || id.starts_with('/') || id.trim() != id.as_str() || id.is_empty()),
            "this cannot be part of a path",
            "use letters, digits and `-` in the id, and put the words in `label`",
        ),
        (!is_event && id.chars().count() > MAX_TEXT_CHARS, "this id is too long", "put the words in `label`"),
        (
            is_event && !scene.choices.is_empty() && OWN_PROMPTS.contains(&id.as_str()),
            "the game asks a question of this id itself",
            "give the event another id",
        ),
    ];
    if let Some((_, message, hint)) = problems.into_iter().find(|(is_so, ..)| *is_so) {
        report.add(id.span.error(message).hint(hint));
    }
}

fn check_cast(cast: &Table<Role>, outer_roles: &[&Id], report: &mut Report) {
    for id in cast.keys() {
        if !rhai::is_valid_function_name(id) || matches!(id.as_str(), EVERYONE | "rules" | "vars" | "stop" | "grave") {
            report.add(id.span.error("a role cannot have this name").hint("pick another, of letters, digits and `_`"));
        } else if outer_roles.contains(&id) {
            report.add(id.span.error("this role has been cast already").hint("use it as it is, or pick another name"));
        }
    }
}

fn check_changes(spec: &ScenarioSpec, placed: &PlacedScene, report: &mut Report) {
    let scene = placed.scene;
    for item in scene.items.keys() {
        check_item(spec, item, report);
    }
    if let Some(cash) = &scene.cash
        && spec.has_no_money()
    {
        report.add(cash.span.error(NO_MONEY));
    }
    if let Some(days) = scene.days.as_ref().filter(|days| matches!(days.0, Formula::Fixed(..0))) {
        report.add(days.span.error("time cannot go backwards").hint("write the days that it takes, with no minus"));
    }
    check_values(DeclaredVars::of_journey(spec), &scene.set, report);
    check_amounts(DeclaredVars::of_journey(spec), &scene.add, report);
    for (role, change) in &scene.members {
        if role.as_str() != EVERYONE && !placed.roles().any(|known| known == role) {
            report.unknown(&role.span, "role", role, placed.roles().map(|id| id.as_str()).chain([EVERYONE]));
        }
        check_values(DeclaredVars::of_members(spec), &change.set, report);
        check_amounts(DeclaredVars::of_members(spec), &change.add, report);
    }
    if let Some(id) = scene.puzzle.as_ref().filter(|id| !spec.puzzles.contains_key(*id)) {
        report.unknown(&id.span, "puzzle", id, ids(&spec.puzzles));
    }
    if let Some(id) = &scene.ending {
        check_ending(spec, id, report);
    }
}

pub fn check_values(vars: DeclaredVars, values: &Table<Node>, report: &mut Report) {
    for (id, node) in values {
        if let Some(var) = vars.get_or_report(id, report) {
            report.extend(read_value(node, Some(&var.start)).err());
        }
    }
}

fn check_amounts(vars: DeclaredVars, amounts: &Table<Amount>, report: &mut Report) {
    for id in amounts.keys() {
        if let Some(var) = vars.get_or_report(id, report)
            && var.start.as_number().is_none()
        {
            let error = id.span.error(format!("`{}` holds {}, so nothing can be added", id.value, var.start.kind()));
            report.add(error.hint("use `set`"));
        }
    }
}

/// `{scout}` and `$scout` would be shown to the player as they stand.
fn check_roles_in_text(placed: &PlacedScene, report: &mut Report) {
    let scene = placed.scene;
    let parts = [&scene.label, &scene.says, &scene.question].into_iter().flatten().flat_map(|text| &text.0);
    for part in parts {
        let Part::Words(words) = part else { continue };
        for role in placed.roles().map(|role| role.as_str()) {
            if let Some(slip) = [format!("{{{role}}}"), format!("${role}")].iter().find(|slip| words.contains(*slip)) {
                let warning = placed.id.span.warning(format!("the text of this has `{slip}`, which is not filled in"));
                report.add(warning.hint(format!("for the member's name, write `${{{role}}}`")));
            }
        }
    }
}

/// Whether it comes up whatever the state of the journey.
pub fn is_always_open(scene: &Scene) -> bool {
    matches!(scene.when, None | Some(Formula::Fixed(true)))
        && scene.needs.is_none()
        && scene.cast.len() <= 1
        && scene.cast.values().all(Role::takes_anyone)
}

fn check_outcomes(placed: &PlacedScene, report: &mut Report) {
    let outcomes = &placed.scene.outcomes;
    if placed.scene.puzzle.is_some() {
        for (id, outcome) in outcomes {
            if ![SOLVED, FAILED].contains(&id.as_str()) {
                report.unknown(&id.span, "outcome of a puzzle", id, [SOLVED, FAILED]);
            } else if let Some(chance) = &outcome.chance {
                report.add(chance.span.error("the puzzle decides this outcome, so it has no `chance`"));
            }
        }
        return;
    }
    let mut sure_sum = 0.0;
    let mut highest_sum = 0.0;
    let mut takes_the_rest: Option<&Id> = None;
    for (id, outcome) in outcomes {
        match (&outcome.chance, takes_the_rest) {
            (Some(chance), _) => {
                let fixed = if let Formula::Fixed(fixed) = chance.value { Some(fixed.0) } else { None };
                highest_sum += fixed.unwrap_or(1.0);
                if is_always_open(outcome) && !outcome.once {
                    sure_sum += fixed.unwrap_or(0.0);
                }
                if sure_sum > 1.0 + ROUNDING {
                    let message = format!("with this, the chances of the outcomes come to {}", percent(sure_sum));
                    return report.add(chance.span.error(message).hint("leave one chance out, and it takes the rest"));
                }
            }
            (None, Some(earlier)) => {
                let message =
                    format!("this outcome can never happen: `{}` has no `chance`, and takes the rest", earlier.value);
                return report.add(id.span.error(message).hint("give one of them a `chance`, such as 50%"));
            }
            (None, None) if is_always_open(outcome) && !outcome.once => takes_the_rest = Some(id),
            (None, None) => highest_sum = 1.0,
        }
    }
    match (takes_the_rest, outcomes.keys().last()) {
        (Some(id), _) if sure_sum > 1.0 - 1e-9 => {
            report.add(id.span.warning("this outcome takes the rest, but the others leave none"));
        }
        (None, Some(last)) if highest_sum < 1.0 - ROUNDING => {
            let error = last.span.error(format!("the chances of these outcomes come to only {}", percent(highest_sum)));
            report.add(error.hint("add an outcome with no `chance`, which takes the rest"));
        }
        _ => {}
    }
}

fn check_choices(placed: &PlacedScene, report: &mut Report) {
    let choices = &placed.scene.choices;
    let is_free = |choice: &Scene| choice.cash_cost().is_none() && choice.item_costs().next().is_none();
    // A question that comes only once has nothing spent yet, unless its own choices lead back to it.
    let is_unspent = |choice: &Scene| !choice.once || (placed.event.1.once && choice.goto.is_none());
    if !choices.is_empty()
        && !choices.values().any(|choice| is_always_open(choice) && is_free(choice) && is_unspent(choice))
    {
        let warning = placed.id.span.warning("this question may have no open choice");
        report.add(warning.hint("add one that has no `needs`, `when`, `cast` or `once`, and takes no cash or items"));
    }
}
