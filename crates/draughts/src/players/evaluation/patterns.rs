//! The linear evaluation: material, plus a weight for each feature that a position has.
//!
//! Most features are patterns (n-tuples), as in Scan: which men stand in each of the overlapping 4x4
//! windows of the board. It is a tapered evaluation: every weight has a value for the opening and
//! one for the ending, blended by the men that are left.

use folkplay_search::Score;

use crate::rules::{Bits, Colour, Fixed, Position, Square, Variant, shift, squares};

/// A weight of this much adds 1 to a score.
pub const WEIGHT_SCALE: i32 = 8;
/// The ways to fill a window's eight squares.
pub const PATTERNS: usize = 3_usize.pow(8);
/// The ways to fill its upper or its lower half.
pub const HALVES: usize = 3_usize.pow(4);
/// A window's squares, as steps from its first. A pattern has a digit in base 3 for each: 1 for the
/// mover's man, and 2 for the other's.
pub const WINDOW: [usize; 8] = [0, 1, 5, 6, 11, 12, 16, 17];
/// The step from a window's upper half to its lower one.
const HALF_STEP: usize = WINDOW[4];

/// The digits of half a window, by its bits. The other side's men are two bits above their squares.
const DIGITS: [u8; 512] = {
    let (mut digits, mut index) = ([0; 512], 0);
    while index < 512 * 4 {
        let (bits, place) = (index / 4, index % 4);
        let digit = (bits >> WINDOW[place] & 1) + 2 * (bits >> (WINDOW[place] + 2) & 1);
        digits[bits] += (digit % 3) as u8 * 3_u8.pow(place as u32);
        index += 1;
    }
    digits
};

/// How many features there are besides the patterns.
const OTHERS: usize = 2 * SIDE_FEATURES + 21 * 21 + 576 + 8 * 8 * 2;
const SIDE_FEATURES: usize = 2 * Square::COUNT + 16 + 21;

pub const fn window_count(variant: Variant) -> usize {
    (variant.size() / 2 - 1).pow(2)
}

pub const fn feature_count(variant: Variant) -> usize {
    window_count(variant) * PATTERNS + OTHERS
}

/// What the weights add to: the material, and how far the game is from its ending.
pub struct BaseTerms {
    pub material: Score,
    /// The men on the board, of `all_men` at the start.
    pub men: i32,
    pub all_men: i32,
}

/// Calls `has` with each feature of a position in which White is to move and no capture is due. The
/// patterns come first. Windows are two squares apart, and numbered in reading order.
#[inline(always)]
pub fn features<V: Fixed>(position: &Position, mut has: impl FnMut(usize)) -> BaseTerms {
    /// The halves of the windows on the left edge.
    const COLUMN: Bits = 0b110_0011 * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);
    debug_assert_eq!(position.mover, Colour::White);
    let position = Position { mover: Colour::White, ..*position };
    let sides = [position, position.passed()];
    let men = [position.own & !position.kings, position.other & !position.kings];
    let across = V::VARIANT.size() / 2 - 1;
    for column in 0..across {
        let bits = men[0] >> column & COLUMN | (men[1] >> column & COLUMN) << 2;
        let half = |row: usize| usize::from(DIGITS[(bits >> (HALF_STEP * row)) as usize % 512]);
        for row in 0..across {
            has((row * across + column) * PATTERNS + half(row) + HALVES * half(row + 1));
        }
    }

    let mut next = window_count(V::VARIANT) * PATTERNS;
    let mut group = |size: usize| {
        next += size;
        next - size
    };
    let own = side_features::<V>(&sides[0], group(SIDE_FEATURES), &mut has);
    let other = side_features::<V>(&sides[1], group(SIDE_FEATURES), &mut has);
    let (kings, counts, free) =
        ([own.kings, other.kings], [own.men, other.men], [own.free, other.free]);
    has(group(21 * 21) + 21 * counts[0].min(20) + counts[1].min(20));
    let material_class = |side: usize| 6 * kings[side].min(3) + counts[side].min(5);
    has(group(576) + 24 * material_class(0) + material_class(1));
    has(group(8 * 8 * 2) + 16 * free[0] + 2 * free[1] + usize::from(sides[1].must_capture::<V>()));

    let king = if V::VARIANT.has_long_moves() { 250 } else { 130 };
    let material = |side: usize| (100 * counts[side] + king * kings[side]) as Score;
    let all_men = (V::VARIANT.squares() - V::VARIANT.size()) as i32;
    let men = all_men.min((counts[0] + counts[1]) as i32);
    BaseTerms { material: material(0) - material(1), men, all_men }
}

/// One side's pieces, and the safe squares that its men can step to.
struct Side {
    kings: usize,
    men: usize,
    free: usize,
}

/// Calls `has` with the features of the mover's kings and wings, which are numbered from `first`.
#[inline(always)]
fn side_features<V: Fixed>(view: &Position, first: usize, has: &mut impl FnMut(usize)) -> Side {
    let (mobility, balance) = (first + 2 * Square::COUNT, first + 2 * Square::COUNT + 16);
    let (men, kings, safe) =
        (view.own & !view.kings, view.own & view.kings, safe_squares::<V>(view));
    let is_opposed = usize::from(view.other & view.kings != 0);
    for king in squares(kings) {
        has(first + 2 * king.index() + is_opposed);
        has(mobility + count(view.reach::<V>(king) & safe).min(15));
    }
    let on_left = count(men & const { left_half(V::VARIANT) });
    has(balance + (10 + 2 * on_left).saturating_sub(count(men)).min(20));
    let [left, right] = view.mover.forward();
    let free = count((shift(men, left) | shift(men, right)) & safe).min(7);
    Side { kings: count(kings), men: count(men), free }
}

#[inline(always)]
fn count(bits: Bits) -> usize {
    bits.count_ones() as usize
}

const fn left_half(variant: Variant) -> Bits {
    let (mut half, mut rest) = (0, variant.board());
    while rest != 0 {
        let square = Square::first_of(rest);
        half |= if square.column() < variant.size() / 2 { square.bit() } else { 0 };
        rest ^= square.bit();
    }
    half
}

/// The empty squares on which none of the other side's men could at once jump a piece. The square
/// behind counts as empty if one of the mover's could have come from it.
#[inline(always)]
fn safe_squares<V: Fixed>(position: &Position) -> Bits {
    let (empty, attackers) = (position.empty::<V>(), position.other & !position.kings);
    let attacked = |step: i8, landings: Bits| shift(attackers, step) & shift(landings, -step);
    let [left, right] = (!position.mover).forward();
    let mut lost = attacked(left, empty) | attacked(right, empty);
    if V::VARIANT.has_long_moves() {
        lost |= attacked(-left, empty) | attacked(-right, empty);
    }
    // A man that can come from one side only leaves that square empty.
    let from = |step: i8| shift(position.own, -step);
    empty
        & !(lost
            | attacked(left, position.own) & !from(right)
            | attacked(right, position.own) & !from(left))
}

/// By feature: its value to the mover in the opening, and in the ending.
pub struct Patterns(pub Vec<[i16; 2]>);

impl Patterns {
    /// White's lead, in a position in which it is to move and no capture is due.
    #[inline(always)]
    pub fn evaluate<V: Fixed>(&self, position: &Position) -> Score {
        let weights = &self.0[..feature_count(V::VARIANT)];
        let (mut opening, mut ending) = (0, 0);
        let BaseTerms { material, men, all_men } = features::<V>(
            position,
            #[inline(always)]
            |feature| {
                opening += i32::from(weights[feature][0]);
                ending += i32::from(weights[feature][1]);
            },
        );
        material + (opening * men + ending * (all_men - men)) / (all_men * WEIGHT_SCALE)
    }
}
