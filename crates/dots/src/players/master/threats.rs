//! Threat detection. A *closing point* is a free point where a dot would close a region.

use folkplay_core::Seat;

use crate::rules::{Board, Point, ring};

/// A free point on which a seat would capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub point: Point,
    pub dots: usize,
}

/// Calls `visit` with each region that `seat` would close on this free point, and returns the dots
/// in them all. `region` is scratch space.
#[inline]
pub fn count_captures(
    board: &Board,
    point: Point,
    seat: Seat,
    region: &mut Vec<Point>,
    mut visit: impl FnMut(&[Point]),
) -> usize {
    if !board.may_close(point, seat) {
        return 0;
    }
    let mut dots = 0;
    for seed in board.closed_by(point, seat) {
        board.flood_fill(seed, seat, point, region);
        dots += board.dots_in(region);
        visit(region);
    }
    dots
}

/// Calls `visit` with every free point where the dot just played by `seat` may have given it a new
/// region to close. Such a point is next to that dot, or lies between groups that it has joined.
#[inline]
pub fn for_new_closing_points(
    board: &Board,
    played: Point,
    seat: Seat,
    mut visit: impl FnMut(Point),
) {
    for dot in board.relabelled(played) {
        let is_junction =
            |direction| ring::runs(board.held(ring::neighbour(dot, direction), seat)).count() > 1;
        let junctions =
            (0..8).fold(0, |ring, direction| ring | u8::from(is_junction(direction)) << direction);
        for point in ring::around(dot, junctions & board.free_ring(dot)) {
            if board.may_close(point, seat) {
                visit(point);
            }
        }
    }
}

/// A logarithmic bucket: 0, 1, 2, 3 to 4, 5 to 8, or more.
#[inline]
pub fn bucket(count: usize) -> usize {
    ((2 * count).saturating_sub(1).checked_ilog2().map_or(0, |log| log + 1) as usize)
        .min(BUCKETS - 1)
}

pub const BUCKETS: usize = 6;
