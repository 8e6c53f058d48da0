//! Taking out of a strategy whatever makes no difference to it.

use super::pool::Pool;
use super::screen::{Trial, screen};

use crate::engine::world::dice::Stream;
use crate::tools::solve::game::GamePlan;
use crate::tools::solve::propose::simplifications;
use crate::tools::solve::runner::{Baseline, GameRunner};
use crate::tools::solve::strategy::{Change, Edit, LISTS, Purchase, STORE_PROMPT, Situation, Strategy};
use crate::tools::solve::survey::Survey;

const BLOCK: u64 = 40;
const MIN_BLOCK: u64 = 10;
/// A part of a strategy is idle if no game of this many blocks comes out otherwise without it.
const BLOCKS: usize = 5;
const GAMES_AT_A_TIME: usize = 8;
const TRIAL_PAIRS: u64 = 400;

/// Spends what is left of the runner's games, at most.
pub fn prune(runner: &mut GameRunner, survey: &Survey, strategy: &mut Strategy, shaping: f64, seed: u64) {
    drop_what_does_not_pay(runner, strategy, shaping, seed);
    // Taking out one part can leave another idle.
    while let Some(idle) = idle_parts(runner, survey, strategy, shaping) {
        let before = strategy.clone();
        idle.apply(strategy);
        if strategy.size() == before.size() {
            break;
        }
    }
    strategy.policies.retain(|_, policy| !policy.rules.is_empty() || !policy.usual.is_empty());
}

/// Rules that change games, but win no more of them. Half of the games are kept back for the next step.
fn drop_what_does_not_pay(runner: &mut GameRunner, strategy: &mut Strategy, shaping: f64, seed: u64) -> Option<()> {
    let changes = simplifications(strategy);
    let kept_back = runner.games_left() / 2;
    if changes.is_empty() || kept_back < 10 * BLOCK {
        return None;
    }
    let seeds = runner.fresh_seeds(BLOCK as usize);
    let baseline = Baseline::play(runner, strategy, seeds)?;
    let mut trials: Vec<Trial> =
        changes.into_iter().filter_map(|change| Trial::new(&baseline, change, shaping)).collect();
    screen(runner, &baseline, &mut trials, shaping)?;
    let mut pool = Pool::default();
    for trial in trials.into_iter().filter(|trial| !trial.is_harmful) {
        pool.admit(trial.candidate, strategy);
    }
    let mut dice = Stream::new(seed, "prune", 0);
    while !pool.candidates.is_empty() && runner.games_left() > kept_back {
        pool.play(runner, strategy, &mut dice, shaping)?;
        pool.review(strategy, TRIAL_PAIRS);
    }
    pool.close(strategy, TRIAL_PAIRS);
    Some(())
}

/// All that can be taken out together with no change to any game's result. None if the games ran out too soon to say.
fn idle_parts(runner: &mut GameRunner, survey: &Survey, strategy: &Strategy, shaping: f64) -> Option<Change> {
    let block = (runner.games_left() / 10).clamp(MIN_BLOCK, BLOCK) as usize;
    let seeds = runner.fresh_seeds(block);
    let mut idle = unreached_stocks(&Baseline::play(runner, strategy, seeds)?);
    idle.extend(removals(survey, strategy));
    for blocks_played in 0..BLOCKS {
        if idle.is_empty() {
            break;
        }
        match still_idle(runner, strategy, &idle, shaping, block) {
            Some(fewer) => idle = fewer,
            None if blocks_played < 2 => return None,
            None => break,
        }
    }
    Some(joined(&idle))
}

fn still_idle(
    runner: &mut GameRunner,
    strategy: &Strategy,
    removals: &[Change],
    shaping: f64,
    games: usize,
) -> Option<Vec<Change>> {
    let seeds = runner.fresh_seeds(games);
    let baseline = Baseline::play(runner, strategy, seeds)?;
    if changes_nothing(runner, &baseline, &joined(removals), shaping)? {
        return Some(removals.to_vec());
    }
    let mut idle: Vec<Change> = Vec::new();
    for removal in removals {
        // Two parts may each be idle only because the other is there.
        let together: Vec<Change> = idle.iter().chain([removal]).cloned().collect();
        if changes_nothing(runner, &baseline, &joined(&together), shaping)? {
            idle.push(removal.clone());
        }
    }
    Some(idle)
}

fn changes_nothing(runner: &mut GameRunner, baseline: &Baseline, change: &Change, shaping: f64) -> Option<bool> {
    let (changed, affected) = baseline.variant(change);
    for games in affected.chunks(GAMES_AT_A_TIME) {
        let plans: Vec<GamePlan> = games.iter().map(|(game, _)| runner.plan(&changed, baseline.seeds[*game])).collect();
        for (played, (game, _)) in runner.play(&plans)?.iter().zip(games) {
            if played.reward(shaping) != baseline.games[*game].reward(shaping) {
                return Some(false);
            }
        }
    }
    Some(true)
}

/// Cuts each stock that the store's limits or the cash never allowed to the most that they did.
fn unreached_stocks(baseline: &Baseline) -> Vec<Change> {
    let situations = baseline.games.iter().flat_map(|game| &game.situations);
    let in_the_store: Vec<&Situation> = situations.filter(|situation| situation.id() == STORE_PROMPT).collect();
    let mut cuts = Vec::new();
    for Purchase { item, up_to, .. } in &baseline.strategy.purchases {
        for list in LISTS {
            let stocks = in_the_store
                .iter()
                .filter(|situation| situation.list() == list)
                .map(|situation| situation.numbers[*item] as i64);
            if let Some(most) = stocks.max().filter(|most| *most < up_to[list]) {
                cuts.push(Edit::Stock { item: *item, list, up_to: most }.into());
            }
        }
    }
    cuts
}

fn removals(survey: &Survey, strategy: &Strategy) -> Vec<Change> {
    let mut edits = Vec::new();
    for list in LISTS {
        for purchase in &strategy.purchases {
            let up_to = survey.least_of(purchase.item, list);
            if purchase.up_to[list] > up_to {
                edits.push(Edit::Stock { item: purchase.item, list, up_to });
            }
        }
        if strategy.reserve[list] > 0 {
            edits.push(Edit::Reserve { list, cents: 0 });
        }
    }
    let sold = strategy.purchases.iter().filter(|purchase| purchase.keep.is_some());
    edits.extend(sold.map(|purchase| Edit::Sell { item: purchase.item, keep: None }));
    let mut removals = simplifications(strategy);
    removals.extend(edits.into_iter().map(Change::from));
    removals
}

fn joined(changes: &[Change]) -> Change {
    Change(changes.iter().flat_map(|change| change.0.clone()).collect())
}
