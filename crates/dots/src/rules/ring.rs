//! A *ring* is a bit mask of the eight neighbours of a point. Bits go clockwise from north, so the
//! even ones are the orthogonal neighbours (*sides*), and the odd ones the corners.

use super::Point;

const ROW: i32 = Point::STRIDE as i32;
pub const STEPS: [i32; 8] = [-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW];
/// The longest step.
pub const REACH: usize = Point::STRIDE + 1;
pub const SOUTH: usize = 4;
/// The neighbours that share a side.
pub const SIDES: u8 = 0b0101_0101;

#[inline]
pub const fn neighbour(point: Point, direction: usize) -> Point {
    point.step(STEPS[direction % 8], 1)
}

/// The directions in a ring.
#[inline]
pub fn directions(mut ring: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let direction = (ring != 0).then_some(ring.trailing_zeros() as usize);
        ring &= ring.wrapping_sub(1);
        direction
    })
}

/// The neighbours in a ring.
#[inline]
pub fn around(point: Point, ring: u8) -> impl Iterator<Item = Point> {
    directions(ring).map(move |direction| neighbour(point, direction))
}

/// The ring of `from` that holds only `to`; empty unless they are neighbours.
#[inline]
pub fn toward(from: Point, to: Point) -> u8 {
    const BITS: [u8; 2 * REACH + 1] = {
        let (mut bits, mut direction) = ([0; 2 * REACH + 1], 0);
        while direction < 8 {
            bits[(STEPS[direction] + REACH as i32) as usize] = 1 << direction;
            direction += 1;
        }
        bits
    };
    BITS.get((to.index() + REACH).wrapping_sub(from.index())).copied().unwrap_or(0)
}

/// The first dot, clockwise, of each *run* of neighbours that touch each other. A missing corner
/// does not end a run, since the sides next to it touch diagonally.
#[inline]
pub const fn run_starts(ring: u8) -> u8 {
    ring & !ring.rotate_left(1) & !(ring.rotate_left(2) & SIDES)
}

/// One dot of each run in a ring.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Runs {
    /// Offsets from the point. Those past `count` are 0.
    steps: [i8; 4],
    count: u8,
}

#[inline]
pub fn runs(ring: u8) -> Runs {
    static RUNS: [Runs; 256] = {
        let (mut table, mut ring) = ([Runs { steps: [0; 4], count: 0 }; 256], 0);
        while ring < 256 {
            let friends = &mut table[ring];
            // A closed ring is one run with no start, so take north.
            let mut left = if ring as u8 & SIDES == SIDES { 1 } else { run_starts(ring as u8) };
            while left != 0 {
                friends.steps[friends.count as usize] = STEPS[left.trailing_zeros() as usize] as i8;
                (friends.count, left) = (friends.count + 1, left & (left - 1));
            }
            ring += 1;
        }
        table
    };
    RUNS[usize::from(ring)]
}

impl Runs {
    #[inline]
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// The first, or with none the point itself.
    #[inline]
    pub fn first(self, point: Point) -> Point {
        point.step(self.steps[0].into(), 1)
    }

    #[inline]
    pub fn others(self, point: Point) -> impl Iterator<Item = Point> {
        (1..self.count()).map(move |at| point.step(self.steps[at % 4].into(), 1))
    }

    /// Whether two of them have the same `key`. Branchless, since a branch would be unpredictable.
    #[inline]
    pub fn any_equal<K: PartialEq>(self, point: Point, key: impl Fn(Point) -> K) -> bool {
        let [a, b, c, d] = self.steps.map(|step| key(point.step(step.into(), 1)));
        (self.count > 1) & (a == b)
            | (self.count > 2) & ((a == c) | (b == c))
            | (self.count > 3) & ((a == d) | (b == d) | (c == d))
    }
}
