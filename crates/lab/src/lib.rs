//! What trainers share, whatever the game: file headers, seeds for each piece of work, charts, opening
//! books, and what a game tells the training pipeline.
//!
//! Internal to Folkplay: this API may change in any release.

pub mod book;
#[cfg(feature = "train")]
mod chart;
mod description;
mod header;
#[cfg(feature = "train")]
mod learner;
#[cfg(feature = "train")]
mod memory_store;
#[cfg(feature = "train")]
pub mod recipe;

use folkplay_core::Rng;

#[cfg(feature = "train")]
pub use chart::{Chart, Figure};
pub use description::Description;
pub use header::FileHeader;
#[cfg(feature = "train")]
pub use learner::{Label, Learner, TrainingPly};
#[cfg(feature = "train")]
pub use memory_store::{Files, MemoryStore};

/// The generator for one piece of work, such as a round's game. It depends on nothing but the seed
/// and that `place`, so that threads, shards and restarts change no result.
pub fn rng_for(seed: u64, place: &[u64]) -> Rng {
    place.iter().fold(Rng::new(seed), |mut rng, &index| Rng::new(rng.bits() ^ index))
}

/// Tells bytes apart, the same on every machine (FNV-1a). A CRC-32 would not do: it is the same for
/// all files that end with their own.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
