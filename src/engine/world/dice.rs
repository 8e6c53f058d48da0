//! Chance, from the seed alone. Only raw 64-bit words come from `rand`, whose way of turning them
//! into ranges may change between releases.

use std::collections::VecDeque;

use indexmap::IndexMap;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::engine::base::hash::stable_hash;

/// The rolls of one run of one table, action, event or puzzle.
#[derive(Debug, Clone)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64, id: &str, run: u64) -> Self {
        let mut state = mix(mix(mix(seed) ^ stable_hash(id.bytes())) ^ run);
        let mut bytes = [0; 32];
        for word in bytes.chunks_mut(8) {
            state = mix(state);
            word.copy_from_slice(&state.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// From `low` to `high`, both included. The bias of the multiplication is below 2⁻⁴⁰ for any
    /// range under ten million.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(((u128::from(self.0.next_u64()) * count) >> 64) as u64)
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.between(0, count.saturating_sub(1) as i64) as usize
    }

    /// From 0, up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    /// None if no weight is above zero.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let mut left = self.fraction() * weights.iter().sum::<f64>();
        let hit = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        hit.or_else(|| weights.iter().rposition(|weight| *weight > 0.0))
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.index(last + 1));
        }
    }
}

/// The seed of one game among many. It is cut to a size that JSON holds exactly and a person can copy.
pub fn seed_of_game(seed: u64, game: u64) -> u64 {
    mix(mix(seed) ^ game) >> 20
}

/// One step of SplitMix64.
fn mix(state: u64) -> u64 {
    let z = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// The question that a puzzle drew, and the name of the roll that drew it.
#[derive(Debug, Clone, PartialEq)]
pub struct Draw {
    pub roll: String,
    pub question: String,
}

/// Results that a test puts in the place of rolls, as it wrote them.
#[derive(Debug, Clone, Default)]
pub struct ForcedRolls {
    pub in_order: VecDeque<String>,
    /// For the first rolls of a name, one each.
    pub queued: IndexMap<String, VecDeque<String>>,
    /// For every roll of a name, with whether one has come up.
    pub standing: IndexMap<String, (String, bool)>,
    pub steering: Option<Steering>,
}

/// Notes a run's rolls and sets the first of them, so that a search can go through all that they may give.
#[derive(Debug, Clone, Default)]
pub struct Steering {
    planned: Vec<usize>,
    pub rolls: Vec<Roll>,
}

#[derive(Debug, Clone)]
pub struct Roll {
    /// Which of its `count` possible results it gave.
    pub result: usize,
    pub count: usize,
    /// Whether it picked an entry, and not a number or an order.
    pub is_pick: bool,
    /// The result, for an author.
    pub shown: String,
}

impl Steering {
    /// Later rolls are left to the dice. Of a longer range, only the ends are tried.
    const MAX_ROLLS: usize = 50;
    pub const MAX_RANGE: u64 = 2_000;

    pub fn new(planned: Vec<usize>) -> Self {
        Self { planned, rolls: Vec::new() }
    }

    /// Returns the result to use in place of the one that was thrown.
    pub fn steer(&mut self, thrown: usize, count: usize, is_pick: bool, show: &dyn Fn(usize) -> String) -> usize {
        if self.rolls.len() >= Self::MAX_ROLLS {
            return thrown;
        }
        let result = self.planned.get(self.rolls.len()).map_or(thrown, |planned| planned % count);
        self.rolls.push(Roll { result, count, is_pick, shown: show(result) });
        result
    }
}

impl ForcedRolls {
    pub fn steer_chance(&mut self, thrown: bool, chance: f64) -> bool {
        let Some(steering) = self.steering.as_mut().filter(|_| 0.0 < chance && chance < 1.0) else { return thrown };
        steering.steer(thrown.into(), 2, false, &|result| ["no", "yes"][result].into()) == 1
    }

    /// `thrown` and the result are places among the weights.
    pub fn steer_pick(&mut self, thrown: usize, weights: &[f64], show: &dyn Fn(usize) -> String) -> usize {
        let Some(steering) = &mut self.steering else { return thrown };
        let possible: Vec<usize> = (0..weights.len()).filter(|index| weights[*index] > 0.0).collect();
        let Ok(place) = possible.binary_search(&thrown) else { return thrown };
        possible[steering.steer(place, possible.len(), true, &|place| show(possible[place]))]
    }

    /// For a roll with too many results to try each.
    pub fn steer_to_ends<T: Copy + ToString>(&mut self, thrown: T, low: T, high: T) -> T {
        let Some(steering) = &mut self.steering else { return thrown };
        let results = [low, thrown, high];
        results[steering.steer(1, results.len(), false, &|index| results[index].to_string())]
    }

    pub fn take_named(&mut self, name: &str) -> Option<String> {
        if let Some((result, used)) = self.standing.get_mut(name) {
            *used = true;
            return Some(result.clone());
        }
        self.queued.get_mut(name)?.pop_front()
    }

    pub fn take(&mut self, name: Option<&str>) -> Option<String> {
        name.and_then(|name| self.take_named(name)).or_else(|| self.in_order.pop_front())
    }

    pub fn unused(&self) -> Vec<String> {
        let queued = self.queued.iter().filter(|(_, left)| !left.is_empty()).map(|(name, _)| name);
        let standing = self.standing.iter().filter(|(_, (_, used))| !used).map(|(name, _)| name);
        self.in_order.iter().chain(queued).chain(standing).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every seed that anyone has kept depends on these values.
    #[test]
    fn golden_values() {
        let mut stream = Stream::new(42, "action:walk", 0);
        let rolls: Vec<i64> = (0..6).map(|_| stream.between(70, 140)).collect();
        let mut cards = [1, 2, 3, 4, 5];
        stream.shuffle(&mut cards);
        let picks: Vec<_> = (0..4).filter_map(|_| stream.weighted(&[1.0, 0.0, 3.0])).collect();
        let other_run = Stream::new(42, "action:walk", 1).between(0, 1_000_000);
        assert_eq!(rolls, [139, 99, 96, 111, 140, 75]);
        assert_eq!(cards, [1, 4, 2, 5, 3]);
        assert_eq!(seed_of_game(1, 1), 16_079_653_215_589);
        assert_eq!(picks, [0, 2, 2, 2]);
        assert_eq!((stream.fraction(), other_run), (0.622_828_482_416_255_8, 234_681));
    }

    #[test]
    fn a_range_is_even_and_includes_both_ends() {
        let mut counts = [0; 6];
        for run in 0..60_000 {
            counts[Stream::new(1, "die", run).between(1, 6) as usize - 1] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn extremes_hold() {
        let mut stream = Stream::new(0, "", 0);
        assert_ne!(stream.between(i64::MIN, i64::MAX), stream.between(i64::MIN, i64::MAX));
        assert!((0..1000).all(|_| stream.chance(1.0) && !stream.chance(0.0)));
        assert_eq!(stream.weighted(&[0.0, 0.0]), None);
    }
}
