//! What the search makes of the [WDL tables](crate::tablebase::wdl).
//!
//! They say who wins, but not how. So where they cover the root, they rank its moves, and the search
//! only chooses among those of the best rank. That follows Stockfish's use of Syzygy tables.

use folkplay_search::Score;

use super::searcher::{Node, Searcher};
use crate::Draughts;
use crate::rules::{Draws, Fixed, Move, Position, Rule};
use crate::tablebase::CountCheck;
use crate::tablebase::wdl::Dtz;

/// The score of a win by the tables. It is no proof, since they do not know every count.
const WIN: Score = 20_000;
/// That of a win that a draw rule would cut short.
const CURSED_WIN: Score = 8;

impl<V: Fixed> Searcher<'_, V> {
    fn wdl_value(&mut self, position: &Position) -> Option<Dtz> {
        self.shared.wdl.filter(|it| it.covers(position))?.value::<V>(position, &mut self.moves)
    }

    /// The score of a node inside the tree, unless a count of king moves leaves it in doubt.
    #[inline(always)]
    pub(super) fn probe_wdl(&mut self, node: &Node) -> Option<Score> {
        self.shared.wdl.filter(|it| it.covers(&node.position))?;
        let value = self.wdl_value(&node.position)?;
        let sign = value.rank().signum();
        match value.plies() {
            None => Some(0),
            Some(Dtz::CURSED) => {
                (self.draws == V::VARIANT.own_draws()).then_some(sign * CURSED_WIN)
            }
            Some(plies) => self.is_in_time(node, plies).then_some(sign * (WIN - node.ply as Score)),
        }
    }

    fn is_in_time(&self, node: &Node, plies: usize) -> bool {
        node.counts.king_moves() + plies <= self.draws.king_move_limit()
    }

    /// The score of each legal move at the root, unless a table is damaged.
    pub(super) fn rank_by_wdl(&mut self) -> Option<Vec<Score>> {
        let (mut check, must_hurry) =
            (CountCheck::new(self.shared.tablebases, self.draws), self.must_hurry());
        let moves = self.game.position.legal(V::VARIANT).into_iter();
        moves.map(|mv| self.rank_move(mv, must_hurry, &mut check)).collect()
    }

    /// Whether a position has come twice, or a third of a count until a capture or a crowning has
    /// run. Until then all wins that are in time are as good, and from then on the nearest to zeroing
    /// is the best.
    fn must_hurry(&self) -> bool {
        let Draughts { position: now, earlier, counts, .. } = self.game;
        let is_repeated =
            |(index, it): (usize, &Position)| it == now || earlier[..index].contains(it);
        let is_late =
            |(rule, plies, limit): (Rule, u8, u8)| rule.can_restart() && plies > limit / 3;
        earlier.iter().enumerate().any(is_repeated)
            || counts.running(self.draws).skip(1).any(is_late)
    }

    fn rank_move(
        &mut self,
        mv: Move,
        must_hurry: bool,
        check: &mut CountCheck<'_>,
    ) -> Option<Score> {
        let (root, next) = (self.root(), self.play(&self.root(), mv));
        let value = self.wdl_value(&next.position)?;
        let (sign, Some(mut plies)) = (-value.rank().signum(), value.plies()) else {
            return Some(0);
        };
        if plies == Dtz::CURSED {
            return Some(sign * if self.draws == Draws::None { WIN / 2 } else { CURSED_WIN });
        }
        if !root.position.is_reversible(mv) {
            plies = 0;
        } else if plies <= Dtz::NEAR && (must_hurry || !self.is_in_time(&next, plies)) {
            plies = (0..plies)
                .find(|&it| self.zeroes_within(&next.position, sign < 0, it))
                .unwrap_or(plies);
        }
        let is_in_time = self.is_in_time(&next, plies);
        let goes_on = &mut || {
            self.counter.count();
            !self.counter.is_stopped()
        };
        Some(match is_in_time && !check.is_cut_short::<V>(&next.position, next.counts, goes_on) {
            true => sign * (WIN - if sign > 0 && must_hurry { plies as Score } else { 0 }),
            false => sign * CURSED_WIN,
        })
    }

    /// Whether a position that is won or lost has a distance of at most so many `plies`.
    fn zeroes_within(&mut self, position: &Position, is_won: bool, plies: usize) -> bool {
        let moves = position.legal(V::VARIANT);
        if plies == 0 || self.counter.is_stopped() {
            return moves.is_empty();
        }
        let keeps_to_it = |mv: Move| {
            self.counter.count();
            let (next, zeroes) = (position.after(mv), !position.is_reversible(mv));
            let is_lost = |it: Dtz| it.rank() < 0 && it.plies() != Some(Dtz::CURSED);
            (!is_won || self.wdl_value(&next).is_some_and(is_lost))
                && (zeroes || self.zeroes_within(&next, !is_won, plies - 1))
        };
        let mut moves = moves.into_iter();
        if is_won { moves.any(keeps_to_it) } else { moves.all(keeps_to_it) }
    }
}
