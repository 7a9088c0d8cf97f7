//! Who holds which colour, and the Swap2 opening that settles it.

use std::fmt;

use folkplay_core::{Seat, Setting};

use super::{Point, Stone};

pub const OPENING: Setting = Setting {
    name: "opening",
    about: "With swap2, seat 1 lays three stones and seat 2 picks a colour",
    choices: &["free", "swap2"],
    open: false,
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This seat has so many stones left to lay, of alternate colours. Then the other chooses.
    Laying {
        seat: Seat,
        left: u8,
    },
    Choosing {
        seat: Seat,
    },
    Settled {
        black: Seat,
    },
}

const FIRST: Seat = Seat::from_index(0);

fn other(seat: Seat) -> Seat {
    Seat::from_index(1 - seat.index())
}

impl Stage {
    pub const FREE: Self = Self::Settled { black: FIRST };
    pub const SWAP2: Self = Self::Laying { seat: FIRST, left: 3 };

    /// The seat that holds a colour. Until that is settled, it is as in a free opening.
    pub fn holder(self, stone: Stone) -> Seat {
        let black = if let Self::Settled { black } = self { black } else { FIRST };
        if stone == Stone::Black { black } else { other(black) }
    }

    /// The seat that acts, when the next stone is of this colour.
    pub fn due(self, to_move: Stone) -> Seat {
        match self {
            Self::Laying { seat, .. } | Self::Choosing { seat } => seat,
            Self::Settled { .. } => self.holder(to_move),
        }
    }

    /// The choices on offer. With none, a stone is due.
    pub fn choices(self) -> &'static [Move] {
        match self {
            Self::Choosing { seat: FIRST } => &Move::CHOICES[..2],
            Self::Choosing { .. } => &Move::CHOICES,
            Self::Laying { .. } | Self::Settled { .. } => &[],
        }
    }

    pub fn after(self, mv: Move) -> Self {
        match (self, mv) {
            (Self::Laying { seat, left: 1 }, _) => Self::Choosing { seat: other(seat) },
            (Self::Laying { seat, left }, _) => Self::Laying { seat, left: left - 1 },
            (Self::Choosing { seat }, Move::Take(Stone::Black)) => Self::Settled { black: seat },
            (Self::Choosing { seat }, Move::Take(_)) => Self::Settled { black: other(seat) },
            (Self::Choosing { seat }, _) => Self::Laying { seat, left: 2 },
            (Self::Settled { .. }, _) => self,
        }
    }
}
