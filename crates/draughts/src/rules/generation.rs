//! Listing and counting the moves.

use super::square::{STEPS, shift};
use super::{Bits, Colour, Fixed, Move, Position, Square, Variant, squares, with_variant};

/// By direction and square: the squares from there to the edge of a 10x10 board.
const RAYS: [[Bits; 64]; 4] = {
    let (mut rays, mut index) = ([[0; 64]; 4], 0);
    while index < 4 * 64 {
        let (way, mut front) = (index / 64, 1 << (index % 64));
        while front != 0 {
            front = shift(front, STEPS[way]) & Variant::International.board();
            rays[way][index % 64] |= front;
        }
        index += 1;
    }
    rays
};

/// The squares that a king can go to in the direction of `STEPS[way]`.
#[inline(always)]
pub(super) fn slide<V: Fixed>(king: Square, way: usize, empty: Bits) -> Bits {
    if !V::VARIANT.has_long_moves() {
        return shift(king.bit(), STEPS[way]) & empty;
    }
    let ray = RAYS[way][king.index() % 64];
    let blockers = ray & !empty;
    let nearer = match STEPS[way] > 0 {
        true => blockers.wrapping_sub(1),
        false => Bits::MAX << (blockers | 1).ilog2(),
    };
    ray & empty & nearer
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
    #[inline(always)]
    pub fn steps<V: Fixed>(&self, moves: &mut Vec<Move>) {
        self.men_steps::<V>(moves);
        for from in squares(self.own & self.kings) {
            for to in squares(self.reach::<V>(from)) {
                moves.push(Move { from, to, captured: 0, crowns: false });
            }
        }
    }

    /// Adds those of them that men make.
    #[inline(always)]
    pub fn men_steps<V: Fixed>(&self, moves: &mut Vec<Move>) {
        let (empty, far_row) = (self.empty::<V>(), V::CROWNING_ROWS[self.mover as usize]);
        for step in self.mover.forward() {
            for to in squares(shift(self.own & !self.kings, step) & empty) {
                let crowns = to.bit() & far_row != 0;
                moves.push(Move { from: to.plus(-step), to, captured: 0, crowns });
            }
        }
    }

    /// The empty squares that a king on this square could go to.
    #[inline(always)]
    pub fn reach<V: Fixed>(&self, king: Square) -> Bits {
        let empty = self.empty::<V>();
        let along = |way| slide::<V>(king, way, empty);
        along(0) | along(1) | along(2) | along(3)
    }

    /// How many moves [`Position::steps`] would add.
    #[inline(always)]
    pub fn count_steps<V: Fixed>(&self) -> u32 {
        let by_men = |step| (shift(self.own & !self.kings, step) & self.empty::<V>()).count_ones();
        let [left, right] = self.mover.forward();
        by_men(left) + by_men(right) + self.count_king_steps::<V>()
    }

    #[inline(always)]
    pub fn count_king_steps<V: Fixed>(&self) -> u32 {
        let mut count = 0;
        for king in squares(self.own & self.kings) {
            count += self.reach::<V>(king).count_ones();
        }
        count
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

    #[inline(always)]
    pub fn can_move<V: Fixed>(&self) -> bool {
        self.can_step::<V>() || self.must_capture::<V>()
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
