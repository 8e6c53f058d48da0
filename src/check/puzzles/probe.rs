//! Playing each puzzle wrongly too, and with each result of its rolls. It takes too long for the start of a game.

use std::collections::VecDeque;
use std::ops::Range;

use super::attempt::{Attempt, PuzzlePlay, effort};
use crate::check::Findings;
use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::text::{excerpt, listing};
use crate::engine::game::Scenario;
use crate::engine::scenario::yaml::Id;
use crate::engine::script::MAX_STEPS;
use crate::engine::world::dice::Roll;

/// A deal is one way in which a puzzle's rolls can come out.
const MAX_DEALS: usize = 5_000;
/// How many rolls are varied together: that of a group, say, and then the pick of one of its entries.
const MAX_ROLLS_VARIED: usize = 2;
/// The puzzles share this evenly.
const MAX_STEPS_IN_ALL: u64 = 20 * MAX_STEPS;

/// The results of a puzzle's first rolls, of which some have been varied.
#[derive(Default)]
struct Deal {
    rolls: Vec<usize>,
    varied: usize,
}

struct Probe<'a> {
    scenario: &'a Scenario,
    findings: &'a Findings,
    id: &'a Id,
    /// The effort at which it stops.
    end: u64,
}

/// Adds to the warnings what only a longer search finds.
pub fn probe(scenario: &mut Scenario, findings: &Findings) {
    let content = scenario.content().clone();
    for id in content.spec.puzzles.keys() {
        let end = effort(scenario.view()) + MAX_STEPS_IN_ALL / content.spec.puzzles.len() as u64;
        if let Err(found) = (Probe { scenario, findings, id, end }).search() {
            scenario.warnings.add(found.into_warning().kind(Kind::Puzzle));
        }
        if scenario.view().runner().host.guard.tripped.get() {
            return;
        }
    }
}

impl Probe<'_> {
    fn search(&self) -> Result<(), Diagnostic> {
        let mut deals = VecDeque::from([Deal::default()]);
        let mut count = 0;
        while let Some(deal) = deals.pop_front()
            && self.has_time()
        {
            let solved = self.play(&deal, Attempt::default())?;
            if let Some(unsolved) = solved.unsolved(self.id) {
                return Err(unsolved.hint(circumstances(&solved)));
            }
            if count == 0 {
                self.play_every_wrong_way(&deal, solved.answers.len())?;
            } else {
                self.play_wrongly(&deal, 0..usize::MAX, count)?;
            }
            count += 1;
            let room = MAX_DEALS - count - deals.len();
            deals.extend(deal.variations(&solved.rolls).take(room));
        }
        Ok(())
    }

    /// From each answer on, and at that answer alone.
    fn play_every_wrong_way(&self, deal: &Deal, answers: usize) -> Result<(), Diagnostic> {
        for first in 0..answers {
            for wrong in [first..usize::MAX, first..first + 1] {
                let mut variant = 0;
                while self.has_time() && variant + 1 < self.play_wrongly(deal, wrong.clone(), variant)? {
                    variant += 1;
                }
            }
        }
        Ok(())
    }

    /// Returns how many variants there are.
    fn play_wrongly(&self, deal: &Deal, wrong: Range<usize>, variant: usize) -> Result<usize, Diagnostic> {
        // It would only find again what has been said.
        if self.findings.undecided_puzzles.contains(self.id.as_str()) {
            return Ok(0);
        }
        Ok(self.play(deal, Attempt { wrong, variant, ..Attempt::default() })?.variants)
    }

    fn play(&self, deal: &Deal, attempt: Attempt) -> Result<PuzzlePlay, Diagnostic> {
        let mut played = Attempt { seed: 1, rolls: Some(deal.rolls.clone()), ..attempt }.play(self.scenario, self.id);
        let Some(mut fault) = played.fault.take() else { return Ok(played) };
        fault.message = format!("the puzzle `{}` can stop the game: {}", self.id.value, fault.message);
        let advice = fault.hint.take().map_or(String::new(), |advice| format!("\n{advice}"));
        Err(fault.hint(circumstances(&played) + &advice))
    }

    fn has_time(&self) -> bool {
        effort(self.scenario.view()) < self.end
    }
}

impl Deal {
    /// The deals that differ from this one in one later roll. `rolls` is how this one came out.
    fn variations(&self, rolls: &[Roll]) -> impl Iterator<Item = Self> {
        let later = rolls.iter().enumerate().skip(self.rolls.len());
        later.filter(|(_, roll)| self.varied == 0 || (roll.is_pick && self.varied < MAX_ROLLS_VARIED)).flat_map(
            move |(place, roll)| {
                (0..roll.count).filter(|result| *result != roll.result).map(move |result| Self {
                    rolls: rolls[..place].iter().map(|earlier| earlier.result).chain([result]).collect(),
                    varied: self.varied + 1,
                })
            },
        )
    }
}

fn circumstances(played: &PuzzlePlay) -> String {
    const MAX_SHOWN: usize = 6;
    let shown = |texts: &mut dyn Iterator<Item = &String>| {
        listing(&texts.take(MAX_SHOWN).map(|text| format!("`{}`", excerpt(text))).collect::<Vec<_>>(), "and")
    };
    let dice = shown(&mut played.rolls.iter().map(|roll| &roll.shown));
    let answers = shown(&mut played.answers.iter());
    match (dice.is_empty(), answers.is_empty()) {
        (true, _) => format!("this was when the answers began {answers}"),
        (false, true) => format!("this was when the dice gave {dice}"),
        (false, false) => format!("this was when the dice gave {dice}, and the answers began {answers}"),
    }
}
