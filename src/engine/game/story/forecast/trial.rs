//! One trial of an option: which way it goes at each fork, and what is noted on the way.

use crate::engine::game::state::GameState;
use crate::engine::game::story::dilemma::Branch;
use crate::engine::scenario::code::Formula;
use crate::engine::scenario::format::Scene;
use crate::engine::script::GameResult;

/// What is left over when chances that make a whole are added up.
const NO_CHANCE: f64 = 1e-9;

#[derive(Default)]
pub struct Trial {
    /// The way to take at each fork. Past its end, the first.
    plan: Vec<usize>,
    /// How many ways each fork had.
    widths: Vec<usize>,
    /// Of each outcome that was taken.
    pub chances: Vec<f64>,
    /// Whether a fork was one that the player decides, by picking a member.
    pub has_pick: bool,
    pub has_puzzle: bool,
    /// The first roll that could have gone another way, or else the last that had a `chance`.
    pub roll: Option<Roll>,
    /// While days pass, outcomes are left to the dice, as there would be too many ways to try.
    pub is_passing_days: bool,
    /// What the days themselves did to each stock.
    pub daily_changes: Vec<(usize, i64)>,
    /// The ids of the items and variables, and `cash` or `days`, whose formula rolled dice.
    pub rolled_for: Vec<String>,
}

pub struct Roll {
    /// The label and the chance of each outcome that could happen. No label stands for none of them.
    pub odds: Vec<(Option<String>, f64)>,
    pub taken: usize,
    /// False if dice that were rolled earlier may have had a part in the odds.
    pub is_known: bool,
}

impl Trial {
    /// Returns which of so many ways to take.
    fn fork(&mut self, width: usize) -> usize {
        self.widths.push(width);
        self.plan.get(self.widths.len() - 1).copied().unwrap_or(0)
    }

    pub fn pick_member(&mut self, candidates: usize) -> usize {
        self.has_pick = true;
        self.fork(candidates)
    }

    pub fn solves_puzzle(&mut self) -> bool {
        self.has_puzzle = true;
        self.fork(2) == 0
    }

    /// The trial that takes the next way, counting as an odometer does.
    pub fn next(&self) -> Option<Self> {
        let mut plan = self.plan.clone();
        plan.resize(self.widths.len(), 0);
        let fork = (0..plan.len()).rfind(|fork| plan[*fork] + 1 < self.widths[*fork])?;
        plan.truncate(fork + 1);
        plan[fork] += 1;
        Some(Self { plan, ..Self::default() })
    }
}

impl GameState {
    /// Works on the trial, if one is under way.
    pub fn in_trial<T>(&self, work: impl FnOnce(&mut Trial) -> T) -> Option<T> {
        self.run_state().trial.as_mut().map(work)
    }

    /// Takes the outcome that the trial has planned, in place of a roll.
    pub fn planned_outcome<'a>(&self, scene: &Scene, odds: Vec<(Branch<'a>, f64)>) -> GameResult<Option<Branch<'a>>> {
        let rest = 1.0 - odds.iter().map(|(_, chance)| chance).sum::<f64>();
        let mut ways: Vec<_> = odds.into_iter().map(|(branch, chance)| (Some(branch), chance)).collect();
        ways.push((None, rest));
        ways.retain(|(_, chance)| *chance > NO_CHANCE);
        let mut labelled = Vec::new();
        for (branch, chance) in &ways {
            labelled.push((branch.as_ref().map(|branch| self.outcome_label(branch)).transpose()?, *chance));
        }
        let is_known = !self.step_state().has_rolled || scene.outcomes.values().all(has_fixed_odds);
        let is_worth_telling = ways.len() > 1 || scene.outcomes.values().any(|outcome| outcome.chance.is_some());
        let taken = self.in_trial(|trial| {
            let taken = trial.fork(ways.len());
            trial.chances.push(ways[taken].1);
            if is_worth_telling && trial.roll.as_ref().is_none_or(|roll| roll.odds.len() == 1) {
                trial.roll = Some(Roll { odds: labelled, taken, is_known });
            }
            taken
        });
        Ok(taken.and_then(|taken| ways.swap_remove(taken).0))
    }

    fn outcome_label(&self, branch: &Branch) -> GameResult<String> {
        match branch.scene.label {
            Some(_) => self.label_of(branch.id, branch.scene, &branch.cast),
            None => Ok(branch.id.replace(['-', '_'], " ")),
        }
    }

    /// Runs a day, and notes for a trial what the day itself did to the stocks.
    pub fn noting_daily_use<T>(&self, run_day: impl FnOnce() -> T) -> T {
        if self.in_trial(|trial| std::mem::replace(&mut trial.is_passing_days, true)) != Some(false) {
            return run_day();
        }
        let counts = || self.world().inventory.0.iter().map(|stock| stock.count).collect::<Vec<_>>();
        let before = counts();
        let result = run_day();
        let changes = counts().into_iter().zip(before).map(|(now, before)| now - before).enumerate();
        self.in_trial(|trial| {
            trial.is_passing_days = false;
            trial.daily_changes.extend(changes.filter(|(_, change)| *change != 0));
        });
        result
    }

    /// Works out a change to the thing of this id, and notes for a trial whether dice had a part in it.
    pub fn noting_dice<T>(&self, id: &str, work_out: impl FnOnce() -> T) -> T {
        let had_rolled = std::mem::take(&mut self.step_state().has_rolled);
        let change = work_out();
        if self.step_state().has_rolled {
            self.in_trial(|trial| trial.rolled_for.push(id.to_owned()));
        }
        self.step_state().has_rolled |= had_rolled;
        change
    }
}

fn has_fixed_odds(outcome: &Scene) -> bool {
    outcome.when.is_none()
        && outcome.needs.is_none()
        && outcome.cast.values().all(|role| role.takes_anyone())
        && !matches!(outcome.chance.as_deref(), Some(Formula::Expression(_)))
}
