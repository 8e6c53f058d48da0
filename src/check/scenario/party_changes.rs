//! Checks on who is dealt, who joins and leaves, and who advises.

use std::collections::HashSet;

use super::declared::report_undeclared;
use super::is_in_rhai;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::excerpt;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Part;
use crate::engine::scenario::format::{MemberChange, PartySpec, ids};
use crate::engine::world::value::parse_flag;

pub fn check(content: &ScenarioContent, report: &mut Report) {
    let (party, scenes) = (&content.spec.party, content.spec.placed_scenes());
    check_size(party, report);
    check_lone_name(party, report);
    let mut joining = HashSet::new();
    for placed in &scenes {
        for id in &placed.scene.joins {
            joining.insert(id.as_str());
            if !party.people.contains_key(id) {
                report_undeclared(
                    report,
                    &id.span,
                    "person",
                    id,
                    ids(&party.people),
                    ("party.people", "{ dealt: no }"),
                );
            }
        }
        placed.scene.members.values().for_each(|change| check_leaving(change, report));
        for (id, _) in placed.scene.cast.iter().filter(|(_, role)| role.dead && role.left) {
            report.add(id.span.error("nobody is both dead and one who has left").hint("keep `dead` or `left`"));
        }
    }
    for (id, person) in &party.people {
        let Some(dealt) = person.dealt.as_ref().filter(|dealt| !dealt.value) else { continue };
        if person.always {
            report.add(
                dealt.span.error(format!("`{}` always comes, and so is dealt", id.value)).hint("keep one of the two"),
            );
        } else if !joining.contains(id.as_str()) && !is_in_rhai(content, "party::join") && !report.has_errors() {
            let warning = id.span.warning(format!("`{}` is not dealt, and never joins", id.value));
            report.add(warning.hint(format!("give an event or a choice `joins: {}`", id.value)));
        }
    }
}

/// Without its brackets, or the space after each `-`, YAML reads a list as one text.
fn check_lone_name(party: &PartySpec, report: &mut Report) {
    let [name] = &party.names[..] else { return };
    if party.size() > 1 && (name.contains([',', '•']) || name.contains(" -") || name.starts_with(['-', '–'])) {
        let warning = name.span.warning(format!("this is read as one name, `{}`", excerpt(name)));
        report.add(warning.hint("write a list as [Ada, Ben]"));
    }
}

fn check_size(party: &PartySpec, report: &mut Report) {
    let dealt = party.people.values().filter(|person| person.is_dealt());
    let (always, others): (Vec<_>, Vec<_>) = dealt.partition(|person| person.always);
    if party.size.is_none() && party.choose_from.is_none() {
        let dealt_ids: Vec<_> = party.people.iter().filter(|(_, person)| person.is_dealt()).map(|(id, _)| id).collect();
        let listed = if dealt_ids.is_empty() { party.names.iter().collect() } else { dealt_ids };
        if let Some(second) = listed.get(1).filter(|_| always.len() < 2) {
            let warning = second.span.warning(format!("{} are listed, but the party is of one", listed.len()));
            report.add(
                warning.hint(format!("write `size: {}` under `party`, or `size: 1` if that is meant", listed.len())),
            );
        }
    }
    let Some(offered) = &party.choose_from else { return };
    let places = party.size().saturating_sub(always.len());
    if offered.0 as usize > others.len() {
        let error =
            offered.span.error(format!("`party.people` has only {} who can be dealt to choose from", others.len()));
        report.add(error);
    } else if places == 0 {
        report.add(offered.span.error("the party has no place left to fill").hint("raise `party.size`"));
    } else if offered.0 as usize <= places {
        report.add(offered.span.error(format!("with {places} to take, this leaves no choice")).hint("offer more"));
    }
}

fn check_leaving(change: &MemberChange, report: &mut Report) {
    let Some(how) = &change.leaves else { return };
    if change.dies.is_some() {
        report.add(how.span.error("a member cannot both die and leave").hint("keep one"));
    } else if matches!(&how.0[..], [Part::Words(words)] if parse_flag(words) == Some(false)) {
        report.add(how.span.error("this would still make the member leave").hint("take `leaves` out"));
    }
}
