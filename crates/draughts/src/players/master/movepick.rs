//! Move ordering: the TT move, and then the rest by history. A cutoff often comes early, so the
//! moves are ranked late, and sorted one at a time.

use std::ops::Range;

use super::history::pack_move;
use super::searcher::{Node, Searcher};
use crate::rules::{Fixed, Move};

/// The bits under a rank, which tell whose it is.
const PLACE_BITS: u32 = 10;
/// The ranks that are compared at once. A loop of one length is easy to predict.
const LANES: usize = 16;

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
            if ranks.len() < left.end + LANES {
                ranks.resize(2 * (left.end + LANES), 0);
            }
            for (rank, mv) in ranks[left].iter_mut().zip(&*moves) {
                *rank = memory.history.rank(node, mv) << PLACE_BITS;
            }
        }
        let ranks = &mut ranks[first..];
        let place = highest(ranks, moves.len());
        ranks[place] = ranks[0];
        moves.swap(0, place);
        Some(moves[0])
    }
}

/// The place of the highest of the first `count` ranks, which have [`LANES`] more after them.
#[inline(always)]
fn highest(ranks: &[i32], count: usize) -> usize {
    let (count, mut best) = (count.min(1 << PLACE_BITS) as i32, i32::MIN);
    for (lanes, start) in ranks.as_chunks::<LANES>().0.iter().zip((0..count).step_by(LANES)) {
        for (lane, &rank) in lanes.iter().enumerate() {
            let place = start + lane as i32;
            best = best.max(if place < count { rank - place } else { i32::MIN });
        }
    }
    (-best & ((1 << PLACE_BITS) - 1)) as usize
}
