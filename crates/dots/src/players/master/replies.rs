//! The moves that a playout considers before it plays just anywhere: captures, escapes, and answers
//! next to the last dot. Each falls in a class, whose weight is learned.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::field::Field;
use super::threats::{BUCKETS, Threat, bucket, free_ring};
use crate::rules::{Point, ring};

/// The classes of a move among its eight neighbours: the mover's ring and then the rival's, where a
/// neighbour in both is off the board.
const SHAPES: usize = 1 << 16;
/// Answers at a side of the last dot and at a corner of it come first.
const ANYWHERE: usize = 2 * SHAPES;
pub const TACTICS: usize = 3 * SHAPES;
const CLASSES: usize = TACTICS + 3 * BUCKETS;

/// The class of what is no reply at all. It is a shape that no board has, and weighs nothing.
pub const NO_REPLY: usize = SHAPES - 1;

/// The captures and the escapes, each with its class.
#[inline]
pub fn tactics(field: &Field) -> impl Iterator<Item = (Point, usize)> {
    let class = |kind: usize, threat: &Threat| {
        (threat.point, TACTICS + kind * BUCKETS + bucket(threat.dots))
    };
    let captures = field.threats(field.mover).iter().map(move |threat| class(0, threat));
    let escapes = field.threats(field.mover.other()).iter();
    captures.chain(escapes.map(move |threat| {
        let is_trapped = field.board.cell(threat.point).house == Some(field.mover.other())
            || field.trap(threat.point, field.mover).is_some();
        class(1 + usize::from(is_trapped), threat)
    }))
}

/// By direction: the class of the answer on that neighbour of the last dot.
#[inline]
pub fn answers(field: &Field) -> [usize; 8] {
    let last = field.recent[0];
    let free = free_ring(&field.board, last);
    std::array::from_fn(|direction| {
        let point = ring::neighbour(last, direction);
        let class = (direction & 1) * SHAPES + shape(field, point, direction as u32 & 6);
        select_unpredictable((free >> direction & 1 == 1) & is_safe(field, point), class, NO_REPLY)
    })
}

/// Whether a dot here would be in no house and no trap.
#[inline]
pub fn is_safe(field: &Field, point: Point) -> bool {
    field.board.cell(point).house.is_none() & field.trap(point, field.mover).is_none()
}

/// The class of a move that answers nothing.
#[inline]
pub fn class_anywhere(field: &Field, point: Point) -> usize {
    ANYWHERE + shape(field, point, 0)
}

#[inline]
fn shape(field: &Field, point: Point, turn: u32) -> usize {
    let ring = |seat| usize::from(field.board.walls(point, seat).rotate_right(turn));
    ring(field.mover) << 8 | ring(field.mover.other())
}

/// For each class, the number of the weight that it shares with its mirror images. Shapes that no
/// board has share the first.
pub static SLOTS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut slots = vec![0; CLASSES];
    let mut count = 0;
    for class in 0..CLASSES {
        let (table, rings) = (class / SHAPES, (class as u16).to_be_bytes());
        // Turns of the mirror image: the one that keeps the last dot in its place, or all.
        let image = |mirror: bool, turn: u32| {
            let moved = |ring: u8| {
                if mirror { ring.reverse_bits().rotate_left(1) } else { ring }.rotate_left(turn)
            };
            table * SHAPES + usize::from(u16::from_be_bytes(rings.map(moved)))
        };
        let is_side = |turn: u32| {
            [0, 0b1000_0011, 0b1000_1111].contains(&(rings[0] & rings[1]).rotate_right(turn))
        };
        let first = match table {
            3 => Some(class),
            _ if ![0, 2, 4, 6].into_iter().any(is_side) => None,
            2 => (0..8).map(|way| image(way & 1 == 1, way & 6)).min(),
            _ => Some(class.min(image(true, 2 * table as u32))),
        };
        slots[class] = match first {
            Some(first) if first == class => {
                count += 1;
                count
            }
            Some(first) => slots[first],
            None => 0,
        };
    }
    slots
});

/// The slots of the moves that answer nothing.
#[cfg(feature = "train")]
pub fn anywhere_slots() -> std::ops::Range<usize> {
    usize::from(SLOTS[ANYWHERE])..usize::from(SLOTS[TACTICS])
}

pub fn slot_count() -> usize {
    usize::from(SLOTS[CLASSES - 1]) + 1
}
