//! The moves waiting to be tried, for every ply on one stack.

use crate::rules::Point;

/// A priority in the high bits and a point in the low, so that two compare at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

impl ScoredMove {
    const SHIFT: u32 = Point::COUNT.ilog2();

    #[inline]
    pub fn new(priority: i32, point: Point) -> Self {
        Self(priority << Self::SHIFT | point.index() as i32)
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_index(self.0 as usize % Point::COUNT)
    }

    #[inline]
    pub fn priority(self) -> i32 {
        self.0 >> Self::SHIFT
    }

    #[inline]
    pub fn raise(&mut self, by: i32) {
        self.0 = self.0.wrapping_add(by << Self::SHIFT);
    }
}

#[derive(Default)]
pub struct MoveStack(Vec<ScoredMove>);

impl MoveStack {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push(&mut self, priority: i32, point: Point) {
        self.0.push(ScoredMove::new(priority, point));
    }

    #[inline]
    pub fn from(&mut self, start: usize) -> &mut [ScoredMove] {
        &mut self.0[start..]
    }

    /// Puts last those of the moves from `start` on that are within `margin` of the best. Returns
    /// where they begin.
    #[inline]
    pub fn split_best(&mut self, start: usize, margin: i32) -> usize {
        let moves = &mut self.0[start..];
        let best = moves.iter().fold(i32::MIN, |best, mv| best.max(mv.0));
        let (least, mut split) = (ScoredMove(best).priority() - margin, moves.len());
        for index in (0..moves.len()).rev() {
            // Swapped either way, since no branch could predict it.
            let is_near = moves[index].priority() >= least;
            moves.swap(index, split - 1);
            split -= usize::from(is_near);
        }
        start + split
    }

    /// Takes the best of the moves from `start` on. Most nodes try few, so nothing is sorted.
    #[inline]
    pub fn pop_best(&mut self, start: usize) -> Option<ScoredMove> {
        let best = self.0[start..].iter().fold(i32::MIN, |best, mv| best.max(mv.0));
        let index = self.0[start..].iter().position(|mv| mv.0 == best)?;
        Some(self.0.swap_remove(start + index))
    }

    #[inline]
    pub fn truncate(&mut self, start: usize) {
        self.0.truncate(start);
    }
}
