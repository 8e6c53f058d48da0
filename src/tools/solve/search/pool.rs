//! Many changes on trial at once. Each seed is played twice, and each change goes into one of the two games by the
//! toss of a coin. The other changes cancel out on average, so every pair of games measures all of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::world::dice::Stream;
use crate::tools::solve::game::GameRecord;
use crate::tools::solve::propose::Sample;
use crate::tools::solve::runner::{BATCH, GameRunner};
use crate::tools::solve::strategy::{Change, Edit, Situation, Strategy};

/// What a rule or a condition must gain, as a share of all games, to be worth reading.
const CLAUSE_PENALTY: f64 = 0.002;
const MAX_SAMPLE_BYTES: usize = 256 << 10;
const MIN_PAIRS: u64 = 12;
/// A change that has made no difference to so many pairs is given up.
const IDLE_PAIRS: u64 = 64;

pub struct Candidate {
    pub change: Change,
    pub parts: Vec<String>,
    /// The share of games that it affects.
    pub share: f64,
    /// Once it has been accepted: the changes that would each take back one of its edits.
    pub inverses: Option<Vec<Change>>,
    pub samples: Vec<Sample>,
    sample_bytes: usize,
    /// How many clauses it adds to the strategy, or takes away.
    growth: f64,
    /// The evidence that it needs beyond the usual: more for a new clause, and less for what is likely to be harmless.
    extra_evidence: f64,
    pairs: u64,
    /// The pairs in which it made a difference, with the sums of their gains and squared gains.
    affected: u64,
    sum: f64,
    squares: f64,
}

enum Verdict {
    Accepted,
    Rejected,
}

impl Candidate {
    pub fn new(change: Change, share: f64) -> Self {
        Self {
            parts: change.0.iter().map(Edit::part).collect(),
            change,
            share,
            inverses: None,
            samples: Vec::new(),
            sample_bytes: 0,
            growth: 0.0,
            extra_evidence: 0.0,
            pairs: 0,
            affected: 0,
            sum: 0.0,
            squares: 0.0,
        }
    }

    /// A game that gained nothing says nothing of where the change pays.
    pub fn add_sample(&mut self, situation: Option<&Situation>, gain: f64) {
        if let Some(situation) = situation
            && gain != 0.0
            && self.sample_bytes < MAX_SAMPLE_BYTES
        {
            self.sample_bytes += situation.bytes();
            self.samples.push(Sample { situation: situation.clone(), gain });
        }
    }

    /// How many standard errors its gain is above the price of its clauses.
    pub fn evidence(&self) -> f64 {
        (self.sum - CLAUSE_PENALTY * self.growth * self.pairs as f64) / (self.squares + 0.01).sqrt()
    }

    /// How far its trial has got. A change that seldom comes up ages too.
    fn age(&self, trial_pairs: u64) -> f64 {
        self.affected.max(self.pairs / 4) as f64 / trial_pairs as f64
    }

    /// The evidence that accepts it. A great gain in a few games is nearly always luck, so at first this is high.
    fn bar(&self, age: f64) -> f64 {
        1.7 / age.sqrt() + 0.55 * age.sqrt() + self.extra_evidence
    }

    /// A sequential test. The evidence that keeps a change in the pool rises until it meets the bar, at about four
    /// times `trial_pairs`. So a change that does nothing soon makes way, and is seldom accepted.
    fn verdict(&self, trial_pairs: u64) -> Option<Verdict> {
        let age = self.age(trial_pairs);
        let floor = 1.8 * age.sqrt() - 1.6 + self.extra_evidence.min(0.0) * age.min(1.0);
        match self.evidence() {
            _ if self.pairs >= IDLE_PAIRS && self.squares == 0.0 => Some(self.last_verdict(trial_pairs)),
            _ if self.affected < MIN_PAIRS && age < 1.0 => None,
            evidence if evidence >= self.bar(age) => Some(Verdict::Accepted),
            evidence if evidence < floor => Some(Verdict::Rejected),
            _ => None,
        }
    }

    /// With no more games to come, less will do. A clause goes unless a whole trial has shown some good in it.
    fn last_verdict(&self, trial_pairs: u64) -> Verdict {
        let age = self.age(trial_pairs);
        let bar = if self.growth < 0.0 { 1.5 - 1.8 * age.min(1.0) } else { 0.65 * self.bar(age) };
        if self.evidence() > bar { Verdict::Accepted } else { Verdict::Rejected }
    }

    fn is_rival_of(&self, other: &Self) -> bool {
        self.parts.iter().any(|part| other.parts.contains(part))
    }
}

#[derive(Default)]
pub struct Pool {
    pub candidates: Vec<Candidate>,
}

impl Pool {
    pub fn admit(&mut self, mut candidate: Candidate, strategy: &Strategy) {
        candidate.growth = candidate.change.applied_to(strategy).size() as f64 - strategy.size() as f64;
        candidate.extra_evidence = match candidate.growth {
            growth if growth > 0.0 => 0.5,
            growth if growth < 0.0 => -0.7,
            // A fitted price is seldom far wrong, and an exception to the prices is one of hundreds that are tried.
            _ if candidate.change.reprices() => 0.5,
            _ if strategy.prices.is_some() && candidate.change.only_replaces_defaults(strategy) => 0.3,
            _ if candidate.change.only_saves(strategy) || candidate.change.only_replaces_defaults(strategy) => -0.5,
            _ => 0.0,
        };
        self.candidates.push(candidate);
    }

    /// Plays one batch, and returns its games.
    pub fn play(
        &mut self,
        runner: &mut GameRunner,
        strategy: &Strategy,
        dice: &mut Stream,
        shaping: f64,
    ) -> Option<Vec<GameRecord>> {
        let pairs = (BATCH / 2).min(runner.games_left() as usize / 2).max(1);
        let mut plans = Vec::new();
        let mut assignments = Vec::new();
        for seed in runner.fresh_seeds(pairs) {
            let assignment = self.assignment(dice);
            let mut sides = [strategy.clone(), strategy.clone()];
            for (candidate, side) in &assignment {
                self.candidates[*candidate].change.apply(&mut sides[*side]);
            }
            plans.extend(sides.map(|side| runner.traced_plan(&Arc::new(side), seed)));
            assignments.push(assignment);
        }
        let games = runner.play(&plans)?;
        let changed: Vec<Strategy> =
            self.candidates.iter().map(|candidate| candidate.change.applied_to(strategy)).collect();
        for (pair, assignment) in games.chunks(2).zip(assignments) {
            for (index, side) in assignment {
                let candidate = &mut self.candidates[index];
                candidate.pairs += 1;
                // Where it touched neither game, the difference between them is only the others' noise.
                let first_difference = pair.iter().find_map(|game| {
                    Some(game.situations.get(game.first_difference(&candidate.change, strategy, &changed[index])?))
                });
                let Some(situation) = first_difference else { continue };
                let gain = pair[side].reward(shaping) - pair[1 - side].reward(shaping);
                candidate.affected += 1;
                candidate.sum += gain;
                candidate.squares += gain * gain;
                candidate.add_sample(situation, gain);
            }
        }
        Some(games)
    }

    /// Candidates of which no two are rivals, each with the side that it plays on.
    fn assignment(&self, dice: &mut Stream) -> Vec<(usize, usize)> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        dice.shuffle(&mut order);
        let mut taken: BTreeSet<&String> = BTreeSet::new();
        let mut assignment = Vec::new();
        for index in order {
            let parts = &self.candidates[index].parts;
            if parts.iter().all(|part| !taken.contains(part)) {
                taken.extend(parts);
                assignment.push((index, dice.index(2)));
            }
        }
        assignment
    }

    /// Makes the changes that have proved themselves, and returns every candidate that has had a verdict.
    pub fn review(&mut self, strategy: &mut Strategy, trial_pairs: u64) -> Vec<Candidate> {
        self.judge(strategy, |candidate| candidate.verdict(trial_pairs))
    }

    /// Gives every candidate its verdict.
    pub fn close(&mut self, strategy: &mut Strategy, trial_pairs: u64) {
        self.judge(strategy, |candidate| Some(candidate.last_verdict(trial_pairs)));
    }

    /// The rivals of an accepted change were measured against what it replaced, so they go.
    fn judge(&mut self, strategy: &mut Strategy, verdict: impl Fn(&Candidate) -> Option<Verdict>) -> Vec<Candidate> {
        self.candidates.sort_by(|one, other| other.evidence().total_cmp(&one.evidence()));
        let mut accepted: Vec<Candidate> = Vec::new();
        let mut rejected = Vec::new();
        for candidate in std::mem::take(&mut self.candidates) {
            match verdict(&candidate) {
                _ if accepted.iter().any(|winner| winner.is_rival_of(&candidate)) => {}
                Some(Verdict::Accepted) => {
                    let inverses =
                        candidate.change.0.iter().filter_map(|edit| edit.inverse(strategy)).map(Change::from).collect();
                    candidate.change.apply(strategy);
                    accepted.push(Candidate { inverses: Some(inverses), ..candidate });
                }
                Some(Verdict::Rejected) => rejected.push(candidate),
                None => self.candidates.push(candidate),
            }
        }
        self.candidates.retain(|candidate| !accepted.iter().any(|winner| winner.is_rival_of(candidate)));
        accepted.extend(rejected);
        accepted
    }
}
