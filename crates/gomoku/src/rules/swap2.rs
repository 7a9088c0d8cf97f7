//! Who holds which colour, and the Swap2 opening that settles it.

use folkplay_core::Seat;

use super::{Move, Stone};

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

impl Stage {
    pub const FREE: Self = Self::Settled { black: FIRST };
    pub const SWAP2: Self = Self::Laying { seat: FIRST, left: 3 };

    /// The seat that holds a colour. Until that is settled, it is as in a free opening.
    pub fn holder(self, stone: Stone) -> Seat {
        let black = if let Self::Settled { black } = self { black } else { FIRST };
        if stone == Stone::Black { black } else { black.other() }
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
            (Self::Laying { seat, left: 1 }, _) => Self::Choosing { seat: seat.other() },
            (Self::Laying { seat, left }, _) => Self::Laying { seat, left: left - 1 },
            (Self::Choosing { seat }, Move::Take(Stone::Black)) => Self::Settled { black: seat },
            (Self::Choosing { seat }, Move::Take(_)) => Self::Settled { black: seat.other() },
            (Self::Choosing { seat }, _) => Self::Laying { seat, left: 2 },
            (Self::Settled { .. }, _) => self,
        }
    }
}
