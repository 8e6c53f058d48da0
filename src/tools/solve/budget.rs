//! How much the solver may play.

/// Without a budget from the user: this many games, or fewer where each takes much work.
const DEFAULT_GAMES: u64 = 120_000;
/// In the scripts' steps, which come to the same on any machine, as seconds would not.
const DEFAULT_STEPS: u64 = 4_000_000_000;

/// The shares of the budget. What the stages leave unspent goes to measuring the decisions.
const PERCENT_FOR_SEARCH: u64 = 70;
const PERCENT_FOR_PRUNING: u64 = 7;
const PERCENT_FOR_TESTING: u64 = 8;
/// A story of a hundred dilemmas needs more games than those shares leave, and a default is nobody's limit.
const DEFAULT_PERCENT_IN_ALL: u64 = 130;

pub struct Budgets {
    pub search: Budget,
    pub pruning: Budget,
    pub testing: Budget,
    pub total: Budget,
}

impl Budgets {
    pub fn new(games: Option<u64>) -> Self {
        let base = games.map_or(Budget { games: DEFAULT_GAMES, steps: DEFAULT_STEPS }, Budget::of_games);
        Self {
            search: base.part(PERCENT_FOR_SEARCH),
            pruning: base.part(PERCENT_FOR_PRUNING),
            testing: base.part(PERCENT_FOR_TESTING),
            total: if games.is_some() { base } else { base.part(DEFAULT_PERCENT_IN_ALL) },
        }
    }
}

/// An allowance of games and of work, or what has been spent of one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Budget {
    pub games: u64,
    pub steps: u64,
}

impl Budget {
    pub fn of_games(games: u64) -> Self {
        Self { games, steps: u64::MAX }
    }

    pub fn part(self, percent: u64) -> Self {
        Self { games: self.games * percent / 100, steps: (self.steps / 100).saturating_mul(percent) }
    }

    pub fn less(self, spent: Self) -> Self {
        Self { games: self.games.saturating_sub(spent.games), steps: self.steps.saturating_sub(spent.steps) }
    }

    /// How many games it pays for, if each takes this many steps.
    pub fn games_at(self, steps_per_game: u64) -> u64 {
        self.games.min(self.steps / steps_per_game.max(1))
    }
}
