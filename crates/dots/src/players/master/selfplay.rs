//! How `master` plays for a data set.

use folkplay_core::{Analysis, Rng, Seat, SelfPlayMove};

use super::finish;
use crate::rules::{Dots, Move, Point};

/// The share of the root's priors that is replaced by noise, for exploration.
const ROOT_NOISE: f32 = 0.2;

/// Mixes noise into the priors, and puts the best first again.
pub fn add_noise(moves: &mut [(Point, f32)], mut rng: Rng) {
    let noise: Vec<f32> =
        moves.iter().map(|_| libm::powf(rng.fraction() as f32, 8.0) + 1e-6).collect();
    let total: f32 = noise.iter().sum();
    for ((_, prior), noise) in moves.iter_mut().zip(noise) {
        *prior += ROOT_NOISE * (noise / total - *prior);
    }
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
}

/// `policy` has a weight for some of the moves, where the tree search ran.
pub fn describe(
    game: &Dots,
    found: &Analysis<Move>,
    policy: &[(Point, f32)],
) -> SelfPlayMove<Move> {
    let (mut played, value) = (SelfPlayMove::searched(found), found.best().value);
    let total: f64 = policy.iter().map(|&(_, weight)| f64::from(weight)).sum();
    if total > 0.0 {
        let shares =
            policy.iter().map(|&(point, weight)| (Move::dot(point), f64::from(weight) / total));
        played.search = Some((value, shares.collect()));
    }
    // Once all dots are grounded on a board that is mostly full, the moves left seldom teach anything.
    let is_settled = game.options.seats == 2
        && finish::is_certain(value)
        && 2 * game.board.free_count() <= game.options.size.area()
        && Seat::all(2).all(|seat| game.board.loose_dots(seat).is_empty());
    SelfPlayMove { adjudication: is_settled.then_some(value.round()), ..played }
}
