//! The search: rounds of small changes to one strategy, until it stops gaining.

mod pool;
mod prune;
mod round;
mod screen;

pub use prune::prune;
use round::{Performance, Search};

use super::game::SHAPING;
use super::runner::GameRunner;
use super::strategy::Strategy;
use super::survey::Survey;
use crate::tools::simulate::stats::share_interval;

/// Progress steers the search until it wins this often.
const ENOUGH_WINS: f64 = 0.2;
/// Progress can mislead, so the last word goes to the wins alone, if there are this many.
const SOME_WINS: f64 = 0.03;
/// The strategy's performance is judged by periods of so many games for each option that the trail has, within these bounds,
/// or of a third as many as were played before.
const PERIOD_PER_OPTION: u64 = 100;
const SHORTEST_PERIODS: (u64, u64) = (500, 4000);
const MAX_PERIODS_WITHOUT_GAIN: u32 = 3;
/// A smaller rise in the win rate, or in the progress of a strategy that seldom wins, is no gain.
const MIN_GAIN: f64 = 0.005;

impl Performance {
    fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The win rate less about one standard error, so that a short period of luck sets no mark that is hard to beat.
    fn sure_win_rate(&self) -> f64 {
        self.win_rate().midpoint(share_interval(self.wins, self.games).0)
    }

    fn gains_on(&self, best: &Self) -> bool {
        let mean_progress = |performance: &Self| performance.progress / performance.games.max(1) as f64;
        let has_got_further = best.win_rate() < SOME_WINS && mean_progress(self) > mean_progress(best) + MIN_GAIN;
        self.sure_win_rate() > best.sure_win_rate() + MIN_GAIN || has_got_further
    }
}

pub struct Found {
    pub strategy: Strategy,
    /// The worth of a lost game's progress that suits this strategy: 0 unless it seldom wins.
    pub shaping: f64,
    pub stopped_gaining: bool,
}

pub fn search(runner: &mut GameRunner, survey: &mut Survey, first: Strategy, seed: u64) -> Found {
    let shortest_period =
        (PERIOD_PER_OPTION * survey.catalogue.option_count()).clamp(SHORTEST_PERIODS.0, SHORTEST_PERIODS.1);
    let shortest_period = shortest_period.min(runner.games_left() / 6);
    // As they were when the last two periods began.
    let mut earlier = [Strategy::default(), first.clone()];
    let mut search = Search::new(first, survey, seed);
    let mut best = Performance::default();
    let mut latest = Performance::default();
    let mut periods_without_gain = 0;
    let mut has_stalled = false;
    let mut stopped_gaining = false;
    let mut period_ends = shortest_period;
    while !stopped_gaining {
        let win_rate = best.win_rate().max(latest.win_rate());
        let is_ending = 2 * runner.games_left() < runner.progress.games;
        let is_shaped = match win_rate {
            ENOUGH_WINS.. => false,
            SOME_WINS.. => !has_stalled && !is_ending,
            // A rare win may lie where progress does not lead, so a stalled search looks both ways.
            _ => periods_without_gain != 1 && !(is_ending && periods_without_gain > 0),
        };
        search.set_shaping(if is_shaped { SHAPING } else { 0.0 });
        search.is_stalled = periods_without_gain > 0;
        if search.play_a_round(runner).is_none() {
            break;
        }
        if runner.progress.games < period_ends {
            continue;
        }
        period_ends = runner.progress.games + shortest_period.max(runner.progress.games / 3);
        latest = std::mem::take(&mut search.performance);
        let has_changed = earlier.iter().any(|strategy| *strategy != search.strategy);
        earlier.swap(0, 1);
        earlier[1] = search.strategy.clone();
        if has_changed && latest.gains_on(&best) {
            best = latest;
            periods_without_gain = 0;
        } else {
            periods_without_gain += 1;
            has_stalled |= win_rate >= SOME_WINS;
        }
        runner.progress.win_rate = Some(latest.win_rate());
        let is_perfect = latest.wins == latest.games && periods_without_gain > 0;
        stopped_gaining = is_perfect || periods_without_gain >= MAX_PERIODS_WITHOUT_GAIN;
    }
    search.finish(runner);
    let wins_enough = latest.win_rate().max(search.performance.win_rate()) >= SOME_WINS;
    Found { strategy: search.strategy, shaping: if wins_enough { 0.0 } else { SHAPING }, stopped_gaining }
}
