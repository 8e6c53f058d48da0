//! The kinds of the scenario's variables, which keep the kind that they start with.

use std::collections::HashMap;

use super::kind::Kind;
use crate::check::lint::unit::Findings;
use crate::engine::scenario::format::{PlacedScene, ScenarioSpec, Table, Var};
use crate::engine::world::value::Value;

/// All that the YAML sets the variables of each name to.
pub type YamlTexts<'a> = HashMap<&'a str, Vec<&'a str>>;

pub fn yaml_texts<'a>(spec: &'a ScenarioSpec, scenes: &[PlacedScene<'a>]) -> YamlTexts<'a> {
    let of_people = spec.party.people.values().map(|person| &person.vars);
    let of_scenes = scenes.iter().map(|placed| &placed.scene.set);
    let of_members = scenes.iter().flat_map(|placed| placed.scene.members.values()).map(|change| &change.set);
    let mut texts = YamlTexts::new();
    for (id, value) in of_people.chain(of_scenes).chain(of_members).flatten() {
        texts.entry(id).or_default().extend(value.text());
    }
    texts
}

pub fn kinds<'a>(vars: &'a Table<Var>, yaml: &YamlTexts, findings: &Findings) -> HashMap<&'a str, Kind> {
    let kind = |id: &str, var: &Var| match &var.start.value {
        Value::Flag(_) => Kind::Flag,
        Value::Whole(_) | Value::Decimal(_) => Kind::Number,
        Value::Text(_) if findings.set_to_unknown.contains(id) => Kind::TEXT,
        Value::Text(start) => {
            let in_yaml = yaml.get(id).into_iter().flatten().copied();
            let in_scripts = findings.set_to_text.get(id).into_iter().flatten().map(String::as_str);
            Kind::one_of(None, in_yaml.chain(in_scripts).chain([start.as_str()]))
        }
        Value::List(_) => Kind::list(Kind::Unknown),
        Value::Map(_) => Kind::Map,
    };
    vars.iter().map(|(id, var)| (id.as_str(), kind(id, var))).collect()
}
