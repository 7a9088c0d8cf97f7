//! The policy network's inputs: the pattern of dots around a move, and its tactical effects.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::ladder::LadderReader;
use super::position::{NO_POINT, Position};
use super::threats::{BUCKETS, bucket, count_captures, free_ring};
use crate::rules::{Bitboard, Board, Point, ring};

/// The pattern's points: those within three rows and columns and four steps.
pub const WINDOW: [(i32, i32); 36] = {
    let (mut window, mut count, mut at) = ([(0, 0); 36], 0, 0_i32);
    while at < 49 {
        let (x, y) = (at % 7 - 3, at / 7 - 3);
        if x.abs() + y.abs() <= 4 && at != 24 {
            window[count] = (x, y);
            count += 1;
        }
        at += 1;
    }
    window
};
/// The states of a non-empty point: own or enemy, each loose or grounded, and off the board.
pub const STATES: usize = 5;
/// The pattern's inputs come first. Each scalar feature follows, one-hot in [`BINS`] inputs.
pub const PATTERN_INPUTS: usize = WINDOW.len() * STATES;
const BINS: usize = 2 * BUCKETS;
const SCALARS: usize = 6 + 2 * SEAT_SCALARS;
const SEAT_SCALARS: usize = 7;
pub const INPUTS: usize = PATTERN_INPUTS + SCALARS * BINS;

/// The indices of the active inputs.
pub type Features = ArrayVec<u16, { WINDOW.len() + SCALARS }>;

/// Calls `take` with the features of each of these free points, for the seat on turn.
pub fn extract(pos: &mut Position, points: &[Point], mut take: impl FnMut(&Features)) {
    let (mover, other, size) = (pos.mover, pos.mover.other(), pos.board.size());
    let sides = [mover, other].map(|seat| SeatMaps::new(&pos.board, seat));
    let mut states = [STATES as u8; Point::COUNT];
    for point in size.points() {
        states[point.index()] = pos.board.cell(point).holder.map_or(0, |seat| {
            let side = usize::from(seat != mover);
            1 + 2 * side as u8 + u8::from(sides[side].grounded.contains(point))
        });
    }
    let (threats, mut region) = (pos.threats(other).to_vec(), Vec::new());
    let free = pos.board.free_count();
    let max_threat = threats.iter().map(|threat| threat.dots).max().unwrap_or(0);
    for &point in points {
        let mut features = Features::new();
        for (place, (x, y)) in WINDOW.into_iter().enumerate() {
            let state = usize::from(states[point.step(y * Point::STRIDE as i32 + x, 1).index()]);
            if state > 0 {
                features.push((place * STATES + state - 1) as u16);
            }
        }
        let is_exit = threats.iter().any(|threat| threat.point == point);
        let mut reader = LadderReader::new(&mut pos.board, other);
        let lost = if is_exit { reader.read_escape(point, &threats) } else { 0 };
        let enclosure = match pos.board.cell(point).house {
            Some(owner) => 1 + usize::from(owner == mover),
            None => {
                3 * usize::from(pos.trap(point, mover).is_some())
                    + 4 * usize::from(pos.trap(point, other).is_some())
            }
        };
        let [last, before] = pos.recent.map(|dot| distance(point, dot));
        let general =
            [size.depth(point), last, before, enclosure, bucket(lost), bucket(max_threat)];
        let [own, theirs] =
            sides.each_ref().map(|side| side.scalars(&mut pos.board, point, &mut region));
        for (scalar, value) in general.into_iter().chain(own).chain(theirs).enumerate() {
            if value > 0 {
                features.push((PATTERN_INPUTS + scalar * BINS + value.min(BINS - 1)) as u16);
            }
        }
        take(&features);
    }
    debug_assert_eq!(pos.board.free_count(), free, "ladder reading undoes its moves");
}

/// The distance `dx + dy + max(dx, dy)` of Coulom (2007), less 1; 0 for far away.
fn distance(point: Point, dot: Point) -> usize {
    if dot == NO_POINT {
        return 0;
    }
    let (x, y) = (point.x().abs_diff(dot.x()), point.y().abs_diff(dot.y()));
    Some(x + y + x.max(y) - 1).filter(|&far| far < BINS).unwrap_or(0)
}

/// Maps of one seat's *strings*: its points joined by their sides, which are captured together.
struct SeatMaps {
    seat: Seat,
    grounded: Bitboard,
    /// For a loose point: the size of its string.
    string_sizes: Vec<u16>,
    /// How many more dots would join each point to the edge, or 0 for too many.
    edge_distances: Vec<u8>,
}

impl SeatMaps {
    fn new(board: &Board, seat: Seat) -> Self {
        let (grounded, mut string_sizes) = (board.grounded(seat), vec![0; Point::COUNT]);
        let mut string = Vec::new();
        for seed in board.size().points().filter(|&point| board.cell(point).holder == Some(seat)) {
            if string_sizes[seed.index()] == 0 && !grounded.contains(seed) {
                string.clear();
                flood_fill_string(board, seat, seed, &mut string, |point| {
                    std::mem::replace(&mut string_sizes[point.index()], 1) == 0
                });
                string.iter().for_each(|point| string_sizes[point.index()] = string.len() as u16);
            }
        }
        Self { seat, grounded, string_sizes, edge_distances: edge_distances(board, seat) }
    }

    fn scalars(
        &self,
        board: &mut Board,
        point: Point,
        region: &mut Vec<Point>,
    ) -> [usize; SEAT_SCALARS] {
        let (seat, held) = (self.seat, board.held(point, self.seat));
        let distance = usize::from(self.edge_distances[point.index()]);
        if held == 0 {
            return [distance, 0, 0, 0, 0, 0, 0];
        }
        let mut area = 0;
        let captured = count_captures(board, point, seat, region, |region| area += region.len());
        let sides = || ring::around(point, held & ring::SIDES);
        let string_size =
            sides().map(|dot| usize::from(self.string_sizes[dot.index()])).max().unwrap_or(0);
        let grounds = board.off_board(point) != 0 || sides().any(|dot| self.grounded.contains(dot));
        let mut groups: ArrayVec<_, 4> =
            ring::around(point, ring::run_starts(held)).map(|dot| board.group(dot)).collect();
        groups.sort_unstable();
        let joined = groups.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let ladder = LadderReader::new(board, seat).read_attack(point);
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
    let is_open = |point: Point| board.cell(point).holder != Some(seat.other());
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
            next.extend(ring::around(point, free_ring(board, point) & ring::SIDES));
        }
    }
    edge_distances
}
