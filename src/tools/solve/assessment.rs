//! The last test, on seeds that the search never saw: how the strategy does, and what each decision is worth.

use std::collections::BTreeMap;

use super::alternatives::Alternative;
use super::catalogue::Catalogue;
use super::game::{GamePlan, GameRecord};
use super::options::Aim;
use super::runner::{Baseline, GameRunner};
use super::strategy::Strategy;

const BLOCK: u64 = 40;

#[derive(Default)]
pub struct Assessment {
    pub aim: Aim,
    pub games: u64,
    pub wins: u64,
    pub answers: u64,
    pub endings: BTreeMap<String, u64>,
    /// By the ending's id.
    pub losses: BTreeMap<String, Losses>,
    /// The games that went on for too long, and were stopped.
    pub cut_off: u64,
    /// By whether the party had turned back, and the last stop that it reached.
    pub last_stops: BTreeMap<(bool, usize), u64>,
    /// Of the games that had one.
    pub scores: Vec<i64>,
    pub wins_with_deaths: u64,
    /// The companions who died in games that were won, by what they died of.
    pub deaths_in_wins: BTreeMap<String, u64>,
    pub total_progress: f64,
    pub has_puzzles: bool,
    /// What these games alone met.
    pub catalogue: Catalogue,
    pub alternatives: Vec<Alternative>,
}

/// The games that one ending lost.
#[derive(Default)]
pub struct Losses {
    pub games: u64,
    pub last_events: BTreeMap<String, u64>,
    pub last_stops: BTreeMap<(bool, usize), u64>,
}

impl Assessment {
    /// Plays `games` games, and spends up to the rest of the runner's games on the alternatives.
    pub fn extend_to(&mut self, runner: &mut GameRunner, strategy: &Strategy, games: u64) -> Option<()> {
        while self.games < games {
            let played_before = runner.progress.games;
            let blocks_left = (games - self.games).div_ceil(BLOCK);
            let numbers = self.games + 1..=games.min(self.games + BLOCK);
            let seeds = numbers.map(|game| runner.test_seed(game)).collect();
            let baseline = Baseline::play(runner, strategy, seeds)?;
            let wins_before = self.wins;
            for game in &baseline.games {
                self.count(game);
                self.catalogue.learn(&runner.features, game);
            }
            runner.progress.note_round(&baseline.strategy, self.wins - wins_before, baseline.games.len() as u64);
            // With no win there is nothing for a decision to cost.
            if self.wins > 0 {
                let spare = runner.games_left().saturating_sub(games - self.games);
                self.try_alternatives(runner, &baseline, spare, spare / blocks_left)?;
            }
            runner.progress.expect_more((blocks_left - 1) * (runner.progress.games - played_before));
        }
        Some(())
    }

    fn count(&mut self, game: &GameRecord) {
        self.games += 1;
        self.answers += game.answers;
        self.total_progress += game.progress;
        self.has_puzzles |= game.had_a_puzzle;
        self.scores.extend(game.score);
        *self.last_stops.entry(game.last_stop).or_default() += 1;
        let Some(ending) = &game.ending else {
            self.cut_off += u64::from(game.fault.is_none());
            return;
        };
        *self.endings.entry(ending.clone()).or_default() += 1;
        if game.is_won {
            self.wins += 1;
            self.wins_with_deaths += u64::from(!game.deaths.is_empty());
            for fate in &game.deaths {
                *self.deaths_in_wins.entry(fate.clone()).or_default() += 1;
            }
        } else {
            let losses = self.losses.entry(ending.clone()).or_default();
            losses.games += 1;
            *losses.last_stops.entry(game.last_stop).or_default() += 1;
            if let Some(event) = &game.last_event {
                *losses.last_events.entry(event.clone()).or_default() += 1;
            }
        }
    }

    /// Plays the baseline's games again, about `fair_share` times and never more than `spare`. The alternatives with the
    /// least evidence go first, so a rare question is tried whenever it comes up, and a common one takes turns.
    fn try_alternatives(
        &mut self,
        runner: &mut GameRunner,
        baseline: &Baseline,
        spare: u64,
        fair_share: u64,
    ) -> Option<()> {
        let mut open: Vec<&mut Alternative> =
            self.alternatives.iter_mut().filter(|alternative| !alternative.evidence.is_settled()).collect();
        open.sort_by_key(|alternative| alternative.evidence.affected);
        let mut spent = 0;
        for alternative in open {
            let (changed, affected) = alternative.variant(baseline);
            if spent > fair_share || spent + affected.len() as u64 > spare {
                break;
            }
            spent += affected.len() as u64;
            let plan = |(game, _): &(usize, usize)| {
                // A strategy that the alternative has left stuck is not helped out by chance.
                let plan =
                    GamePlan { continues_when_stuck: false, ..runner.traced_plan(&changed, baseline.seeds[*game]) };
                if alternative.fails_puzzles() { GamePlan { skill: 0.0, ..plan } } else { plan }
            };
            let plans: Vec<GamePlan> = affected.iter().map(plan).collect();
            for ((game, parting), played) in affected.into_iter().zip(runner.play(&plans)?) {
                alternative.evidence.add(self.aim, &baseline.games[game], &played, parting);
            }
            alternative.evidence.games += baseline.games.len() as u64;
        }
        Some(())
    }
}
