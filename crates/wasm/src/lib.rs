//! `table` for a Web Worker. One worker keeps the table, and others each think for it; all of them
//! run this module. Their script does the waiting, the fetching and the storing.
//!
//! Internal to Folkplay: this API may change in any release.

#[cfg(target_family = "wasm")]
mod abi;
mod parlour;
#[cfg(test)]
mod tests;

use std::time::Duration;

use folkplay_core::data::Shelf;
use folkplay_table::messages::worker::Output;

pub use crate::parlour::Parlour;

/// What a worker's script offers, besides the files on its shelf.
pub trait Browser: Shelf {
    /// From any fixed moment.
    fn now(&self) -> Duration;

    /// From the system.
    fn random(&self) -> [u8; 32];

    /// Passes on what has been found so far.
    fn tell(&self, output: &Output);
}
