//! `master`: the tuned engine.
//!
//! | Module | Job |
//! |---|---|
//! | [`root`] | The root, for the shared [driver](folkplay_search::driver) |
//! | [`search`] | PVS, with its pruning and reductions |
//! | [`params`] | Their margins, which are also options |
//! | [`threat_search`] | VCF and VCT |
//! | [`searcher`], [`movepick`] | One thread's state, and its move stack |
//! | [`nnue`], [`accumulator`], [`weights`] | The evaluation and the move ordering policy |
//! | [`position`], [`cells`], [`tactics`] | The board with its patterns, and the moves that threats leave |
//! | [`patterns`], [`classes`] | Lookup tables, computed from the rules |

mod accumulator;
mod bitboard;
mod cells;
pub mod classes;
pub mod movepick;
pub mod nnue;
pub mod params;
pub mod patterns;
pub mod position;
mod root;
mod search;
mod searcher;
mod selfplay;
mod tactics;
#[cfg(test)]
mod tests;
mod threat_search;
pub mod weights;

use std::sync::Arc;

use folkplay_core::{Analysis, Line, Result, SelfPlayMove, Spec, Task, Verdict};
use folkplay_search::{Budget, TimeParams, TranspositionTable, driver};

use self::classes::Threat;
use self::params::Params;
use self::position::Position;
use self::searcher::Searcher;
use self::weights::Weights;
use super::PointSearch;
use crate::rules::{Point, Rule, Stones};

/// Enough to give a forced move a value, and too few to notice.
const NODES_WHEN_FORCED: u64 = 2_000;

#[derive(Default)]
pub struct Master {
    /// In place of the built-in weights.
    weights: Option<Arc<Weights>>,
    params: Params,
    time_params: TimeParams,
    tt: TranspositionTable,
    /// For the levels: a cap on the depth of VCF and VCT.
    max_threat_depth: Option<i32>,
}

impl Master {
    pub fn new(spec: &Spec, weights: Option<Weights>) -> Result<Self> {
        let (params, time_params) = (Params::read(spec)?, TimeParams::read(spec)?);
        Ok(Self { weights: weights.map(Arc::new), params, time_params, ..Self::default() })
    }

    /// The search of the levels.
    pub fn for_level(rule: Rule, threats: i32) -> Self {
        let weights = Some(Weights::of_levels(rule));
        Self { weights, max_threat_depth: Some(threats), ..Self::default() }
    }

    fn search(
        &mut self,
        game: &Stones,
        position: &Position,
        avoid: &[Point],
        task: Task<'_, Point>,
    ) -> Analysis<Point> {
        if let Some(line) = without_search(game, position, avoid) {
            if task.limits.is_analysis && line.proof.is_none() {
                // The search tries points near stones, so it starts after the first.
                return self.analyse_move(game, line.pv[0], task);
            }
            return Analysis { lines: vec![line], depth: 1, nodes: 1 };
        }
        let (mut limits, defence) = (task.limits, only_defence(position));
        if let Some(point) = defence.filter(|_| limits.is_analysis) {
            return self.analyse_move(game, point, task);
        }
        if defence.is_some() || position.quick_win() == Some(3) {
            limits = limits.for_a_forced_move(NODES_WHEN_FORCED);
        }
        let budget = Budget::with_soft_limit(&limits, task.watch);
        self.tt.fit(&limits, &budget, 3_000_000, 8);

        let weights = self.weights.clone().unwrap_or_else(|| Weights::built_in(game.rules().rule));
        let new_thread = || {
            let mut searcher =
                Searcher::new(self.params, position.clone(), &weights, &self.tt, budget.counter());
            searcher.time_params = self.time_params;
            searcher.excluded.extend(avoid);
            searcher.max_threat_depth = self.max_threat_depth.unwrap_or(searcher.max_threat_depth);
            searcher
        };
        let mut analysis = driver::search(&limits, &budget, &self.tt, new_thread, task.report);
        if analysis.lines.is_empty() {
            let point = best_static_move(game, position, avoid);
            analysis.lines.push(Line::estimated(vec![point], 0.5));
        }
        analysis
    }
}

impl PointSearch for Master {
    fn think(&mut self, game: &Stones, avoid: &[Point], task: Task<'_, Point>) -> Analysis<Point> {
        self.search(game, &Position::new(game), avoid, task)
    }

    fn self_play(&mut self, game: &Stones, task: Task<'_, Point>) -> SelfPlayMove<Point> {
        selfplay::choose(game, task, |position, task| self.search(game, position, &[], task))
    }

    fn kept_bytes(&self) -> Option<usize> {
        Some(self.tt.bytes())
    }
}

/// The first move, a winning one, or any move where all lose at once.
fn without_search(game: &Stones, position: &Position, avoid: &[Point]) -> Option<Line<Point>> {
    if let Some(five) = position.points(position.to_move(), Threat::Five).iter().next() {
        return Some(Line::proven(vec![five], Verdict::Win, 1));
    }
    let best = || best_static_move(game, position, avoid);
    if game.board().stones().next().is_none() {
        return Some(Line::estimated(vec![best()], 0.5));
    }
    let plies = match position.danger() {
        _ if !position.empty_points().any(|point| position.allows(point)) => 1,
        Some(danger) if !position.defences(danger).is_empty() => return None,
        Some(Threat::Five) => 2,
        Some(_) if position.fours().all(|four| !position.allows(four)) => 4,
        _ => return None,
    };
    Some(Line::proven(vec![best()], Verdict::Loss, plies))
}

/// The one move that meets a threat, if there is just one.
fn only_defence(position: &Position) -> Option<Point> {
    let danger = position.danger()?;
    let may_hit_back = danger == Threat::OpenFour && position.fours().next().is_some();
    let defences = position.defences(danger);
    (defences.len() == 1 && !may_hit_back).then(|| defences[0])
}

/// The legal move that looks best without any search.
fn best_static_move(game: &Stones, position: &Position, avoid: &[Point]) -> Point {
    let (own, size) = (position.to_move(), game.board().size());
    let defences = position.danger().map(|danger| position.defences(danger)).unwrap_or_default();
    let rank = |&point: &Point| {
        let blocks_five = position.class(point, !own).threat() == Threat::Five;
        let shapes = [own, !own].map(|stone| position.shapes(point, stone));
        let strength: usize = shapes.as_flattened().iter().map(|&shape| shape as usize).sum();
        let is_wanted = (defences.contains(&point), blocks_five, !avoid.contains(&point));
        (is_wanted, strength, point == size.centre(), size.depth(point))
    };
    game.legal().into_iter().max_by_key(rank).unwrap_or(size.centre())
}
