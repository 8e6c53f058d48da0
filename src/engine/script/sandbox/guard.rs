//! Holding all of a scenario's scripts together to their limits, by counting and never by a clock.
//! Rhai's own counters start afresh in each callback and each nested run, so they are not used.

use std::cell::Cell;

use super::limits::{MAX_MEMORY, MAX_RUN_DEPTH, MAX_STEPS, MAX_TEXT, MAX_WORK, out_of_memory};
use super::memory::{self, MemoryUsage};
use crate::engine::base::text::commas;

const STEPS_BETWEEN_CHECKS: u64 = 64;
const STEPS_FOR_A_RUN: u64 = 20;
/// Rhai does not tell when it indexes or compares a long text, so one step in this many is taken to do so.
const STEPS_PER_SCAN: u64 = 4;

#[derive(Debug, Default)]
pub struct Guard {
    steps: Cell<u64>,
    next_check: Cell<u64>,
    earlier_steps: Cell<u64>,
    text: Cell<usize>,
    depth: Cell<usize>,
    /// The part of this thread's usage that is not the scripts'.
    baseline: Cell<MemoryUsage>,
    /// While the player has control: the usage when it took it.
    paused_at: Cell<Option<MemoryUsage>>,
    /// While scripts are watched, Rhai counts a step more for each operator, so they get twice as many.
    pub(crate) is_watching: Cell<bool>,
    /// Whether a limit was hit in this game.
    pub tripped: Cell<bool>,
}

impl Guard {
    pub fn start_game(&self) {
        self.refill();
        self.baseline.set(MemoryUsage::now());
        memory::set_longest_text(0);
        self.tripped.set(false);
        self.depth.set(0);
    }

    pub fn refill(&self) {
        self.earlier_steps.set(self.total_steps());
        self.text.set(0);
        self.steps.set(0);
        self.next_check.set(STEPS_BETWEEN_CHECKS);
        self.baseline.set(MemoryUsage { work: MemoryUsage::now().work, ..self.baseline.get() });
    }

    fn usage(&self) -> MemoryUsage {
        self.paused_at.get().unwrap_or_else(MemoryUsage::now) - self.baseline.get()
    }

    /// Over all games and answers so far. Work counts as steps, by the ratio of the two limits.
    pub fn total_steps(&self) -> u64 {
        self.earlier_steps.get() + self.steps.get().max(self.work() / (MAX_WORK / MAX_STEPS))
    }

    fn work(&self) -> u64 {
        self.usage().work.max(0) as u64
    }

    pub fn steps(&self) -> u64 {
        self.steps.get()
    }

    /// They are checked at the next step.
    pub fn spend_steps(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }

    /// Counts a step. One step can allocate much, so memory is looked at after each.
    #[inline]
    pub fn is_due_a_check(&self) -> bool {
        self.spend_steps(1);
        self.steps.get() > self.next_check.get() || memory::in_use() - self.baseline.get().in_use > MAX_MEMORY
    }

    pub fn check_at_the_next_step(&self) {
        self.next_check.set(0);
    }

    pub fn check_memory(&self) -> Result<(), String> {
        if self.usage().in_use > MAX_MEMORY {
            return self.trip(out_of_memory());
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), String> {
        self.check_memory()?;
        self.next_check.set(self.steps.get() + STEPS_BETWEEN_CHECKS);
        let longest_held = self.usage().long_text.clamp(0, memory::longest_text());
        memory::add_work(longest_held as u64 * STEPS_BETWEEN_CHECKS / STEPS_PER_SCAN);
        let max_steps = if self.is_watching.get() { 2 * MAX_STEPS } else { MAX_STEPS };
        let limit = if self.steps.get() > max_steps {
            format!("{} steps", commas(MAX_STEPS as i64))
        } else if self.work() > MAX_WORK {
            format!("{} GiB copied or searched", MAX_WORK >> 30)
        } else {
            return Ok(());
        };
        self.trip(format!("this looks like an endless loop: it is over the limit of {limit} between two questions"))
    }

    /// Counts work that the host does for a scenario, such as running one script or one event.
    pub fn spend_run(&self) -> Result<(), String> {
        self.spend_steps(STEPS_FOR_A_RUN);
        if self.is_due_a_check() { self.check() } else { Ok(()) }
    }

    pub fn spend_text(&self, text: &str) -> Result<(), String> {
        // An empty line costs something too, or a flood of them would be free.
        self.text.set(self.text.get() + text.chars().count() + 20);
        if self.text.get() > MAX_TEXT {
            let limit = commas(MAX_TEXT as i64);
            return self.trip(format!("this is over the limit of {limit} characters of text between two questions"));
        }
        Ok(())
    }

    /// Hands control to the player. What it allocates is not the scripts' doing.
    pub fn paused<T>(&self, call: impl FnOnce() -> T) -> T {
        self.paused_at.set(Some(MemoryUsage::now()));
        let longest_text = memory::longest_text();
        let result = call();
        memory::set_longest_text(longest_text);
        self.resume();
        result
    }

    /// Returns whether it was paused.
    fn resume(&self) -> bool {
        let Some(paused_at) = self.paused_at.take() else { return false };
        self.baseline.set(self.baseline.get() + (MemoryUsage::now() - paused_at));
        true
    }

    /// Runs a script, one level deeper. If it is run for the player, such as for the status, what it
    /// leaves in memory is the player's, unless it `keeps_memory` as a bot does.
    pub fn nested<T, E: From<String>>(&self, keeps_memory: bool, run: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.spend_run()?;
        if self.depth.get() >= MAX_RUN_DEPTH {
            self.trip(format!(
                "scripts, events and puzzles are inside one another past the limit of {MAX_RUN_DEPTH} levels"
            ))?;
        }
        let before = if self.resume() { Some(MemoryUsage::now()) } else { None };
        self.depth.set(self.depth.get() + 1);
        let result = run();
        self.depth.set(self.depth.get() - 1);
        if let Some(before) = before {
            let now = MemoryUsage::now();
            self.paused_at.set(Some(if keeps_memory { now } else { MemoryUsage { work: now.work, ..before } }));
        }
        result
    }

    #[cold]
    fn trip(&self, why: String) -> Result<(), String> {
        self.tripped.set(true);
        Err(why)
    }
}
