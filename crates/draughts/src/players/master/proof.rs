//! Checks a win against the draw rules.
//!
//! The tablebases ignore those rules, and the transposition table shares scores between nodes whose
//! draw counts differ. So before a win is announced it is played out, against every defence, with
//! the counts running. Where no rule could apply in time, that takes one step.

use std::collections::HashMap;

use super::history::pack_move;
use super::searcher::{MAX_PLY, Node, Searcher};
use crate::rules::{Counts, Fixed, Move, Position};

/// A win that takes more nodes than this to check is left unproven.
const MOST_NODES: u64 = 1_000_000;

struct Prover<'s, 'a, V> {
    searcher: &'s mut Searcher<'a, V>,
    /// The positions that have stood twice in the game, and would draw if they came again.
    repeated: Vec<Position>,
    answers: HashMap<(Position, Counts, usize), bool>,
    last_node: u64,
}

impl<V: Fixed> Searcher<'_, V> {
    /// Whether the game that the search saw ending in `plies` does, under the draw rules: after
    /// `only` this move, or else after any.
    pub(super) fn ends_in_time(&mut self, only: Option<Move>, plies: usize) -> bool {
        let (game, root) = (self.game, self.root());
        let is_repeated = |&(index, position): &(usize, &Position)| {
            *position == game.position || game.earlier[..index].contains(position)
        };
        let repeated: Vec<_> =
            game.earlier.iter().enumerate().filter(is_repeated).map(|it| *it.1).collect();
        if repeated.is_empty() && plies <= root.counts.safe_plies(self.draws) {
            return true;
        }
        let last_node = self.counter.own_nodes() + MOST_NODES;
        let mut prover = Prover { searcher: self, repeated, answers: HashMap::new(), last_node };
        let moves = only.map_or_else(|| root.position.legal(V::VARIANT), |mv| vec![mv]);
        plies < MAX_PLY && moves.into_iter().all(|mv| prover.ends_after(&root, mv, plies))
    }
}

impl<V: Fixed> Prover<'_, '_, V> {
    fn ends_after(&mut self, node: &Node, mv: Move, plies: usize) -> bool {
        let next = self.searcher.play(node, mv);
        let key = (next.position, next.counts, plies - 1);
        if let Some(&answer) = self.answers.get(&key) {
            return answer;
        }
        let answer = self.ends(&next, plies - 1);
        self.answers.insert(key, answer);
        answer
    }

    /// Whether the mover wins within `plies` if that is odd, or loses within them if it is even.
    fn ends(&mut self, node: &Node, plies: usize) -> bool {
        let (Node { position, counts, ply, .. }, draws) = (*node, self.searcher.draws);
        let (mut moves, is_winning) = (position.legal(V::VARIANT), plies % 2 == 1);
        if moves.is_empty() {
            return !is_winning;
        }
        let counter = &self.searcher.counter;
        let is_drawn = counts.expired(draws).is_some() || self.repeated.contains(&position);
        if plies == 0 || is_drawn || counter.is_stopped() || counter.own_nodes() > self.last_node {
            return false;
        }
        if let Some(value) = self.searcher.tablebase_value(&position) {
            let fits = |&needed: &usize| value.is_win() == is_winning && needed <= plies;
            let Some(needed) = value.plies().filter(fits) else { return false };
            let may_repeat = !self.repeated.is_empty() && counts.king_moves() >= ply;
            if !may_repeat && needed <= counts.safe_plies(draws) {
                return true;
            }
        } else if let Some(entry) = self.searcher.shared.tt.probe(position.key(), ply) {
            moves.sort_by_key(|mv| pack_move(mv) != entry.mv);
        }
        match is_winning {
            true => moves.into_iter().any(|mv| self.ends_after(node, mv, plies)),
            false => moves.into_iter().all(|mv| self.ends_after(node, mv, plies)),
        }
    }
}
