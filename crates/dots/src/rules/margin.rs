//! A lead or a komi, which may end in a half.

use std::fmt;

use folkplay_core::Seat;
use serde::{Serialize, Serializer};

use super::FIRST;

/// A lead, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Margin(pub i32);

impl Margin {
    pub const MAX_POINTS: f64 = 1000.0;

    /// Reads a multiple of a half.
    pub fn read(text: &str) -> Option<Self> {
        let points: f64 = text.trim().parse().ok()?;
        let fits = points.abs() <= Self::MAX_POINTS && (2.0 * points).fract() == 0.0;
        fits.then_some(Self((2.0 * points) as i32))
    }

    /// Of the first seat's lead in points, less the second's komi.
    pub fn after_komi(lead: i32, komi: Self) -> Self {
        Self(2 * lead - komi.0)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// The first seat's lead, as one of two seats sees it.
    pub fn seen_by(self, seat: Seat) -> Self {
        if seat == FIRST { self } else { Self(-self.0) }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// In points, and whole where it can be.
impl Serialize for Margin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 2 == 0 {
            serializer.serialize_i32(self.0 / 2)
        } else {
            serializer.serialize_f64(self.points())
        }
    }
}
