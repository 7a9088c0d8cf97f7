//! Who holds which colour, and the openings that settle it.

use folkplay_core::Seat;

use super::Stone::{Black, White};
use super::{Move, Opening, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// In Swap2: this seat has so many stones left to lay, of alternate colours. Then the other chooses.
    Laying {
        seat: Seat,
        left: u8,
    },
    Choosing {
        seat: Seat,
    },
    /// In one of renju's openings.
    Renju {
        /// What is still to be done, each by whoever then holds that colour. Never empty.
        duties: &'static [(Stone, Duty)],
        black: Seat,
        /// How many fifth moves are still to be offered.
        offers: u8,
    },
    Settled {
        black: Seat,
    },
}

/// A step of a renju opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Lay the next stone, at most so far from the centre.
    Lay(usize),
    /// Take either colour.
    Swap,
    /// The same, or stay Black and name ten offers.
    SwapOrTen,
    /// Name from one to eight offers.
    Name,
    /// Offer those fifth moves, one by one.
    Offer,
    /// Place one of them.
    Keep,
}

const FIRST: Seat = Seat::from_index(0);
const ANYWHERE: usize = usize::MAX;

const SOOSYRV_8: &[(Stone, Duty)] = &[
    (Black, Duty::Lay(0)),
    (Black, Duty::Lay(1)),
    (Black, Duty::Lay(2)),
    (White, Duty::Swap),
    (White, Duty::Lay(ANYWHERE)),
    (White, Duty::Name),
    (Black, Duty::Swap),
    (Black, Duty::Offer),
    (White, Duty::Keep),
];
const TARAGUCHI_10: &[(Stone, Duty)] = &[
    (Black, Duty::Lay(0)),
    (White, Duty::Swap),
    (White, Duty::Lay(1)),
    (Black, Duty::Swap),
    (Black, Duty::Lay(2)),
    (White, Duty::Swap),
    (White, Duty::Lay(3)),
    (Black, Duty::SwapOrTen),
    (Black, Duty::Lay(4)),
    (White, Duty::Swap),
];
const TEN_OFFERS: &[(Stone, Duty)] = &[(Black, Duty::Offer), (White, Duty::Keep)];

impl Stage {
    pub const FREE: Self = Self::Settled { black: FIRST };

    pub fn first(opening: Opening) -> Self {
        let renju = |duties| Self::Renju { duties, black: FIRST, offers: 0 };
        match opening {
            Opening::Free => Self::FREE,
            Opening::Swap2 => Self::Laying { seat: FIRST, left: 3 },
            Opening::Soosyrv8 => renju(SOOSYRV_8),
            Opening::Taraguchi10 => renju(TARAGUCHI_10),
        }
    }

    /// The seat that holds a colour. Until Swap2 settles that, it is as in a free opening.
    pub fn holder(self, stone: Stone) -> Seat {
        let black = match self {
            Self::Renju { black, .. } | Self::Settled { black } => black,
            Self::Laying { .. } | Self::Choosing { .. } => FIRST,
        };
        if stone == Black { black } else { black.other() }
    }

    /// The seat that acts, when the next stone is of this colour.
    pub fn due(self, to_move: Stone) -> Seat {
        match self {
            Self::Laying { seat, .. } | Self::Choosing { seat } => seat,
            Self::Renju { duties, .. } => self.holder(duties[0].0),
            Self::Settled { .. } => self.holder(to_move),
        }
    }

    pub fn duty(self) -> Option<Duty> {
        if let Self::Renju { duties, .. } = self { Some(duties[0].1) } else { None }
    }

    /// How many fifth moves are still to be offered.
    pub fn offers(self) -> u8 {
        if let Self::Renju { offers, .. } = self { offers } else { 0 }
    }

    /// The choices on offer. With none, a point is due.
    pub fn choices(self) -> &'static [Move] {
        match (self, self.duty()) {
            (Self::Choosing { seat: FIRST }, _) | (_, Some(Duty::Swap)) => &Move::CHOICES[..2],
            (Self::Choosing { .. }, _) => &Move::CHOICES[..3],
            (_, Some(Duty::SwapOrTen)) => &[Move::Take(Black), Move::Take(White), Move::Name(10)],
            (_, Some(Duty::Name)) => &Move::CHOICES[3..11],
            _ => &[],
        }
    }

    pub fn after(self, mv: Move) -> Self {
        let black_after = |seat: Seat, taken| if taken == Black { seat } else { seat.other() };
        match (self, mv) {
            (Self::Laying { seat, left: 1 }, _) => Self::Choosing { seat: seat.other() },
            (Self::Laying { seat, left }, _) => Self::Laying { seat, left: left - 1 },
            (Self::Choosing { seat }, Move::Take(it)) => {
                Self::Settled { black: black_after(seat, it) }
            }
            (Self::Choosing { seat }, _) => Self::Laying { seat, left: 2 },
            (Self::Renju { duties, black, offers }, _) => {
                let (seat, rest) = (self.holder(duties[0].0), &duties[1..]);
                let (duties, black, offers) = match mv {
                    Move::Take(stone) => (rest, black_after(seat, stone), offers),
                    Move::Name(10) => (TEN_OFFERS, black, 10),
                    Move::Name(count) => (rest, black, count),
                    Move::Offer(_) => (if offers > 1 { duties } else { rest }, black, offers - 1),
                    _ => (rest, black, offers),
                };
                if duties.is_empty() {
                    Self::Settled { black }
                } else {
                    Self::Renju { duties, black, offers }
                }
            }
            (Self::Settled { .. }, _) => self,
        }
    }
}
