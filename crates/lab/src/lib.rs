//! What trainers share, whatever the game: file headers, seeds for each piece of work, stored
//! self-play, and charts.
//!
//! Internal to Folkplay: this API may change in any release.

#[cfg(feature = "train")]
mod batches;
#[cfg(feature = "train")]
mod chart;
mod header;
#[cfg(feature = "train")]
mod memory_store;

use folkplay_core::Rng;

#[cfg(feature = "train")]
pub use batches::Batches;
#[cfg(feature = "train")]
pub use chart::{Chart, Figure};
pub use header::FileHeader;
#[cfg(feature = "train")]
pub use memory_store::{Files, MemoryStore};

/// The generator for one piece of work, such as a round's game. It depends on nothing but the seed
/// and that `place`, so that threads, shards and restarts change no result.
pub fn rng_for(seed: u64, place: &[u64]) -> Rng {
    place.iter().fold(Rng::new(seed), |mut rng, &index| Rng::new(rng.bits() ^ index))
}
