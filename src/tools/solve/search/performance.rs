//! How a strategy has done in the games that it has played as it is.

use crate::tools::solve::game::GameRecord;
use crate::tools::stats::share_interval;

/// Progress can mislead, so the last word goes to the wins alone, if there are this many.
pub const SOME_WINS: f64 = 0.03;
/// A smaller rise in the win rate, the value or the progress is no gain.
const MIN_GAIN: f64 = 0.005;

#[derive(Debug, Clone, Copy, Default)]
pub struct Performance {
    pub games: u64,
    pub wins: u64,
    progress: f64,
    value: f64,
    squared_values: f64,
}

impl Performance {
    pub fn add(&mut self, game: &GameRecord) {
        self.games += 1;
        self.wins += u64::from(game.is_won);
        self.progress += game.progress;
        self.value += game.value;
        self.squared_values += game.value * game.value;
    }

    fn mean(&self, sum: f64) -> f64 {
        sum / self.games.max(1) as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins as f64)
    }

    /// The result less about one standard error, so that a short run of luck sets no mark that is hard to beat.
    fn sure_result(&self, aims_at_score: bool) -> f64 {
        if !aims_at_score {
            return self.win_rate().midpoint(share_interval(self.wins, self.games)[0]);
        }
        let mean = self.mean(self.value);
        mean - self.mean((self.mean(self.squared_values) - mean * mean).max(0.0)).sqrt()
    }

    pub fn gains_on(&self, best: &Self, aims_at_score: bool) -> bool {
        let has_got_further =
            best.win_rate() < SOME_WINS && self.mean(self.progress) > best.mean(best.progress) + MIN_GAIN;
        self.sure_result(aims_at_score) > best.sure_result(aims_at_score) + MIN_GAIN || has_got_further
    }
}
