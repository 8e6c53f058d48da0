//! Counting what each thread has allocated. Rhai's own limits miss map keys and many small values.

#[cfg(not(feature = "cli"))]
use std::alloc::System as Allocator;
use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ops::{Add, Sub};

#[cfg(feature = "cli")]
use mimalloc::MiMalloc as Allocator;

/// A text of more than this many bytes is slow even to index or compare.
const LONG_TEXT: usize = 2 << 10;
/// An allocation takes about as long as copying this many bytes.
const WORK_TO_ALLOCATE: usize = 64;

thread_local! {
    static IN_USE: Cell<i64> = const { Cell::new(0) };
    static IN_LONG_TEXTS: Cell<i64> = const { Cell::new(0) };
    static LONGEST_TEXT: Cell<i64> = const { Cell::new(0) };
    static WORK: Cell<i64> = const { Cell::new(0) };
}

/// In bytes. Only the difference between two means anything.
#[derive(Debug, Clone, Copy, Default)]
pub struct MemoryUsage {
    pub in_use: i64,
    /// The part of that which is in long texts.
    pub long_text: i64,
    /// All that was ever allocated, and what [`add_work`] has added.
    pub work: i64,
}

impl MemoryUsage {
    pub fn now() -> Self {
        Self { in_use: IN_USE.get(), long_text: IN_LONG_TEXTS.get(), work: WORK.get() }
    }
}

impl Add for MemoryUsage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            in_use: self.in_use + other.in_use,
            long_text: self.long_text + other.long_text,
            work: self.work + other.work,
        }
    }
}

impl Sub for MemoryUsage {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            in_use: self.in_use - other.in_use,
            long_text: self.long_text - other.long_text,
            work: self.work - other.work,
        }
    }
}

pub fn in_use() -> i64 {
    IN_USE.get()
}

/// The longest of the long texts that were allocated since this was last set.
pub fn longest_text() -> i64 {
    LONGEST_TEXT.get()
}

pub fn set_longest_text(bytes: i64) {
    LONGEST_TEXT.set(bytes);
}

/// For a slow step that allocates little: the bytes that could be copied in its time.
pub fn add_work(bytes: u64) {
    WORK.set(WORK.get().wrapping_add(bytes as i64));
}

#[inline(always)]
fn count(size: usize, align: usize, sign: i64) {
    IN_USE.set(IN_USE.get().wrapping_add(sign * size as i64));
    if size > LONG_TEXT && align == 1 {
        IN_LONG_TEXTS.set(IN_LONG_TEXTS.get().wrapping_add(sign * size as i64));
        LONGEST_TEXT.set(LONGEST_TEXT.get().max(sign * size as i64));
    }
}

/// A fast allocator, with the count that the sandbox's limits on memory and copying need.
///
/// A program that plays other people's mods should install it. Without it, every other limit still holds.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: oregon_trail::CountingAllocator = oregon_trail::CountingAllocator;
/// ```
#[derive(Debug, Clone, Copy)]
pub struct CountingAllocator;

// SAFETY: every call goes unchanged to `Allocator`. The counters neither allocate nor have destructors.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), layout.align(), 1);
        add_work((layout.size() + WORK_TO_ALLOCATE) as u64);
        unsafe { Allocator.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(layout.size(), layout.align(), -1);
        unsafe { Allocator.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), layout.align(), -1);
        count(size, layout.align(), 1);
        add_work(size as u64);
        unsafe { Allocator.realloc(pointer, layout, size) }
    }
}
