//! Principal-variation search. Nothing here skips a move, so a win or a loss that it finds is real,
//! draw rules apart.

use folkplay_search::score::{self, INFINITY, MAX_ESTIMATE};
use folkplay_search::{Bound, Entry, Score};

use super::searcher::{MAX_PLY, Node, Searcher, code};
use crate::rules::{Fixed, Move};

const HISTORY_LIMIT: i32 = 1 << 13;

impl<V: Fixed> Searcher<'_, V> {
    /// The mover's score, exact if it is between `alpha` and `beta`. Meaningless once time is up.
    pub(super) fn search<const PV: bool>(
        &mut self,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let Node { position, ply, .. } = *node;
        if PV {
            self.pvs[ply].clear();
        }
        let (key, must_capture) = (position.key(), position.must_capture::<V>());
        if !must_capture && !position.can_step::<V>() {
            return score::loss_in(ply);
        }
        if self.is_drawn(node, key) || ply >= MAX_PLY || self.meter.is_spent() {
            return 0;
        }
        if depth <= 0 {
            return self.quiesce(node, must_capture, alpha, beta, true);
        }
        if alpha >= score::win_in(ply + 1) {
            return alpha;
        }
        if !must_capture && let Some((score, true)) = self.look_up(node) {
            return score;
        }

        let start = self.moves.len();
        match must_capture {
            true => position.captures::<V>(&mut self.moves),
            false => position.steps::<V>(&mut self.moves),
        }
        // A single reply costs no depth, and is not worth a place in the table.
        let score = if let [only] = self.moves[start..] {
            let next = self.play(node, only);
            let score = -self.search::<PV>(&next, -beta, -alpha, depth);
            if PV {
                self.prefer(ply, only);
            }
            score
        } else {
            self.choose::<PV>(node, key, start, alpha, beta, depth)
        };
        self.moves.truncate(start);
        score
    }

    /// Settles a node by the table or a shallow search if it can, and else by a full one. Its moves
    /// are on the stack from `start`.
    fn choose<const PV: bool>(
        &mut self,
        node: &Node,
        key: u64,
        start: usize,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let known = self.knowledge.table.probe(key, node.ply);
        let settled = |alpha, beta, depth| {
            known
                .filter(|it| i32::from(it.depth) >= depth && it.settles(alpha, beta))
                .map(|it| it.score)
        };
        if !PV && let Some(score) = settled(alpha, beta, depth) {
            return score;
        }
        // What is well above beta in a shallow search will be above it in a deep one; but not in the
        // middle of a combination.
        if !PV && depth >= 3 && beta.abs() < MAX_ESTIMATE / 2 && !self.moves[start].is_capture() {
            let (margin, shallow) = (10 + 7 * depth, 2 * depth / 5);
            let high = beta + margin;
            let score = settled(high - 1, high, shallow).unwrap_or_else(|| {
                self.try_moves::<false>(node, key, start, high - 1, high, shallow)
            });
            if score >= high {
                return if score::is_decided(score) { score } else { score - margin };
            }
        }
        self.try_moves::<PV>(node, key, start, alpha, beta, depth)
    }

    fn try_moves<const PV: bool>(
        &mut self,
        node: &Node,
        key: u64,
        start: usize,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        let known = self.knowledge.table.probe(key, node.ply);
        let favourite = known.map_or(0, |entry| entry.mv);
        let (mut best, mut best_move) = (-INFINITY, 0);
        for index in start..self.moves.len() {
            let mv = self.pick(node, index, favourite);
            let (next, bar) = (self.play(node, mv), alpha.max(best));
            let mut score = INFINITY;
            if index > start {
                let reduction = reduction(PV, depth, index - start, &mv);
                score = -self.search::<false>(&next, -bar - 1, -bar, depth - 1 - reduction);
                if score > bar && reduction > 0 && !PV {
                    score = INFINITY;
                }
            }
            if score == INFINITY || (PV && score > bar) {
                score = -self.search::<PV>(&next, -beta, -bar, depth - 1);
            }
            if self.meter.is_spent() {
                return 0;
            }
            best = best.max(score);
            if score > bar {
                best_move = code(&mv);
                if PV {
                    self.prefer(node.ply, mv);
                }
                if score >= beta {
                    self.reward(node, start..index, depth);
                    break;
                }
            }
        }
        // A shallow search must not push out what a deeper one found.
        if known.is_none_or(|entry| i32::from(entry.depth) <= depth) {
            let bound = Bound::of(best, alpha, beta);
            let entry = Entry { mv: best_move, score: best, depth: depth as i16, bound };
            self.knowledge.table.store(key, node.ply, entry);
        }
        best
    }

    /// Plays out the captures, and once the answers to a threat, so that only calm is evaluated.
    fn quiesce(
        &mut self,
        node: &Node,
        must_capture: bool,
        alpha: Score,
        beta: Score,
        heeds_threats: bool,
    ) -> Score {
        let (position, start) = (&node.position, self.moves.len());
        if must_capture {
            position.captures::<V>(&mut self.moves);
        } else if !position.can_step::<V>() {
            return score::loss_in(node.ply);
        } else if let Some((score, _)) = self.look_up(node) {
            return score;
        } else if heeds_threats && position.passed().must_capture::<V>() {
            position.steps::<V>(&mut self.moves);
        } else {
            return score::estimate(self.knowledge.weights.evaluate::<V>(position));
        }
        let mut best = -INFINITY;
        for index in start..self.moves.len() {
            // Among many kings the captures alone can outlast any limit.
            if self.meter.is_spent() {
                best = 0;
                break;
            }
            let mv = self.pick(node, index, 0);
            let next = self.play(node, mv);
            let (must_answer, bar) = (next.position.must_capture::<V>(), alpha.max(best));
            best = best.max(-self.quiesce(
                &next,
                must_answer,
                -beta,
                -bar,
                heeds_threats && must_capture,
            ));
            if best >= beta {
                break;
            }
        }
        self.moves.truncate(start);
        best
    }

    /// Brings the most promising of the moves from `index` on to that place.
    #[inline(always)]
    fn pick(&mut self, node: &Node, index: usize, favourite: u16) -> Move {
        let (history, moves) =
            (&self.history[node.position.mover as usize], &mut self.moves[index..]);
        let (mut best, mut highest) = (0, i16::MIN);
        for (place, mv) in moves.iter().enumerate() {
            let promise =
                if code(mv) == favourite { i16::MAX } else { history[usize::from(code(mv))] };
            (best, highest) = if promise > highest { (place, promise) } else { (best, highest) };
        }
        moves.swap(0, best);
        moves[0]
    }

    /// Credits the move that ended a search, at the cost of those that were `tried` before it.
    #[inline]
    fn reward(&mut self, node: &Node, tried: std::ops::Range<usize>, depth: i32) {
        let (history, bonus) =
            (&mut self.history[node.position.mover as usize], 48 * depth.min(16));
        for index in tried.start..=tried.end {
            let change = if index == tried.end { bonus } else { -bonus };
            let record = &mut history[usize::from(code(&self.moves[index]))];
            *record += (change - i32::from(*record) * bonus / HISTORY_LIMIT) as i16;
        }
    }
}

/// How much less deep a move is searched at first, given how many came before it.
#[inline(always)]
pub fn reduction(is_pv: bool, depth: i32, earlier: usize, mv: &Move) -> i32 {
    let lateness = earlier as i32 - 2 * i32::from(is_pv);
    match depth < 2 || lateness < 1 || mv.is_capture() || mv.crowns {
        true => 0,
        false => 1 + i32::from(lateness >= 4) + i32::from(lateness >= 2 && depth >= 8),
    }
}
