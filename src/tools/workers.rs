//! Sharing games out among whatever threads the caller has. The tools start none themselves.

use std::sync::{Arc, mpsc};

use crate::engine::game::Scenario;

/// Work for another thread, which has its own compiled copies of the scenarios.
pub type Task = Box<dyn FnOnce(&[&Scenario]) + Send>;

pub struct Workers<'a> {
    /// Those of the calling thread.
    pub scenarios: &'a [&'a Scenario],
    /// The other threads, each waiting for tasks.
    pub others: Vec<mpsc::Sender<Task>>,
}

impl<'a> Workers<'a> {
    /// The calling thread alone.
    pub fn single(scenarios: &'a [&'a Scenario]) -> Self {
        Self { scenarios, others: Vec::new() }
    }

    /// Runs `work` once on each thread, with that thread's scenarios and a function to call between games. On the
    /// calling thread that function is `between_games`. The results come in no set order.
    pub fn run_on_each<T: Send + 'static>(
        &self,
        work: impl Fn(&[&Scenario], &dyn Fn()) -> T + Send + Sync + 'static,
        between_games: &dyn Fn(),
    ) -> Vec<T> {
        let work = Arc::new(work);
        let (sender, results) = mpsc::channel();
        for other in &self.others {
            let work = work.clone();
            let sender = sender.clone();
            // Only a thread that has panicked is gone, and whoever started it passes its panic on.
            other.send(Box::new(move |scenarios| drop(sender.send(work(scenarios, &|| {}))))).ok();
        }
        drop(sender);
        std::iter::once(work(self.scenarios, between_games)).chain(results).collect()
    }
}
