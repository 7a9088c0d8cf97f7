//! Listing and counting the moves.

use super::square::{STEPS, shift};
use super::{Bits, Colour, Fixed, Move, Position, Square, Variant, squares, with_variant};

/// The squares that `kings` can go to in one direction.
#[inline(always)]
pub(super) fn slide<V: Fixed>(kings: Bits, step: i8, empty: Bits) -> Bits {
    let mut reached = shift(kings, step) & empty;
    let mut front = reached;
    while V::VARIANT.has_long_moves() && front != 0 {
        front = shift(front, step) & empty;
        reached |= front;
    }
    reached
}

impl Colour {
    /// The two steps that its men make.
    #[inline(always)]
    pub fn forward(self) -> [i8; 2] {
        if self == Self::White { [STEPS[0], STEPS[1]] } else { [STEPS[2], STEPS[3]] }
    }
}

impl Position {
    /// Adds the legal moves to `moves`.
    #[inline(always)]
    pub fn moves<V: Fixed>(&self, moves: &mut Vec<Move>) {
        if self.must_capture::<V>() { self.captures::<V>(moves) } else { self.steps::<V>(moves) }
    }

    pub fn legal(&self, variant: Variant) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        with_variant!(variant, V => self.moves::<V>(&mut moves));
        moves
    }

    /// Adds the moves that capture nothing, whether or not a capture is due.
    #[inline]
    pub fn steps<V: Fixed>(&self, moves: &mut Vec<Move>) {
        let (empty, far_row) = (self.empty::<V>(), V::CROWNING_ROWS[self.mover as usize]);
        for step in self.mover.forward() {
            for to in squares(shift(self.own & !self.kings, step) & empty) {
                let crowns = to.bit() & far_row != 0;
                moves.push(Move { from: to.plus(-step), to, captured: 0, crowns });
            }
        }
        for from in squares(self.own & self.kings) {
            let reach = squares(self.reach::<V>(from));
            moves.extend(reach.map(|to| Move { from, to, captured: 0, crowns: false }));
        }
    }

    /// The empty squares that a king on this square could go to.
    #[inline(always)]
    pub fn reach<V: Fixed>(&self, king: Square) -> Bits {
        let empty = self.empty::<V>();
        STEPS.into_iter().fold(0, |reach, step| reach | slide::<V>(king.bit(), step, empty))
    }

    /// How many moves [`Position::steps`] would add.
    #[inline(always)]
    pub fn count_steps<V: Fixed>(&self) -> u32 {
        let (empty, kings) = (self.empty::<V>(), self.own & self.kings);
        let by_men = |step| (shift(self.own ^ kings, step) & empty).count_ones();
        let by_kings = |step| slide::<V>(kings, step, empty).count_ones();
        let men: u32 = self.mover.forward().map(by_men).iter().sum();
        if kings == 0 { men } else { men + STEPS.map(by_kings).iter().sum::<u32>() }
    }

    /// Whether [`Position::steps`] would add any.
    #[inline(always)]
    pub fn can_step<V: Fixed>(&self) -> bool {
        let [left, right] = self.mover.forward();
        let (own, kings) = (self.own, self.own & self.kings);
        let reach =
            shift(own, left) | shift(own, right) | shift(kings, -left) | shift(kings, -right);
        reach & self.empty::<V>() != 0
    }

    /// How many ways there are to play `depth` plies. `moves` is scratch space.
    pub fn perft<V: Fixed>(&self, depth: u32, moves: &mut Vec<Move>) -> u64 {
        let start = moves.len();
        self.moves::<V>(moves);
        let mut count = 0;
        for index in start..moves.len() {
            let next = self.after(moves[index]);
            count += match depth {
                ..=1 => 1,
                2 if !next.must_capture::<V>() => next.count_steps::<V>().into(),
                2 => next.count_captures::<V>(moves),
                _ => next.perft::<V>(depth - 1, moves),
            };
        }
        moves.truncate(start);
        count
    }
}
