//! Who plays, and who wins.

use std::fmt;
use std::num::NonZeroU8;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most seats that any game has.
pub const MAX_SEATS: usize = 6;

/// Some of a game's seats.
pub type Seats = ArrayVec<Seat, MAX_SEATS>;

macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// People count them from 1, arrays from 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(NonZeroU8);

        impl $name {
            /// The one at this place in an array.
            pub const fn from_index(index: usize) -> Self {
                Self(NonZeroU8::MIN.saturating_add(index as u8))
            }

            /// Its place in an array.
            pub const fn index(self) -> usize {
                self.0.get() as usize - 1
            }

            /// Its number, as people count.
            pub const fn number(self) -> u8 {
                self.0.get()
            }

            /// The other one, where there are two.
            #[must_use]
            pub const fn other(self) -> Self {
                Self::from_index(self.index() ^ 1)
            }

            /// Reads a number from 1 to `count`.
            pub fn parse(text: &str, count: usize) -> Option<Self> {
                text.trim().parse().ok().map(Self).filter(|parsed| parsed.index() < count)
            }

            /// The first `count` of them.
            pub fn all(count: usize) -> impl Iterator<Item = Self> {
                (0..count).map(Self::from_index)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

numbered! {
    /// A place at the table, in playing order from the usual start.
    Seat
}

numbered! {
    /// The seats that win or lose together.
    Side
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Nobody won.
    Drawn,
}

impl Outcome {
    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Drawn => None,
        }
    }

    /// 1 for a win, 0.5 for a draw, 0 for a loss.
    pub fn value_for(self, side: Side) -> f64 {
        self.winner().map_or(0.5, |winner| f64::from(winner == side))
    }
}
