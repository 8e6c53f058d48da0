//! The functions that the studio's Worker calls. A request and its reply pass through one buffer, as JSON.

// Naming a symbol is unsafe only if two have the same name, and this module is the whole interface of its binary.
#![allow(unsafe_code)]

use std::cell::RefCell;

use serde_json::Value as Json;

use super::Workspace;
use crate::engine::script::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
}

#[link(wasm_import_module = "studio")]
unsafe extern "C" {
    /// The Worker reads this JSON before it returns.
    safe fn progress(start: *const u8, length: usize);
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

/// Returns the length of the reply.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let report = |news: Json| {
        let text = news.to_string();
        progress(text.as_ptr(), text.len());
    };
    let reply = WORKSPACE.with_borrow_mut(|workspace| super::call(workspace, &BUFFER.take(), &report));
    BUFFER.set(serde_json::to_vec(&reply).expect("a reply has only text for keys"));
    BUFFER.with_borrow(Vec::len)
}
