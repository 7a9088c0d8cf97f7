//! What `folkplay train` can make for Dots.

use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[];
