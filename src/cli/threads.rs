//! Playing on several threads, and stopping at Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use crate::engine::game::Scenario;
use crate::engine::script::STACK_SIZE;
use crate::tools::workers::{Task, Workers};

/// The status of a process that SIGINT has ended.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// One for each core, unless `--jobs` says otherwise.
pub fn thread_count(jobs: Option<u16>) -> usize {
    jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

/// Runs `body` with up to `count` threads, this one included. A compiled scenario cannot be shared, so each thread
/// compiles its own.
pub fn with_threads<T>(scenarios: &[&Scenario], count: usize, body: impl FnOnce(&Workers) -> T) -> T {
    let contents: Vec<_> = scenarios.iter().map(|scenario| scenario.content().clone()).collect();
    let serve = |tasks: mpsc::Receiver<Task>| {
        let compiled: Vec<Scenario> = contents.iter().cloned().map(Scenario::compile).collect();
        let scenarios: Vec<&Scenario> = compiled.iter().collect();
        for task in tasks {
            task(&scenarios);
        }
    };
    std::thread::scope(|scope| {
        let mut workers = Workers::single(scenarios);
        for _ in 1..count {
            let (sender, tasks) = mpsc::channel();
            // A thread that the system refuses only makes the work slower.
            if std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || serve(tasks)).is_ok() {
                workers.others.push(sender);
            }
        }
        body(&workers)
    })
}

/// From now on the first Ctrl-C only makes [`until_interrupted`] break, and a second quits.
pub fn catch_interrupts() {
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED_STATUS);
        }
    })
    .ok();
}

pub fn until_interrupted() -> ControlFlow<()> {
    if INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
