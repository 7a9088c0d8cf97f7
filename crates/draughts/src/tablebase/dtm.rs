//! What a tablebase holds for a position.

/// Distance to mate, in a byte: 0 for a draw, or else one more than the plies to the end.
/// Whoever makes the last move wins, so an odd number of plies is a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dtm(pub(super) u8);

impl Dtm {
    pub const DRAW: Self = Self(0);
    pub const LOST: Self = Self(1);

    /// The plies to the end with best play, unless it is a draw.
    pub fn plies(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1)
    }

    pub fn is_win(self) -> bool {
        self.0 != 0 && self.0.is_multiple_of(2)
    }

    pub fn is_loss(self) -> bool {
        !self.0.is_multiple_of(2)
    }

    /// The value of the move that led here, to the side that made it.
    pub(super) fn earlier(self) -> Self {
        if self == Self::DRAW { self } else { Self(self.0.saturating_add(1)) }
    }

    /// Higher is better: a quick win, a slow one, a draw, a slow loss, a quick one.
    pub fn rank(self) -> i16 {
        let speed = 256 - i16::from(self.0);
        if self.is_win() { speed } else { -speed * i16::from(self.is_loss()) }
    }
}
