//! `genetic`: textbook alpha-beta, with an evaluation whose weights were evolved.

mod genes;
mod genome;
#[cfg(test)]
mod tests;

use folkplay_core::{PlayerInfo, PlayerKind, Setting};

#[cfg(feature = "train")]
pub use self::genes::Gene;
pub use self::genome::Genome;
use super::textbook::{Evaluation, Search, Textbook};
use crate::Draughts;

const WEIGHTS: Setting = Setting::path("weights", "Weights that `folkplay train` has evolved");

pub const KIND: PlayerKind<Draughts> = PlayerKind {
    info: PlayerInfo {
        name: "genetic",
        about: "Textbook alpha-beta with evolved weights",
        options: &[WEIGHTS],
    },
    build: |spec, _, host| {
        let genome = match spec.file(&WEIGHTS, host, Genome::read)? {
            Some(genome) => genome,
            None => Genome::read(include_bytes!("../../../assets/genetic.json"))?,
        };
        let evaluation = Evaluation::Evolved(genome);
        Ok(Box::new(Textbook { search: Search::AlphaBeta, evaluation }))
    },
};
