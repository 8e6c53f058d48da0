//! The functions that the studio's Worker calls. Each returns the length of its reply.

// Naming a symbol is unsafe only if two have the same name, and only this module and `wasm` name any.
#![allow(unsafe_code)]

use std::cell::RefCell;

use serde_json::Value as Json;

use super::Workspace;
use crate::wasm::respond;

thread_local! {
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
}

#[link(wasm_import_module = "studio")]
unsafe extern "C" {
    /// The Worker reads this JSON before it returns.
    safe fn progress(start: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    let report = |news: Json| {
        let text = news.to_string();
        progress(text.as_ptr(), text.len());
    };
    respond(|request| WORKSPACE.with_borrow_mut(|workspace| super::call(workspace, request, &report)))
}
