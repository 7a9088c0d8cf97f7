//! The number of a position within its [`Slice`]: by its men first, and then by its kings. So the
//! positions that king moves lead to are together.

use crate::rules::{Bits, Fixed, Position, Variant, squares};
use crate::tablebase::Slice;
use crate::tablebase::slice::{CHOOSE, groups};

/// Where each colour's men can stand.
#[inline(always)]
pub fn rooms<V: Fixed>() -> [Bits; 2] {
    [V::BOARD ^ V::CROWNING_ROWS[0], V::BOARD ^ V::CROWNING_ROWS[1]]
}

/// The place of these pieces among all the ways to put as many in the room.
#[inline(always)]
fn rank(pieces: Bits, room: Bits) -> usize {
    let (mut count, mut rank) = (0, 0);
    for square in squares(pieces) {
        count += 1;
        rank += CHOOSE[(room & (square.bit() - 1)).count_ones() as usize][count];
    }
    rank as usize
}

#[inline(always)]
fn ways(room: usize, count: u32) -> usize {
    CHOOSE[room][count as usize] as usize
}

/// The ways to place a slice's kings, once its men stand.
#[inline(always)]
pub fn king_placings(
    Slice([men, kings, other_men, other_kings]): Slice,
    variant: Variant,
) -> usize {
    let free = variant.squares() - (men + other_men) as usize;
    ways(free, kings) * ways(free - kings as usize, other_kings)
}

/// How many numbers a slice takes. Those of men that would share a square are unused.
pub fn len(slice: Slice, variant: Variant) -> usize {
    let room = variant.squares() - variant.size() / 2;
    ways(room, slice.0[0]) * ways(room, slice.0[2]) * king_placings(slice, variant)
}

/// The number of the men of a position in which White is to move.
#[inline(always)]
pub fn of_men<V: Fixed>(position: &Position) -> usize {
    let ([men, _, other_men, _], [room, other_room]) = (groups(position), rooms::<V>());
    let others = ways(other_room.count_ones() as usize, other_men.count_ones());
    rank(men, room) * others + rank(other_men, other_room)
}

/// The number of its kings.
#[inline(always)]
pub fn of_kings<V: Fixed>(position: &Position) -> usize {
    let [men, kings, other_men, other_kings] = groups(position);
    let (room, other_room) = (V::BOARD ^ men ^ other_men, V::BOARD ^ men ^ other_men ^ kings);
    let others = ways(other_room.count_ones() as usize, other_kings.count_ones());
    rank(kings, room) * others + rank(other_kings, other_room)
}

/// The slice and number of a position with pieces on each side.
#[inline(always)]
pub fn locate<V: Fixed>(position: &Position) -> (Slice, usize) {
    let position = position.as_white(V::VARIANT);
    let [a, b, c, d] = groups(&position);
    let slice = Slice([a.count_ones(), b.count_ones(), c.count_ones(), d.count_ones()]);
    (slice, of_men::<V>(&position) * king_placings(slice, V::VARIANT) + of_kings::<V>(&position))
}
