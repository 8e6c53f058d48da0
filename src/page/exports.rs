//! The functions that the page calls. Each returns the length of its reply.

// Naming a symbol is unsafe only if two have the same name, and only this module and `wasm` name any.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::session::Session;
use crate::wasm::respond;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// The request is a scenario's bundle.
#[unsafe(no_mangle)]
extern "C" fn load() -> usize {
    respond(|bundle| Session::load(bundle).map(|session| SESSION.set(Some(session))))
}

#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    respond(|request| SESSION.with_borrow_mut(|session| session.as_mut().ok_or("no scenario is loaded")?.call(request)))
}
