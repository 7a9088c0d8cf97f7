//! Move ordering: the TT move, and then the rest by history. A cutoff often comes early, so the
//! moves are ranked late, and sorted one at a time.

use std::ops::Range;

use super::history::pack_move;
use super::searcher::{Node, Searcher};
use crate::rules::{Fixed, Move};

/// The bits under a rank, which tell whose it is.
const PLACE_BITS: u32 = 10;

/// A node's moves on the searcher's stack. Those that have been picked come first.
pub struct MovePicker {
    start: usize,
    left: Range<usize>,
    tt_move: u16,
    is_ranked: bool,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(moves: Range<usize>, tt_move: u16) -> Self {
        Self { start: moves.start, left: moves, tt_move, is_ranked: false }
    }

    /// Those that came before the last one picked.
    #[inline(always)]
    pub fn tried(&self) -> Range<usize> {
        self.start..self.left.start - 1
    }

    #[inline(always)]
    pub fn next<V: Fixed>(&mut self, searcher: &mut Searcher<'_, V>, node: &Node) -> Option<Move> {
        let Searcher { moves, ranks, memory, .. } = searcher;
        let (left, first) = (self.left.clone(), self.left.next()?);
        let moves = &mut moves[left.clone()];
        if moves.len() == 1 {
            return Some(moves[0]);
        }
        let tt_move = std::mem::take(&mut self.tt_move);
        if tt_move != 0
            && let Some(place) = moves.iter().position(|mv| pack_move(mv) == tt_move)
        {
            moves.swap(0, place);
            return Some(moves[0]);
        }
        if !std::mem::replace(&mut self.is_ranked, true) {
            ranks.resize(first, 0);
            let rank = |mv| memory.history.rank(node, mv) << PLACE_BITS;
            ranks.extend(moves.iter().map(rank));
        }
        let (ranks, mut best) = (&mut ranks[left], i32::MIN);
        for (place, &rank) in (0..1 << PLACE_BITS).zip(&*ranks) {
            best = best.max(rank - place);
        }
        let place = (-best & ((1 << PLACE_BITS) - 1)) as usize;
        ranks[place] = ranks[0];
        moves.swap(0, place);
        Some(moves[0])
    }
}
