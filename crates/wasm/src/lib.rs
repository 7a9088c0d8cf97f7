//! `table` for a Web Worker. One worker keeps the table, and others each think for it; all of them
//! run this module. Their script does the waiting, the fetching and the storing.
//!
//! Internal to Folkplay: this API may change in any release.

#[cfg(target_family = "wasm")]
mod abi;
#[cfg(test)]
mod tests;
mod worker_host;

pub use crate::worker_host::{Browser, WorkerHost};
