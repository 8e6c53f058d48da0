//! The search: rounds of small changes to one strategy, until it stops gaining.

mod performance;
mod pool;
mod prune;
mod round;
mod screen;

use performance::{Performance, SOME_WINS};
pub use prune::prune;
use round::Search;

use super::game::SHAPING;
use super::runner::GameRunner;
use super::strategy::Strategy;
use super::survey::Survey;

/// Progress steers the search until it wins this often.
const ENOUGH_WINS: f64 = 0.2;
/// The strategy is judged by periods of so many games for each option that the trail has, within these bounds,
/// or of a third as many as were played before.
const PERIOD_PER_OPTION: u64 = 100;
const SHORTEST_PERIODS: (u64, u64) = (500, 4000);
const MAX_PERIODS_WITHOUT_GAIN: u32 = 3;

pub struct Found {
    pub strategy: Strategy,
    /// The worth of a lost game's progress that suits this strategy: 0 unless it seldom wins.
    pub shaping: f64,
    pub stopped_gaining: bool,
}

pub fn search(runner: &mut GameRunner, survey: &mut Survey, first: Strategy, seed: u64) -> Found {
    let aims_at_score = runner.score_unit.is_some();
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
    let started = runner.progress.games;
    let mut period_ends = if aims_at_score { started + shortest_period } else { shortest_period };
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
        let period = shortest_period.max(runner.progress.games / 3);
        let later_periods = u64::from(MAX_PERIODS_WITHOUT_GAIN - 1 - periods_without_gain);
        runner.progress.expect_more(period_ends.saturating_sub(runner.progress.games) + later_periods * period);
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
        if has_changed && latest.gains_on(&best, aims_at_score) {
            best = latest;
            periods_without_gain = 0;
        } else {
            periods_without_gain += 1;
            has_stalled |= win_rate >= SOME_WINS;
        }
        let is_perfect = !aims_at_score && latest.wins == latest.games && periods_without_gain > 0;
        stopped_gaining = is_perfect || periods_without_gain >= MAX_PERIODS_WITHOUT_GAIN;
    }
    search.finish(runner);
    let wins_enough = latest.win_rate().max(search.performance.win_rate()) >= SOME_WINS;
    Found { strategy: search.strategy, shaping: if wins_enough { 0.0 } else { SHAPING }, stopped_gaining }
}
