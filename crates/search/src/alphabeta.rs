//! Alpha-beta: minimax, without the moves that cannot change the answer.

use folkplay_core::{Analysis, Task};

use crate::position::Lookahead;
use crate::score::{INFINITY, Score};
use crate::textbook::{Search, deepen};

/// Searches one ply deeper each iteration until a limit is reached. At equal depth it finds what
/// [`minimax`](crate::minimax) finds, in fewer nodes.
pub fn alphabeta<P: Lookahead>(position: P, task: Task<'_, P::Move>) -> Analysis<P::Move> {
    deepen(position, task, |search, depth, to_beat| value(search, depth, to_beat, INFINITY))
}

/// The score for the side at the root, held between `alpha` and `beta`. That side is already sure
/// of `alpha` by another way, and its opponents of `beta`. `None` when time has run out.
fn value<P: Lookahead>(
    search: &mut Search<'_, P>,
    depth: u32,
    mut alpha: Score,
    mut beta: Score,
) -> Option<Score> {
    if let Some(score) = search.leaf(depth) {
        return Some(score);
    }
    let maximising = search.is_own_turn();
    for index in 0..search.list_moves() {
        let score = search.try_move(index, |search| value(search, depth - 1, alpha, beta))?;
        if maximising && score > alpha {
            alpha = score;
            search.update_pv(index);
        } else if !maximising && score < beta {
            beta = score;
            search.update_pv(index);
        }
        if alpha >= beta {
            break; // Someone has a better way than coming here, so the other moves do not matter.
        }
    }
    Some(if maximising { alpha } else { beta })
}
