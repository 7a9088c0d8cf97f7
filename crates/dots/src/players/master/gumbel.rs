//! The root of a search in self-play (Gumbel AlphaZero; Danihelka et al. 2022). It samples a few
//! moves, and halves them in rounds. That improves the policy even with very few simulations.

use folkplay_core::{Analysis, Rng};
use folkplay_nn::layers::softmax;
use folkplay_search::NodeCounter;

use super::search::{Search, Worker};
use super::tree::Edge;
use crate::rules::Point;

const MAX_SAMPLED: u64 = 16;
/// What a reward of 1 adds to a move's logit.
const REWARD_SCALE: f32 = 0.7;
/// A move with less of the policy than this is not stored.
const MIN_SHARE: f32 = 0.002;

/// Spends so many `simulations`. Gives the move to play, and the improved policy.
pub fn sequential_halving<'a>(
    search: &'a Search<'a>,
    mut worker: Worker<'a>,
    mut counter: NodeCounter<'_>,
    simulations: u64,
    mut rng: Rng,
) -> (Analysis<Point>, Vec<(Point, f32)>) {
    let logit = |edge: &Edge| libm::logf(edge.prior.max(f32::MIN_POSITIVE));
    let mut gumbel = || -libm::log(-libm::log(rng.fraction().max(f64::MIN_POSITIVE))) as f32;
    let with_noise = |edge| (edge, logit(edge) + gumbel());
    let mut moves: Vec<_> = search.tree.edges.iter().map(with_noise).collect();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves.truncate((simulations / 4).clamp(1, MAX_SAMPLED) as usize);
    for rounds_left in (1..=moves.len().next_power_of_two().ilog2().max(1)).rev() {
        let round = simulations.saturating_sub(counter.own_nodes()) / u64::from(rounds_left);
        let visits = (round as usize / moves.len()).max(1);
        for &(edge, _) in moves.iter().cycle().take(visits * moves.len()) {
            if !counter.is_stopped() {
                worker.simulate(Some(edge));
                counter.count();
            }
        }
        let score = |&(edge, noisy): &(&Edge, f32)| noisy + REWARD_SCALE * edge.stats.mean();
        moves.sort_by(|a, b| score(b).total_cmp(&score(a)));
        moves.truncate(moves.len().div_ceil(2));
    }

    // A move that was not tried is taken to be as good as those that were.
    let (edges, is_tried) = (&search.tree.edges, |edge: &&Edge| edge.stats.count() > 0);
    let total = |of: fn(&Edge) -> f32| edges.iter().filter(is_tried).map(of).sum::<f32>();
    let mean = total(|it| it.prior * it.stats.mean()) / total(|it| it.prior).max(f32::MIN_POSITIVE);
    let reward = |edge| if is_tried(&edge) { edge.stats.mean() } else { mean };
    let mut shares: Vec<_> = edges.iter().map(|it| logit(it) + REWARD_SCALE * reward(it)).collect();
    softmax(&mut shares);
    let policy = edges.iter().map(|edge| edge.point).zip(shares).filter(|it| it.1 >= MIN_SHARE);
    let found = Analysis { lines: vec![moves[0].0.line()], ..search.analysis(counter.own_nodes()) };
    (found, policy.collect())
}
