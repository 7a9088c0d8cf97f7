//! The three ways in which a textbook search can judge a position.

use folkplay_search::Score;

use crate::players::evaluation::{Evaluator, Weights};
use crate::players::genetic::Genome;
use crate::rules::{Bits, Fixed, Position};

#[derive(Clone, Copy)]
pub enum Evaluation {
    Material,
    Patterns,
    Evolved(Genome),
}

impl Evaluation {
    /// The mover's lead, in a position in which no capture is due. A man is about 100.
    #[inline]
    pub fn of<V: Fixed>(&self, position: &Position) -> Score {
        match self {
            Self::Material => material::<V>(position),
            Self::Patterns => {
                Evaluator::new(Weights::patterns_alone(V::VARIANT)).evaluate::<V>(position)
            }
            Self::Evolved(genome) => genome.evaluate::<V>(position),
        }
    }
}

fn material<V: Fixed>(position: &Position) -> Score {
    let king = if V::VARIANT.has_long_moves() { 300 } else { 150 };
    let value = |pieces: Bits| {
        100 * (pieces & !position.kings).count_ones()
            + king * (pieces & position.kings).count_ones()
    };
    value(position.own) as Score - value(position.other) as Score
}
