//! The eight neighbours of a point, as the bits of a byte: clockwise from north, so that the even
//! ones share a side with it.

use super::Point;

const ROW: i32 = Point::STRIDE as i32;
pub const STEPS: [i32; 8] = [-ROW, 1 - ROW, 1, ROW + 1, ROW, ROW - 1, -1, -1 - ROW];
pub const SOUTH: usize = 4;
/// The neighbours that share a side.
pub const SIDES: u8 = 0b0101_0101;
pub const ALL: u8 = u8::MAX;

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
    const REACH: usize = Point::STRIDE + 1;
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

/// The first dot, clockwise, of each run that a gap parts from the one before. A missing corner is
/// no gap, since the sides next to it touch each other.
#[inline]
pub const fn arcs(ring: u8) -> u8 {
    ring & !ring.rotate_left(1) & !(ring.rotate_left(2) & SIDES)
}
