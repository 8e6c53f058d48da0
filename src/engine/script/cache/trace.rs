//! Noting what a run reads of the game, so that its result can be used again while those things stay the same.
//!
//! Every use of the game's state counts as a touch, and only a noted read takes its touches back. A run that
//! leaves the count as it found it therefore depends on its noted reads alone, whatever functions are added later.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;

/// With more reads than this, checking them would take about as long as running again.
const MAX_READS: usize = 64;

/// Reads one thing again, and returns whether it is as it was.
pub type Read = Rc<dyn Fn() -> bool>;

#[derive(Default)]
pub struct Tracer {
    touches: Cell<u64>,
    /// The touches at the start of the innermost traced run.
    start: Cell<Option<u64>>,
    reads: RefCell<Vec<Read>>,
}

impl Tracer {
    #[inline]
    pub fn touch(&self) {
        self.touches.set(self.touches.get() + 1);
    }

    fn is_tracing(&self) -> bool {
        self.start.get() == Some(self.touches.get())
    }

    /// Runs something that only looks. If it touches the game, `note` is asked how to check its result.
    #[inline]
    pub fn read<T>(&self, look: impl FnOnce() -> T, note: impl FnOnce(&T) -> Option<Read>) -> T {
        let before = self.touches.get();
        let result = look();
        if self.touches.get() != before
            && self.start.get() == Some(before)
            && let Some(read) = note(&result)
        {
            self.touches.set(before);
            self.add(&[read]);
        }
        result
    }

    fn add(&self, new: &[Read]) {
        let mut reads = self.reads.borrow_mut();
        if reads.len() + new.len() > MAX_READS {
            self.touch();
        } else {
            reads.extend_from_slice(new);
        }
    }

    /// Whether all of these are as they were. If so, the run under way has read them too.
    pub fn still_hold(&self, reads: &[Read]) -> bool {
        let before = self.touches.get();
        let all_hold = reads.iter().all(|read| read());
        self.touches.set(before);
        if all_hold && self.is_tracing() {
            self.add(reads);
        }
        all_hold
    }

    /// Returns what the run read, unless it did anything else.
    pub fn trace<T>(&self, run: impl FnOnce() -> T) -> (T, Option<Vec<Read>>) {
        let outer_start = self.start.replace(Some(self.touches.get()));
        let first = self.reads.borrow().len();
        let result = run();
        let mut reads = self.reads.borrow_mut();
        let own = if self.is_tracing() { Some(reads[first..].to_vec()) } else { None };
        self.start.set(outer_start);
        if !self.is_tracing() {
            reads.truncate(first);
        }
        (result, own)
    }
}

/// A part of the game's state, which cannot be used without the tracer's knowing.
pub struct Traced<T> {
    value: RefCell<T>,
    tracer: Rc<Tracer>,
}

impl<T> Traced<T> {
    pub fn new(value: T, tracer: &Rc<Tracer>) -> Self {
        Self { value: RefCell::new(value), tracer: tracer.clone() }
    }

    pub fn borrow(&self) -> Ref<'_, T> {
        self.tracer.touch();
        self.value.borrow()
    }

    pub fn borrow_mut(&self) -> RefMut<'_, T> {
        self.tracer.touch();
        self.value.borrow_mut()
    }
}
