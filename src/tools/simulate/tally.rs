//! Counting games. Nothing is kept for each game, so memory does not grow with their number.

use std::collections::BTreeMap;

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Conclusion, Message, Scenario, View};
use crate::engine::scenario::format::Outcome;
use crate::engine::script::RunWarnings;
use crate::engine::world::date::Date;
use crate::engine::world::dice::seed_of_game;
use crate::tools::Bot;
use crate::tools::coverage::Coverage;
use crate::tools::fault::Fault;
use crate::tools::observer::{ObservedBot, Observer, is_watched};
use crate::tools::stats::Paired;

/// Measures that are no whole numbers are kept in these parts of one.
pub const PARTS: i64 = 1000;

#[derive(Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub answers: u64,
    /// By the question's id.
    pub script_refusals: BTreeMap<String, u64>,
    pub coverage: Coverage,
    /// By whether the party had turned back, and the last stop it reached.
    pub ended_after: BTreeMap<(bool, usize), u64>,
    pub arrivals: BTreeMap<Date, u64>,
    pub faults: BTreeMap<String, Fault>,
    pub warnings: RunWarnings,
}

impl Tally {
    pub fn errors(&self) -> u64 {
        self.faults.values().map(|fault| fault.games).sum()
    }

    fn add_fault(&mut self, fault: Fault) {
        let known = self.faults.entry(Fault::cause(&fault.diagnostic)).or_insert(Fault { games: 0, ..fault.clone() });
        let games = known.games + fault.games;
        if fault.first_game < known.first_game {
            *known = fault;
        }
        known.games = games;
    }

    fn absorb(&mut self, other: Self) {
        self.games += other.games;
        self.warnings.absorb(other.warnings);
        self.wins += other.wins;
        self.answers += other.answers;
        add_counts(&mut self.script_refusals, other.script_refusals);
        self.coverage.absorb(other.coverage);
        add_counts(&mut self.ended_after, other.ended_after);
        add_counts(&mut self.arrivals, other.arrivals);
        for fault in other.faults.into_values() {
            self.add_fault(fault);
        }
    }
}

fn add_counts<K: Ord>(counts: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
    for (key, count) in more {
        *counts.entry(key).or_default() += count;
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Won,
    Ending(String),
    Days,
    Distance,
    DistancePerDay,
    Survivors,
    Event(String),
}

#[derive(Debug, Default)]
pub struct Results {
    /// One for each scenario.
    pub tallies: Vec<Tally>,
    /// Only where two are compared. In [`PARTS`].
    pub paired: BTreeMap<Measure, Paired>,
}

impl Results {
    pub fn absorb(&mut self, other: Self) {
        for (own, more) in self.tallies.iter_mut().zip(other.tallies) {
            own.absorb(more);
        }
        for (measure, more) in other.paired {
            self.paired.entry(measure).or_default().absorb(more);
        }
    }
}

/// Counts a bot's games on one scenario.
#[derive(Default)]
struct Counter {
    tally: Tally,
    /// This game's, if it is to be compared with another.
    measures: Option<BTreeMap<Measure, i64>>,
}

impl Counter {
    fn count(&mut self, result: Result<Conclusion, Diagnostic>, game: u64, bot: &Bot, view: View) {
        let tally = &mut self.tally;
        tally.games += 1;
        tally.answers += bot.answers();
        for id in bot.script_refusals() {
            *tally.script_refusals.entry(id.clone()).or_default() += 1;
        }
        let finish = match result.map(Conclusion::into_finish) {
            Ok(Some(finish)) => finish,
            Ok(None) => return,
            Err(diagnostic) => return tally.add_fault(Fault { diagnostic, games: 1, first_game: game }),
        };
        let world = view.world();
        let is_won = finish.outcome == Outcome::Won;
        *tally.ended_after.entry(last_stop(view)).or_default() += 1;
        if is_won {
            tally.wins += 1;
            *tally.arrivals.entry(world.date).or_default() += 1;
        }
        if let Some(measures) = &mut self.measures {
            let travelled = world.place.travelled;
            let whole = [
                (Measure::Won, is_won.into()),
                (Measure::Ending(finish.ending), 1),
                (Measure::Days, world.days_out()),
                (Measure::Distance, travelled),
                (Measure::Survivors, world.party.living().count() as i64),
            ];
            measures.extend(whole.map(|(measure, value)| (measure, value.saturating_mul(PARTS))));
            measures.insert(Measure::DistancePerDay, travelled.saturating_mul(PARTS) / world.days_out().max(1));
        }
    }
}

/// Whether the party is on its way home, and the last stop that it reached.
pub fn last_stop(view: View) -> (bool, usize) {
    let place = &view.world().place;
    (place.homeward && place.last_stop() != view.content().route.0.len() - 1, place.last_stop())
}

impl Observer for Counter {
    fn on_message(&mut self, message: Message, _: View) {
        self.tally.coverage.record_message(message);
        if let (Message::Event(id), Some(measures)) = (message, &mut self.measures) {
            *measures.entry(Measure::Event(id.to_owned())).or_default() += PARTS;
        }
    }

    fn on_prompt(&mut self, prompt: &Prompt, _: Option<&str>, view: View) {
        self.tally.coverage.record_prompt(prompt, view);
    }
}

/// One thread's share of a simulation.
pub struct Share {
    /// One for each scenario.
    players: Vec<ObservedBot<Counter>>,
    paired: BTreeMap<Measure, Paired>,
    runaways: u64,
}

impl Share {
    pub fn new(bots: Vec<Bot>) -> Self {
        let players = bots.into_iter().map(|bot| ObservedBot { bot, observer: Counter::default() }).collect();
        Self { players, paired: BTreeMap::new(), runaways: 0 }
    }

    pub fn play(&mut self, scenarios: &[&Scenario], seed: u64, game: u64) {
        let seed = seed_of_game(seed, game);
        let mut ran_away = false;
        for (mut player, scenario) in std::mem::take(&mut self.players).into_iter().zip(scenarios) {
            player.bot.begin(seed);
            player.observer.measures = if scenarios.len() == 2 { Some(BTreeMap::new()) } else { None };
            scenario.watch(!player.bot.has_script() || is_watched(game));
            let (result, mut player) = player.play(scenario, seed);
            scenario.watch(false);
            player.observer.tally.warnings.absorb(scenario.take_warnings());
            player.observer.count(result, game, &player.bot, scenario.view());
            ran_away |= player.hit_a_limit(scenario);
            self.players.push(player);
        }
        self.runaways += u64::from(ran_away);
        if let [first, second] = &self.players[..]
            && let (Some(first), Some(second)) = (&first.observer.measures, &second.observer.measures)
        {
            for measure in first.keys().chain(second.keys().filter(|measure| !first.contains_key(measure))) {
                let [one, other] = [first, second].map(|measures| measures.get(measure).copied().unwrap_or(0));
                self.paired.entry(measure.clone()).or_default().add(one, other);
            }
        }
    }

    /// How many games were stopped by a limit.
    pub fn runaways(&self) -> u64 {
        self.runaways
    }

    pub fn into_results(self) -> Results {
        Results { tallies: self.players.into_iter().map(|player| player.observer.tally).collect(), paired: self.paired }
    }
}
