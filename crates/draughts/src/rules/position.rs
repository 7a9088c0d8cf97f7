//! The pieces and who is to move, and what a move does to them.

use super::{Bits, Colour, Fixed, Move, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's pieces.
    pub own: Bits,
    pub other: Bits,
    /// Of both colours.
    pub kings: Bits,
    pub mover: Colour,
}

impl Position {
    pub fn new(white: Bits, black: Bits, kings: Bits, mover: Colour) -> Self {
        let (own, other) = if mover == Colour::White { (white, black) } else { (black, white) };
        Self { own, other, kings, mover }
    }

    pub fn start(variant: Variant) -> Self {
        let (size, rows) = (variant.size(), variant.size() / 2 - 1);
        Self::new(variant.rows(size - rows, size), variant.rows(0, rows), 0, variant.first_mover())
    }

    #[inline(always)]
    pub fn pieces(&self, colour: Colour) -> Bits {
        if colour == self.mover { self.own } else { self.other }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bits {
        self.own | self.other
    }

    #[inline(always)]
    pub fn empty<V: Fixed>(&self) -> Bits {
        V::BOARD ^ self.occupied()
    }

    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        // A circular capture ends where it began, so this is empty.
        let path = mv.from.bit() ^ mv.to.bit();
        let kings = if self.kings & mv.from.bit() != 0 { self.kings ^ path } else { self.kings };
        Self {
            own: self.other ^ mv.captured,
            other: self.own ^ path,
            kings: kings & !mv.captured | Bits::from(mv.crowns) << mv.to.index(),
            mover: !self.mover,
        }
    }

    /// The same pieces, with the other side to move.
    #[inline(always)]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { own: self.other, other: self.own, kings: self.kings, mover: !self.mover }
    }

    /// The equivalent position in which the mover is White.
    #[inline(always)]
    #[must_use]
    pub fn as_white(&self, variant: Variant) -> Self {
        if self.mover == Colour::White {
            return *self;
        }
        let [own, other, kings] = [self.own, self.other, self.kings].map(|it| variant.turned(it));
        Self { own, other, kings, mover: Colour::White }
    }

    /// Whether the positions before this move can come again after it.
    #[inline(always)]
    pub fn is_reversible(&self, mv: Move) -> bool {
        self.kings & mv.from.bit() != 0 && !mv.is_capture()
    }

    /// A hash that is the same on every platform. Three bitboards hash faster than a Zobrist key
    /// can be kept up to date. Books are stored under it, so it may not change.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        // The first 64 bits of the fractions of the square roots of 2, 3, 5 and 7.
        let pieces = fold(self.own ^ 0x6a09_e667_f3bc_c908, self.other ^ 0xbb67_ae85_84ca_a73b);
        let rest = self.kings << 1 | self.mover as u64;
        fold(pieces ^ 0x3c6e_f372_fe94_f82b, rest ^ 0xa54f_f53a_5f1d_36f1)
    }
}
