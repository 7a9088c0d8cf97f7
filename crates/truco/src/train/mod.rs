//! What `folkplay train` can make for Truco.

mod equity;
mod instinct;
mod model;

use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[model::TRAINER, instinct::TRAINER];
