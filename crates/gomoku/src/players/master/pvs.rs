//! Principal-variation search.
//!
//! It prunes freely, but never in a way that could pass for a proof: a loss is claimed only when
//! every move that might help has been tried.

use std::sync::LazyLock;

use folkplay_search::score::{INFINITY, MAX_ESTIMATE, loss_in, win_in};
use folkplay_search::{Bound, Entry, Score};

use super::network::URGENCY_UNIT;
use super::searcher::{MAX_PLY, Searcher};
use super::worth::Threat;
use crate::rules::Point;

/// Depths count in fractions of a ply.
pub const PLY: i32 = 8;
/// With fewer empty points than this nothing is pruned or reduced, so that draws are proven too.
pub const EXHAUSTIVE_BELOW: usize = 13;

const FOURS_AT_A_LEAF: i32 = 10;
/// How far the evaluation must be above the window, for each ply of depth, to be taken at its word.
const FUTILITY_MARGIN: Score = 80;
/// How far below it, at the horizon and for each ply, for only fours to be tried.
const RAZOR_BASE: Score = 150;
const RAZOR_MARGIN: Score = 200;
/// How far past the horizon an open three is still answered, instead of evaluated.
const DEPTH_TO_MEET_A_THREE: i32 = 14;
const NEW_NODE_REDUCTION: i32 = 6;
/// A move's *lag* is how much less urgent it is than the first. This is the reduction for each unit.
const LAG_REDUCTION: i32 = 3;
const HISTORY_LIMIT: i32 = 8192;
const HISTORY_PER_URGENCY: i32 = 6;

/// By plies of depth and by moves already tried: the product of their logarithms, in sixteenths.
static LATENESS: LazyLock<[[u8; 32]; 32]> = LazyLock::new(|| {
    let log = |count: usize| libm::log(count as f64 + 1.0);
    std::array::from_fn(|depth| std::array::from_fn(|tried| (16.0 * log(depth) * log(tried)) as u8))
});

/// The moves of a node come in this order, and each batch is listed only when it is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Likely,
    Remote,
}

/// A node in the middle of its search.
struct Node {
    alpha: Score,
    beta: Score,
    depth: i32,
    danger: Option<Threat>,
    selective: bool,
    remembered: Option<Point>,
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
        let (ply, is_root) = (self.ply, PV && self.ply == 0);
        if PV {
            self.pvs[ply].clear();
        }
        if !is_root && let Some(score) = self.settled(alpha, beta) {
            return score;
        }
        let danger = self.field.danger();
        let horizon = match danger {
            Some(Threat::Five) => i32::MIN,
            Some(_) => -DEPTH_TO_MEET_A_THREE,
            None => 0,
        };
        if depth <= horizon {
            return self.leaf(beta);
        }

        let key = self.field.key();
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry.filter(|entry| !PV && entry.settles(alpha, beta)) {
            let is_proof =
                entry.score.abs() > MAX_ESTIMATE && entry.bound == Bound::of(entry.score, -1, 1);
            if i32::from(entry.depth) >= depth || is_proof {
                return entry.score;
            }
        }
        let selective = self.field.empty_count() >= EXHAUSTIVE_BELOW;
        if !PV
            && selective
            && let Some(score) = self.hopeless_or_safe(beta, depth, danger)
        {
            return score;
        }

        let remembered = entry.map(|entry| Point::from_index(entry.mv.into()));
        let remembered = remembered.filter(|&point| self.field.is_empty(point));
        // A node that no earlier round cared for is less likely to matter.
        let is_new = remembered.is_none() && selective && depth >= 3 * PLY && !is_root;
        let depth = depth - if is_new { NEW_NODE_REDUCTION } else { 0 };
        let (best, best_move, tried, pruned) = (-INFINITY, None, 0, false);
        let mut node = Node {
            alpha,
            beta,
            depth,
            danger,
            selective,
            remembered,
            best,
            best_move,
            tried,
            top_priority: None,
            pruned,
        };
        self.try_moves::<PV>(&mut node);
        if self.is_stopped() || (is_root && node.tried == 0) {
            return node.best;
        }

        // Moves that ignore a threat were not listed; they lose this soon.
        let at_worst = match danger {
            _ if node.pruned => -MAX_ESTIMATE,
            Some(Threat::Five) => loss_in(ply + 2),
            Some(_) => loss_in(ply + 4),
            None => loss_in(ply + 1),
        };
        let score = if is_root { node.best } else { node.best.max(at_worst) };
        if self.excluded.is_empty() || !is_root {
            let mv = node.best_move.map_or(0, |point| point.index() as u16);
            let bound = Bound::of(score, alpha, beta);
            self.table.store(key, ply, Entry { mv, score, depth: depth as i16, bound });
        }
        score
    }

    /// The score, if it is known without trying a move.
    #[inline]
    fn settled(&mut self, alpha: Score, beta: Score) -> Option<Score> {
        if let Some(plies) = self.field.evident_win() {
            Some(win_in(self.ply + plies))
        } else if self.field.empty_count() == 0 {
            Some(0)
        } else if self.ply >= MAX_PLY - 2 {
            Some(self.evaluate())
        } else if alpha >= win_in(self.ply + 3) {
            Some(alpha)
        } else {
            (beta <= loss_in(self.ply + 1)).then_some(beta)
        }
    }

    /// The evaluation, unless fours win.
    fn leaf(&mut self, beta: Score) -> Score {
        let estimate = self.evaluate();
        if estimate >= beta {
            return estimate;
        }
        let fours = FOURS_AT_A_LEAF.min(self.foresight);
        self.win_by_fours(fours, None).map_or(estimate, |plies| win_in(self.ply + plies))
    }

    /// A score for a node whose evaluation is so far from the window that searching is futile.
    #[inline]
    fn hopeless_or_safe(
        &mut self,
        beta: Score,
        depth: i32,
        danger: Option<Threat>,
    ) -> Option<Score> {
        if danger == Some(Threat::Five) || beta.abs() >= MAX_ESTIMATE {
            return None;
        }
        let estimate = self.evaluate();
        if danger.is_none() && estimate - FUTILITY_MARGIN * depth / PLY >= beta {
            return Some(estimate);
        }
        let is_hopeless = estimate + RAZOR_BASE + RAZOR_MARGIN * depth / PLY < beta;
        (is_hopeless && depth < 5 * PLY).then(|| self.leaf(beta))
    }

    fn try_moves<const PV: bool>(&mut self, node: &mut Node) {
        let start = self.moves.len();
        for stage in [Stage::Remembered, Stage::Likely, Stage::Remote] {
            self.list(stage, node);
            while let Some(ranked) = self.moves.pop_best(start) {
                let (point, priority) = (ranked.point(), ranked.priority());
                let lag = match stage {
                    Stage::Remembered => 0,
                    _ => (*node.top_priority.get_or_insert(priority) - priority).max(0),
                };
                let is_repeat = stage != Stage::Remembered && Some(point) == node.remembered;
                let is_excluded = PV && self.ply == 0 && self.excluded.contains(&point);
                if is_repeat || is_excluded || !self.field.allows(point) {
                    continue;
                }
                node.pruned = self.has_tried_enough::<PV>(node);
                if !node.pruned {
                    self.try_move::<PV>(node, point, lag);
                }
                if node.pruned || node.alpha >= node.beta || self.is_stopped() {
                    return self.moves.truncate(start);
                }
            }
        }
    }

    fn list(&mut self, stage: Stage, node: &mut Node) {
        let Self { field, moves, history, .. } = self;
        let (own, start) = (field.to_move(), moves.len());
        let push = |point: Point| {
            moves
                .push(i32::from(history[own as usize][point.index()]) / HISTORY_PER_URGENCY, point);
        };
        match (stage, node.danger) {
            (Stage::Remembered, _) => node.remembered.into_iter().for_each(push),
            (Stage::Likely, danger) => field.visit_likely(danger, push),
            // Remote moves matter only to a proof that all moves lose.
            (Stage::Remote, None) if !node.selective || node.alpha < -MAX_ESTIMATE => {
                field.visit_empty(false, push);
            }
            (Stage::Remote, None) => node.pruned = true,
            (Stage::Remote, Some(_)) => {}
        }
        if self.moves.len() > start + 1 {
            self.network.rank(&self.field, self.moves.from(start));
        }
    }

    /// Move-count pruning: near the leaves only the first few moves are worth a look.
    #[inline]
    fn has_tried_enough<const PV: bool>(&self, node: &Node) -> bool {
        let depth = node.depth.max(0);
        let enough = 2 + depth * depth / (PLY * PLY) + 2 * i32::from(PV);
        node.tried >= enough && node.selective && node.best > -MAX_ESTIMATE && self.ply > 0
    }

    fn try_move<const PV: bool>(&mut self, node: &mut Node, point: Point, lag: i32) {
        let (ply, own, alpha) = (self.ply, self.field.to_move(), node.alpha);
        let depth = node.depth - self.cost(node);
        let reduction = self.reduction(node, point, lag);
        self.play(point);
        let mut score = INFINITY;
        if reduction > 0 {
            score = -self.search::<false>(-alpha - 1, -alpha, depth - reduction);
        }
        if score > alpha && (!PV || node.tried > 0) {
            score = -self.search::<false>(-alpha - 1, -alpha, depth);
        }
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
                    self.root_best = Some((score, self.pvs[0].clone()));
                }
            }
        }
        if node.danger.is_none() {
            let weight = (node.depth * node.depth / 4).min(HISTORY_LIMIT / 4);
            let change = if score >= node.beta { weight } else { -weight / 4 };
            let history = &mut self.history[own as usize][point.index()];
            *history += (change - i32::from(*history) * change.abs() / HISTORY_LIMIT) as i16;
        }
    }

    /// How much shallower to look at a move first. It gets the full depth only if it then does well.
    #[inline]
    fn reduction(&self, node: &Node, point: Point, lag: i32) -> i32 {
        if !node.selective || node.tried == 0 {
            return 0;
        }
        let own = self.field.to_move();
        let (to_play, to_deny) = (self.field.worth(point, own), self.field.worth(point, !own));
        let only_delays = node.danger == Some(Threat::Unstoppable)
            && to_play.threat() == Threat::Four
            && to_deny.threat() < Threat::Four;
        let late = LATENESS[(node.depth / PLY).clamp(0, 31) as usize][node.tried.min(31) as usize];
        i32::from(late) * 19 / 64
            + PLY / 2 * i32::from(only_delays)
            + (lag * LAG_REDUCTION / URGENCY_UNIT).min(2 * PLY)
            - PLY / 2 * i32::from(self.field.best_shapes(point)[1].is_open_three())
    }

    /// The depth that a move uses up: the less choice there was, the less.
    #[inline]
    fn cost(&self, node: &Node) -> i32 {
        match node.danger {
            Some(Threat::Five) => 0,
            Some(_) => 3 * PLY / 8,
            None => PLY,
        }
    }
}
