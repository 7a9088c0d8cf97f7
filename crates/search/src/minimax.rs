//! Minimax: try every move, then every answer, to a fixed depth.

use folkplay_core::{Analysis, Task};

use crate::position::Lookahead;
use crate::score::{INFINITY, Score};
use crate::textbook::{Search, deepen};

/// Searches one ply deeper each iteration until a limit is reached, and prunes nothing.
pub fn minimax<P: Lookahead>(position: P, task: Task<'_, P::Move>) -> Analysis<P::Move> {
    deepen(position, task, |search, depth, _| value(search, depth))
}

/// The score for the side at the root, which picks the highest while all others pick the lowest.
/// `None` when time has run out.
fn value<P: Lookahead>(search: &mut Search<'_, P>, depth: u32) -> Option<Score> {
    if let Some(score) = search.leaf(depth) {
        return Some(score);
    }
    let maximising = search.is_own_turn();
    let mut best = if maximising { -INFINITY } else { INFINITY };
    for index in 0..search.list_moves() {
        let score = search.try_move(index, |search| value(search, depth - 1))?;
        if (maximising && score > best) || (!maximising && score < best) {
            best = score;
            search.update_pv(index);
        }
    }
    Some(best)
}
