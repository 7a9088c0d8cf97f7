//! What `folkplay train` can make for Dots.

mod templates;

use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[templates::TRAINER];
