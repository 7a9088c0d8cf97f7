//! Zobrist keys (Zobrist, 1970). Books and lessons are stored under them, so they may not change.

use crate::grid::{Point, Size};

/// SplitMix64's finaliser, in place of a table of random keys.
#[inline]
pub const fn hash(number: usize) -> u64 {
    let mut bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// The key of a piece of one of a game's kinds. The first two kinds are numbered together.
#[inline]
pub const fn key_of_piece(point: Point, kind: usize) -> u64 {
    hash(2 * point.index() + kind % 2 + kind / 2 * 2 * Point::COUNT)
}

/// The key of what stands on a board, in each of its orientations.
#[derive(Clone, Copy)]
pub struct BoardKeys([u64; 8]);

impl BoardKeys {
    /// Those of an empty board.
    pub fn new(key: u64) -> Self {
        Self([key; 8])
    }

    /// With a piece added.
    #[must_use]
    pub fn with<const LEAST: usize, const MOST: usize>(
        mut self,
        size: Size<LEAST, MOST>,
        point: Point,
        kind: usize,
    ) -> Self {
        for (key, image) in self.0.iter_mut().zip(size.symmetries(point)) {
            *key ^= key_of_piece(image, kind);
        }
        self
    }

    /// The least, which stands for them all.
    pub fn least(self) -> u64 {
        self.0.into_iter().fold(u64::MAX, u64::min)
    }

    /// The same, for a position that these numbers tell apart from others with its pieces.
    pub fn least_with(self, numbers: &[usize]) -> u64 {
        numbers.iter().fold(self.least(), |key, &number| key.rotate_left(7) ^ hash(number))
    }
}
