//! What each empty point offers each colour, and the sets of points that make each threat.

use super::points::Points;
use super::shapes::Pattern;
use super::worth::{Cross, Threat, Worth, Worths};
use crate::rules::{Point, Stone};

/// One point, for each colour. A taken point keeps what it had, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Spot {
    pub crosses: [Cross; 2],
    pub worths: [Worth; 2],
}

#[derive(Clone)]
pub struct Spots {
    pub worths: [&'static Worths; 2],
    spots: [Spot; Point::COUNT],
    /// By colour and threat: the points that make it. The set for `Threat::None` means nothing.
    threats: [[Points; Threat::COUNT]; 2],
}

impl Spots {
    pub fn new(worths: [&'static Worths; 2]) -> Self {
        let threats = [const { [Points::EMPTY; Threat::COUNT] }; 2];
        Self { worths, spots: [Spot::default(); Point::COUNT], threats }
    }

    #[inline]
    pub fn get(&self, point: Point) -> Spot {
        self.spots[point.index()]
    }

    #[inline]
    pub fn points(&self, stone: Stone, threat: Threat) -> &Points {
        &self.threats[stone as usize][threat as usize]
    }

    /// Gives a point each colour's new pattern along one line, and returns its new worths.
    #[inline(always)]
    pub fn reshape(&mut self, point: Point, line: usize, patterns: [Pattern; 2]) -> [Worth; 2] {
        let crosses = Cross::both_with(self.get(point).crosses, line, patterns);
        let worths = [self.worths[0].of(crosses[0]), self.worths[1].of(crosses[1])];
        self.set(point, Spot { crosses, worths });
        worths
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point, new: Spot) {
        let old = std::mem::replace(&mut self.spots[point.index()], new);
        if !Worth::threaten_alike(old.worths, new.worths) {
            self.toggle_threats(point, old);
            self.toggle_threats(point, new);
        }
    }

    /// Takes a point out of the sets of threats, or puts it back.
    #[inline]
    pub fn toggle_threats(&mut self, point: Point, spot: Spot) {
        for colour in 0..2 {
            self.threats[colour][spot.worths[colour].threat() as usize].toggle(point);
        }
    }
}
