//! The variables that the host gives to the Rhai in the YAML: roles, `stop` and `grave`.

use super::code::{Code, Formula, Snippet, Text};
use super::format::{PlacedScene, ScenarioSpec, Scene};

pub fn assign(spec: &ScenarioSpec, snippets: &mut [Snippet]) {
    let mut give = |codes: Vec<Code>, names: &[&str]| {
        for code in codes {
            snippets[code.0].locals = names.iter().map(|name| (*name).to_owned()).collect();
        }
    };
    give(codes_in([&spec.map.note]), &["stop"]);
    give(codes_in([&spec.graves.says, &spec.graves.picture]), &["grave"]);
    for placed in spec.placed_scenes() {
        let PlacedScene { scene, outer_roles, .. } = &placed;
        let mut roles: Vec<&str> = outer_roles.iter().map(|role| role.as_str()).collect();
        let reasons = scene.needs.iter().flat_map(|needs| needs.flattened()).map(|needs| &needs.why);
        give(codes_in(reasons), &roles);
        // Who goes is asked only once the scene has come up.
        roles.extend(scene.cast.iter().filter(|(_, role)| role.ask.is_none()).map(|(id, _)| id.as_str()));
        give(codes_before_it_happens(scene), &roles);
        for (id, role) in scene.cast.iter().filter(|(_, role)| role.ask.is_some()) {
            give(codes_in([&role.ask]), &roles);
            roles.push(id);
        }
        give(codes_of_effects(scene), &roles);
    }
    for paragraph in spec.epilogue.values() {
        let roles: Vec<&str> = paragraph.cast.keys().map(|role| role.as_str()).collect();
        give(paragraph.says.codes().chain(paragraph.when.iter().filter_map(code_of)).collect(), &roles);
    }
}

fn codes_in<'a>(texts: impl IntoIterator<Item = &'a Option<Text>>) -> Vec<Code> {
    texts.into_iter().flatten().flat_map(Text::codes).collect()
}

fn code_of<T>(formula: &Formula<T>) -> Option<Code> {
    if let Formula::Expression(code) = formula { Some(*code) } else { None }
}

fn codes_before_it_happens(scene: &Scene) -> Vec<Code> {
    let mut codes = codes_in([&scene.label]);
    for advice in scene.advice.values() {
        codes.extend(advice.0.says.codes().chain(advice.0.when.iter().filter_map(code_of)));
    }
    codes.extend(scene.when.as_ref().and_then(code_of));
    codes.extend(scene.weight.as_deref().and_then(code_of));
    codes.extend(scene.chance.as_deref().and_then(code_of));
    codes
}

fn codes_of_effects(scene: &Scene) -> Vec<Code> {
    let mut codes = codes_in([&scene.says, &scene.journal, &scene.write, &scene.question]);
    codes.extend(scene.items.values().chain(scene.days.as_deref()).filter_map(|change| code_of(&change.0)));
    codes.extend(scene.cash.as_ref().and_then(|change| code_of(&change.0)));
    let amounts = scene.add.values().chain(scene.members.values().flat_map(|change| change.add.values()));
    codes.extend(amounts.filter_map(|amount| code_of(&amount.0)));
    codes.extend(codes_in(scene.members.values().map(|change| &change.dies)));
    codes.extend(scene.members.values().flat_map(|change| &change.leaves).flat_map(|words| words.codes()));
    codes.extend(scene.script.map(|script| script.0));
    codes
}
