//! Squares, and sets of them in one word.
//!
//! The dark squares of a 10x10 board take a bit each, row by row from the top, with an unused bit
//! after every second row. So a diagonal step is always a shift by 5 or 6, and a step off the side
//! lands on an unused bit. An 8x8 board is the top left of the same layout.

/// A set of squares.
pub type Bits = u64;

/// The diagonal steps: up left, up right, down left, down right.
pub const STEPS: [i8; 4] = [-6, -5, 5, 6];

/// Moves every square one step. The caller masks out what has left the board.
#[inline(always)]
pub const fn shift(bits: Bits, step: i8) -> Bits {
    // The top ten bits are unused, so nothing comes round onto the board.
    bits.rotate_left(step as u32 % Bits::BITS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// One more than the highest [`Square::index`].
    pub const COUNT: usize = 54;

    /// The dark square at this place, counted from the top left.
    pub const fn new(row: usize, column: usize) -> Self {
        Self(((11 * row + column) / 2) as u8)
    }

    /// The first square of a set that is not empty.
    #[inline(always)]
    pub const fn first_of(bits: Bits) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn bit(self) -> Bits {
        1 << self.0
    }

    pub const fn row(self) -> usize {
        (2 * self.index() + 1) / 11
    }

    pub const fn column(self) -> usize {
        (2 * self.index() + 1) % 11
    }

    #[inline(always)]
    pub const fn plus(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }
}

/// The squares of a set, from the top left.
#[inline(always)]
pub fn squares(mut bits: Bits) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| Square::first_of(bits));
        bits &= bits.wrapping_sub(1);
        first
    })
}
