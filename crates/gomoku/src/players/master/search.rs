//! Principal variation search (PVS; Marsland and Campbell, 1982), in negamax form and fail-soft.
//!
//! It prunes freely, but never in a way that could pass for a proof: a loss is claimed only when
//! every move that might help has been tried.

use std::sync::LazyLock;

use folkplay_search::driver::RootLine;
use folkplay_search::score::{INFINITY, MAX_EVAL, loss_in, win_in};
use folkplay_search::{Bound, Score, TtEntry};

use self::MoveStage::{Candidates, Remote, TtMove, Unlikely};
use super::classes::Threat;
use super::nnue::POLICY_UNIT;
use super::params::Params;
use super::searcher::{MAX_PLY, Searcher};
use crate::rules::Point;

/// Depths count in fractions of a ply.
pub const PLY: i32 = 8;
/// With fewer empty points than this nothing is pruned or reduced, so that draws are proven too.
pub const EXHAUSTIVE_BELOW: usize = 13;

const MAX_HISTORY: i32 = 8192;

/// By plies of depth and by moves already tried: the product of their logarithms, in sixteenths.
static LMR_TABLE: LazyLock<[[u8; 32]; 32]> = LazyLock::new(|| {
    let log = |count: usize| libm::log(count as f64 + 1.0);
    std::array::from_fn(|depth| std::array::from_fn(|tried| (16.0 * log(depth) * log(tried)) as u8))
});

/// Staged move generation: each batch is listed only when it is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MoveStage {
    TtMove,
    Candidates,
    /// The candidates that the linear policy thinks little of.
    Unlikely,
    Remote,
}

/// A node in the middle of its search.
#[derive(Default)]
struct Node {
    alpha: Score,
    beta: Score,
    depth: i32,
    danger: Option<Threat>,
    /// Whether moves may be pruned and reduced.
    selective: bool,
    tt_move: Option<Point>,
    best: Score,
    best_move: Option<Point>,
    tried: i32,
    /// The priority of the first of the listed moves.
    top_priority: Option<i32>,
    /// Whether a move that might have helped was left out.
    pruned: bool,
}

impl Searcher<'_> {
    /// The score for the side to move. `PV` says that the window is open and the line is wanted.
    pub fn search<const PV: bool>(&mut self, alpha: Score, beta: Score, depth: i32) -> Score {
        debug_assert!(-INFINITY <= alpha && alpha < beta && beta <= INFINITY);
        debug_assert!(PV || alpha + 1 == beta);
        let (ply, is_root) = (self.ply, PV && self.ply == 0);
        if PV {
            self.pvs[ply].clear();
        }

        // Terminal positions, and mate distance pruning.
        if !is_root && let Some(score) = self.terminal_score(alpha, beta) {
            return score;
        }

        // Quiescence search. Threat extensions: a four is always answered first, and a three mostly.
        let danger = self.position.danger();
        let horizon = match danger {
            Some(Threat::Five) => i32::MIN,
            Some(_) => -self.params.three_extension,
            None => 0,
        };
        if depth <= horizon {
            return self.quiescence(beta);
        }

        // Transposition table cutoff.
        let key = self.position.key();
        let tt_entry = self.tt.probe(key, ply);
        if let Some(entry) = tt_entry.filter(|entry| !PV && entry.causes_cutoff(alpha, beta)) {
            let TtEntry { score, bound, .. } = entry;
            let is_proof = score.abs() > MAX_EVAL && bound == Bound::of(score, -1, 1);
            if i32::from(entry.depth) >= depth || is_proof {
                return score;
            }
        }

        // Reverse futility pruning and razoring.
        let selective = self.position.empty_count() >= EXHAUSTIVE_BELOW;
        let may_prune = !PV && selective;
        if may_prune && let Some(score) = self.prune_by_eval(beta, depth, danger) {
            return score;
        }

        let tt_move = tt_entry.map(|entry| Point::from_index(entry.mv.into()));
        let tt_move = tt_move.filter(|&point| self.position.is_empty(point));
        // Internal iterative reduction (IIR): a node with no TT move is less likely to matter.
        let Params { iir_depth, iir_reduction, .. } = self.params;
        let is_reduced = tt_move.is_none() && selective && depth >= iir_depth && !is_root;
        let depth = depth - if is_reduced { iir_reduction } else { 0 };
        let best = -INFINITY;
        let mut node =
            Node { alpha, beta, depth, danger, selective, tt_move, best, ..Node::default() };
        self.search_moves::<PV>(&mut node);
        if self.is_stopped() || (is_root && node.tried == 0) {
            return node.best;
        }

        // Moves that ignore a threat were not listed; they lose this soon.
        let at_worst = match danger {
            _ if node.pruned => -MAX_EVAL,
            Some(Threat::Five) => loss_in(ply + 2),
            Some(_) => loss_in(ply + 4),
            None => loss_in(ply + 1),
        };
        let score = if is_root { node.best } else { node.best.max(at_worst) };

        // Transposition table store.
        if self.excluded.is_empty() || !is_root {
            let mv = node.best_move.map_or(0, |point| point.index() as u16);
            let bound = Bound::of(score, alpha, beta);
            self.tt.store(key, ply, TtEntry { mv, score, depth: depth as i16, bound });
        }
        score
    }

    /// The score, if it is known without trying a move.
    #[inline]
    fn terminal_score(&mut self, alpha: Score, beta: Score) -> Option<Score> {
        if let Some(plies) = self.position.quick_win() {
            Some(win_in(self.ply + plies))
        } else if self.position.empty_count() == 0 {
            Some(0)
        } else if self.ply >= MAX_PLY - 2 {
            Some(self.evaluate())
        } else if alpha >= win_in(self.ply + 3) {
            Some(alpha)
        } else {
            (beta <= loss_in(self.ply + 1)).then_some(beta)
        }
    }

    /// Stands pat on the evaluation, unless a VCF wins.
    fn quiescence(&mut self, beta: Score) -> Score {
        let eval = self.evaluate();
        if eval >= beta {
            return eval;
        }
        let fours = self.params.vcf_depth.min(self.max_threat_depth);
        self.vcf(fours, None).map_or(eval, |plies| win_in(self.ply + plies))
    }

    /// A score for a node whose evaluation is so far from the window that searching is futile.
    #[inline]
    fn prune_by_eval(&mut self, beta: Score, depth: i32, danger: Option<Threat>) -> Option<Score> {
        if danger == Some(Threat::Five) || beta.abs() >= MAX_EVAL {
            return None;
        }
        let eval = self.evaluate();
        let Params { futility_margin, razor_base, razor_margin, razor_depth, .. } = self.params;
        // Reverse futility pruning (RFP).
        if danger.is_none() && eval - futility_margin * depth / PLY >= beta {
            return Some(eval);
        }
        // Razoring.
        let is_razored = eval + razor_base + razor_margin * depth / PLY < beta;
        (is_razored && depth < razor_depth).then(|| self.quiescence(beta))
    }

    /// The move loop.
    fn search_moves<const PV: bool>(&mut self, node: &mut Node) {
        let start = self.moves.len();
        for stage in [TtMove, Candidates, Unlikely, Remote] {
            // With a threat to meet there may be no moves left, and then none is pruned.
            if node.danger.is_none() && self.is_late_move_pruned::<PV>(node) {
                node.pruned = true;
                return self.moves.truncate(start);
            }
            let first = self.generate(stage, node, start);
            while let Some(mv) = self.moves.pop_best(first) {
                let (point, priority) = (mv.point(), mv.priority());
                let policy_gap = match stage {
                    TtMove => 0,
                    _ => (*node.top_priority.get_or_insert(priority) - priority).max(0),
                };
                let is_repeat = stage != TtMove && Some(point) == node.tt_move;
                let is_excluded = PV && self.ply == 0 && self.excluded.contains(&point);
                if is_repeat || is_excluded || !self.position.allows(point) {
                    continue;
                }
                node.pruned = self.is_late_move_pruned::<PV>(node);
                if !node.pruned {
                    self.search_move::<PV>(node, point, policy_gap);
                }
                if node.pruned || node.alpha >= node.beta || self.is_stopped() {
                    return self.moves.truncate(start);
                }
            }
        }
    }

    /// Readies a stage's moves among the node's, which are on the stack from `start`. Returns where
    /// they begin.
    fn generate(&mut self, stage: MoveStage, node: &mut Node, start: usize) -> usize {
        let Self { position, nnue, moves, history, params, .. } = self;
        let (own, mut first) = (position.to_move(), start);
        // Move ordering: by history, plus the policy logit.
        let push = |point: Point| {
            let history = i32::from(history[own as usize][point.index()]) * params.history_weight;
            moves.push(history / (1 << 16) + nnue.static_policy(position, point), point);
        };
        match (stage, node.danger) {
            (TtMove, _) => node.tt_move.into_iter().for_each(push),
            (Candidates, Some(_)) => position.visit_candidates(node.danger, push),
            // The network's part of the logit is dear, and seldom lifts a move from far below.
            (Candidates, None) => {
                position.visit_candidates(None, push);
                first = moves.split_best(start, params.policy_margin);
            }
            // Remote moves matter only to a proof that all moves lose.
            (Remote, None) if !node.selective || node.alpha < -MAX_EVAL => {
                position.visit_empty(false, push);
            }
            (Remote, None) => node.pruned = true,
            (Unlikely, _) | (Remote, Some(_)) => {}
        }
        if moves.len() > start + 1 {
            nnue.rank(position, moves.from(first));
        }
        first
    }

    /// Late move pruning (LMP): near the leaves only the first few moves are worth a look.
    #[inline]
    fn is_late_move_pruned<const PV: bool>(&self, node: &Node) -> bool {
        let (depth, Params { lmp_base, lmp_factor, lmp_pv_moves, .. }) =
            (node.depth.max(0), self.params);
        let enough =
            lmp_base + lmp_factor * depth * depth / (16 * PLY * PLY) + lmp_pv_moves * i32::from(PV);
        node.tried >= enough && node.selective && node.best > -MAX_EVAL && self.ply > 0
    }

    fn search_move<const PV: bool>(&mut self, node: &mut Node, point: Point, policy_gap: i32) {
        let (ply, own, alpha) = (self.ply, self.position.to_move(), node.alpha);
        let depth = node.depth - self.depth_cost(node);
        let reduction = self.reduction(node, point, policy_gap);
        self.tt.prefetch(self.position.key_after(point));
        self.play(point);
        let mut score = INFINITY;
        // Late move reductions (LMR), with a null window.
        if reduction > 0 {
            score = -self.search::<false>(-alpha - 1, -alpha, depth - reduction);
        }
        // The null-window search at full depth.
        if score > alpha && (!PV || node.tried > 0) {
            score = -self.search::<false>(-alpha - 1, -alpha, depth);
        }
        // The full window, for the first move and for one that raises alpha.
        if PV && score > alpha {
            score = -self.search::<true>(-node.beta, -alpha, depth);
        }
        self.undo();
        if self.is_stopped() {
            return;
        }

        node.tried += 1;
        node.best = node.best.max(score);
        if score > alpha {
            (node.alpha, node.best_move) = (score, Some(point));
            if PV {
                let (earlier, later) = self.pvs.split_at_mut(ply + 1);
                earlier[ply].clear();
                earlier[ply].push(point);
                earlier[ply].extend(later[0].iter().copied());
                if ply == 0 {
                    self.root_best = Some(RootLine { score, pv: self.pvs[0].to_vec() });
                }
            }
        }
        // History update, with gravity to keep it within `MAX_HISTORY`.
        if node.danger.is_none() {
            let Params { history_bonus, history_malus, .. } = self.params;
            let bonus =
                (history_bonus * node.depth * node.depth / (PLY * PLY)).min(MAX_HISTORY / 4);
            let change = if score >= node.beta { bonus } else { -bonus * history_malus / 64 };
            let history = &mut self.history[own as usize][point.index()];
            *history += (change - i32::from(*history) * change.abs() / MAX_HISTORY) as i16;
        }
    }

    /// How much shallower to look at a move first. It gets the full depth only if it then does well.
    #[inline]
    fn reduction(&self, node: &Node, point: Point, policy_gap: i32) -> i32 {
        if !node.selective || node.tried == 0 {
            return 0;
        }
        let own = self.position.to_move();
        let (to_play, to_deny) =
            (self.position.class(point, own), self.position.class(point, !own));
        let only_delays = node.danger == Some(Threat::OpenFour)
            && to_play.threat() == Threat::Four
            && to_deny.threat() < Threat::Four;
        let late = LMR_TABLE[(node.depth / PLY).clamp(0, 31) as usize][node.tried.min(31) as usize];
        let params = &self.params;
        i32::from(late) * params.lmr_factor / 64
            + params.delay_reduction * i32::from(only_delays)
            + (policy_gap * params.policy_reduction / POLICY_UNIT).min(params.max_policy_reduction)
            - params.three_bonus * i32::from(self.position.best_shapes(point)[1].is_open_three())
    }

    /// Fractional extensions: the less choice there was, the less depth a move uses up.
    #[inline]
    fn depth_cost(&self, node: &Node) -> i32 {
        match node.danger {
            Some(Threat::Five) => 0,
            Some(_) => self.params.three_cost,
            None => PLY,
        }
    }
}
