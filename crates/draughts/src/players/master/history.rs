//! What a thread learns of which moves are good.

use super::searcher::Node;
use crate::rules::{Move, Square};

const MAX_HISTORY: i32 = 1 << 13;
const PACKED_MOVES: usize = 1 << 12;
/// The values of [`landing`].
const LANDINGS: usize = 2 * Square::COUNT;

/// A move in twelve bits, and never 0. Captures with the same two ends share one.
#[inline(always)]
pub fn pack_move(mv: &Move) -> u16 {
    ((mv.from.index() << 6 | mv.to.index()) as u16 + 1) % PACKED_MOVES as u16
}

/// Where a move ends, and for a man which of its two steps it was.
#[inline(always)]
pub fn landing(mv: &Move) -> u8 {
    (2 * mv.to.index() + (mv.from.index() ^ mv.to.index()) % 2) as u8
}

/// Each table is by the mover's colour first.
pub struct History {
    /// The history heuristic (Schaeffer, 1983), by [`pack_move`].
    main: Box<[[i16; PACKED_MOVES]; 2]>,
    /// Continuation history: by the [`landing`] of the last move, and then of this one.
    continuation: Box<[[[i16; LANDINGS]; LANDINGS]; 2]>,
}

impl Default for History {
    fn default() -> Self {
        Self { main: bytemuck::zeroed_box(), continuation: bytemuck::zeroed_box() }
    }
}

impl History {
    #[inline(always)]
    pub fn rank(&self, node: &Node, mv: &Move) -> i32 {
        let (mover, last) = (node.position.mover as usize, usize::from(node.last_landing));
        i32::from(self.main[mover][usize::from(pack_move(mv))])
            + i32::from(self.continuation[mover][last][usize::from(landing(mv))])
    }

    /// Adds a bonus or a malus. History gravity keeps each entry within `MAX_HISTORY`.
    #[inline(always)]
    pub fn update(&mut self, node: &Node, mv: &Move, change: i32) {
        let add = |entry: &mut i16| {
            *entry += (change - i32::from(*entry) * change.abs() / MAX_HISTORY) as i16
        };
        let (mover, last) = (node.position.mover as usize, usize::from(node.last_landing));
        add(&mut self.main[mover][usize::from(pack_move(mv))]);
        add(&mut self.continuation[mover][last][usize::from(landing(mv))]);
    }
}
