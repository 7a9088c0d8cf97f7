//! A move, and how it is written.

use std::fmt;

use super::{Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Point),
    /// In an opening: the mover plays on with this colour.
    Take(Stone),
    /// In Swap2: the mover lays two more stones, and leaves the choice to the other seat.
    AddTwo,
    /// In renju's openings: Black is to offer so many fifth moves.
    Name(u8),
    /// One of those. White then places the one that it keeps.
    Offer(Point),
    Pass,
}

impl Move {
    /// The moves that have no point. Those of Swap2 come first.
    pub const CHOICES: [Self; 13] = [
        Self::Take(Stone::Black),
        Self::Take(Stone::White),
        Self::AddTwo,
        Self::Name(1),
        Self::Name(2),
        Self::Name(3),
        Self::Name(4),
        Self::Name(5),
        Self::Name(6),
        Self::Name(7),
        Self::Name(8),
        Self::Name(10),
        Self::Pass,
    ];
    /// What an offer's point is written after.
    pub const OFFER: &str = "offer:";

    /// The choice that this word names.
    pub fn choice(word: &str) -> Option<Self> {
        // Most moves are points, and files have millions.
        let is_word = word.len() > 3 && word.as_bytes()[1].is_ascii_alphabetic();
        let is_named = |choice: &Self| choice.to_string().eq_ignore_ascii_case(word);
        is_word.then(|| Self::CHOICES.into_iter().find(is_named))?
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Take(Stone::Black) => f.write_str("black"),
            Self::Take(Stone::White) => f.write_str("white"),
            Self::AddTwo => f.write_str("add-two"),
            Self::Name(count) => write!(f, "name:{count}"),
            Self::Offer(point) => write!(f, "{}{point}", Self::OFFER),
            Self::Pass => f.write_str("pass"),
        }
    }
}
