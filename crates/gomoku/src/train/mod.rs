//! What `folkplay train` makes for five in a row.

mod book;
mod weights;

use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[weights::TRAINER, book::TRAINER];
