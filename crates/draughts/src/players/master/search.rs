//! Principal variation search (PVS; Marsland and Campbell, 1982), in negamax form and fail-soft.
//!
//! Pruning returns only estimates and skips no single move, so a win or a loss that it finds is
//! real, draw rules apart.

use std::ops::Range;

use folkplay_search::score::{self, INFINITY, MAX_EVAL};
use folkplay_search::{Bound, Score, TtEntry};

use super::history::pack_move;
use super::movepick::MovePicker;
use super::params::Params;
use super::searcher::{MAX_PLY, Node, Searcher};
use crate::rules::{Fixed, Move};

/// A node that has several moves.
struct Choice {
    key: u64,
    /// Where they start on the stack.
    start: usize,
    tt_entry: Option<TtEntry>,
}

impl<V: Fixed> Searcher<'_, V> {
    /// The mover's score, exact if it is between `alpha` and `beta`. Meaningless once time is up.
    #[inline(always)]
    pub(super) fn search<const PV: bool>(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        debug_assert!(-INFINITY <= alpha && alpha < beta && (PV || alpha + 1 == beta));
        if PV {
            self.pvs[node.ply].clear();
        }
        // Draws. A side that cannot move has lost first.
        if self.is_drawn(node) && node.position.can_move::<V>() {
            0
        } else if depth <= 0 {
            self.quiesce(node, alpha, beta, true)
        } else {
            self.with_bit_instructions(
                #[inline(always)]
                move |it| it.search_interior::<PV>(node, alpha, beta, depth),
            )
        }
    }

    #[inline(always)]
    fn search_interior<const PV: bool>(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let (Node { position, ply, .. }, key) = (*node, node.position.key());
        self.shared.tt.prefetch(key);
        let must_capture = position.must_capture::<V>();
        let steps = position.count_steps::<V>();
        if !must_capture && steps == 0 {
            return score::loss_in(ply);
        }
        if ply >= MAX_PLY || self.counter.is_stopped() {
            return 0;
        }
        // Mate distance pruning.
        if alpha >= score::win_in(ply + 1) {
            return alpha;
        }
        // Tablebase probe.
        if !must_capture {
            let known = match self.probe_tablebase(node) {
                Some((score, is_reliable)) => is_reliable.then_some(score),
                None => self.probe_wdl(node),
            };
            if let Some(score) = known {
                return score;
            }
        }

        // Several steps are listed only once the node has escaped pruning.
        let start = self.moves.len();
        if must_capture {
            position.captures::<V>(&mut self.moves);
        } else if steps == 1 {
            position.steps::<V>(&mut self.moves);
        }
        // Single reply extension: it costs no depth, and is not worth a place in the table.
        let score = if let [only] = self.moves[start..] {
            let next = self.play(node, only);
            let score = -self.search::<PV>(&next, -beta, -alpha, depth);
            if PV {
                self.update_pv(ply, only);
            }
            score
        } else {
            self.search_node::<PV>(node, key, start, alpha, beta, depth)
        };
        self.moves.truncate(start);
        score
    }

    /// Searches a node that has several moves. Captures are already on the stack from `start`.
    #[inline(always)]
    fn search_node<const PV: bool>(
        &mut self,
        node: &Node,
        key: u64,
        start: usize,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let is_quiet = self.moves.len() == start;
        let may_prune = !PV && beta.abs() < MAX_EVAL / 2 && is_quiet;
        let Params { rfp_depth, rfp_base, rfp_margin, .. } = self.shared.params;
        let mut pessimistic = -INFINITY;
        if may_prune && depth <= rfp_depth && !node.position.passed().must_capture::<V>() {
            pessimistic = self.evaluate(&node.position) - rfp_base - rfp_margin * depth;
        }
        if is_quiet && pessimistic < beta {
            node.position.steps::<V>(&mut self.moves);
        }
        // Transposition table cutoff. It comes this late so that the prefetch has had time.
        let tt_entry = self.shared.tt.probe(key, node.ply);
        let tt_cutoff = |alpha, beta, depth| {
            let entry = tt_entry.filter(|it| i32::from(it.depth) >= depth)?;
            entry.causes_cutoff(alpha, beta).then_some(entry.score)
        };
        if !PV && let Some(score) = tt_cutoff(alpha, beta, depth) {
            return score;
        }
        // Reverse futility pruning: near the horizon, a large lead will hold if nothing is attacked.
        if pessimistic >= beta {
            return pessimistic;
        }
        let mut choice = Choice { key, start, tt_entry };
        // ProbCut (Buro, 1995): what is well above beta in a shallow search will be above it in a
        // deep one, except in the middle of a combination.
        let Params { probcut_depth, probcut_base, probcut_margin, probcut_share, .. } =
            self.shared.params;
        if may_prune && depth >= probcut_depth {
            let (margin, shallow) =
                (probcut_base + probcut_margin * depth, probcut_share * depth / 100);
            let (floor, probcut_beta) = (beta + margin - 1, beta + margin);
            let score = tt_cutoff(floor, probcut_beta, shallow).unwrap_or_else(|| {
                self.with_bit_instructions(
                    #[inline(always)]
                    |it| it.move_loop::<false>(node, &mut choice, floor, probcut_beta, shallow),
                )
            });
            if self.counter.is_stopped() {
                return 0;
            } else if score >= probcut_beta {
                return if score::is_decisive(score) { score } else { score - margin };
            }
        }
        self.move_loop::<PV>(node, &mut choice, alpha, beta, depth)
    }

    #[inline(always)]
    fn move_loop<const PV: bool>(
        &mut self,
        node: &Node,
        choice: &mut Choice,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let tt_move = choice.tt_entry.map_or(0, |entry| entry.mv);
        let mut picker = MovePicker::new(choice.start..self.moves.len(), tt_move);
        let (mut best, mut best_move) = (-INFINITY, tt_move);
        while let Some(mv) = picker.next(self, node) {
            let (next, floor, tried) = (self.play(node, mv), alpha.max(best), picker.tried());
            let mut score = INFINITY;
            // Late move reductions (LMR): a null window, and less depth, for all but the first.
            if !tried.is_empty() {
                let reduction = self.lmr_reduction(PV, depth, tried.len(), &mv);
                score = -self.search::<false>(&next, -floor - 1, -floor, depth - 1 - reduction);
                if score > floor && reduction > 0 && !PV {
                    score = INFINITY;
                }
            }
            // The first move, or a re-search, at full depth and with the node's own window.
            if score == INFINITY || (PV && score > floor) {
                score = -self.search::<PV>(&next, -beta, -floor, depth - 1);
            }
            if self.counter.is_stopped() {
                return 0;
            }
            best = best.max(score);
            if score > floor {
                best_move = pack_move(&mv);
                if PV {
                    self.update_pv(node.ply, mv);
                }
                // Beta cutoff.
                if score >= beta {
                    self.update_history(node, &mv, tried, depth);
                    break;
                }
            }
        }
        // Transposition table store. A shallow search must not push out what a deeper one found.
        if choice.tt_entry.is_none_or(|entry| i32::from(entry.depth) <= depth) {
            let bound = Bound::of(best, alpha, beta);
            let entry = TtEntry { mv: best_move, score: best, depth: depth as i16, bound };
            self.shared.tt.store(choice.key, node.ply, *choice.tt_entry.insert(entry));
        }
        best
    }

    /// Quiescence search: plays out the captures, and once the answers to a threat. A side that
    /// has a capture cannot stand pat, since capturing is compulsory.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, alpha: Score, beta: Score, extends_threats: bool) -> Score {
        let position = &node.position;
        if position.must_capture::<V>() {
            self.with_bit_instructions(
                #[inline(always)]
                move |it| it.quiesce_moves::<true>(node, alpha, beta, extends_threats),
            )
        } else if !position.can_step::<V>() {
            score::loss_in(node.ply)
        } else if let Some((score, _)) = self.probe_tablebase(node) {
            score
        } else {
            let (eval, margin) = (self.evaluate(position), self.shared.params.threat_margin);
            let is_close = alpha < eval + margin && eval - margin < beta;
            match extends_threats && is_close && position.passed().must_capture::<V>() {
                true => self.with_bit_instructions(
                    #[inline(always)]
                    move |it| it.quiesce_moves::<false>(node, alpha, beta, false),
                ),
                false => eval,
            }
        }
    }

    #[inline(always)]
    fn quiesce_moves<const CAPTURES: bool>(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        extends_threats: bool,
    ) -> Score {
        // Among many kings the captures alone can outlast any limit.
        if self.counter.is_stopped() {
            return 0;
        }
        let start = self.moves.len();
        match CAPTURES {
            true => node.position.captures::<V>(&mut self.moves),
            false => node.position.steps::<V>(&mut self.moves),
        }
        let (mut picker, mut best) = (MovePicker::new(start..self.moves.len(), 0), -INFINITY);
        while best < beta
            && let Some(mv) = picker.next(self, node)
        {
            let next = self.play(node, mv);
            best = best.max(-self.quiesce(&next, -beta, -alpha.max(best), extends_threats));
            if self.counter.is_stopped() {
                break;
            }
        }
        self.moves.truncate(start);
        best
    }

    /// A bonus for the move that caused a cutoff, and a malus for those `tried` before it.
    #[inline(always)]
    fn update_history(&mut self, node: &Node, best: &Move, tried: Range<usize>, depth: i32) {
        let bonus = self.shared.params.history_bonus * depth.min(self.shared.params.history_depth);
        let history = &mut self.memory.history;
        history.update(node, best, bonus);
        self.moves[tried].iter().for_each(|mv| history.update(node, mv, -bonus));
    }

    /// How much less deep a move is searched at first, given how many came before it.
    #[inline(always)]
    pub(super) fn lmr_reduction(&self, is_pv: bool, depth: i32, tried: usize, mv: &Move) -> i32 {
        let params = &self.shared.params;
        let move_number = tried as i32 - params.lmr_pv_moves * i32::from(is_pv);
        if depth < params.lmr_depth
            || move_number < params.lmr_moves
            || mv.is_capture()
            || mv.crowns
        {
            return 0;
        }
        let is_deep = move_number >= params.lmr_deep_moves && depth >= params.lmr_deep_depth;
        1 + i32::from(move_number >= params.lmr_late_moves) + i32::from(is_deep)
    }
}
