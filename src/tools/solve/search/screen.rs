//! A few games for each new change, to keep the harmful ones out of the pool, where they would spoil every game.

use std::sync::Arc;

use super::pool::Candidate;
use crate::tools::solve::game::GamePlan;
use crate::tools::solve::runner::{Baseline, GameRunner};
use crate::tools::solve::strategy::{Change, Strategy};

/// The games that a change has played after each of the two stages.
const STAGES: [usize; 2] = [6, 14];

pub struct Trial {
    pub candidate: Candidate,
    changed: Arc<Strategy>,
    /// The baseline's games that the change affects, with the first situation that differs. Good and bad games
    /// alternate: harm shows soonest in the games that were won, and promise in those that were lost.
    games: Vec<(usize, usize)>,
    /// The mean and the standard deviation of the baseline's scores in those games.
    level: f64,
    spread: f64,
    good_share: f64,
    /// The sum of the gains and the count, in the bad games and in the good ones.
    gains: [(f64, f64); 2],
    played: usize,
    /// Wins, less those of the baseline in the same games.
    extra_wins: i64,
    pub is_harmful: bool,
    is_settled: bool,
}

impl Trial {
    /// None for a change that makes no difference to any game of the baseline.
    pub fn new(baseline: &Baseline, change: Change, shaping: f64) -> Option<Self> {
        let (changed, affected) = baseline.variant(&change);
        if affected.is_empty() {
            return None;
        }
        let score = |game: &(usize, usize)| baseline.games[game.0].reward(shaping);
        let count = affected.len() as f64;
        let level = affected.iter().map(score).sum::<f64>() / count;
        let spread = (affected.iter().map(|game| (score(game) - level).powi(2)).sum::<f64>() / count).sqrt();
        let (good, bad): (Vec<_>, Vec<_>) = affected.iter().partition(|game| score(game) > level);
        let games =
            (0..affected.len()).flat_map(|index| [good.get(index), bad.get(index)]).flatten().copied().collect();
        Some(Self {
            candidate: Candidate::new(change, count / baseline.games.len() as f64),
            changed,
            games,
            level,
            spread,
            good_share: good.len() as f64 / count,
            gains: [(0.0, 0.0); 2],
            played: 0,
            extra_wins: 0,
            is_harmful: false,
            is_settled: false,
        })
    }

    /// In each game that the change affects.
    pub fn gain(&self) -> f64 {
        let [bad, good] = self.gains.map(|(sum, count)| sum / count.max(1.0));
        bad * (1.0 - self.good_share) + good * self.good_share
    }

    fn judge(&mut self, is_last_stage: bool) {
        let error = self.spread / (self.played as f64).sqrt() + 1e-9;
        let gain = self.gain();
        if self.extra_wins > 0 {
            // Whatever it does to progress.
            self.is_settled = true;
        } else if is_last_stage {
            // Among few games, the loss of the only one that was won proves little.
            let has_lost_most = self.level > 0.0 && gain < -0.7 * self.level && self.gains[1].1 >= 4.0;
            self.is_harmful = has_lost_most || (gain < -error && self.played >= 4);
        } else {
            self.is_harmful = gain < -2.0 * error && self.played >= 4;
            self.is_settled = self.is_harmful || gain > -0.3 * error;
        }
    }
}

pub fn screen(runner: &mut GameRunner, baseline: &Baseline, trials: &mut [Trial], shaping: f64) -> Option<()> {
    for (stage, games) in STAGES.into_iter().enumerate() {
        let due = |trial: &Trial| if trial.is_settled { 0..0 } else { trial.played..games.min(trial.games.len()) };
        let plans: Vec<GamePlan> = (trials.iter())
            .flat_map(|trial| {
                trial.games[due(trial)].iter().map(|(game, _)| runner.plan(&trial.changed, baseline.seeds[*game]))
            })
            .collect();
        let mut results = runner.play(&plans)?.into_iter();
        for trial in trials.iter_mut().filter(|trial| !trial.is_settled) {
            for (index, played) in due(trial).zip(&mut results) {
                let (game, situation) = trial.games[index];
                let before = baseline.games[game].reward(shaping);
                let gain = played.reward(shaping) - before;
                let (sum, count) = &mut trial.gains[usize::from(before > trial.level)];
                *sum += gain;
                *count += 1.0;
                trial.played += 1;
                trial.extra_wins += i64::from(played.is_won) - i64::from(baseline.games[game].is_won);
                trial.candidate.add_sample(baseline.games[game].situations.get(situation), gain);
            }
            trial.judge(stage + 1 == STAGES.len());
        }
    }
    Some(())
}
