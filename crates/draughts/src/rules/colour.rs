//! The two colours.

use std::ops::Not;

use folkplay_core::{Message, message};

/// White starts at the bottom, and heads for square 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "draughts.ts"))]
pub enum Colour {
    White,
    Black,
}

impl Colour {
    /// Its name, inside an error.
    pub fn message(self) -> Message {
        match self {
            Self::White => message!("white", "White"),
            Self::Black => message!("black", "Black"),
        }
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}
