//! The two colours, and what a cell holds.

use std::ops::Not;

use folkplay_core::{Message, Side, message};

/// Black is X, and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    /// Its name, inside an error.
    pub fn message(self) -> Message {
        match self {
            Self::Black => message!("black", "Black"),
            Self::White => message!("white", "White"),
        }
    }

    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn side(self) -> Side {
        Side::from_index(self as usize)
    }
}

impl Not for Stone {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Black,
    White,
    Wall,
}

impl From<Stone> for Cell {
    #[inline]
    fn from(stone: Stone) -> Self {
        match stone {
            Stone::Black => Self::Black,
            Stone::White => Self::White,
        }
    }
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Empty, Self::Black, Self::White, Self::Wall];

    pub fn stone(self) -> Option<Stone> {
        Stone::BOTH.into_iter().find(|&stone| self == stone.into())
    }
}
