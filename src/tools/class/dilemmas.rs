//! How a class split at each dilemma, and how the parties on each side fared.

use indexmap::IndexMap;
use serde::Serialize;

use super::journey::Figures;
use crate::diary::replay::Answered;
use crate::engine::base::text::{label_for, one_line};
use crate::engine::scenario::format::Outcome;

#[derive(Debug, Serialize)]
pub struct Dilemma {
    pub id: String,
    /// In the words that the first party met.
    pub situation: Option<String>,
    pub question: String,
    pub parties: usize,
    pub options: Vec<OptionTally>,
    /// How far out it was met, on average.
    #[serde(skip)]
    distance: i128,
}

/// An option, and the parties that took it.
#[derive(Debug, Default, Serialize)]
pub struct OptionTally {
    pub id: String,
    pub label: String,
    pub parties: usize,
    pub won: usize,
    pub lost: usize,
    pub quit: usize,
    pub unfinished: usize,
    /// How many people were alive at the end, of how many.
    pub survivors: usize,
    pub members: usize,
    /// How often each of the option's own outcomes came of it.
    pub outcomes: IndexMap<String, usize>,
}

impl OptionTally {
    fn add(&mut self, pick: &Answered, figures: &Figures) {
        self.parties += 1;
        match figures.outcome {
            Some(Outcome::Won) => self.won += 1,
            Some(Outcome::Lost) => self.lost += 1,
            Some(Outcome::Quit) => self.quit += 1,
            None => self.unfinished += 1,
        }
        self.survivors += figures.survivors;
        self.members += figures.party;
        if let Some(outcome) = &pick.led_to {
            *self.outcomes.entry(outcome.clone()).or_default() += 1;
        }
    }
}

/// In the order in which they come along the trail.
pub fn of<'a>(journeys: impl Iterator<Item = &'a Figures>) -> Vec<Dilemma> {
    let mut by_id: IndexMap<&String, Vec<(&Answered, &Figures)>> = IndexMap::new();
    for journey in journeys {
        for pick in &journey.picks {
            by_id.entry(&pick.prompt.id).or_default().push((pick, journey));
        }
    }
    let mut dilemmas: Vec<Dilemma> = by_id.values().map(|picks| dilemma(picks)).collect();
    dilemmas.sort_by_key(|dilemma| dilemma.distance);
    dilemmas
}

fn dilemma(picks: &[(&Answered, &Figures)]) -> Dilemma {
    let mut sides: IndexMap<&String, OptionTally> = IndexMap::new();
    for (pick, figures) in picks {
        for option in pick.prompt.options() {
            let label = one_line(&option.label);
            let side = sides.entry(&option.id).or_insert_with(|| OptionTally {
                id: option.id.clone(),
                label: label.clone(),
                ..OptionTally::default()
            });
            if side.label != label {
                side.label = shared_label(&side.label, &label).map_or_else(|| label_for(&option.id), str::to_owned);
            }
            if option.id == pick.answer {
                side.add(pick, figures);
            }
        }
    }
    let (first, _) = picks[0];
    Dilemma {
        id: first.prompt.id.clone(),
        situation: first.situation.as_deref().map(one_line),
        question: one_line(&first.prompt.text),
        parties: picks.len(),
        options: sides.into_values().collect(),
        distance: picks.iter().map(|(pick, _)| i128::from(pick.distance)).sum::<i128>() / picks.len() as i128,
    }
}

/// Labels differ from party to party in the names and figures that follow a bracket or a colon.
fn shared_label<'a>(one: &'a str, other: &str) -> Option<&'a str> {
    fn start(label: &str) -> &str {
        label.split(['(', ':']).next().unwrap_or(label).trim_end()
    }
    if start(one) == start(other) { Some(start(one)) } else { None }
}
