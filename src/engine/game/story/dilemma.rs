//! A scene's choices as they are offered, and the odds of its outcomes. All of it only looks.

use crate::engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
use crate::engine::base::text::{code_words, label_for, one_line, percent};
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::code::{Code, Formula};
use crate::engine::scenario::format::{Needs, ROUNDING, Scene, path_of};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::GameResult;
use crate::engine::world::story::Cast;

/// A choice that is open, or an outcome that can happen.
pub struct Branch<'a> {
    pub id: &'a Id,
    pub scene: &'a Scene,
    pub cast: Cast,
}

impl GameState {
    /// The question that a scene asks, with a branch for each of its options.
    pub fn dilemma<'a>(&self, path: &str, scene: &'a Scene, cast: &Cast) -> GameResult<(Prompt, Vec<Branch<'a>>)> {
        let mut options = Vec::new();
        let mut locked = Vec::new();
        let mut branches = Vec::new();
        for (id, choice) in &scene.choices {
            if self.is_spent(path, id, choice) {
                continue;
            }
            let number = options.len() + locked.len() + 1;
            let own_cast = self.cast(&path_of(path, id), &choice.cast, cast.clone());
            match (own_cast, self.why_closed(choice)?) {
                (Some(own), _) if !self.with_cast(&own, || self.runner.holds(&choice.when))? => {}
                (Some(own), None) => {
                    let label = self.with_owners(self.label_of(id, choice, &own)?, choice, &own);
                    options.push(Choice::new(number, id, Some(&label)));
                    branches.push(Branch { id, scene: choice, cast: own });
                }
                (Some(own), Some(why)) => {
                    let label = self.label_of(id, choice, &own)?;
                    locked.push(LockedChoice { choice: Choice::new(number, id, Some(&label)), why });
                }
                (None, Some(why)) if self.is_shown_without_its_cast(choice)? => {
                    let label = if self.names_its_cast(choice.label.iter().flat_map(|label| label.codes()), choice) {
                        label_for(id)
                    } else {
                        self.label_of(id, choice, cast)?
                    };
                    locked.push(LockedChoice { choice: Choice::new(number, id, Some(&label)), why });
                }
                (None, _) => {}
            }
        }
        let text = match &scene.question {
            Some(question) => self.runner.text(question)?,
            None => tr!(self.language(), "ask-dilemma"),
        };
        let default = branches.iter().find(|branch| branch.scene.default).map(|branch| branch.id.value.clone());
        Ok((Prompt { locked, default, ..Prompt::new(path, text, PromptKind::Choice(options)) }, branches))
    }

    fn is_spent(&self, path: &str, id: &str, scene: &Scene) -> bool {
        scene.once && self.world().story.chosen.contains(&path_of(path, id))
    }

    fn is_shown_without_its_cast(&self, choice: &Scene) -> GameResult<bool> {
        match choice.when {
            Some(Formula::Expression(code)) if self.names_its_cast([code], choice) => Ok(false),
            _ => self.runner.holds(&choice.when),
        }
    }

    /// Such Rhai cannot run while nobody has the scene's roles.
    fn names_its_cast(&self, codes: impl IntoIterator<Item = Code>, scene: &Scene) -> bool {
        codes
            .into_iter()
            .any(|code| code_words(&self.content().snippets[code.0].text).any(|word| scene.cast.contains_key(word)))
    }

    pub fn label_of(&self, id: &str, scene: &Scene, cast: &Cast) -> GameResult<String> {
        let Some(label) = &scene.label else { return Ok(label_for(id)) };
        Ok(one_line(&self.with_cast(cast, || self.runner.text(label))?))
    }

    /// Adds whose trait or presence opens a choice, unless its label names them.
    fn with_owners(&self, label: String, choice: &Scene, cast: &Cast) -> String {
        let mut traits = Vec::new();
        let mut people = Vec::new();
        let mut met: Vec<&Needs> = choice.needs.as_deref().into_iter().collect();
        while let Some(needs) = met.pop() {
            traits.extend(&needs.traits);
            people.extend(&needs.people);
            met.extend(needs.any.iter().find(|inner| self.meets(Some(inner))));
        }
        traits.extend(choice.cast.values().filter(|role| role.ask.is_none()).flat_map(|role| &role.traits));
        let world = self.world();
        let members = cast.values().rev().map(|member| &world.party.0[*member]).chain(&world.party.0);
        let living = members.filter(|member| member.is_present());
        let mut owners = indexmap::IndexMap::new();
        for id in traits {
            let words = self.spec().party.traits.get(id).unwrap_or(&id.value);
            if let Some(member) = living.clone().find(|member| member.has_trait(id)) {
                owners.entry(&member.name).or_insert_with(|| format!("{}, {words}", member.name));
            }
        }
        for member in living.filter(|member| people.iter().any(|id| member.person.as_ref() == Some(id))) {
            owners.entry(&member.name).or_insert_with(|| member.name.clone());
        }
        owners.retain(|name, _| !label.contains(name.as_str()));
        if owners.is_empty() {
            return label;
        }
        format!("{label} ({})", owners.into_values().collect::<Vec<_>>().join("; "))
    }

    /// An outcome, if it is not left out.
    pub fn possible_outcome<'a>(
        &self,
        path: &str,
        (id, scene): (&'a Id, &'a Scene),
        cast: &Cast,
    ) -> GameResult<Option<Branch<'a>>> {
        if !self.meets(scene.needs.as_deref()) || self.is_spent(path, id, scene) {
            return Ok(None);
        }
        Ok(self.visible_scene(&path_of(path, id), scene, cast.clone())?.map(|cast| Branch { id, scene, cast }))
    }

    /// The outcomes that can happen now, each with its chance.
    pub fn odds<'a>(&self, path: &str, scene: &'a Scene, cast: &Cast) -> GameResult<Vec<(Branch<'a>, f64)>> {
        let mut odds = Vec::new();
        let mut rest = None;
        for outcome in &scene.outcomes {
            let Some(branch) = self.possible_outcome(path, outcome, cast)? else { continue };
            match &branch.scene.chance {
                Some(chance) => {
                    let chance = self.with_cast(&branch.cast, || self.runner.chance(Some(chance)))?;
                    odds.push((branch, chance));
                }
                None if rest.is_none() => {
                    rest = Some(odds.len());
                    odds.push((branch, 0.0));
                }
                None => {}
            }
        }
        let sum: f64 = odds.iter().map(|(_, chance)| chance).sum();
        if let Some((last, _)) = odds.last()
            && sum > 1.0 + ROUNDING
        {
            return Err(last.id.span.error(format!("the chances of the outcomes come to {}", percent(sum))).into());
        }
        match rest {
            Some(index) => odds[index].1 = (1.0 - sum).max(0.0),
            None if sum > 1.0 - ROUNDING => {
                for (_, chance) in &mut odds {
                    *chance /= sum;
                }
            }
            None => {}
        }
        Ok(odds)
    }
}
