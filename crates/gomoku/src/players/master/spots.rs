//! What each empty point offers each colour, and the totals that the search reads off them.

use folkplay_search::Score;

use super::points::Points;
use super::shapes::Shape;
use super::worth::{Cross, Threat, Value, Worth, Worths};
use crate::rules::{Point, Stone};

/// One point, for each colour. A taken point keeps what it had, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub struct Spot {
    crosses: [Cross; 2],
    threats: [Threat; 2],
}

#[derive(Clone)]
pub struct Spots {
    worths: [&'static Worths; 2],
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
    pub fn cross(&self, point: Point, stone: Stone) -> Cross {
        self.spots[point.index()].crosses[stone as usize]
    }

    #[inline]
    pub fn worth(&self, point: Point, stone: Stone) -> Worth {
        self.worths[stone as usize].of(self.cross(point, stone))
    }

    #[inline]
    pub fn points(&self, stone: Stone, threat: Threat) -> &Points {
        &self.threats[stone as usize][threat as usize]
    }

    /// Gives a point each colour's new shape along one line, and returns what each gains.
    #[inline(always)]
    pub fn reshape(&mut self, point: Point, line: usize, shapes: [Shape; 2]) -> [Value; 2] {
        let old = self.get(point);
        let (mut new, mut gains) = (old, [Value::default(); 2]);
        for colour in 0..2 {
            new.crosses[colour] = old.crosses[colour].with(line, shapes[colour]);
            let worth = self.worths[colour].of(new.crosses[colour]);
            new.threats[colour] = worth.threat;
            gains[colour] = worth.value - self.worths[colour].of(old.crosses[colour]).value;
        }
        self.set(point, new);
        gains
    }

    #[inline(always)]
    pub fn set(&mut self, point: Point, new: Spot) {
        let old = std::mem::replace(&mut self.spots[point.index()], new);
        if old.threats != new.threats {
            self.toggle_threats(point, old);
            self.toggle_threats(point, new);
        }
    }

    /// Takes a point out of the sets of threats, or puts it back.
    #[inline]
    pub fn toggle_threats(&mut self, point: Point, spot: Spot) {
        for colour in 0..2 {
            self.threats[colour][spot.threats[colour] as usize].toggle(point);
        }
    }
}

/// By colour: the sum of its points' values, on turn and off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals([[Score; 2]; 2]);

impl Totals {
    #[inline]
    pub fn add(&mut self, gains: [Value; 2]) {
        for (total, gain) in self.0.iter_mut().zip(gains) {
            total[0] += gain.on_turn();
            total[1] += gain.off_turn();
        }
    }

    /// The lead of the colour on turn.
    #[inline]
    pub fn lead(&self, on_turn: Stone) -> Score {
        self.0[on_turn as usize][0] - self.0[!on_turn as usize][1]
    }
}
