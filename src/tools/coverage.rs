//! Which events, options, outcomes and endings some games reached.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;

use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Message, Scenario, TURN_PROMPT, View};
use crate::engine::scenario::format::{PlacedScene, SceneKind, ids, path_of};

#[derive(Debug, Clone, Default)]
pub struct Coverage {
    pub events: BTreeMap<String, u64>,
    pub endings: BTreeMap<String, u64>,
    /// The paths of the choices and outcomes that were taken.
    branches: BTreeMap<String, u64>,
    /// For each question, the options that were offered and whether each was taken.
    options: HashMap<String, Vec<(String, bool)>>,
}

#[derive(Debug, Serialize)]
pub struct Unreached {
    pub events: Vec<String>,
    /// Each as `question: option`.
    pub options: Vec<String>,
    /// By their paths.
    pub outcomes: Vec<String>,
    pub endings: Vec<String>,
}

fn count(counts: &mut BTreeMap<String, u64>, id: &str) {
    match counts.get_mut(id) {
        Some(count) => *count += 1,
        None => _ = counts.insert(id.to_owned(), 1),
    }
}

fn mark(options: &mut Vec<(String, bool)>, id: &str, taken: bool) {
    match options.iter_mut().find(|(known, _)| known == id) {
        Some((_, was_taken)) => *was_taken |= taken,
        None => options.push((id.to_owned(), taken)),
    }
}

impl Coverage {
    pub fn record_prompt(&mut self, prompt: &Prompt, view: View) {
        if prompt.options().is_empty() {
            return;
        }
        let known = match self.options.get_mut(&prompt.id) {
            Some(known) => known,
            None => self.options.entry(prompt.id.clone()).or_default(),
        };
        // A puzzle may make up its options afresh each time.
        if !view.is_in_a_puzzle() {
            for option in prompt.options() {
                mark(known, &option.id, false);
            }
        }
    }

    pub fn record_message(&mut self, message: Message) {
        match message {
            Message::Event(id) => count(&mut self.events, id),
            Message::Branch(path) => count(&mut self.branches, path),
            Message::End(finish) => count(&mut self.endings, &finish.ending),
            Message::Answered { prompt, answer } => {
                if let Some(known) = self.options.get_mut(prompt) {
                    mark(known, answer, true);
                }
            }
            _ => {}
        }
    }

    pub fn record_action(&mut self, id: &str) {
        mark(self.options.entry(TURN_PROMPT.to_owned()).or_default(), id, true);
    }

    pub fn absorb(&mut self, other: Self) {
        let tables = [
            (&mut self.events, other.events),
            (&mut self.endings, other.endings),
            (&mut self.branches, other.branches),
        ];
        for (counts, more) in tables {
            for (id, count) in more {
                *counts.entry(id).or_default() += count;
            }
        }
        for (prompt, options) in other.options {
            let known = self.options.entry(prompt).or_default();
            for (id, taken) in options {
                mark(known, &id, taken);
            }
        }
    }

    pub fn unreached(&self, scenario: &Scenario, for_bots: bool) -> Unreached {
        let spec = &scenario.content().spec;
        let mut options: BTreeSet<(String, String)> =
            crate::check::Findings::of(scenario.view().runner()).options.into_iter().collect();
        options.extend(
            self.options.iter().flat_map(|(prompt, known)| known.iter().map(|(id, _)| (prompt.clone(), id.clone()))),
        );
        for (id, action) in &spec.actions {
            let option = (TURN_PROMPT.to_owned(), id.value.clone());
            if for_bots && action.not_for_bots {
                options.remove(&option)
            } else {
                options.insert(option)
            };
        }
        options.extend(
            spec.items
                .iter()
                .filter(|(_, item)| item.price.is_some())
                .map(|(id, _)| ("store".to_owned(), id.value.clone())),
        );
        let mut outcomes = Vec::new();
        for PlacedScene { path, scene, kind, .. } in spec.placed_scenes() {
            options.extend(scene.choices.keys().map(|id| (path.clone(), id.value.clone())));
            // Whom a player picks for a role is no part of the scenario.
            for role in scene.cast.keys().map(|role| path_of(&path, role)) {
                for (id, _) in self.options.get(&role).into_iter().flatten() {
                    options.remove(&(role.clone(), id.clone()));
                }
            }
            if kind == SceneKind::Outcome && !self.branches.contains_key(&path) {
                outcomes.push(path);
            }
        }
        let is_taken = |(prompt, id): &(String, String)| {
            self.options.get(prompt).is_some_and(|known| known.contains(&(id.clone(), true)))
        };
        let options: Vec<String> =
            options.iter().filter(|option| !is_taken(option)).map(|(prompt, id)| format!("{prompt}: {id}")).collect();
        Unreached {
            events: spec.event_ids().filter(|id| !self.events.contains_key(*id)).map(String::from).collect(),
            options,
            outcomes,
            endings: ids(&spec.endings).filter(|id| !self.endings.contains_key(*id)).map(String::from).collect(),
        }
    }
}

impl std::fmt::Display for Unreached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let kinds = [
            ("event", &self.events),
            ("option", &self.options),
            ("outcome", &self.outcomes),
            ("ending", &self.endings),
        ];
        if kinds.iter().all(|(_, ids)| ids.is_empty()) {
            return writeln!(f, "Every event, option and ending was reached.");
        }
        writeln!(f, "Never reached")?;
        kinds.iter().try_for_each(|(kind, ids)| ids.iter().try_for_each(|id| writeln!(f, "  {kind} {id}")))
    }
}
