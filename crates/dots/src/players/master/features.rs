//! The policy network's inputs: the pattern of dots around a move, and its tactical effects.

use arrayvec::ArrayVec;

use super::ladder::LadderReader;
use super::position::{NO_POINT, Position};
use super::strings::{BINS, SEAT_SCALARS, SeatMaps};
use super::threats::{Threat, bucket};
use crate::rules::Point;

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
const SCALARS: usize = 6 + 2 * SEAT_SCALARS;
pub const INPUTS: usize = PATTERN_INPUTS + SCALARS * BINS;

/// The indices of the active inputs.
pub type Features = ArrayVec<u16, { WINDOW.len() + SCALARS }>;

/// Calls `take` with the features of each of these free points, for the seat on turn.
pub fn extract(pos: &mut Position, points: &[Point], mut take: impl FnMut(&Features)) {
    let (mover, other, size) = (pos.mover, pos.rival(), pos.board.size());
    let free_set = pos.board.free_set();
    let sides = [mover, other].map(|seat| SeatMaps::new(&pos.board, seat, &free_set));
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
        let (enclosure, lost) = (enclosure(pos, point), lost_by_escaping(pos, point, &threats));
        let [last, before] = pos.recent.map(|dot| distance(point, dot));
        let general =
            [size.depth(point), last, before, enclosure, bucket(lost), bucket(max_threat)];
        let [own, theirs] = [(&sides[0], other), (&sides[1], mover)]
            .map(|(side, defender)| side.scalars(&mut pos.board, point, defender, &mut region));
        for (scalar, value) in general.into_iter().chain(own).chain(theirs).enumerate() {
            if value > 0 {
                features.push((PATTERN_INPUTS + scalar * BINS + value.min(BINS - 1)) as u16);
            }
        }
        take(&features);
    }
    debug_assert_eq!(pos.board.free_count(), free, "ladder reading undoes its moves");
}

/// Whose house a free point is in, or else which of the two seats would be trapped there.
#[inline]
pub fn enclosure(pos: &Position, point: Point) -> usize {
    let is_trap = |seat| usize::from(pos.trap(point, seat).is_some());
    match pos.board.cell(point).house {
        Some(owner) => 1 + usize::from(owner == pos.mover),
        None => 3 * is_trap(pos.mover) + 4 * is_trap(pos.rival()),
    }
}

/// Where the rival threatens to capture: the dots that the mover loses even by playing there.
#[inline]
pub fn lost_by_escaping(pos: &mut Position, point: Point, threats: &[Threat]) -> usize {
    let (is_exit, rival) = (threats.iter().any(|threat| threat.point == point), pos.rival());
    let mut reader = LadderReader::new(&mut pos.board, rival, pos.mover);
    if is_exit { reader.read_escape(point, threats) } else { 0 }
}

/// The distance `dx + dy + max(dx, dy)` of Coulom (2007), less 1; 0 for far away.
fn distance(point: Point, dot: Point) -> usize {
    if dot == NO_POINT {
        return 0;
    }
    let (x, y) = (point.x().abs_diff(dot.x()), point.y().abs_diff(dot.y()));
    Some(x + y + x.max(y) - 1).filter(|&far| far < BINS).unwrap_or(0)
}
