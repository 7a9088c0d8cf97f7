//! The moves waiting to be tried, for every ply on one stack.

use crate::rules::Point;

/// Each is a priority above a point, so that comparing them is one instruction.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

impl MoveStack {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push(&mut self, priority: i32, point: Point) {
        self.0.push(priority * Point::COUNT as i32 + point.index() as i32);
    }

    /// Takes the best of the moves from `start` on. Most nodes try few, so nothing is sorted.
    #[inline]
    pub fn pop_best(&mut self, start: usize) -> Option<Point> {
        let best = self.0[start..].iter().fold(i32::MIN, |best, &packed| best.max(packed));
        let index = self.0[start..].iter().position(|&packed| packed == best)?;
        self.0.swap_remove(start + index);
        Some(Point::from_index(best.rem_euclid(Point::COUNT as i32) as usize))
    }

    #[inline]
    pub fn truncate(&mut self, start: usize) {
        self.0.truncate(start);
    }
}
