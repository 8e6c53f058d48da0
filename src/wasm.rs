//! What the WebAssembly of the page and of the studio share. A request and its reply pass through one buffer.

// Naming a symbol is unsafe only if two have the same name, and no `exports` module has these.
#![allow(unsafe_code)]

use std::cell::RefCell;

use crate::engine::script::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Returns where to write a request of this length.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    buffer()
}

/// Returns where the reply is.
#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Replaces the request in the buffer with its reply, as JSON, and returns the reply's length.
pub fn respond<Reply: serde::Serialize>(handle: impl FnOnce(&[u8]) -> Reply) -> usize {
    let reply = handle(&BUFFER.take());
    BUFFER.set(serde_json::to_vec(&reply).expect("a reply has only text for keys"));
    BUFFER.with_borrow(Vec::len)
}
