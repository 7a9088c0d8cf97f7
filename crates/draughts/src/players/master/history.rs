//! What a thread learns of which moves are good.

use crate::rules::{Colour, Move};

const MAX_HISTORY: i32 = 1 << 13;
const PACKED_MOVES: usize = 1 << 12;

/// A move in twelve bits, and never 0. Captures with the same two ends share one.
#[inline(always)]
pub fn pack_move(mv: &Move) -> u16 {
    ((mv.from.index() << 6 | mv.to.index()) as u16 + 1) % PACKED_MOVES as u16
}

/// The history heuristic (Schaeffer, 1983), by colour and [`pack_move`].
pub struct History(Box<[[i16; PACKED_MOVES]; 2]>);

impl Default for History {
    fn default() -> Self {
        Self(Box::new([[0; PACKED_MOVES]; 2]))
    }
}

impl History {
    #[inline(always)]
    pub fn rank(&self, mover: Colour, mv: &Move) -> i32 {
        self.0[mover as usize][usize::from(pack_move(mv))].into()
    }

    /// Adds a bonus or a malus. History gravity keeps each entry within `MAX_HISTORY`.
    #[inline(always)]
    pub fn update(&mut self, mover: Colour, mv: &Move, change: i32) {
        let entry = &mut self.0[mover as usize][usize::from(pack_move(mv))];
        *entry += (change - i32::from(*entry) * change.abs() / MAX_HISTORY) as i16;
    }
}
