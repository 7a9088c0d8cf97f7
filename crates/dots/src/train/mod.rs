//! What `folkplay train` can make for Dots.

mod patterns;

use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[patterns::TRAINER];
