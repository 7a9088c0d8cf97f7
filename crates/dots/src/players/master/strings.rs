//! One seat's *strings*: its points joined by their sides, which are captured together.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::ladder::LadderReader;
use super::threats::{BUCKETS, bucket, count_captures};
use crate::rules::{Bitboard, Board, Point, ring};

/// A scalar feature is below this, or counts as the greatest that is.
pub const BINS: usize = 2 * BUCKETS;
pub const SEAT_SCALARS: usize = 7;

/// A loose string. A liberty is counted once for each point of the string that it touches.
#[derive(Clone, Copy, Default)]
pub struct LooseString {
    pub size: u8,
    pub liberties: u8,
}

pub struct SeatMaps {
    seat: Seat,
    pub held: Bitboard,
    pub grounded: Bitboard,
    /// By point.
    strings: Vec<LooseString>,
    /// How many more dots would join each point to the edge, or 0 for too many.
    edge_distances: Vec<u8>,
}

impl SeatMaps {
    pub fn new(board: &Board, seat: Seat) -> Self {
        let (held, mut strings) = (board.held_by(seat), vec![LooseString::default(); Point::COUNT]);
        let (grounded, mut points) = (held.joined_to_edge(board.size()), Vec::new());
        for seed in held.combined(&grounded, |held, grounded| held & !grounded).points() {
            points.clear();
            flood_fill_string(board, seat, seed, &mut points, |point| {
                let size = &mut strings[point.index()].size;
                (*size == 0).then(|| *size = 1).is_some()
            });
            let liberties = |&point: &Point| (board.free_ring(point) & ring::SIDES).count_ones();
            let [size, liberties] = [points.len() as u32, points.iter().map(liberties).sum()]
                .map(|count| count.min(u8::MAX.into()) as u8);
            points
                .iter()
                .for_each(|point| strings[point.index()] = LooseString { size, liberties });
        }
        Self { seat, held, grounded, strings, edge_distances: edge_distances(board, seat) }
    }

    #[inline]
    pub fn string(&self, point: Point) -> LooseString {
        self.strings[point.index()]
    }

    #[inline]
    pub fn edge_distance(&self, point: Point) -> usize {
        self.edge_distances[point.index()].into()
    }

    /// What a dot of the seat would do on this free point: its distance from the edge, what it saves
    /// and joins, the dots and the area that it captures, and what it threatens and wins by a ladder.
    pub fn scalars(
        &self,
        board: &mut Board,
        point: Point,
        defender: Seat,
        region: &mut Vec<Point>,
    ) -> [usize; SEAT_SCALARS] {
        let (seat, held) = (self.seat, board.held(point, self.seat));
        let distance = self.edge_distance(point);
        if held == 0 {
            return [distance, 0, 0, 0, 0, 0, 0];
        }
        let mut area = 0;
        let captured = count_captures(board, point, seat, region, |region| area += region.len());
        let sides = || ring::around(point, held & ring::SIDES);
        let string_size = sides().map(|dot| usize::from(self.string(dot).size)).max().unwrap_or(0);
        let grounds = board.off_board(point) != 0 || sides().any(|dot| self.grounded.contains(dot));
        let mut groups: ArrayVec<_, 4> =
            ring::around(point, ring::run_starts(held)).map(|dot| board.group(dot)).collect();
        groups.sort_unstable();
        let joined = groups.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let ladder = LadderReader::new(board, seat, defender).read_attack(point);
        let safety = bucket(string_size) + BUCKETS * usize::from(grounds);
        let [captured, area, threatened, won] =
            [captured, area, ladder.threatened, ladder.won].map(bucket);
        [distance, safety, joined, captured, area, threatened, won]
    }
}

/// Adds `seed` and the string that it touches to `found`, through the points that `claim` accepts.
fn flood_fill_string(
    board: &Board,
    seat: Seat,
    seed: Point,
    found: &mut Vec<Point>,
    mut claim: impl FnMut(Point) -> bool,
) {
    let mut done = found.len();
    found.extend(claim(seed).then_some(seed));
    while let Some(&point) = found.get(done) {
        let sides = ring::around(point, board.held(point, seat) & ring::SIDES);
        found.extend(sides.filter(|&it| claim(it)));
        done += 1;
    }
}

/// Breadth-first search from the edge, in which the seat's own strings cost nothing.
fn edge_distances(board: &Board, seat: Seat) -> Vec<u8> {
    let mut edge_distances = vec![0; Point::COUNT];
    let is_open = |point: Point| board.cell(point).holder.is_none_or(|holder| holder == seat);
    let mut next: Vec<Point> =
        board.size().points().filter(|&it| board.off_board(it) != 0 && is_open(it)).collect();
    let mut reached = Vec::new();
    for distance in 1..BINS as u8 {
        reached.clear();
        for seed in next.drain(..) {
            flood_fill_string(board, seat, seed, &mut reached, |point| {
                let known = &mut edge_distances[point.index()];
                (*known == 0).then(|| *known = distance).is_some()
            });
        }
        for &point in &reached {
            next.extend(ring::around(point, board.free_ring(point) & ring::SIDES));
        }
    }
    edge_distances
}
