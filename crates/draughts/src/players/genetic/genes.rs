//! What the genes weigh: features of one side's pieces that a player could name.

use crate::rules::{Bits, Colour, Fixed, Position, Square, shift};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Gene {
    /// Kings, beyond the worth of the men that they were.
    King,
    /// Having a king at all.
    FirstKing,
    /// Having a king on the long diagonal.
    LongDiagonal,
    /// The rows that the men have come, counting for more the fuller the board is.
    EarlyAdvance,
    /// The same, counting for more the emptier it is.
    LateAdvance,
    /// Men on the back row but not in its corner, counting for more the fuller the board is.
    BackRow,
    /// A man in that corner.
    Corner,
    /// Men on the middle two rows, at least two columns from the sides.
    Centre,
    /// Men on the sides of the board.
    Edge,
    /// Men within two steps of crowning.
    NearCrowning,
    /// Men with no opposing piece anywhere that they could go, and no king to chase them.
    Runaway,
    /// Men with a friend right behind them.
    Supported,
    /// Three men in a diagonal line.
    Column,
    /// How many more men there are on one wing than on the other.
    Lopsided,
    /// Steps by men to squares where they cannot be jumped at once.
    Mobility,
    /// How far short of three such steps a side with no king is.
    Cramped,
    /// Threatening a capture while the other side is to move.
    Threat,
    /// Being ahead in pieces, counting for more the emptier the board is: a reason to trade.
    Trade,
    /// Pieces ahead, up to three, against a side that has a king to hold the draw with.
    LeadAgainstKing,
}

#[cfg(feature = "train")]
impl Gene {
    /// The size of a large weight: what often counts many times gets a small one. Evolution starts
    /// within this of zero, on either side, and scales its mutations by it.
    pub fn span(self) -> f64 {
        use Gene::*;
        match self {
            King | FirstKing | Runaway | Trade => 1500.0,
            LongDiagonal | NearCrowning | LeadAgainstKing => 600.0,
            BackRow | Cramped | Threat => 400.0,
            Corner | Centre | Edge => 200.0,
            Supported | Column | Lopsided | Mobility => 100.0,
            EarlyAdvance | LateAdvance => 60.0,
        }
    }
}

/// The squares for which a condition on the row and the column holds, found at compile time.
macro_rules! region {
    ($V:ty, |$row:pat_param, $column:pat_param| $holds:expr) => {
        const {
            let (mut region, mut rest): (Bits, Bits) = (0, <$V>::BOARD);
            while rest != 0 {
                let square = Square::first_of(rest);
                let ($row, $column) = (square.row(), square.column());
                region |= if $holds { square.bit() } else { 0 };
                rest ^= square.bit();
            }
            region
        }
    };
}

/// Calls `has` with each gene and how much of it the mover has, where no capture is due for
/// whoever is really to move.
#[inline(always)]
pub fn measure<V: Fixed>(position: &Position, mut has: impl FnMut(Gene, f32)) {
    // With the board turned for Black, the men always head for row 0.
    let position = position.as_white(V::VARIANT);
    let (men, kings) = (position.own & !position.kings, position.own & position.kings);
    let meets_a_king = position.other & position.kings != 0;
    let all_pieces = (V::VARIANT.squares() - V::VARIANT.size()) as f32;
    let early = (count(position.occupied()) / all_pieces).min(1.0);

    has(Gene::King, count(kings));
    has(Gene::FirstKing, any(kings));
    has(Gene::LongDiagonal, any(kings & region!(V, |row, column| row + column == last::<V>())));

    let advance = advance::<V>(men);
    has(Gene::EarlyAdvance, advance * early);
    has(Gene::LateAdvance, advance * (1.0 - early));
    let back_row = region!(V, |row, column| row == last::<V>() && column > 0);
    has(Gene::BackRow, count(men & back_row) * early);
    has(Gene::Corner, any(men & Square::new(last::<V>(), 0).bit()));
    let centre = region!(V, |row, column| {
        (2 * row).abs_diff(last::<V>()) == 1 && column >= 2 && column <= last::<V>() - 2
    });
    has(Gene::Centre, count(men & centre));
    has(Gene::Edge, count(men & region!(V, |_, column| column == 0 || column == last::<V>())));
    has(Gene::NearCrowning, count(men & region!(V, |row, _| row <= 2)));
    has(Gene::Runaway, if meets_a_king { 0.0 } else { count(men & !below::<V>(position.other)) });

    let [left, right] = position.mover.forward();
    let backed = |step: i8| men & shift(men, step);
    has(Gene::Supported, count(backed(left) | backed(right)));
    let columns = |step: i8| count(men & shift(backed(step), step));
    has(Gene::Column, columns(left) + columns(right));
    let on_the_left = count(men & region!(V, |_, column| 2 * column < last::<V>()));
    has(Gene::Lopsided, (2.0 * on_the_left - count(men)).abs());

    let mobility =
        safe_steps::<V>(&position, left, right) + safe_steps::<V>(&position, right, left);
    has(Gene::Mobility, mobility);
    has(Gene::Cramped, if kings == 0 { (3.0 - mobility).max(0.0) } else { 0.0 });
    has(Gene::Threat, position.must_capture::<V>().into());

    let lead = (count(position.own) - count(position.other)).max(0.0);
    has(Gene::Trade, lead.min(1.0) * (1.0 - early));
    has(Gene::LeadAgainstKing, if meets_a_king { lead.min(3.0) } else { 0.0 });
}

/// The number of the last row, and of the last column.
const fn last<V: Fixed>() -> usize {
    V::VARIANT.size() - 1
}

#[inline(always)]
fn count(bits: Bits) -> f32 {
    bits.count_ones() as f32
}

#[inline(always)]
fn any(bits: Bits) -> f32 {
    (bits != 0).into()
}

/// The sum of the rows that White's men have come, one binary digit at a time.
#[inline(always)]
fn advance<V: Fixed>(men: Bits) -> f32 {
    count(men & region!(V, |row, _| (last::<V>() - row) & 1 != 0))
        + 2.0 * count(men & region!(V, |row, _| (last::<V>() - row) & 2 != 0))
        + 4.0 * count(men & region!(V, |row, _| (last::<V>() - row) & 4 != 0))
        + 8.0 * count(men & region!(V, |row, _| (last::<V>() - row) & 8 != 0))
}

/// The squares that Black's men could walk to on an empty board.
#[inline(always)]
fn below<V: Fixed>(men: Bits) -> Bits {
    let [left, right] = Colour::Black.forward();
    (0..last::<V>()).fold(men, |all, _| (all | shift(all, left) | shift(all, right)) & V::BOARD)
}

/// How many of the mover's men can take this `step` with no neighbour then able to jump them: from
/// straight ahead, or along the other diagonal, `across`.
#[inline(always)]
fn safe_steps<V: Fixed>(position: &Position, step: i8, across: i8) -> f32 {
    let (empty, other) = (position.empty::<V>(), position.other);
    let backwards = if V::VARIANT.has_long_moves() { other } else { other & position.kings };
    let exposed = shift(other, -step)
        | shift(other, -across) & shift(empty, across)
        | shift(backwards, across) & shift(empty, -across);
    count(shift(position.own & !position.kings, step) & empty & !exposed)
}
