//! A move.

use super::{Bits, Square};

/// Routes that agree on where they start, where they end and what they take are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Bits,
    /// Whether a man becomes a king.
    pub crowns: bool,
}

impl Move {
    #[inline(always)]
    pub fn is_capture(&self) -> bool {
        self.captured != 0
    }
}
