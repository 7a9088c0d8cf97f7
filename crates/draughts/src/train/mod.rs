//! What `folkplay train` can make for draughts.

mod book;
mod genetic;
mod patterns;
mod tables;

pub use self::patterns::DraughtsLearner;
use folkplay_core::Trainer;

pub const ALL: &[Trainer] = &[patterns::TRAINER, genetic::TRAINER, tables::TRAINER, book::TRAINER];
