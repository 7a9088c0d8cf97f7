//! Helpers that several modules share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use folkplay_table::messages::Reply;

pub fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).expect("a reply has only strings for keys").into()
}

/// Ignores poisoning: no panic leaves any of this crate's data half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
