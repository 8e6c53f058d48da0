//! The last test, on seeds that the search never saw: how often the strategy wins, and what each mistake would cost.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::alternatives::Alternative;
use super::catalogue::Catalogue;
use super::game::{GamePlan, GameRecord};
use super::runner::{BATCH, Baseline, GameRunner};
use super::strategy::Strategy;
use crate::engine::game::TURN_PROMPT;

const BLOCK: u64 = 40;

#[derive(Default)]
pub struct Assessment {
    pub games: u64,
    pub wins: u64,
    pub answers: u64,
    pub endings: BTreeMap<String, u64>,
    /// The games that went on for too long, and were stopped.
    pub cut_off: u64,
    /// By whether the party had turned back, and the last stop that it reached.
    pub last_stops: BTreeMap<(bool, usize), u64>,
    pub total_progress: f64,
    pub has_puzzles: bool,
    /// What these games alone met.
    pub catalogue: Catalogue,
    pub mistakes: Vec<Alternative>,
}

impl Assessment {
    /// Plays `games` games, and spends up to the rest of the runner's games on the mistakes.
    pub fn extend_to(&mut self, runner: &mut GameRunner, strategy: &Strategy, games: u64) -> Option<()> {
        while self.games < games {
            let numbers = self.games + 1..=games.min(self.games + BLOCK);
            let seeds = numbers.map(|game| runner.test_seed(game)).collect();
            let baseline = Baseline::play(runner, strategy, seeds)?;
            for game in &baseline.games {
                self.count(game);
                self.catalogue.learn(&runner.features, game);
            }
            // With no win there is nothing for a mistake to cost.
            if self.wins > 0 {
                let spare = runner.games_left().saturating_sub(games - self.games);
                self.try_mistakes(runner, &baseline, spare as usize)?;
            }
        }
        Some(())
    }

    fn count(&mut self, game: &GameRecord) {
        self.games += 1;
        self.wins += u64::from(game.is_won);
        self.answers += game.answers;
        self.total_progress += game.progress;
        self.has_puzzles |= game.had_a_puzzle;
        *self.last_stops.entry(game.last_stop).or_default() += 1;
        match &game.ending {
            Some(ending) => *self.endings.entry(ending.clone()).or_default() += 1,
            None => self.cut_off += u64::from(game.fault.is_none()),
        }
    }

    fn try_mistakes(&mut self, runner: &mut GameRunner, baseline: &Baseline, spare: usize) -> Option<()> {
        let open: Vec<usize> = (0..self.mistakes.len()).filter(|index| !self.mistakes[*index].is_settled()).collect();
        let mut replays = Vec::new();
        for &mistake in &open {
            let (changed, affected) = self.mistakes[mistake].variant(baseline);
            replays.extend(affected.into_iter().map(|(game, situation)| Replay {
                game,
                situation,
                mistake,
                changed: changed.clone(),
            }));
        }
        // Only whole games count, so that every mistake is measured on the same ones.
        replays.sort_by_key(|replay| replay.game);
        let games = replays.get(spare).map_or(baseline.games.len(), |first_unpaid| first_unpaid.game);
        replays.retain(|replay| replay.game < games);
        let mut results = Vec::new();
        for batch in replays.chunks(BATCH) {
            let plan = |replay: &Replay| {
                // A strategy that a mistake has left stuck is not helped out by chance.
                let plan = GamePlan {
                    continues_when_stuck: false,
                    ..runner.traced_plan(&replay.changed, baseline.seeds[replay.game])
                };
                if self.mistakes[replay.mistake].fails_puzzles() { GamePlan { skill: 0.0, ..plan } } else { plan }
            };
            let plans: Vec<GamePlan> = batch.iter().map(plan).collect();
            for (replay, played) in batch.iter().zip(runner.play(&plans)?) {
                results.push((played.is_won, companions_after(&played, replay.situation)));
            }
        }
        for (replay, (is_won, companions)) in replays.iter().zip(results) {
            let game = &baseline.games[replay.game];
            let mistake = &mut self.mistakes[replay.mistake];
            mistake.affected += 1;
            mistake.changed_results += u64::from(game.is_won != is_won);
            mistake.wins.add(game.is_won.into(), is_won.into());
            mistake.lives.add(companions, companions_after(game, replay.situation));
        }
        for mistake in open {
            self.mistakes[mistake].games += games as u64;
        }
        Some(())
    }
}

/// A test game to be played again with one mistake, which first shows at `situation`.
struct Replay {
    game: usize,
    situation: usize,
    mistake: usize,
    changed: Arc<Strategy>,
}

/// How many companions lived to see the turn after this situation.
fn companions_after(game: &GameRecord, situation: usize) -> i64 {
    let next_turn = game.situations.iter().skip(situation + 1).find(|later| later.id() == TURN_PROMPT);
    next_turn.map_or(game.companions, |turn| turn.companions) as i64
}
