//! What `folkplay train` can make for Truco with envido.

mod model;
mod network;

use folkplay_core::Trainer;

pub use self::network::EnvidoLearner;

pub const ALL: &[Trainer] = &[network::TRAINER, model::TRAINER];
