//! What `folkplay train` can make for Dots.

mod boards;
mod network;
mod patterns;
mod templates;

pub use self::network::NetworkLearner;
pub use self::patterns::PatternsLearner;
use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[patterns::TRAINER, network::TRAINER, templates::TRAINER];
