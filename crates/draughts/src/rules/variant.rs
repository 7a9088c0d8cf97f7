//! What the four games differ in.

use folkplay_core::Seat;

use super::{Bits, Colour, Square};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    International,
    Brazilian,
    Russian,
    English,
}

/// A variant as a type, so that hot code is compiled once for each and never asks which it is.
pub trait Fixed: Copy + Send + Sync + 'static {
    const VARIANT: Variant;
    const BOARD: Bits = Self::VARIANT.board();
    /// By colour.
    const CROWNING_ROWS: [Bits; 2] =
        [Self::VARIANT.crowning_row(Colour::White), Self::VARIANT.crowning_row(Colour::Black)];
}

pub mod fixed {
    macro_rules! types {
        ($($name:ident),*) => {$(
            #[derive(Clone, Copy)]
            pub struct $name;

            impl super::Fixed for $name {
                const VARIANT: super::Variant = super::Variant::$name;
            }
        )*};
    }

    types!(International, Brazilian, Russian, English);
}

/// Evaluates an expression in which `$V` is the [`Fixed`] type of a variant.
macro_rules! with_variant {
    ($variant:expr, $V:ident => $body:expr) => {
        $crate::rules::with_variant!($variant, $V => $body; International, Brazilian, Russian, English)
    };
    ($variant:expr, $V:ident => $body:expr; $($name:ident),*) => {
        match $variant {$(
            $crate::rules::Variant::$name => {
                type $V = $crate::rules::fixed::$name;
                $body
            }
        )*}
    };
}
pub(crate) use with_variant;

impl Variant {
    pub const ALL: [Self; 4] = [Self::International, Self::Brazilian, Self::Russian, Self::English];

    /// Squares a side.
    pub const fn size(self) -> usize {
        if matches!(self, Self::International) { 10 } else { 8 }
    }

    /// How many dark squares there are.
    pub const fn squares(self) -> usize {
        self.size() * self.size() / 2
    }

    /// Whether kings cross empty squares, and men capture backwards. The two go together.
    pub const fn has_long_moves(self) -> bool {
        !matches!(self, Self::English)
    }

    pub const fn must_take_most(self) -> bool {
        matches!(self, Self::International | Self::Brazilian)
    }

    /// Whether a man that reaches the far row in a capture goes on as a king.
    pub const fn crowns_in_passing(self) -> bool {
        matches!(self, Self::Russian)
    }

    /// Whether its players write `c3-d4`, not `22-18`.
    pub const fn is_algebraic(self) -> bool {
        matches!(self, Self::Brazilian | Self::Russian)
    }

    /// The colour of seat 1.
    pub const fn first_mover(self) -> Colour {
        if matches!(self, Self::English) { Colour::Black } else { Colour::White }
    }

    pub fn seat(self, colour: Colour) -> Seat {
        Seat::from_index((colour != self.first_mover()).into())
    }

    /// The dark squares of the rows from `first` up to `end`, counted from the top.
    pub const fn rows(self, first: usize, end: usize) -> Bits {
        if first >= end {
            return 0;
        }
        let row = (1 << (self.size() / 2)) - 1;
        row << Square::new(first, 1 - first % 2).index() | self.rows(first + 1, end)
    }

    pub const fn board(self) -> Bits {
        self.rows(0, self.size())
    }

    pub const fn crowning_row(self, colour: Colour) -> Bits {
        let row = if matches!(colour, Colour::White) { 0 } else { self.size() - 1 };
        self.rows(row, row + 1)
    }

    pub const fn is_on_long_diagonal(self, square: Square) -> bool {
        square.row() + square.column() == self.size() - 1
    }

    /// The same squares with the board turned round.
    #[inline(always)]
    pub const fn turned(self, bits: Bits) -> Bits {
        bits.reverse_bits() >> (63 - Square::new(self.size() - 1, self.size() - 2).index())
    }

    /// From 1, in reading order.
    pub const fn number(self, square: Square) -> u8 {
        (square.row() * self.size() / 2 + square.column() / 2 + 1) as u8
    }

    pub fn square(self, number: usize) -> Option<Square> {
        let index = number.checked_sub(1).filter(|&index| index < self.squares())?;
        let (row, place) = (index / (self.size() / 2), index % (self.size() / 2));
        Some(Square::new(row, 2 * place + 1 - row % 2))
    }
}
