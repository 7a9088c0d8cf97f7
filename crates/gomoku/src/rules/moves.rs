//! A move, and how it is written.

use std::fmt;

use super::{Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Point),
    /// In Swap2: the mover plays on with this colour.
    Take(Stone),
    /// In Swap2: the mover lays two more stones, and leaves the choice to the other seat.
    AddTwo,
}

impl Move {
    pub const CHOICES: [Self; 3] =
        [Self::Take(Stone::Black), Self::Take(Stone::White), Self::AddTwo];

    /// The choice that this word names.
    pub fn choice(word: &str) -> Option<Self> {
        Self::CHOICES.into_iter().find(|choice| choice.to_string().eq_ignore_ascii_case(word))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Take(Stone::Black) => f.write_str("black"),
            Self::Take(Stone::White) => f.write_str("white"),
            Self::AddTwo => f.write_str("add-two"),
        }
    }
}
