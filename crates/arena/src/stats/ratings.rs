//! Ratings for a tournament: the model of Bradley and Terry (1952), fitted by the iteration of
//! Zermelo (1929).

use super::pentanomial::{Pentanomial, SCORES, dot};

/// Each player's Elo, with the mean at 0, from each pairing's two players and the first one's
/// pairs.
pub fn ratings(players: usize, pairings: &[([usize; 2], Pentanomial)]) -> Vec<f64> {
    let met: Vec<_> = pairings.iter().filter_map(weigh).collect();
    let mut strengths = vec![1.0_f64; players];
    for _ in 0..10_000 {
        let (mut scored, mut exposure) = (vec![0.0; players], vec![0.0; players]);
        for &([first, second], count, score) in &met {
            for (player, score) in [(first, score), (second, count - score)] {
                scored[player] += score;
                exposure[player] += count / (strengths[first] + strengths[second]);
            }
        }
        let mut change: f64 = 0.0;
        for player in (0..players).filter(|&player| exposure[player] > 0.0) {
            let strength = scored[player] / exposure[player];
            change = change.max((strength / strengths[player] - 1.0).abs());
            strengths[player] = strength;
        }
        if change < 1e-9 {
            break;
        }
    }
    let elos: Vec<f64> = strengths.iter().map(|strength| 400.0 * strength.log10()).collect();
    let mean = elos.iter().sum::<f64>() / players as f64;
    elos.iter().map(|elo| elo - mean).collect()
}

/// A pairing's number of pairs and the first player's score. A sweep counts as if one game had been
/// drawn, which keeps every rating finite.
fn weigh(&(players, pairs): &([usize; 2], Pentanomial)) -> Option<([usize; 2], f64, f64)> {
    let count = pairs.count() as f64;
    let score = dot(pairs.0.map(|count| count as f64), SCORES);
    (count > 0.0).then(|| (players, count, score.clamp(0.25, count - 0.25)))
}
