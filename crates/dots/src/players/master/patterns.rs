//! The features of the playout policy: 3x3 patterns as in MoGo (Gelly et al. 2006), and tactics.
//!
//! Each move falls in a *class* with a learned weight. The classes come in four blocks: patterns at
//! a side of the last dot, at a corner of it, and elsewhere; then captures and escapes by size.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::position::Position;
use super::threats::{BUCKETS, Threat, bucket};
use crate::rules::{Point, ring};

/// A pattern is the mover's ring, then the other seats'. A neighbour in both is off the board.
const PATTERNS: usize = 1 << 16;
const GLOBAL: usize = 2 * PATTERNS;
pub const TACTICS: usize = 3 * PATTERNS;
const CLASSES: usize = TACTICS + 3 * BUCKETS;

/// The class of an unplayable reply: an impossible pattern, whose weight is 0.
pub const NO_REPLY: usize = PATTERNS - 1;

/// The captures and the escapes, each with its class.
#[inline]
pub fn tactical_moves(pos: &Position) -> impl Iterator<Item = (Point, usize)> {
    let class = |kind: usize, threat: &Threat| {
        (threat.point, TACTICS + kind * BUCKETS + bucket(threat.dots))
    };
    let captures = pos.threats(pos.mover).iter().map(move |threat| class(0, threat));
    let escapes = pos.others(pos.mover).flat_map(|other| pos.threats(other));
    captures.chain(escapes.map(move |threat| {
        let is_trapped = pos.board.cell(threat.point).house.is_some_and(|it| it != pos.mover)
            || pos.trap(threat.point, pos.mover).is_some();
        class(1 + usize::from(is_trapped), threat)
    }))
}

/// By direction: the class of the reply on that neighbour of the last dot.
#[inline]
pub fn local_classes(pos: &Position) -> [usize; 8] {
    let last = pos.recent[0];
    let free = pos.board.free_ring(last);
    std::array::from_fn(|direction| {
        let point = ring::neighbour(last, direction);
        let class = (direction & 1) * PATTERNS + pattern_3x3(pos, point, direction as u32 & 6);
        let is_playable = (free >> direction & 1 == 1) & is_safe(pos, point);
        select_unpredictable(is_playable, class, NO_REPLY)
    })
}

/// Whether a dot here would be in no house and no trap.
#[inline]
pub fn is_safe(pos: &Position, point: Point) -> bool {
    pos.board.cell(point).house.is_none() & pos.trap(point, pos.mover).is_none()
}

/// The class of a global move.
#[inline]
pub fn global_class(pos: &Position, point: Point) -> usize {
    GLOBAL + pattern_3x3(pos, point, 0)
}

#[inline]
fn pattern_3x3(pos: &Position, point: Point, rotation: u32) -> usize {
    let (board, mover) = (&pos.board, pos.mover);
    let rings = [board.walls(point, mover), !(board.free_ring(point) | board.held(point, mover))];
    u16::from_be_bytes(rings.map(|ring| ring.rotate_right(rotation))).into()
}

/// Weight sharing: the *slot* of each class, which is the index of its weight. Symmetric patterns
/// share a slot, and impossible patterns share slot 0.
pub static SLOTS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut slots = vec![0; CLASSES];
    let mut count = 0;
    for class in 0..CLASSES {
        let (kind, rings) = (class / PATTERNS, (class as u16).to_be_bytes());
        // A global pattern has 8 symmetries. A reply has only the mirror through the last dot.
        let image = |mirror: bool, rotation: u32| {
            let moved = |ring: u8| {
                if mirror { ring.reverse_bits().rotate_left(1) } else { ring }.rotate_left(rotation)
            };
            kind * PATTERNS + usize::from(u16::from_be_bytes(rings.map(moved)))
        };
        let fits_a_board = |rotation: u32| {
            [0, 0b1000_0011, 0b1000_1111].contains(&(rings[0] & rings[1]).rotate_right(rotation))
        };
        let canonical = match kind {
            3 => Some(class),
            _ if ![0, 2, 4, 6].into_iter().any(fits_a_board) => None,
            2 => (0..8).map(|symmetry| image(symmetry & 1 == 1, symmetry & 6)).min(),
            _ => Some(class.min(image(true, 2 * kind as u32))),
        };
        slots[class] = match canonical {
            Some(canonical) if canonical == class => {
                count += 1;
                count
            }
            Some(canonical) => slots[canonical],
            None => 0,
        };
    }
    slots
});

/// The slots of the global moves.
#[cfg(feature = "train")]
pub fn global_slots() -> std::ops::Range<usize> {
    usize::from(SLOTS[GLOBAL])..usize::from(SLOTS[TACTICS])
}

pub fn slot_count() -> usize {
    usize::from(SLOTS[CLASSES - 1]) + 1
}
