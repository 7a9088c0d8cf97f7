//! One seat's *strings*: its points joined by their sides, which are captured together.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::ladder::LadderReader;
use super::threats::{BUCKETS, bucket, count_captures};
use crate::rules::{Bitboard, Board, Point, Size, ring};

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
    pub fn new(board: &Board, seat: Seat, free: &Bitboard) -> Self {
        let (held, mut strings) = (board.held_by(seat), vec![LooseString::default(); Point::COUNT]);
        let (grounded, mut points) = (held.joined_to_edge(board.size()), Vec::new());
        for seed in held.without(&grounded).points() {
            let mut claim = |point: Point| {
                let size = &mut strings[point.index()].size;
                (*size == 0).then(|| *size = 1).is_some()
            };
            points.clear();
            points.extend(claim(seed).then_some(seed));
            let mut done = 0;
            while let Some(&point) = points.get(done) {
                let sides = ring::around(point, board.held(point, seat) & ring::SIDES);
                points.extend(sides.filter(|&it| claim(it)));
                done += 1;
            }
            let liberties = |&point: &Point| (board.free_ring(point) & ring::SIDES).count_ones();
            let [size, liberties] = [points.len() as u32, points.iter().map(liberties).sum()]
                .map(|count| count.min(u8::MAX.into()) as u8);
            points
                .iter()
                .for_each(|point| strings[point.index()] = LooseString { size, liberties });
        }
        Self {
            seat,
            edge_distances: edge_distances(board.size(), &held, free),
            held,
            grounded,
            strings,
        }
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

/// Breadth-first search from the edge, in which the seat's own strings cost nothing.
fn edge_distances(size: Size, held: &Bitboard, free: &Bitboard) -> Vec<u8> {
    let mut edge_distances = vec![0; Point::COUNT];
    let (mut free, mut held, mut next) = (free.clone(), held.clone(), Bitboard::edge(size));
    for distance in 1..BINS as u8 {
        let dots = next.combined(&free, |next, free| next & free);
        let touched = dots.dilated(false).combined(&next, |a, b| a | b);
        let reached = held.joined_to(&touched, size).combined(&dots, |a, b| a | b);
        reached.points().for_each(|point| edge_distances[point.index()] = distance);
        (free, held, next) = (free.without(&dots), held.without(&reached), reached.dilated(false));
    }
    edge_distances
}
