//! What the network is told of each point, from the mover's side. Its convolutions see only so far,
//! so the inputs bring what needs the whole board: connections, ladders and ways to the edge.

use folkplay_core::Seat;
use folkplay_nn::residual::{Inputs, MAX_ACTIVE};

use crate::players::master::features::{enclosure, lost_by_escaping};
use crate::players::master::position::Position;
use crate::players::master::strings::{BINS, SEAT_SCALARS, SeatMaps};
use crate::players::master::threats::{BUCKETS, bucket};
use crate::rules::{Bitboard, Point, Rules, ring};

/// How many inputs there are. Each feature has one for each of its values but 0.
pub const COUNT: usize = FIRST_INPUTS[FEATURES];

/// The values of each feature, in the order of the constants below.
const VALUES: [usize; FEATURES] = {
    let mut values = [BINS; FEATURES];
    let general = [2, 4, 12, 4, 3, 8, BUCKETS];
    let by_seat = [GAPS + 1, BUCKETS, 8, BINS, BINS, BINS, 4, BUCKETS, BUCKETS, BUCKETS, BUCKETS];
    let (first, rest) = values.split_at_mut(OWN);
    let (own, other) = rest.split_at_mut(SEAT_FEATURES);
    first.copy_from_slice(&general);
    own.copy_from_slice(&by_seat);
    other.copy_from_slice(&by_seat);
    values
};
const SETTLED: usize = 0;
const RULES: usize = 1;
const STATE: usize = 2;
/// The first three lines from the edge.
const LINE: usize = 3;
/// The last dot, and the one before.
const RECENT: usize = 4;
const ENCLOSURE: usize = 5;
/// What is lost even by escaping here.
const LOST: usize = 6;
/// The mover's features start here, and then the other seat has the same.
const OWN: usize = 7;
/// How many kinds of gap cut the point off from the edge.
const SURROUNDED: usize = 0;
/// For a loose string: its size, its liberties, and the dots that would ground it.
const STRING: usize = 1;
/// For a free point beside the seat's dots: its [scalars](SeatMaps::scalars).
const SCALARS: usize = 4;
const SEAT_FEATURES: usize = SCALARS + SEAT_SCALARS;
const FEATURES: usize = OWN + 2 * SEAT_FEATURES;
const GAPS: usize = 3;

const FIRST_INPUTS: [usize; FEATURES + 1] = {
    let (mut firsts, mut feature) = ([1; FEATURES + 1], 0);
    while feature < FEATURES {
        firsts[feature + 1] = firsts[feature] + VALUES[feature] - 1;
        feature += 1;
    }
    assert!(firsts[FEATURES] <= 1 << u8::BITS && FEATURES < MAX_ACTIVE);
    firsts
};

/// Whether the point is taken to add nothing to either lead: it is safe, or far from all dots.
#[inline]
pub fn is_settled(inputs: &[u8]) -> bool {
    usize::from(inputs[0]) == FIRST_INPUTS[SETTLED]
}

#[derive(Default)]
struct Builder {
    inputs: Inputs,
    count: usize,
}

impl Builder {
    #[inline(always)]
    fn add(&mut self, feature: usize, value: usize) {
        let input = FIRST_INPUTS[feature] + value.min(VALUES[feature] - 1) - 1;
        self.inputs[self.count % MAX_ACTIVE] = if value > 0 { input as u8 } else { 0 };
        self.count += usize::from(value > 0);
    }
}

/// Calls `take` with each point and its inputs, row by row. Returns the mover's loose dots.
pub fn extract(pos: &mut Position, rules: Rules, mut take: impl FnMut(Point, &Inputs)) -> usize {
    let (seats, size) = ([pos.mover, pos.rival()], pos.board.size());
    let free = pos.board.free_set();
    let maps = seats.map(|seat| SeatMaps::new(&pos.board, seat, &free));
    let held = maps.each_ref().map(|it| &it.held);
    let reached = [1, 0].map(|enemy| reach_from_edge(pos, seats[enemy], held[enemy], &free));
    let near = held[0].combined(held[1], |a, b| a | b).dilated(true).dilated(true);
    let (threats, mut region, mut loose) = (pos.threats(seats[1]).to_vec(), Vec::new(), 0);
    for point in size.points() {
        let (cell, depth, mut builder) =
            (pos.board.cell(point), size.depth(point), Builder::default());
        let side = usize::from(cell.holder != Some(seats[0]));
        let (is_grounded, is_pool) = (maps[side].grounded.contains(point), pos.is_pool(point));
        let is_far = !near.contains(point) && cell.house.is_none();
        builder.add(SETTLED, usize::from(depth == 0 || is_far || is_grounded && !is_pool));
        builder.add(RULES, 1 + rules as usize);
        builder.add(LINE, 3_usize.saturating_sub(depth));
        builder.add(RECENT, pos.recent.iter().position(|&it| it == point).map_or(0, |it| it + 1));
        if let Some(holder) = cell.holder {
            let kind = match cell.dot {
                _ if is_pool => 3,
                Some(dot) => usize::from(dot != holder),
                None => 2,
            };
            builder.add(STATE, 1 + 5 * side + if is_grounded && !is_pool { 4 } else { kind });
            builder.add(ENCLOSURE, if pos.trap(point, holder).is_some() { 3 + side } else { 0 });
            if !is_grounded {
                let (first, string) = (OWN + side * SEAT_FEATURES, maps[side].string(point));
                builder.add(first + SURROUNDED, count_without(&reached[side], point));
                builder.add(first + STRING, bucket(string.size.into()));
                builder.add(first + STRING + 1, string.liberties.into());
                builder.add(first + STRING + 2, maps[side].edge_distance(point));
                loose += usize::from(side == 0 && cell.dot.is_some());
            }
        } else {
            builder.add(STATE, 11);
            builder.add(ENCLOSURE, enclosure(pos, point));
            builder.add(LOST, bucket(lost_by_escaping(pos, point, &threats)));
            for side in 0..if is_far { 0 } else { 2 } {
                let first = OWN + side * SEAT_FEATURES;
                builder.add(first + SURROUNDED, count_without(&reached[side], point));
                if pos.board.held(point, seats[side]) != 0 {
                    let scalars =
                        maps[side].scalars(&mut pos.board, point, seats[1 - side], &mut region);
                    (first + SCALARS..).zip(scalars).for_each(|(it, value)| builder.add(it, value));
                }
            }
        }
        take(point, &builder.inputs);
    }
    loose
}

#[inline]
fn count_without(sets: &[Bitboard; GAPS], point: Point) -> usize {
    sets.iter().filter(|set| !set.contains(point)).count()
}

/// The points from which a path leads to the edge without passing a gap in the enemy's `walls`. The
/// gaps are first all points next to the walls, then those at their sides, and last only those that
/// would join two of them.
fn reach_from_edge(
    pos: &Position,
    enemy: Seat,
    walls: &Bitboard,
    free: &Bitboard,
) -> [Bitboard; GAPS] {
    let (board, size) = (&pos.board, pos.board.size());
    let (all, corners) = (Bitboard::board(size), walls.dilated(true));
    let beside = corners.combined(free, |near, free| near & free);
    let sides = beside.combined(&walls.dilated(false), |a, b| a & b);
    let joins =
        beside.points().filter(|&it| ring::runs(board.held(it, enemy)).count() > 1).collect();
    let open = all.without(walls);
    [beside, sides, joins].map(|gaps| open.without(&gaps).joined_to_edge(size))
}
