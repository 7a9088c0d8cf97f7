//! What the priors know of a move: the pattern of dots around it, and what it does at once.

use arrayvec::ArrayVec;
use folkplay_core::Seat;

use super::field::{Field, NOWHERE};
use super::ladder::Ladders;
use super::threats::{BUCKETS, bucket, free_ring, probe};
use crate::rules::{Area, Board, Point, ring};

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
/// What may stand there: the mover's or the rival's, loose or grounded, or the end of the board.
pub const STATES: usize = 5;
/// The first inputs are the pattern's. Then come the facts, each with room for this many values.
pub const PATTERN_INPUTS: usize = WINDOW.len() * STATES;
const VALUES: usize = 2 * BUCKETS;
const FACTS: usize = 6 + 2 * SIDE_FACTS;
const SIDE_FACTS: usize = 7;
pub const INPUTS: usize = PATTERN_INPUTS + FACTS * VALUES;

/// The inputs that are on.
pub type Features = ArrayVec<u16, { WINDOW.len() + FACTS }>;

/// Describes each of these free points for the seat on turn.
pub fn describe(field: &mut Field, points: &[Point], mut take: impl FnMut(&Features)) {
    let (mover, other, size) = (field.mover, field.mover.other(), field.board.size());
    let sides = [mover, other].map(|seat| Survey::new(&field.board, seat));
    let mut states = [STATES as u8; Point::COUNT];
    for point in size.points() {
        states[point.index()] = field.board.cell(point).holder.map_or(0, |seat| {
            let side = usize::from(seat != mover);
            1 + 2 * side as u8 + u8::from(sides[side].grounded.contains(point))
        });
    }
    let (dangers, mut region) = (field.threats(other).to_vec(), Vec::new());
    let urgency = dangers.iter().map(|threat| threat.dots).max().unwrap_or(0);
    for &point in points {
        let mut features = Features::new();
        for (place, (x, y)) in WINDOW.into_iter().enumerate() {
            let state = usize::from(states[point.step(y * Point::STRIDE as i32 + x, 1).index()]);
            if state > 0 {
                features.push((place * STATES + state - 1) as u16);
            }
        }
        let is_exit = dangers.iter().any(|threat| threat.point == point);
        let chased =
            if is_exit { Ladders::new(&mut field.board, other).chase(point, &dangers) } else { 0 };
        let shelter = match field.board.cell(point).house {
            Some(owner) => 1 + usize::from(owner == mover),
            None => {
                3 * usize::from(field.trap(point, mover).is_some())
                    + 4 * usize::from(field.trap(point, other).is_some())
            }
        };
        let [last, before] = field.recent.map(|dot| distance(point, dot));
        let general = [size.depth(point), last, before, shelter, bucket(chased), bucket(urgency)];
        let [own, theirs] =
            sides.each_ref().map(|side| side.facts(&mut field.board, point, &mut region));
        for (fact, value) in general.into_iter().chain(own).chain(theirs).enumerate() {
            if value > 0 {
                features.push((PATTERN_INPUTS + fact * VALUES + value.min(VALUES - 1)) as u16);
            }
        }
        take(&features);
    }
}

/// 1 for a side, 2 for a corner, and so on; 0 for far away.
fn distance(point: Point, dot: Point) -> usize {
    if dot == NOWHERE {
        return 0;
    }
    let (x, y) = (point.x().abs_diff(dot.x()), point.y().abs_diff(dot.y()));
    Some(x + y + x.max(y) - 1).filter(|&far| far < VALUES).unwrap_or(0)
}

/// How one seat's dots stand.
struct Survey {
    seat: Seat,
    grounded: Area,
    /// For a loose point: the points that would be captured with it.
    stakes: Vec<u16>,
    /// How many more dots would join each point to the edge, or 0 for too many.
    gaps: Vec<u8>,
}

impl Survey {
    fn new(board: &Board, seat: Seat) -> Self {
        let (grounded, mut stakes) = (board.grounded(seat), vec![0; Point::COUNT]);
        let mut body = Vec::new();
        for seed in board.size().points().filter(|&point| board.cell(point).holder == Some(seat)) {
            if stakes[seed.index()] == 0 && !grounded.contains(seed) {
                body.clear();
                spread(board, seat, seed, &mut body, |point| {
                    std::mem::replace(&mut stakes[point.index()], 1) == 0
                });
                body.iter().for_each(|point| stakes[point.index()] = body.len() as u16);
            }
        }
        Self { seat, grounded, stakes, gaps: gaps(board, seat) }
    }

    fn facts(
        &self,
        board: &mut Board,
        point: Point,
        region: &mut Vec<Point>,
    ) -> [usize; SIDE_FACTS] {
        let (seat, held) = (self.seat, board.held(point, self.seat));
        let gap = usize::from(self.gaps[point.index()]);
        if held == 0 {
            return [gap, 0, 0, 0, 0, 0, 0];
        }
        let mut area = 0;
        let captured = probe(board, point, seat, region, |region| area += region.len());
        let sides = || ring::around(point, held & ring::SIDES);
        let stake = sides().map(|dot| usize::from(self.stakes[dot.index()])).max().unwrap_or(0);
        let grounds = board.margins(point) != 0 || sides().any(|dot| self.grounded.contains(dot));
        let mut groups: ArrayVec<_, 4> =
            ring::around(point, ring::arcs(held)).map(|dot| board.group(dot)).collect();
        groups.sort_unstable();
        let joined = groups.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let reading = Ladders::new(board, seat).start(point);
        let safety = bucket(stake) + BUCKETS * usize::from(grounds);
        [
            gap,
            safety,
            joined,
            bucket(captured),
            bucket(area),
            bucket(reading.threatened),
            bucket(reading.won),
        ]
    }
}

/// Adds `seed` to `found`, and the points of `seat` that it reaches by their sides, as far as `claim`
/// lets it.
fn spread(
    board: &Board,
    seat: Seat,
    seed: Point,
    found: &mut Vec<Point>,
    mut claim: impl FnMut(Point) -> bool,
) {
    let mut done = found.len();
    found.extend(claim(seed).then_some(seed));
    while let Some(&point) = found.get(done) {
        found.extend(
            ring::around(point, board.held(point, seat) & ring::SIDES).filter(|&it| claim(it)),
        );
        done += 1;
    }
}

/// Outward from the edge, one dot at a time.
fn gaps(board: &Board, seat: Seat) -> Vec<u8> {
    let mut gaps = vec![0; Point::COUNT];
    let is_open = |point: Point| board.cell(point).holder != Some(seat.other());
    let mut next: Vec<Point> =
        board.size().points().filter(|&it| board.margins(it) != 0 && is_open(it)).collect();
    let mut reached = Vec::new();
    for gap in 1..VALUES as u8 {
        reached.clear();
        for seed in next.drain(..) {
            spread(board, seat, seed, &mut reached, |point| {
                let known = &mut gaps[point.index()];
                (*known == 0).then(|| *known = gap).is_some()
            });
        }
        for &point in &reached {
            next.extend(ring::around(point, free_ring(board, point) & ring::SIDES));
        }
    }
    gaps
}
